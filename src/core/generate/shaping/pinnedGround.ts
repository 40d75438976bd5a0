/** The ground yields to the build: a pin keeps its ground, and the difference fades out round it. */
import { NO_WATER, STEPS, type Pin, type Shaping } from '../../document/shaping.ts'
import { Buckets } from '../../math/buckets.ts'
import { grow, overlaps, type Area } from '../../math/geometry.ts'
import { clamp, lerp, smoothstep } from '../../math/scalar.ts'
import { CHUNK_SIZE, chunkKey, localOf } from '../../voxels/coords.ts'
import { forEachNode, gridOver, type Grid } from '../grid.ts'
import type { Columns } from '../land/columns.ts'
import type { Nature } from '../land/index.ts'
import { HIGHEST_GROUND } from '../land/settings.ts'
import { perObject } from '../../math/memo.ts'
import { length } from '../plane.ts'
import { pinArea } from './active.ts'
import { inSteps } from './masks.ts'

/** A difference fades over this many times its size, within these limits. */
const FADE = 3
const SHORTEST_FADE = 24
const LONGEST_FADE = 512
/** This far from a pin, the bumps of its edge have given way to its average. */
const DETAIL = 14
/** A river keeps its level wherever the land can reach the pin by a slope like this, down or up. */
const DYKE_SLOPE = 1
const BLUFF_SLOPE = 1.5
const WIDEST_BANK = 56
/** Water that reaches this far from its bank, this near to a pin, is a lake. */
const LAKE_RADIUS = 22
const LAKE_SEARCH = 48

interface Difference {
  /** Per column: how far its ground lies above the generated one. */
  readonly lift: Float32Array
  readonly mean: number
  readonly differs: boolean
  /** All that it changes lies within this distance. */
  readonly reach: number
  /** The share of the lift that a river must take, for want of room between them. */
  readonly riverShare: number
  /** A mound rises out of a lake as an island, but carries a river over it. */
  readonly byLake: boolean
}

function slopeTo(lift: number): number {
  return lift > 0 ? BLUFF_SLOPE : DYKE_SLOPE
}

export function columnOf(x: number, z: number): number {
  return localOf(z) * CHUNK_SIZE + localOf(x)
}

const differenceIn = perObject((nature: Nature) =>
  perObject((pin: Pin): Difference => {
    const { height, water, bank } = nature.columns(gridOver(pinArea(pin)), 0)
    const { base, water: kept } = pin.layers
    const lift = Float32Array.from(base, (steps, i) => (steps - inSteps(height[i])) / STEPS)
    const most = lift.reduce((largest, value) => Math.max(largest, Math.abs(value)), 0)
    const mean = lift.reduce((sum, value) => sum + value) / lift.length
    const differs = most > 0 || kept.some((level, i) => Math.max(level, nature.waterLevel) !== water[i])
    const room = Math.max(0, Math.min(...bank.subarray(0, lift.length))) * slopeTo(mean)
    const around = gridOver(grow(pinArea(pin), LAKE_SEARCH), 8)
    const isLake = (distance: number, i: number): boolean =>
      i < around.columns * around.rows && distance < -LAKE_RADIUS
    return {
      lift,
      mean,
      differs,
      riverShare: Math.abs(mean) > room ? 1 - room / Math.abs(mean) : 0,
      byLake: mean > room && nature.columns(around, 0).bank.some(isLake),
      reach: Math.ceil(clamp(FADE * most, SHORTEST_FADE, LONGEST_FADE)),
    }
  }),
)

/** A pin with what it does to the land as that is now generated. */
export interface Anchor extends Difference {
  readonly pin: Pin
  readonly area: Area
  /** A pin with others on all sides does nothing beyond itself. */
  readonly inner: boolean
}

export class PinnedGround {
  private readonly nature: Nature
  private readonly buckets: Buckets<Pin>
  private readonly isInner: (pin: Pin) => boolean

