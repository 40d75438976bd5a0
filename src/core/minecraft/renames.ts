/** Blocks that changed their name or their properties between 1.13 and the version that we write, or since. */
import type { BlockState } from '../blocks/state.ts'
import { FACINGS } from '../blocks/shapes/boxes.ts'

/** The data versions at which things changed. */
export const Since = {
  /** Numbers gave way to names, in 1.13. */
  Flattening: 1451,
  SmoothStoneSlab: 1802,
  WallHeights: 2503,
  /** Text is NBT, and no longer JSON, from 1.21.5. */
  PlainText: 4290,
  IronChain: 4541,
} as const

const RENAMES = new Map(
  Object.entries({
    grass: 'short_grass',
    grass_path: 'dirt_path',
    sign: 'oak_sign',
    wall_sign: 'oak_wall_sign',
    iron_chain: 'chain',
  }).map(([old, now]) => [`minecraft:${old}`, `minecraft:${now}`]),
)

function isWall({ name }: BlockState): boolean {
  return name.startsWith('minecraft:') && name.endsWith('_wall')
}

/** `oldSlabs`: the state is from before 1.14, when a stone slab was what is now a smooth one. */
export function renamed(state: BlockState, oldSlabs: boolean): BlockState {
  const { name, properties } = state
  if (name === 'minecraft:stone_slab' && oldSlabs) return { ...state, name: 'minecraft:smooth_stone_slab' }
  if (isWall(state)) {
    const sides = FACINGS.filter((side) => properties[side] === 'true' || properties[side] === 'false')
    const heights = sides.map((side) => [side, properties[side] === 'true' ? 'low' : 'none'] as const)
    return { ...state, properties: { ...properties, ...Object.fromEntries(heights) } }
  }
  return { ...state, name: RENAMES.get(name) ?? name }
}

/** Until 1.17, a cauldron with water in it had no name of its own. */
export function splitCauldron(state: BlockState): BlockState {
  const { name, properties } = state
  if (name !== 'minecraft:cauldron') return state
  return Number(properties.level) > 0
    ? { name: 'minecraft:water_cauldron', properties }
    : { name, properties: {} }
}

/** Whether today's game reads one of our states rightly from a file that is marked with another data version. */
export function suitsVersion(state: BlockState, dataVersion: number): boolean {
  if (isWall(state)) return dataVersion >= Since.WallHeights
  return state.name !== 'minecraft:chain' || dataVersion < Since.IronChain
}
