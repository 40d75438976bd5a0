/** Finds places for the buildings that need a certain lie of the land: docks and mines. */
import { grow, overlaps, type Area } from '../../math/geometry.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import { forEachNode, gridOver, nearestNode } from '../grid.ts'
import { areaAround, length, type Point } from '../plane.ts'
import { isWet, type SampleLand } from '../samples.ts'
import { FACINGS, footprintOf, STEP, type Design, type Facing, type Placement } from './buildings/index.ts'
import { STRIDE, type Ground } from './ground.ts'
import { placementAt } from './plots.ts'

export interface Spot {
  readonly at: Point
  readonly facing: Facing
  readonly score: number
}

const SPOTS_TRIED = 24
/** The share of a dock's footprint that must lie over water. */
const AFLOAT = 0.55

/** The best spots on dry, buildable ground clear of the square. `rate` is given the step to the node behind. */
function bestSpots(ground: Ground, rate: (node: number, behind: number, distance: number) => number): Spot[] {
  const { site, grid, land, buildable, squareSteps } = ground
  const spots: Spot[] = []
  forEachNode(grid, areaAround(site.x, site.z, site.radius), (node, x, z) => {
    if (!buildable[node] || isWet(land, node) || length(x - site.x, z - site.z) > site.radius) return
    if (Math.max(Math.abs(x - site.x), Math.abs(z - site.z)) < (squareSteps + 3) * STRIDE) return
    for (const facing of FACINGS) {
      const behind = -STEP[facing][0] - STEP[facing][1] * grid.columns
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

export interface Mooring {
  readonly design: Design
  readonly placement: Placement
}

/** For as many of the designs as there is room for: a low bank near the square, with open water behind it. */
export function findMoorings(sample: SampleLand, ground: Ground, designs: readonly Design[]): Mooring[] {
  if (designs.length === 0) return []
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
  const moorings: Mooring[] = []
  const taken = [square]
  for (const design of designs) {
    for (const spot of spots) {
      const near = areaAround(spot.at[0], spot.at[1], STRIDE)
      const placement = taken.some((area) => overlaps(area, near)) ? undefined : moor(sample, design, spot)
      if (!placement) continue
      const footprint = footprintOf(design, placement)
      if (taken.some((area) => overlaps(area, grow(footprint, STRIDE)))) continue
      if (!isWithinReach(ground, footprint) || !isAfloat(sample, footprint, placement.y)) continue
      moorings.push({ design, placement })
      taken.push(footprint)
      break
    }
  }
  return moorings
}

/** Puts a design's front row on the last dry block before the water. */
function moor(sample: SampleLand, design: Design, { at: [x, z], facing }: Spot): Placement {
  const [dx, dz] = STEP[facing]
  const strip = sample({
    x0: Math.min(x, x - dx * STRIDE),
    z0: Math.min(z, z - dz * STRIDE),
    stride: 1,
    columns: 1 + Math.abs(dx) * STRIDE,
    rows: 1 + Math.abs(dz) * STRIDE,
  })
  const behind = (steps: number): number => nearestNode(strip.grid, x - dx * steps, z - dz * steps)
  let dry = 0
  while (dry < STRIDE - 1 && !isWet(strip, behind(dry + 1))) dry++
  return placementAt(design, x - dx * (dry - 1), strip.water[behind(dry + 1)], z - dz * (dry - 1), facing)
}

function isAfloat(sample: SampleLand, footprint: Area, y: number): boolean {
  const around = sample(gridOver(grow(footprint, 1)))
  const levels = around.water.filter((_, node) => isWet(around, node))
  const level = levels.every((water) => water === y) && around.height.every((height) => height >= MIN_Y)
  return level && levels.length >= AFLOAT * around.water.length
}

/** Spots with their backs to the steepest rise. */
export function findHillsides(ground: Ground, grade: Float32Array): Spot[] {
  const { land } = ground
  return bestSpots(ground, (node, behind) => {
    const rise = land.height[node + 3 * behind] - grade[node]
    return rise > 0 && !isWet(land, node + behind) && !isWet(land, node + 2 * behind) ? rise : -Infinity
  })
}
