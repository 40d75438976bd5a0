/** A village on the horizon: houses of its style on its buildable ground, at a small share of a layout's cost. */
import { contains, type Area } from '../../math/geometry.ts'
import { hash2, unit } from '../../math/hash.ts'
import type { PropSink } from '../samples.ts'
import { BUILDING_KINDS, buildingProps, designBuilding, FACINGS } from './buildings/index.ts'
import { length } from './lattice.ts'
import { houseCount } from './layout.ts'
import type { Site } from './site.ts'

const HOMES = BUILDING_KINDS.filter(({ role, smallest }) => role === 'home' && smallest === 'hamlet')
/** Few variants, since each is measured once and then remembered. */
const VARIANTS = 4
/** By chance a spot counts as up to this much farther out, which leaves gaps for streets. */
const SCATTER = 40
const SQUARE = 14

export function sketchVillage(site: Site, area: Area, sink: PropSink): void {
  const spots = site.spots
    .map(([x, y, z]) => ({
      x,
      y,
      z,
      distance: length(x - site.x, z - site.z),
      hash: hash2(site.seed, x, z) >>> 0,
    }))
    .filter(({ distance }) => distance > SQUARE)
    .sort((a, b) => a.distance - b.distance + SCATTER * (unit(a.hash) - unit(b.hash)))
  for (const { x, y, z, hash } of spots.slice(0, houseCount(site))) {
    if (!contains(area, x, z)) continue
    const design = designBuilding(HOMES[(hash >>> 4) % HOMES.length], site.style, (hash >>> 2) % VARIANTS)
    const half = design.width >> 1
    buildingProps(design, { x: x - half, y, z: z - half, facing: FACINGS[hash % FACINGS.length] }, sink)
  }
}
