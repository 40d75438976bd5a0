/**
 * The ground of one village, on a lattice. Its grade is the height of every street and doorstep, and never
 * rises by more than one block in two: that is what makes any two paved cells that touch walkable.
 */
import { grow, type Area, type Vec3 } from '../../math/geometry.ts'
import { lerp, smoothstep } from '../../math/scalar.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import { forEachNode, gridArea, gridAround, interpolate, nearestNode, type Grid } from '../grid.ts'
import { areaAround, length } from '../plane.ts'
import { isWet, wayLevel, type Land, type SampleLand } from '../samples.ts'
import { floodFill } from './floodFill.ts'
import type { Obstacles } from './limits.ts'
import type { Site } from './site.ts'
import { limitFall, pullTowards, stepsFrom } from './slopes.ts'
import type { Witness } from './witness.ts'

export const STRIDE = 4
const MAX_RISE = STRIDE / 2
/** Fields may lie this far beyond a village's radius. */
const FARM_BELT = 11
export const SQUARE_REACH = { hamlet: 7, village: 8, town: 11 } as const

export interface Ground {
  readonly site: Site
  readonly grid: Grid
  readonly land: Land
  readonly buildable: Uint8Array
  /** Marks the nodes at or beyond the edge of the world, or of ground that is barred. */
  readonly outside: Uint8Array
  /** The lowest grade that keeps above the water nearby. */
  readonly lowest: Float32Array
  readonly square: Area
  /** The nodes from the source to the square's edge. */
  readonly squareSteps: number
  readonly witness?: Witness
}

/** A place where the grade must come down to a given level, such as a quay. */
export interface Landing {
  readonly area: Area
  readonly y: number
}

export function surveyGround(
  sample: SampleLand,
  site: Site,
  barred?: Obstacles['barred'],
  witness?: Witness,
): Ground {
  const grid = gridAround(site.x, site.z, site.reach, STRIDE)
  const land = sample(grid)
  const { radius, settings, style } = site
  const rules = {
    radius: radius + FARM_BELT,
    slopeTolerance: settings.slopeTolerance,
    stilts: style === 'stilts',
  }
  // Starting from all that the survey found, a bump beside the source cannot shut the village in.
  const surveyed = site.spots.map(([x, , z]) => nearestNode(grid, x, z)).filter((node) => !isWet(land, node))
  const reached: number[] = []
  const buildable = floodFill(land, rules, surveyed, reached)
  const outside = new Uint8Array(buildable.length)
  for (let node = 0; node < outside.length; node++) outside[node] = land.height[node] < MIN_Y ? 1 : 0
  if (barred) forEachNode(grid, gridArea(grid), (node, x, z) => (outside[node] ||= +barred(x, z)))
  if (outside.includes(1)) {
    stepsFrom(outside, grid.columns).forEach((steps, node) => {
      if (steps > 2) return
      outside[node] = 1
      buildable[node] = 0
    })
  }
  const ground = {
    site,
    grid,
    land,
    buildable,
    outside,
    witness,
    lowest: lowestGrade(land),
    square: areaAround(site.x, site.z, SQUARE_REACH[site.size]),
    squareSteps: squareSteps(site),
  }
  witness?.flooded(ground, reached)
  return ground
}

function squareSteps({ size }: Site): number {
  return Math.ceil(SQUARE_REACH[size] / STRIDE)
}

/** The nodes that lie level with the square. */
function levelSquare(site: Site): Area {
  return areaAround(site.x, site.z, squareSteps(site) * STRIDE)
}

function squareLevel(site: Site, grid: Grid, lowest: Float32Array): number {
  let level = site.y
  forEachNode(grid, levelSquare(site), (node) => (level = Math.max(level, lowest[node])))
  return level
}

/** A cell of the square that one can stand in, found without a layout. The landmark has the very middle. */
export function centreOf(sample: SampleLand, site: Site): Vec3 {
  const grid = gridAround(site.x, site.z, site.reach, STRIDE)
  const level = squareLevel(site, grid, lowestGrade(sample(grid)))
  return [site.x, level + 1, site.z + SQUARE_REACH[site.size] - 1]
}

export function planGrade(ground: Ground, landings: readonly Landing[]): Float32Array {
  const { site, grid, land, buildable, lowest } = ground
  const { columns } = grid
  const natural = new Float32Array(buildable.length)
  for (let node = 0; node < natural.length; node++) natural[node] = wayLevel(land, node)

  const square = levelSquare(site)
  const level = squareLevel(site, grid, lowest)

  const grade = natural.slice()
  pullTowards(grade, natural, columns, MAX_RISE)
  const targets = new Float32Array(grade.length).fill(NaN)
  for (let node = 0; node < targets.length; node++) {
    if (!buildable[node]) continue
    const around = natural[node - 1] + natural[node + 1] + natural[node - columns] + natural[node + columns]
    targets[node] = lerp((natural[node] + around) / 5, level, site.settings.levelling)
  }
  pullTowards(grade, targets, columns, MAX_RISE)
  for (const { area, y } of [...landings, { area: square, y: level }]) {
    targets.fill(NaN)
    forEachNode(grid, area, (node) => (targets[node] = y))
    pullTowards(grade, targets, columns, MAX_RISE)
  }
  for (let node = 0; node < grade.length; node++) grade[node] = Math.max(grade[node], lowest[node])
  return grade
}

/** Keeps the grade above water, and for two nodes around, since the lattice can miss the edge of a stream. */
function lowestGrade(land: Land): Float32Array {
  const { columns } = land.grid
  const lowest = new Float32Array(land.height.length)
  let highest = -Infinity
  for (let node = 0; node < lowest.length; node++) {
    lowest[node] = isWet(land, node) ? land.water[node] : -Infinity
    highest = Math.max(highest, lowest[node])
  }
  if (highest === -Infinity) return lowest
  for (const step of [1, 1, columns, columns]) {
    const before = lowest.slice()
    for (let node = step; node < lowest.length; node++) {
      if (step === 1 && node % columns === 0) continue
      lowest[node] = Math.max(lowest[node], before[node - step])
      lowest[node - step] = Math.max(lowest[node - step], before[node])
    }
  }
  return limitFall(lowest, columns, MAX_RISE)
}

/** The y of the top block of a street at this place. */
export function gradeAt(grid: Grid, grade: Float32Array, x: number, z: number): number {
  return Math.round(interpolate(grid, grade, x, z))
}

/** How far the open ground moves to the grade: fully among the houses, and not at all by water or far out. */
export function planLevelling(ground: Ground, streets: Uint8Array, plots: readonly Area[]): Float32Array {
  const { site, grid, land, buildable } = ground
  const used = streets.slice()
  for (const plot of plots) forEachNode(grid, grow(plot, 2), (node) => (used[node] = 1))
  const wet = new Uint8Array(used.length)
  for (let node = 0; node < used.length; node++) {
    used[node] &= buildable[node]
    wet[node] = isWet(land, node) ? 1 : 0
  }
  const toUsed = stepsFrom(used, grid.columns)
  const toWater = stepsFrom(wet, grid.columns)
  const share = new Float32Array(used.length)
  forEachNode(grid, areaAround(site.x, site.z, site.reach), (node, x, z) => {
    share[node] =
      smoothstep(6, 1, toUsed[node]) *
      smoothstep(0.5, 3, toWater[node]) *
      smoothstep(site.reach - STRIDE, site.radius + STRIDE, length(x - site.x, z - site.z))
  })
  return share
}
