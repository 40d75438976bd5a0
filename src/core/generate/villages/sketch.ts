/**
 * A stand-in for a village, on the horizon and in a rough preview: a square, two streets that cross there, and
 * houses and fields of its style on its buildable ground, at a small share of a layout's cost.
 */
import { grow, union, type Area } from '../../math/geometry.ts'
import { hash2, mix, unit } from '../../math/hash.ts'
import { lerp } from '../../math/scalar.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import { forEachNode } from '../grid.ts'
import { areaAround, length } from '../plane.ts'
import { Claim, isWet, type Groundworks, type Land } from '../samples.ts'
import { BUILDING_KINDS, BUILDING_STYLES, designBuilding, FACINGS, footprintOf } from './buildings/index.ts'
import { ownHome, ownLandmarks } from './catalogue.ts'
import { SQUARE_REACH } from './ground.ts'
import { fieldCount, houseCount } from './layout.ts'
import { MATERIALS } from './materials.ts'
import type { Plot } from './plots.ts'
import type { Site } from './site.ts'

const HOMES = BUILDING_KINDS.filter(({ role, smallest }) => role === 'home' && smallest === 'hamlet')
const FIELDS = BUILDING_KINDS.filter(({ role, trade }) => role === 'field' && trade === undefined)
/** Few variants, since each is measured once and then remembered. */
const VARIANTS = 4
/** By chance a spot counts as up to this much farther out, which leaves gaps between the houses. */
const SCATTER = 40
/** Nothing is built this near to the middle of the square. */
const CLEARING = 20
/** Trees keep this far from what is built. */
const VERGE = 6

/** Its placement is on the land as it lies. */
interface SketchedPlot extends Pick<Plot, 'design' | 'placement' | 'footprint'> {
  /** The same on levelled ground. */
  readonly levelled: Plot['placement']
}

export interface Sketch {
  readonly site: Site
  readonly plots: readonly SketchedPlot[]
}

export function sketchVillage(site: Site): Sketch {
  const houses = houseCount(site)
  const landmarks = ownLandmarks(site)
  const plots = site.spots
    .filter(([x, , z]) => x !== site.x && z !== site.z && length(x - site.x, z - site.z) > CLEARING)
    .map(([x, y, z]) => {
      const hash = hash2(site.seed, x, z) >>> 0
      return { x, y, z, hash, rank: length(x - site.x, z - site.z) + SCATTER * unit(hash) }
    })
    .sort((a, b) => a.rank - b.rank)
    .slice(0, houses + fieldCount(site))
    .map(({ x, y, z, hash }, i) => {
      const kinds = i < houses ? HOMES : FIELDS
      const own = landmarks.at(i) ?? (i < houses ? ownHome(site, unit(mix(hash))) : undefined)
      const design =
        own ?? designBuilding(kinds[(hash >>> 4) % kinds.length], site.style, (hash >>> 2) % VARIANTS)
      const half = design.width >> 1
      const placement = { x: x - half, y, z: z - half, facing: FACINGS[hash % FACINGS.length] }
      const levelled = { ...placement, y: Math.round(lerp(y, site.y, site.settings.levelling)) }
      return { design, placement, levelled, footprint: footprintOf(design, placement) }
    })
  return { site, plots }
}

/** Levels, paves and claims a sketch's ground, in place. */
export function groundSketch({ site, plots }: Sketch, land: Land, works: Groundworks): void {
  const { grid } = land
  const work = (area: Area, y: number | undefined, block: number): void => {
    forEachNode(grid, grow(area, VERGE), (node) => (works.claim[node] ||= Claim.Verge))
    forEachNode(grid, area, (node) => {
      if (isWet(land, node) || land.height[node] < MIN_Y) return
      works.height[node] = y ?? works.height[node]
      works.paving[node] = block
      works.claim[node] = Claim.Built
    })
  }
  const square = areaAround(site.x, site.z, SQUARE_REACH[site.size])
  let built = square
  for (const { footprint, levelled } of plots) {
    work(footprint, levelled.y, 0)
    built = union(built, footprint)
  }
  const materials = MATERIALS[BUILDING_STYLES.indexOf(site.style)]
  const half = Math.max(site.settings.roadWidth, grid.stride) / 2
  work({ ...built, x0: site.x - half, x1: site.x + half }, undefined, materials.street[0])
  work({ ...built, z0: site.z - half, z1: site.z + half }, undefined, materials.street[0])
  work(square, site.y, materials.square[0])
}