  /** For the pins whose settings have changed. */
  constructor(nature: Nature, pins: Shaping['pins']) {
    this.nature = nature
    this.buckets = new Buckets(
      [...pins].sort(([a], [b]) => a - b).map(([, pin]) => pin),
      pinArea,
      256,
    )
    this.isInner = perObject(({ chunkX: x, chunkZ: z }) =>
      [chunkKey(x - 1, z), chunkKey(x + 1, z), chunkKey(x, z - 1), chunkKey(x, z + 1)].every((key) =>
        pins.has(key),
      ),
    )
  }

  on(area: Area): Pin[] {
    return this.buckets.overlapping(area)
  }

  differs(pin: Pin): boolean {
    return differenceIn(this.nature)(pin).differs
  }

  /** The pins that may change an area, always in the same order. It works on the nature's columns. */
  near(area: Area): Anchor[] {
    const anchors: Anchor[] = []
    for (const pin of this.on(grow(area, LONGEST_FADE))) {
      const own = pinArea(pin)
      const inner = this.isInner(pin)
      if (inner && !overlaps(own, area)) continue
      const difference = differenceIn(this.nature)(pin)
      if (overlaps(grow(own, difference.reach), area)) anchors.push({ ...difference, pin, area: own, inner })
    }
    return anchors
  }
}

/** Puts back the ground that pins had before the masks, and draws the land round them towards it. */
export function yieldTo(anchors: readonly Anchor[], grid: Grid, columns: Columns, seaLevel: number): void {
  if (!anchors.some(({ differs }) => differs)) return
  const { height, water, bank } = columns
  const size = grid.columns * grid.rows
  const pinned = new Uint8Array(size)
  for (const { pin, area, differs } of anchors) {
    forEachNode(grid, area, (node, x, z) => {
      pinned[node] = 1
      if (!differs) return
      const column = columnOf(x, z)
      const level = pin.layers.water[column]
      height[node] = pin.layers.base[column] / STEPS
      bank[node] = pin.layers.bank[column] / STEPS
      water[node] = level === NO_WATER ? seaLevel : Math.max(level, seaLevel)
    })
  }

  const weights = new Float64Array(size)
  const lifts = new Float64Array(size)
  /** The part of the lift that the bed of a river must take, and the part that its water takes. */
  const forced = new Float64Array(size)
  const floated = new Float64Array(size)
  for (const { area, inner, lift, mean, reach, riverShare, byLake } of anchors) {
    if (inner) continue
    forEachNode(grid, grow(area, reach), (node, x, z) => {
      if (pinned[node]) return
      const nearX = clamp(x, area.x0, area.x1 - 1)
      const nearZ = clamp(z, area.z0, area.z1 - 1)
      const distance = length(x - nearX, z - nearZ)
      if (distance >= reach) return
      const own =
        lerp(lift[columnOf(nearX, nearZ)], mean, smoothstep(0, DETAIL, distance)) *
        smoothstep(reach, 0, distance)
      const closeness = (reach - distance) / (reach * distance)
      const weight = closeness * closeness * closeness
      weights[node] += weight
      lifts[node] += weight * own
      const rise = Math.abs(own)
      const least = Math.sign(own) * Math.max(rise * riverShare, rise - distance * slopeTo(own))
      forced[node] += weight * least
      if (least < 0 || !byLake) floated[node] += weight * least
    })
  }
  for (let node = 0; node < size; node++) {
    if (lifts[node] === 0) continue
    const lift = lifts[node] / weights[node]
    const least = forced[node] / weights[node]
    const width = clamp(1.6 * Math.abs(lift - least), 4, WIDEST_BANK)
    height[node] += lerp(least, lift, smoothstep(2, 2 + width, bank[node]))
    if (water[node] > seaLevel)
      water[node] = clamp(water[node] + Math.round(floated[node] / weights[node]), seaLevel, HIGHEST_GROUND)
  }
}

/** Adds what had been carved after the masks. Returns the samples that no valley may be cut into again. */
export function recarve(anchors: readonly Anchor[], grid: Grid, { height }: Columns): Uint8Array {
  const fixed = new Uint8Array(grid.columns * grid.rows)
  for (const { pin, area, differs } of anchors) {
    if (!differs) continue
    forEachNode(grid, area, (node, x, z) => {
      height[node] += pin.layers.carve[columnOf(x, z)]
      fixed[node] = 1
    })
  }
  return fixed
}
