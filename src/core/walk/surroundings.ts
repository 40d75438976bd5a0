/** What blocks are to a walker: boxes in the way, liquid to swim in, and things to climb. */
import type { BlockInfo } from '../blocks/registry.ts'
import { Form, type Box } from '../blocks/types.ts'
import type { Area, Vec3 } from '../math/geometry.ts'

export interface Surroundings {
  readonly infoAt: (at: Vec3) => BlockInfo
  /** A walker cannot leave this. */
  readonly bounds: Area
}

/** In sixteenths. It is more than a jump. */
const BARRIER_HEIGHT = 24
const BARRIERS = /_fence$|_wall$|_fence_gate$/
const CLIMBABLE = /:(ladder|vine)$/
/** Feet sink this many sixteenths into snow. */
const SNOW_GIVE = 2

const obstacles = new WeakMap<BlockInfo, readonly Box[]>()

function withHeight(box: Box, height: number): Box {
  return { ...box, from: [box.from[0], 0, box.from[2]], to: [box.to[0], height, box.to[2]] }
}

function findObstacles({ name, type, shape, properties }: BlockInfo): readonly Box[] {
  if (name === 'minecraft:snow') {
    return shape.boxes.flatMap((box) => (box.to[1] > SNOW_GIVE ? withHeight(box, box.to[1] - SNOW_GIVE) : []))
  }
  if (type.passable) return []
  if (!BARRIERS.test(name)) return shape.boxes
  return properties.open === 'true' ? [] : shape.boxes.map((box) => withHeight(box, BARRIER_HEIGHT))
}

/** The boxes of a block that stop a walker. Those of fences, walls and gates reach into the cell above. */
export function obstaclesOf(info: BlockInfo): readonly Box[] {
  if (!obstacles.has(info)) obstacles.set(info, findObstacles(info))
  return obstacles.get(info)!
}

export function isLiquid({ name, shape }: BlockInfo): boolean {
  return shape.form === Form.Water || name === 'minecraft:lava'
}

/** The y of the top of the liquid in a cell, if there is any. */
export function liquidTop(world: Surroundings, [x, y, z]: Vec3): number | undefined {
  const info = world.infoAt([x, y, z])
  if (!isLiquid(info)) return undefined
  return y + (isLiquid(world.infoAt([x, y + 1, z])) ? 1 : info.shape.boxes[0].to[1] / 16)
}

/** An open trapdoor at the top of a ladder is one more rung. */
export function canClimb(world: Surroundings, feet: Vec3): boolean {
  const [x, y, z] = feet.map(Math.floor)
  const { name, properties } = world.infoAt([x, y, z])
  const hatch = name.endsWith('_trapdoor') && properties.open === 'true'
  return CLIMBABLE.test(hatch ? world.infoAt([x, y - 1, z]).name : name)
}
