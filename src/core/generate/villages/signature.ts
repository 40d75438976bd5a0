/** Names for plans, by which a tile is known to need no redoing and a pin knows its village. */
import { contains, grow, type Area } from '../../math/geometry.ts'
import { digest } from '../../math/hash.ts'
import { perObject } from '../memo.ts'
import { nameNumbers, nameOf } from '../shaping/names.ts'
import type { Layout } from './layout.ts'
import type { LinkedVillage, Road, Works } from './plans.ts'
import type { Site } from './site.ts'
import { INFLUENCE, type Way } from './way.ts'

/** Longer than a road's steps. */
const STEP = 8

function nameWays(ways: readonly Way[]): string {
  return nameNumbers(ways.flatMap(({ points, width }) => [width, ...points.flat()]))
}

export const nameSite = perObject((site: Site) => digest(JSON.stringify({ ...site, settings: undefined })))

/** Begins with the village's source and a space. */
export const nameLayout = perObject(({ site, grade, levelling, ways, plots, lamps }: Layout): string => {
  const built = plots.map(({ design, placement, walled }) => [design.key, design.mirrored, placement, walled])
  const ground = [nameNumbers(grade), nameNumbers(levelling), nameWays(ways), site.settings.edges]
  return `${site.x},${site.z} ${digest(JSON.stringify([site.style, site.size, ground, built, lamps]))}`
})

const nameVillage = perObject(({ layout, ways }: LinkedVillage) => nameLayout(layout) + nameWays(ways))

function nameRoad({ way, styles, profile }: Road, area: Area): string {
  const numbers = [way.width]
  way.points.forEach(([x, z], i) => {
    if (contains(area, x, z)) numbers.push(x, z, profile?.[i] ?? 0, +(2 * i < way.points.length))
  })
  return styles.join() + nameNumbers(numbers)
}

export function nameWorks({ villages, roads, held }: Works, area: Area): string {
  const near = grow(area, INFLUENCE + STEP)
  return [
    ...villages.map(nameVillage),
    ...roads.map((road) => nameRoad(road, near)),
    ...held.map(nameOf),
  ].join()
}
