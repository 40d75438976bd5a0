import { AIR, builtInBlock } from '../../../blocks/registry.ts'
import { Form } from '../../../blocks/types.ts'
import type { Volume } from '../../../voxels/volume.ts'

/** How far below the plot a footing looks for solid ground under an overhang. */
const MAX_FOOTING = 24

/** Cuts or builds up one column to the plot's level, `y`, and clears it from there up to `clearTo`. */
export function prepareGround(
  volume: Volume,
  x: number,
  y: number,
  z: number,
  footing: number,
  clearTo: number,
): void {
  const column = volume.column(x, z)
  const ground = volume.ground[column]
  const turf = volume.get(x, ground, z)
  volume.fill(x, z, y + 1, Math.min(clearTo, volume.ceiling[column]), AIR)
  if (footing !== AIR) {
    let bottom = Math.min(ground + 1, y)
    const isSolid = (at: number): boolean => builtInBlock(volume.get(x, at, z)).shape.form === Form.Opaque
    while (bottom > y - MAX_FOOTING && !isSolid(bottom - 1)) bottom--
    volume.fill(x, z, bottom, y, footing)
  }
  if (ground > y || (ground < y && footing !== AIR)) volume.set(x, y, z, turf)
}
