/** What the masks do to the land. */
import {
  FULL_WEIGHT,
  MASK_TILE,
  maskArea,
  STEPS,
  type MaskLayer,
  type MaskTile,
  type Shaping,
} from '../../document/shaping.ts'
import { squaresIn } from '../../math/buckets.ts'
import type { Area } from '../../math/geometry.ts'
import { chunkKey } from '../../voxels/coords.ts'
import { forEachNode, gridOver, type Grid } from '../grid.ts'
import type { Columns } from '../land/columns.ts'

/** Raised ground climbs from a river's bank no faster than this, and lowered ground falls no faster. */
const GORGE_SLOPE = 2
const DYKE_SLOPE = 1
const DYKE_CREST = 3
/** Water keeps a channel this wide along its banks. Beyond it, islands can be raised. */
const CHANNEL = 10

export function cellOf(x: number, z: number): number {
  return (z & (MASK_TILE - 1)) * MASK_TILE + (x & (MASK_TILE - 1))
}

function maskKey(x: number, z: number): number {
  return chunkKey(Math.floor(x / MASK_TILE), Math.floor(z / MASK_TILE))
}

export function maskAt(masks: Shaping['masks'], layer: MaskLayer, x: number, z: number): number {
  return masks.get(maskKey(x, z))?.layers[layer]?.[cellOf(x, z)] ?? 0
}

export function isPainted(masks: Shaping['masks'], layer: MaskLayer, area: Area): boolean {
  let painted = false
  for (const tile of squaresIn(masks, MASK_TILE, area)) {
    const values = tile.layers[layer]
    if (values) forEachNode(gridOver(maskArea(tile)), area, (cell) => (painted ||= values[cell] !== 0))
  }
  return painted
}

/** A height or a distance as a layer holds it. Rounding down leaves a column's top block the same. */
export function inSteps(blocks: number): number {
  return Math.max(-0x8000, Math.min(0x7fff, Math.floor(blocks * STEPS)))
}

/** Rivers keep their course and their level: raised ground opens round them, and lowered ground holds them up. */
export function sculpt(grid: Grid, columns: Columns, tiles: readonly MaskTile[], seaLevel: number): void {
  const { height, bank } = columns
  for (const tile of tiles) {
    const { offset, target, weight } = tile.layers
    if (!offset && !weight) continue
    forEachNode(grid, maskArea(tile), (node, x, z) => {
      const cell = cellOf(x, z)
      const base = inSteps(height[node]) / STEPS
      const share = (weight?.[cell] ?? 0) / FULL_WEIGHT
      let rise = (offset?.[cell] ?? 0) / STEPS + ((target?.[cell] ?? 0) / STEPS - base) * share
      if (rise === 0) return
      const away = inSteps(bank[node]) / STEPS
      if (rise > 0) rise = Math.min(rise, Math.max(0, away - 1, -away - CHANNEL) * GORGE_SLOPE)
      else if (away > 0 && base > seaLevel + 1.5)
        rise = Math.max(rise, -Math.max(0, away - DYKE_CREST) * DYKE_SLOPE)
      height[node] = base + rise
    })
  }
}
