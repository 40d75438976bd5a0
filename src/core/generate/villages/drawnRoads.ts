/** The roads that the designer has drawn. They keep their line, and their heights follow the land. */
import type { Line } from '../../document/shaping.ts'
import { grow, type Area } from '../../math/geometry.ts'
import { gridAround, interpolate } from '../grid.ts'
import { perObject } from '../../math/memo.ts'
import { length, type Point } from '../plane.ts'
import { resample } from '../shaping/lines.ts'
import type { Layout } from './layout.ts'
import { MAX_RISE } from './roadProfile.ts'
import type { Terrain } from './site.ts'
import { pullTowards } from './slopes.ts'
import { createWay, type Way } from './way.ts'
import type { VillageStyle } from '../../document/villageChoices.ts'

/** As far apart as the points of a country road. */
const SPACING = 3

export const wayOf = perObject(({ points, width }: Line): Way => createWay(resample(points, SPACING), width))

/** All the land that a way's profile is made from. */
export function groundOf({ bounds }: Way): Area {
  return grow(bounds, 4)
}

export function styleAt(terrain: Terrain, [x, z]: Point): VillageStyle {
  const style = terrain.styles[terrain.sample(gridAround(Math.round(x), Math.round(z), 0, 4)).biome[0]]
  return style === undefined || style === 'none' ? 'timber' : style
}

/** Within a village a road lies at the grade of the streets, so that it can cross them. */
export function followGrades(profile: Float32Array, way: Way, layouts: readonly Layout[]): Float32Array {
  if (layouts.length === 0) return profile
  const grades = Float32Array.from(way.points, ([x, z]) => {
    const layout = layouts.find(({ site }) => length(x - site.x, z - site.z) < site.reach)
    return layout ? interpolate(layout.grid, layout.grade, x, z) : NaN
  })
  const met = profile.slice()
  pullTowards(met, grades, met.length, MAX_RISE)
  return met
}
