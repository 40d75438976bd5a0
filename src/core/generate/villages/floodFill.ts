import { MIN_Y } from '../../voxels/coords.ts'
import { length } from '../plane.ts'
import { isWet, type Land } from '../samples.ts'

/** The widest water, in blocks, that a village spreads across. */
const RIVER_WIDTH = 16
/** The deepest water that stilts stand in. */
const STILT_DEPTH = 5
/** Bumps of this many blocks are no obstacle, however low the tolerance. */
const BUMP = 1
/** A short bank may be this much steeper than the slope from the source. */
const BANK_FACTOR = 2.5

export interface FillRules {
  readonly radius: number
  /** Rise per block. */
  readonly slopeTolerance: number
  /** Shallow water by the shore counts as ground. */
  readonly stilts: boolean
}

/**
 * Marks the ground that can be built on, spreading from the middle node of a square sample of land, and from
 * any nodes that are `known` to be good. `queue` gets the nodes in the order in which they are reached.
 */
export function floodFill(
  land: Land,
  { radius, slopeTolerance, stilts }: FillRules,
  known: readonly number[] = [],
  queue: number[] = [],
): Uint8Array {
  const { columns, stride } = land.grid
  const { height, water } = land
  const middle = columns >> 1
  const source = height.length >> 1
  const steepestStep = BUMP + slopeTolerance * BANK_FACTOR * stride
  const buildable = new Uint8Array(height.length)
  /** One more than the blocks of water just crossed to reach a node; 0 where it has not been reached. */
  const crossed = new Uint8Array(height.length)
  const surface = (node: number): number => Math.max(height[node], water[node] - 1)
  queue.push(source, ...known)
  for (const node of queue) crossed[node] = buildable[node] = 1

  const spread = (from: number, column: number, row: number): void => {
    const distance = length(column - middle, row - middle) * stride
    const node = row * columns + column
    if (distance > radius || crossed[node] || height[node] < MIN_Y) return
    if (Math.abs(surface(node) - height[source]) > BUMP + slopeTolerance * distance) return
    const wet = isWet(land, node)
    const ashore = !wet && crossed[from] === 1
    if (ashore && Math.abs(height[node] - height[from]) > steepestStep) return
    if (wet && crossed[from] + stride > RIVER_WIDTH + 1) return
    crossed[node] = wet ? crossed[from] + stride : 1
    buildable[node] = !wet || (stilts && water[node] - 1 - height[node] <= STILT_DEPTH) ? 1 : 0
    queue.push(node)
  }

  for (const node of queue) {
    const column = node % columns
    const row = (node - column) / columns
    spread(node, column + 1, row)
    spread(node, column - 1, row)
    spread(node, column, row + 1)
    spread(node, column, row - 1)
  }
  return buildable
}
