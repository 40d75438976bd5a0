/** Where a walker is put: at the start, and when the world changes round them. */
import { Form } from '../blocks/types.ts'
import type { Area, Vec3 } from '../math/geometry.ts'
import { clamp } from '../math/scalar.ts'
import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import { bodyAt, depthAt, fits, HALF_WIDTH, shifted, slide, snap, solidsIn } from './body.ts'
import { isLiquid, obstaclesOf, type Surroundings } from './surroundings.ts'

/** Safe ground is looked for this far from where it is wanted. */
export const SEARCH_REACH = 16
/** A walker is pushed aside by no more than this, as by a door that shuts on them. Otherwise they are lifted. */
const LONGEST_PUSH = 0.5
/** No tree or building stands taller than this. */
const TALLEST = 48
/** A floor this near to the land's own height counts as the ground. */
const NEAR_GROUND = 2
/** A swimmer at rest is this deep in the water. */
export const TREADING_DEPTH = 1.25

const NEAREST_FIRST = Array.from({ length: (2 * SEARCH_REACH + 1) ** 2 }, (_, i) => [
  (i % (2 * SEARCH_REACH + 1)) - SEARCH_REACH,
  Math.floor(i / (2 * SEARCH_REACH + 1)) - SEARCH_REACH,
]).sort(([ax, az], [bx, bz]) => ax * ax + az * az - bx * bx - bz * bz)

export interface Land extends Surroundings {
  /** The top of the ground, or of the water on it, without what grows or is built there. */
  readonly heightAt: (x: number, z: number) => number | undefined
  readonly isHandMade: (at: Vec3) => boolean
}

/** The nearest place that is inside the world. */
export function within({ x0, z0, x1, z1 }: Area, [x, y, z]: Vec3): Vec3 {
  return [
    clamp(snap(x), x0 + HALF_WIDTH, x1 - HALF_WIDTH),
    Math.max(snap(y), MIN_Y),
    clamp(snap(z), z0 + HALF_WIDTH, z1 - HALF_WIDTH),
  ]
}

/** The same place if a body fits there. Or else one just beside it, or the first above it. */
export function freed(world: Surroundings, place: Vec3): Vec3 {
  let feet = within(world.bounds, place)
  const body = bodyAt(feet)
  let solids = solidsIn(world, body)
  const pushes = solids
    .flatMap(({ low, high }) =>
      [0, 1, 2].flatMap((axis) => [
        { axis, by: high[axis] - body.low[axis] },
        { axis, by: low[axis] - body.high[axis] },
      ]),
    )
    .filter(({ by }) => Math.abs(by) <= LONGEST_PUSH)
    .sort((a, b) => Math.abs(a.by) - Math.abs(b.by))
  const pushed = pushes.map(({ axis, by }) => shifted(feet, axis, by)).find((to) => fits(world, to))
  if (pushed) return pushed
  while (solids.length > 0) {
    feet = [feet[0], Math.max(...solids.map(({ high }) => high[1])), feet[2]]
    solids = solidsIn(world, bodyAt(feet))
  }
  return feet
}

/** Where a body comes to rest if it is let down from a place: on a floor, or afloat. */
export function footingBelow(world: Surroundings, place: Vec3): Vec3 {
  const from = freed(world, place)
  const floor = slide(world, from, 1, -WORLD_HEIGHT - Math.abs(from[1]))
  let y = from[1]
  while (y > floor[1] && depthAt(world, [from[0], y, from[2]]) < TREADING_DEPTH) y -= 1 / 16
  return [from[0], Math.max(y, floor[1]), from[2]]
}

/** The top of a column, seen through any leaves, if it is dry ground or hand-made and there is room on it. */
function safeTop(land: Land, x: number, z: number, from: number): Vec3 | undefined {
  const ground = land.heightAt(x, z)
  if (ground === undefined) return undefined
  for (let y = Math.floor(Math.max(from, ground + TALLEST)); y >= MIN_Y; y--) {
    const info = land.infoAt([x, y, z])
    if (isLiquid(info)) break
    const boxes = info.shape.form === Form.Leaves ? [] : obstaclesOf(info)
    if (boxes.length === 0) continue
    const top = Math.max(...boxes.map(({ to }) => to[1])) / 16
    const feet: Vec3 = [x + 0.5, y + top, z + 0.5]
    const broad = boxes.some(({ from, to }) => to[0] - from[0] === 16 && to[2] - from[2] === 16)
    const meant = Math.abs(feet[1] - ground) < NEAR_GROUND || land.isHandMade([x, y, z])
    return broad && (meant || land.isHandMade([x, y + 1, z])) && fits(land, feet) ? feet : undefined
  }
  return undefined
}

/** Dry ground in the open, as near to a place as there is any: not a roof, a treetop or the bottom of a shaft. */
export function safeGround(land: Land, place: Vec3): Vec3 {
  const [x, y, z] = within(land.bounds, place)
  for (const [east, south] of NEAREST_FIRST) {
    const feet = safeTop(land, Math.floor(x) + east, Math.floor(z) + south, y)
    if (feet) return feet
  }
  return footingBelow(land, [x, y, z])
}

/** Where the land takes a walker when its height there changes. One in a cave, or clear above it, stays put. */
export function carried([x, y, z]: Vec3, before: number, after: number): Vec3 {
  if (y < before - NEAR_GROUND) return [x, y, z]
  return [x, y < before + NEAR_GROUND ? y + after - before : Math.max(y, after), z]
}
