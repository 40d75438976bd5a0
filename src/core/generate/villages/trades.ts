/** Finds places for the buildings that need a certain lie of the land: docks and mines. */
import { grow, overlaps, type Area } from '../../math/geometry.ts'
import { gridOver } from '../grid.ts'
import { FACINGS, footprintOf, type Design, type Facing, type Placement } from './buildings/index.ts'
import { STRIDE, type Ground } from './ground.ts'
import { areaAround, forEachNode, isWet, length, type Point, type SampleLand } from './lattice.ts'
import { FRONT, placementAt } from './plots.ts'

export interface Spot {
  readonly at: Point
  readonly facing: Facing
  readonly score: number
}

const SPOTS_TRIED = 12
/** The share of a dock's footprint that must lie over water. */
const AFLOAT = 0.7

/** The best spots on dry, buildable ground clear of the square. `rate` is given the step to the node behind. */
function bestSpots(ground: Ground, rate: (node: number, behind: number, distance: number) => number): Spot[] {
  const { site, grid, land, buildable, squareSteps } = ground
  const spots: Spot[] = []
  forEachNode(grid, areaAround(site.x, site.z, site.radius), (node, x, z) => {
    if (!buildable[node] || isWet(land, node)) return
    if (Math.max(Math.abs(x - site.x), Math.abs(z - site.z)) < (squareSteps + 3) * STRIDE) return
    for (const facing of FACINGS) {
      const behind = -FRONT[facing][0] - FRONT[facing][1] * grid.columns
      if (!buildable[node - behind]) continue
      const score = rate(node, behind, length(x - site.x, z - site.z))
      if (score > -Infinity) spots.push({ at: [x, z], facing, score })
    }
  })
  return spots.sort((a, b) => b.score - a.score).slice(0, SPOTS_TRIED)
}

export function isWithinReach({ site }: Ground, { x0, z0, x1, z1 }: Area): boolean {
  return length(Math.max(site.x - x0, x1 - site.x), Math.max(site.z - z0, z1 - site.z)) < site.reach - STRIDE
}

/** A low bank near the square with open water behind it. */
export function findMooring(sample: SampleLand, ground: Ground, design: Design): Placement | undefined {
  const { site, land, grid, square } = ground
  const spots = bestSpots(ground, (node, behind, distance) => {
    if (!isWet(land, node + behind) || !isWet(land, node + 3 * behind)) return -Infinity
    const water = land.water[node + behind]
    // The street must be able to come down from the square.
    if (site.y - water > (distance - square.x1 + site.x - 2 * STRIDE) / 2) return -Infinity
    const aside = Math.abs(behind) === 1 ? grid.columns : 1
    const open =
      Number(isWet(land, node + 2 * behind + aside)) + Number(isWet(land, node + 2 * behind - aside))
    return 30 * open - distance - 6 * Math.abs(land.height[node] - water)
  })
  for (const { at, facing } of spots) {
    const [dx, dz] = FRONT[facing]
    const patch = sample(gridOver(areaAround(at[0], at[1], STRIDE)))
    const behind = -dx - dz * patch.grid.columns
    const middle = patch.height.length >> 1
    let dry = 0
    while (dry < STRIDE - 1 && !isWet(patch, middle + (dry + 1) * behind)) dry++
    const y = patch.water[middle + (dry + 1) * behind]
    const placement = placementAt(design, at[0] - dx * (dry - 1), y, at[1] - dz * (dry - 1), facing)
    const footprint = footprintOf(design, placement)
    if (!isWithinReach(ground, footprint) || overlaps(grow(square, STRIDE), footprint)) continue
    const under = sample(gridOver(footprint, 2))
    const afloat = under.water.filter((water, node) => water === y && isWet(under, node)).length
    const flooded = under.water.some((water, node) => water > y && isWet(under, node))
    if (!flooded && afloat >= AFLOAT * under.water.length) return placement
  }
  return undefined
}

/** Spots with their backs to the steepest rise. */
export function findHillsides(ground: Ground, grade: Float32Array): Spot[] {
  const { land } = ground
  return bestSpots(ground, (node, behind) => {
    const rise = land.height[node + 3 * behind] - grade[node]
    return rise > 0 && !isWet(land, node + behind) && !isWet(land, node + 2 * behind) ? rise : -Infinity
  })
}
