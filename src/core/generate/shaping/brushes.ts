/** One touch of each terrain brush. */
import type { WorldDocument } from '../../document/document.ts'
import { withMasks } from '../../document/masks.ts'
import { FULL_WEIGHT, STEPS, type MapPoint, type Shaping } from '../../document/shaping.ts'
import { grow, type Area } from '../../math/geometry.ts'
import { clamp, smoothstep } from '../../math/scalar.ts'
import { WORLD_HEIGHT } from '../../voxels/coords.ts'
import type { Generator } from '../generator.ts'
import { gridOver } from '../grid.ts'
import { Field } from '../land/field.ts'
import { landStage } from '../land/index.ts'
import { areaAround, length } from '../plane.ts'

export interface Dab {
  readonly at: MapPoint
  readonly radius: number
  /** From 0 to 1. */
  readonly strength: number
}

/** Flatten and Restore work fully within this share of the radius. */
export const PLATEAU = 0.6
const FARTHEST_OFFSET = WORLD_HEIGHT * STEPS
const RAG = new Field('', 'brush edge', 11)

function areaOf({ at, radius }: Dab): Area {
  return areaAround(...at, Math.ceil(radius))
}

/** The dab's strength at a column: whole within `plateau` of its radius, and nothing at its rim. */
function pressure({ at, radius, strength }: Dab, x: number, z: number, plateau: number): number {
  return strength * smoothstep(1, plateau, length(x - at[0], z - at[1]) / radius)
}

function addOffset(shaping: Shaping, dab: Dab, blocks: (x: number, z: number) => number): Shaping {
  return withMasks(shaping, areaOf(dab), ['offset'], (x, z, cell, [offset]) => {
    const share = pressure(dab, x, z, 0)
    if (share === 0) return
    const steps = offset[cell] + Math.round(share * blocks(x, z) * STEPS)
    offset[cell] = clamp(steps, -FARTHEST_OFFSET, FARTHEST_OFFSET)
  })
}

/** A larger brush moves more, so that its hills have the same shape. */
export function raise(shaping: Shaping, dab: Dab, direction: 1 | -1): Shaping {
  const blocks = direction * (1 + dab.radius * 0.05)
  return addOffset(shaping, dab, () => blocks)
}

/** Draws the ground towards a top block at `y`, where it stays whatever the sliders do. */
export function flatten(shaping: Shaping, dab: Dab, y: number): Shaping {
  return withMasks(
    shaping,
    areaOf(dab),
    ['offset', 'target', 'weight'],
    (x, z, cell, [offset, target, weight]) => {
      const share = pressure(dab, x, z, PLATEAU)
      if (share === 0) return
      const kept = weight[cell] * (1 - share)
      const added = FULL_WEIGHT * share
      target[cell] = Math.round((target[cell] * kept + y * STEPS * added) / (kept + added))
      weight[cell] = Math.min(FULL_WEIGHT, Math.ceil(kept + added))
      offset[cell] = Math.trunc(offset[cell] * (1 - share))
    },
  )
}

/** Hands the ground back to the generator. */
export function restore(shaping: Shaping, dab: Dab): Shaping {
  return withMasks(
    shaping,
    areaOf(dab),
    ['offset', 'target', 'weight'],
    (x, z, cell, [offset, target, weight]) => {
      const left = 1 - pressure(dab, x, z, PLATEAU)
      offset[cell] = Math.trunc(offset[cell] * left)
      weight[cell] = Math.floor(weight[cell] * left)
      if (weight[cell] === 0) target[cell] = 0
    },
  )
}

/** Draws the ground towards the average round it. */
export function smooth(document: WorldDocument, dabs: readonly Dab[], generator: Generator): Shaping {
  return dabs.reduce((shaping, dab) => {
    const reach = Math.max(2, Math.round(dab.radius / 4))
    const grid = gridOver(grow(areaOf(dab), reach))
    const { height } = generator.stage(landStage, { ...document, shaping }).relief(grid)
    const { x0, z0, columns, rows } = grid
    // Each entry sums all the heights to its north-west.
    const width = columns + 1
    const sums = new Float64Array(width * (rows + 1))
    for (let row = 0; row < rows; row++) {
      for (let column = 0, sum = 0; column < columns; column++) {
        sum += height[row * columns + column]
        sums[(row + 1) * width + column + 1] = sums[row * width + column + 1] + sum
      }
    }
    const side = 2 * reach + 1
    return addOffset(shaping, dab, (x, z) => {
      const first = (z - z0 - reach) * width + x - x0 - reach
      const total =
        sums[first + side * width + side] - sums[first + side * width] - sums[first + side] + sums[first]
      return total / (side * side) - height[(z - z0) * columns + x - x0]
    })
  }, document.shaping)
}

/** Sets a layer within the dab; 0 erases. Biomes and woods get a ragged edge. */
export function paint(
  shaping: Shaping,
  dab: Dab,
  layer: 'biome' | 'trees' | 'noBuild',
  value: number,
): Shaping {
  const { at } = dab
  // An eraser that retraces a stroke must leave no slivers along its sides.
  const radius = dab.radius + (value === 0 ? 1.5 : 0)
  const rag = layer === 'noBuild' || value === 0 ? 0 : Math.min(radius * 0.15, 4)
  return withMasks(shaping, areaOf({ ...dab, radius }), [layer], (x, z, cell, [values]) => {
    const inside = radius - length(x - at[0], z - at[1])
    if (inside >= 2 * rag || (inside > 0 && inside > rag * (1 + RAG.at(x, z)))) values[cell] = value
  })
}
