import { grow, type Area } from '../../math/geometry.ts'
import { gridOver, type Grid } from '../grid.ts'
import { Claim, isWet, type Surface } from '../samples.ts'

export interface SurfaceSource {
  sample(grid: Grid): Surface
}

/** How far beyond a volume caves and plants read the ground. */
export const MARGIN = 8

export function surroundings(source: SurfaceSource, area: Area): Surface {
  return source.sample(gridOver(grow(area, MARGIN)))
}

/** Three samples by three, centred on a place. */
export function probe(source: SurfaceSource, x: number, z: number, stride: number): Surface {
  return source.sample({ x0: x - stride, z0: z - stride, stride, columns: 3, rows: 3 })
}

/** Dry, and not spoken for by a village or a road. */
export function isWild(surface: Surface, sample: number): boolean {
  return surface.claim[sample] === Claim.None && !isWet(surface, sample)
}
