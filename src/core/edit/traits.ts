/** What the rules of editing need to know about each block state. */
import { isJointed } from '../blocks/joints.ts'
import { blockId, blockType, MAX_STATES, type BlockInfo, type BlockRegistry } from '../blocks/registry.ts'
import { formatState } from '../blocks/state.ts'
import { Form, type Properties } from '../blocks/types.ts'
import { FACE_NORMALS, FACES, type FaceName, type Vec3 } from '../math/geometry.ts'

export const Trait = { Falls: 1, GivesWay: 2, Leans: 4, Halved: 8, Jointed: 16, StillWater: 32 } as const

export const STILL_WATER = blockId('water')

/** Besides plants, these cannot stand without the block beneath them. */
const STANDING = /:(cactus|snow|torch|lantern|rail|lily_pad)$|_(carpet|door|pressure_plate)$/
export const ON_WALLS = /ladder|wall_torch/

export function toward(side: string): Vec3 {
  return FACE_NORMALS[FACES.indexOf(side as FaceName)]
}

export function opposite(side: string): FaceName {
  return FACES[FACES.indexOf(side as FaceName) ^ 1]
}

export function withProperties({ name, properties, data }: BlockInfo, changes: Properties): string {
  return formatState({ name, properties: { ...properties, ...changes }, data })
}

/** The side on which lies the block that holds this one up, if it needs one. */
export function supportOf({ name, shape, properties }: BlockInfo): FaceName | undefined {
  // A stand-in's shape does not tell whether it stands or hangs.
  if (!blockType(name)) return undefined
  if (ON_WALLS.test(name)) return opposite(properties.facing)
  if (properties.hanging === 'true') return 'up'
  return (shape.form === Form.Cross ? name !== 'minecraft:cobweb' : STANDING.test(name)) ? 'down' : undefined
}

/** Doors, beds and tall plants take two places. Gives the way to the other half, and how that differs. */
export function otherHalf({ properties }: BlockInfo): { way: Vec3; properties: Properties } | undefined {
  const { half, part, facing } = properties
  if (half === 'lower') return { way: toward('up'), properties: { half: 'upper' } }
  if (half === 'upper') return { way: toward('down'), properties: { half: 'lower' } }
  // A mod's block may have parts and no facing.
  if (!toward(facing)) return undefined
  if (part === 'foot') return { way: toward(facing), properties: { part: 'head' } }
  if (part === 'head') return { way: toward(opposite(facing)), properties: { part: 'foot' } }
  return undefined
}

const tables = new WeakMap<BlockRegistry, { traits: Uint8Array; known: number }>()

/** Bits of `Trait` by id, for every state that the registry has met. */
export function traitsOf(registry: BlockRegistry): Uint8Array {
  const table = tables.get(registry) ?? { traits: new Uint8Array(MAX_STATES), known: 0 }
  tables.set(registry, table)
  for (; table.known < registry.met.length; table.known++) {
    const id = registry.met[table.known]
    const info = registry.info(id)
    table.traits[id] =
      (info.type.falls ? Trait.Falls : 0) |
      (info.type.replaceable ? Trait.GivesWay : 0) |
      (supportOf(info) ? Trait.Leans : 0) |
      (otherHalf(info) ? Trait.Halved : 0) |
      (isJointed(info) ? Trait.Jointed : 0) |
      (id === STILL_WATER ? Trait.StillWater : 0)
  }
  return table.traits
}
