/** Facts about the one version of Minecraft that we write. Newer games upgrade its files themselves. */
import { GAME_BLOCKS } from './gameBlocks.ts'

export const GAME_VERSION = '1.21.1'
/** Never raise it alone: later versions move the spawn and the generator's settings. */
export const DATA_VERSION = 3955

/** The values of each property, the default first. */
export type GameProperties = Readonly<Record<string, readonly string[]>>

let blocks: Map<string, GameProperties> | undefined

/** Every block of the game, by its name with the namespace. */
export function gameBlocks(): ReadonlyMap<string, GameProperties> {
  return (blocks ??= new Map(
    GAME_BLOCKS.flatMap(([list, names]) => {
      const pairs = list ? list.split(' ').map((property) => property.split('=')) : []
      const properties = Object.fromEntries(pairs.map(([key, values]) => [key, values.split('|')]))
      return names.split(' ').map((name) => [`minecraft:${name}`, properties] as const)
    }),
  ))
}

/** Blocks whose entity has their own name. */
const NAMESAKES = new Set(
  `barrel beacon beehive bell blast_furnace brewing_stand calibrated_sculk_sensor campfire chest chiseled_bookshelf
  command_block comparator conduit crafter daylight_detector decorated_pot dispenser dropper enchanting_table
  end_gateway end_portal ender_chest furnace hopper jigsaw jukebox lectern sculk_catalyst sculk_sensor sculk_shrieker
  smoker structure_block trapped_chest trial_spawner vault`.split(/\s+/),
)

const SHARED_ENTITIES: readonly (readonly [RegExp, string])[] = [
  [/_bed$/, 'bed'],
  [/_hanging_sign$/, 'hanging_sign'],
  [/_sign$/, 'sign'],
  [/_banner$/, 'banner'],
  [/shulker_box$/, 'shulker_box'],
  [/_skull$|(?<!piston)_head$/, 'skull'],
  [/_command_block$/, 'command_block'],
  [/^suspicious_/, 'brushable_block'],
  [/^soul_campfire$/, 'campfire'],
  [/^bee_nest$/, 'beehive'],
  [/^spawner$/, 'mob_spawner'],
  [/^moving_piston$/, 'piston'],
]

/** The id of the block entity that a block of the game has, if any. Without it, chests, beds and signs are invisible. */
export function entityIdOf(name: string): string | undefined {
  if (!gameBlocks().has(name)) return undefined
  const bare = name.slice('minecraft:'.length)
  const id = NAMESAKES.has(bare) ? bare : SHARED_ENTITIES.find(([pattern]) => pattern.test(bare))?.[1]
  return id && `minecraft:${id}`
}
