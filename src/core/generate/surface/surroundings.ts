import { grow, type Area } from '../../math/geometry.ts'
import { gridOver, type Grid } from '../grid.ts'
import type { Surface } from '../samples.ts'

export interface SurfaceSource {
  sample(grid: Grid): Surface
}

/** How far beyond a volume its ground is read. Cliffs, caves and plants ask for the same, and so share one sampling. */
export const MARGIN = 8

export function surroundings(source: SurfaceSource, area: Area): Surface {
  return source.sample(gridOver(grow(area, MARGIN)))
}
