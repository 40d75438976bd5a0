/** Names for plans, by which a tile is known to need no redoing and a pin knows its village. */
import { contains, grow, type Area } from '../../math/geometry.ts'
import { digest } from '../../math/hash.ts'
import { perObject } from '../../math/memo.ts'
import { nameNumbers, nameOf } from '../shaping/names.ts'
import type { Layout } from './layout.ts'
import type { LinkedVillage, Road, Works } from './plans.ts'
import type { Site } from './site.ts'
import { INFLUENCE, type Way } from './way.ts'

/** Longer than a road's steps. */
const STEP = 8

export function nameWays(ways: readonly Way[]): string {
  const numbers: number[] = []
  for (const { points, width } of ways) {
    numbers.push(width)
    for (const point of points) numbers.push(point[0], point[1])
  }
  return nameNumbers(numbers)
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
  const { points } = way
  for (let i = 0; i < points.length; i++) {
    const x = points[i][0]
    const z = points[i][1]
    if (contains(area, x, z)) numbers.push(x, z, profile?.[i] ?? 0, +(2 * i < points.length))
  }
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
