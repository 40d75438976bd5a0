/**
 * A walker's body among blocks. Every place and every move is a whole number of `GRAIN`s, so sums are exact
 * wherever in the world they are made, and touching is told from overlapping without any tolerance.
 */
import type { Vec3 } from '../math/geometry.ts'
import { MIN_Y } from '../voxels/coords.ts'
import { liquidTop, obstaclesOf, type Surroundings } from './surroundings.ts'

const GRAIN = 1 / 65_536

export function snap(length: number): number {
  return Math.round(length / GRAIN) * GRAIN
}

export const HALF_WIDTH = snap(0.3)
export const HEIGHT = snap(1.8)
/** A ledge this high is walked up. */
export const STEP_HEIGHT = snap(0.6)

/** A box in the world's coordinates. */
export interface Solid {
  readonly low: Vec3
  readonly high: Vec3
}

export function shifted([x, y, z]: Vec3, axis: number, by: number): Vec3 {
  return [axis === 0 ? x + by : x, axis === 1 ? y + by : y, axis === 2 ? z + by : z]
}

export function bodyAt([x, y, z]: Vec3): Solid {
  return { low: [x - HALF_WIDTH, y, z - HALF_WIDTH], high: [x + HALF_WIDTH, y + HEIGHT, z + HALF_WIDTH] }
}

function overlapOn(a: Solid, b: Solid, axis: number): boolean {
  return a.low[axis] < b.high[axis] && b.low[axis] < a.high[axis]
}

function forEachCell({ low, high }: Solid, visit: (at: Vec3) => void): void {
  for (let z = Math.floor(low[2]); z < high[2]; z++) {
    for (let x = Math.floor(low[0]); x < high[0]; x++) {
      for (let y = Math.floor(low[1]); y < high[1]; y++) visit([x, y, z])
    }
  }
}

/** All that lies beyond the world's sides and under its bottom. */
function outside({ bounds }: Surroundings): Solid[] {
  const least: Vec3 = [-Infinity, -Infinity, -Infinity]
  const most: Vec3 = [Infinity, Infinity, Infinity]
  return [
    { low: least, high: [bounds.x0, Infinity, Infinity] },
    { low: least, high: [Infinity, MIN_Y, Infinity] },
    { low: least, high: [Infinity, Infinity, bounds.z0] },
    { low: [bounds.x1, -Infinity, -Infinity], high: most },
    { low: [-Infinity, -Infinity, bounds.z1], high: most },
  ]
}

/** The solids that overlap a region. */
export function solidsIn(world: Surroundings, region: Solid): Solid[] {
  const solids = outside(world)
  forEachCell({ ...region, low: shifted(region.low, 1, -0.5) }, (at) => {
    const place = ([x, y, z]: Vec3): Vec3 => [at[0] + x / 16, at[1] + y / 16, at[2] + z / 16]
    for (const { from, to } of obstaclesOf(world.infoAt(at)))
      solids.push({ low: place(from), high: place(to) })
  })
  return solids.filter((solid) => [0, 1, 2].every((axis) => overlapOn(solid, region, axis)))
}

export function fits(world: Surroundings, feet: Vec3): boolean {
  return solidsIn(world, bodyAt(feet)).length === 0
}

/** How far above the feet the liquid that touches a body reaches. */
export function depthAt(world: Surroundings, feet: Vec3): number {
  let top = feet[1]
  forEachCell(bodyAt(feet), (at) => (top = Math.max(top, liquidTop(world, at) ?? top)))
  return top - feet[1]
}

/** Moves a body along one axis, until it has gone the whole way or touches a solid. */
export function slide(world: Surroundings, feet: Vec3, axis: number, way: number): Vec3 {
  if (way === 0) return feet
  const { low, high } = bodyAt(feet)
  const swept = { low: shifted(low, axis, Math.min(way, 0)), high: shifted(high, axis, Math.max(way, 0)) }
  const gaps = solidsIn(world, swept).map((solid) =>
    way > 0 ? solid.low[axis] - high[axis] : low[axis] - solid.high[axis],
  )
  return shifted(feet, axis, Math.sign(way) * Math.max(Math.min(Math.abs(way), ...gaps), 0))
}

function slideLevel(world: Surroundings, feet: Vec3, x: number, z: number): Vec3 {
  return Math.abs(x) < Math.abs(z)
    ? slide(world, slide(world, feet, 2, z), 0, x)
    : slide(world, slide(world, feet, 0, x), 2, z)
}

export interface Move {
  readonly feet: Vec3
  /** Per axis: whether something was in the way. */
  readonly stopped: readonly boolean[]
  /** The height of the ledge that was walked up. */
  readonly stepped: number
}

/** Moves a body up or down and then along, sliding on what it meets. One that is on the ground walks up ledges. */
export function move(world: Surroundings, from: Vec3, velocity: Vec3): Move {
  const [x, y, z] = velocity.map(snap)
  const start = slide(world, from, 1, y)
  const progress = (to: Vec3): number => Math.abs(to[0] - from[0]) + Math.abs(to[2] - from[2])
  let feet = slideLevel(world, start, x, z)
  if (start[1] > from[1] + y && progress(feet) < Math.abs(x) + Math.abs(z)) {
    // Each ledge is tried at its own height, since a ceiling may leave no room for more.
    const ahead = solidsIn(world, bodyAt([start[0] + x, start[1], start[2] + z]))
    const beside = [shifted(start, 0, x), shifted(start, 2, z)].flatMap((at) => solidsIn(world, bodyAt(at)))
    for (const rise of new Set([...ahead, ...beside].map(({ high }) => high[1] - start[1]))) {
      if (rise > STEP_HEIGHT) continue
      const over = slideLevel(world, slide(world, start, 1, rise), x, z)
      if (progress(over) > progress(feet)) feet = slide(world, over, 1, start[1] - over[1])
    }
  }
  const stopped = [feet[0] !== from[0] + x, start[1] !== from[1] + y, feet[2] !== from[2] + z]
  return { feet, stopped, stepped: feet[1] - start[1] }
}
