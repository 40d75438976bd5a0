import { Form } from '../core/blocks/types.ts'
import { gridOver, nodeX, nodeZ } from '../core/generate/grid.ts'
import { landStage } from '../core/generate/land/index.ts'
import { areaAround, length, nearestFirst, type Point } from '../core/generate/plane.ts'
import { isWet } from '../core/generate/samples.ts'
import { contains, intersection, type Area, type Vec3 } from '../core/math/geometry.ts'
import { MAX_Y, MIN_Y } from '../core/voxels/coords.ts'
import type { Volume } from '../core/voxels/volume.ts'
import { depthOf, widthOf } from './areas.ts'
import type { World } from './world.ts'

/** Dry land is sought this far off, at this many samples a side. The nearest places are then tried in real blocks. */
const SEARCH_REACH = 4096
const SAMPLES = 64
const MOST_TRIES = 24
const TRY_REACH = 8
const HARMFUL = /lava|magma|cactus|fire$|berry_bush|powder_snow|cobweb|wither_rose/

export interface Spawn {
  /** The cell that the player's feet are in. */
  readonly at: Vec3
  /** False if the area has no safe ground at all. */
  readonly safe: boolean
  /** The world's own spawn, if that is in the area but is not safe. */
  readonly refused?: Vec3
}

/** The game puts a new player on the highest block of the spawn's column, and so that block is what counts. */
function landing(world: World, volume: Volume, [x, z]: Point): Spawn {
  for (let y = volume.ceiling[volume.column(x, z)] - 1; y >= MIN_Y; y--) {
    const { name, type, shape } = world.registry.info(volume.get(x, y, z))
    const harmful = HARMFUL.test(name)
    if (type.passable && shape.form !== Form.Water && !harmful) continue
    const firm = shape.form === Form.Opaque || name === 'minecraft:dirt_path'
    const onTheGround = y <= volume.ground[volume.column(x, z)] + 1 || world.editAt(x, y, z) !== undefined
    return { at: [x, y + 1, z], safe: firm && onTheGround && !harmful && y < MAX_Y - 1 }
  }
  return { at: [x, world.document.recipe.water.level, z], safe: false }
}

function columnsFrom(
  area: Area,
  stride: number,
  [x, z]: Point,
  keep = (_: number): boolean => true,
): Point[] {
  const grid = gridOver(area, stride)
  const columns = Array.from({ length: grid.columns * grid.rows }, (_, node) => node)
    .filter(keep)
    .map((node): Point => [nodeX(grid, node), nodeZ(grid, node)])
  return nearestFirst(columns, (column) => length(column[0] - x, column[1] - z))
}

function dryPlaces(world: World, area: Area, near: Point): Point[] {
  const range = intersection(area, areaAround(...near, SEARCH_REACH))
  const stride = Math.ceil(Math.max(widthOf(range), depthOf(range)) / SAMPLES)
  const land = world.generator.stage(landStage, world.document).sample(gridOver(range, stride))
  return columnsFrom(range, stride, near, (node) => land.height[node] >= MIN_Y && !isWet(land, node))
}

/** The safe ground of a patch that is nearest to a column. */
function safeIn(world: World, patch: Area, near: Point): Spawn | undefined {
  const volume = world.blocks(patch)
  return columnsFrom(patch, 1, near)
    .map((column) => landing(world, volume, column))
    .find(({ safe }) => safe)
}

/** A cell that the generator left free to stand in or, if hand work has taken it or its floor, the nearest that is. */
export function standingAt(world: World, at: Vec3): Vec3 {
  const [x, y, z] = at
  if ([-1, 0, 1].every((up) => world.editAt(x, y + up, z) === undefined)) return at
  return safeIn(world, areaAround(x, z, TRY_REACH), [x, z])?.at ?? at
}

/** The world's spawn or, if that is unsafe or outside the area, the nearest safe ground to it or to the area's middle. */
export function spawnIn(world: World, area: Area): Spawn {
  const home = world.generator.home(world.document).spawn
  const inside = contains(area, home[0], home[2])
  const wanted: Point = inside ? [home[0], home[2]] : [(area.x0 + area.x1) >> 1, (area.z0 + area.z1) >> 1]
  const first = landing(world, world.blocks(areaAround(...wanted, 0)), wanted)
  if (first.safe) return first
  for (const place of [wanted, ...dryPlaces(world, area, wanted).slice(0, MOST_TRIES)]) {
    const found = safeIn(world, intersection(area, areaAround(...place, TRY_REACH)), wanted)
    if (found) return inside ? { ...found, refused: home } : found
  }
  return first
}
