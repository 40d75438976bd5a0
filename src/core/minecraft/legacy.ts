/** Blocks and items from before 1.13, which had a number or an old name, and a data value. */
import { parseState, type BlockState } from '../blocks/state.ts'
import type { Properties } from '../blocks/types.ts'
import { gameBlocks } from './game.ts'
import { LEGACY_BLOCKS, LEGACY_ITEMS, type LegacyRow } from './legacyTables.ts'
import { renamed, splitCauldron } from './renames.ts'

/** In the order of their numbers. */
export const DYE_ORDER =
  'white orange magenta light_blue yellow lime pink gray light_gray cyan purple blue brown green red black'.split(
    ' ',
  )

const TREES = 'oak spruce birch jungle acacia dark_oak'
const SLABS = 'stone sandstone wood_old cobblestone brick stone_brick nether_brick quartz'

/** By old name: the values of `variant` or `type`, in the order of their data values. */
const VARIANTS = new Map(
  Object.entries({
    stone: 'stone granite smooth_granite diorite smooth_diorite andesite smooth_andesite',
    dirt: 'dirt coarse_dirt podzol',
    planks: TREES,
    sapling: TREES,
    log: TREES,
    leaves: TREES,
    wooden_slab: TREES,
    double_wooden_slab: TREES,
    log2: 'acacia dark_oak',
    leaves2: 'acacia dark_oak',
    sand: 'sand red_sand',
    sandstone: 'sandstone chiseled_sandstone smooth_sandstone',
    red_sandstone: 'red_sandstone chiseled_red_sandstone smooth_red_sandstone',
    tallgrass: 'dead_bush tall_grass fern',
    red_flower:
      'poppy blue_orchid allium houstonia red_tulip orange_tulip white_tulip pink_tulip oxeye_daisy',
    double_plant: 'sunflower syringa double_grass double_fern double_rose paeonia',
    stone_slab: SLABS,
    double_stone_slab: SLABS,
    monster_egg: 'stone cobblestone stone_brick mossy_brick cracked_brick chiseled_brick',
    stonebrick: 'stonebrick mossy_stonebrick cracked_stonebrick chiseled_stonebrick',
    cobblestone_wall: 'cobblestone mossy_cobblestone',
    quartz_block: 'default chiseled lines_y lines_x lines_z',
    prismarine: 'prismarine prismarine_bricks dark_prismarine',
    brown_mushroom_block:
      'all_inside north_west north north_east west center east south_west south south_east stem - - - all_outside all_stem',
  }).map(([name, values]) => [`minecraft:${name}`, values.split(' ')]),
)
VARIANTS.set('minecraft:red_mushroom_block', VARIANTS.get('minecraft:brown_mushroom_block')!)

const LEVER_FACINGS = 'down_x east west south north up_z up_x down_z'.split(' ')
const BUTTON_FACINGS = 'down east west south north up'.split(' ')
const UPRIGHT_TORCH = 5

/** Items that were renamed after 1.13. */
const ITEM_RENAMES = new Map(
  Object.entries({
    rose_red: 'red_dye',
    cactus_green: 'green_dye',
    dandelion_yellow: 'yellow_dye',
    zombie_pigman_spawn_egg: 'zombified_piglin_spawn_egg',
    scute: 'turtle_scute',
  }).map(([old, now]) => [`minecraft:${old}`, `minecraft:${now}`]),
)

/** By number and by old name. */
function indexed(rows: readonly LegacyRow[]): ReadonlyMap<number | string, readonly string[]> {
  return new Map(
    rows.flatMap(([id, name, list]) =>
      [id, `minecraft:${name}`].map((key) => [key, list.split(' ')] as const),
    ),
  )
}

const BLOCKS = indexed(LEGACY_BLOCKS)
const ITEMS = indexed(LEGACY_ITEMS)

/** The block for a number or an old name. What it takes from its neighbours and its block entity is not yet right. */
export function legacyBlock(id: number | string, data: number): BlockState | undefined {
  const texts = BLOCKS.get(id)
  if (!texts) return undefined
  // The upper half of a door or a tall plant uses few of its values, but may hold any.
  const upper = data >= 8 && texts[8]?.includes('half=upper') && (texts[data & 11] || texts[8])
  const text = texts[data] || upper || texts[0] || texts[UPRIGHT_TORCH] || texts.find(Boolean)!
  const { name, properties } = splitCauldron(renamed(parseState(text), true))
  const repairs: Properties = name.endsWith('_leaves')
    ? { persistent: 'true' }
    : name.endsWith('_trapdoor')
      ? { powered: 'false' }
      : {}
  return { name, properties: { ...properties, ...repairs } }
}

/** Whether a state can only be from before 1.13. */
export function isLegacyState({ name, properties }: BlockState): boolean {
  if (!BLOCKS.has(name)) return false
  if (name === 'minecraft:grass') return 'snowy' in properties
  return 'variant' in properties || !gameBlocks().has(renamed({ name, properties }, false).name)
}

/** The part of an old state's data value that chooses between blocks which now have names of their own. */
function dataOf({ name, properties }: BlockState): number {
  const { variant, type, color, facing, axis, damage, wet, seamless } = properties
  if (color) return DYE_ORDER.indexOf(color.replace('silver', 'light_gray'))
  if (name.endsWith('torch')) return facing === 'up' ? UPRIGHT_TORCH : 1
  if (name.endsWith(':lever')) return LEVER_FACINGS.indexOf(facing)
  if (name.endsWith('_button')) return BUTTON_FACINGS.indexOf(facing)
  if (name.endsWith(':skull')) return facing === 'up' ? 1 : 2
  if (name.endsWith(':anvil')) return 4 * Number(damage)
  if (wet === 'true') return 1
  const kind = Math.max(VARIANTS.get(name)?.indexOf(variant ?? type) ?? 0, 0)
  return kind + (axis === 'none' ? 12 : seamless === 'true' ? 8 : 0)
}

/** The block for a state with an old name, as structures of 1.10 to 1.12 have. A mod's block stays as it is. */
export function flattened(old: BlockState): BlockState {
  const state = legacyBlock(old.name, dataOf(old))
  if (!state) return old
  if (state.name === 'minecraft:cauldron') return splitCauldron(old)
  const known = gameBlocks().get(state.name) ?? {}
  const given = { ...old.properties, ...(state.name.endsWith('_slab') && { type: old.properties.half }) }
  const kept = Object.entries(given).filter(
    ([key, value]) => Object.hasOwn(known, key) && known[key].includes(value),
  )
  return { ...state, properties: { ...state.properties, ...Object.fromEntries(kept) } }
}

/** The name that an item got in 1.13, and whether its damage value meant wear rather than a kind of item. */
export function legacyItem(id: number | string, damage: number): { name: string; worn: boolean } | undefined {
  const names = ITEMS.get(id)
  if (!names) return undefined
  const { name } = renamed({ name: `minecraft:${names[damage] || names[0]}`, properties: {} }, true)
  return { name, worn: names.length === 1 && damage > 0 }
}

export function itemName(name: string): string {
  return ITEM_RENAMES.get(name) ?? renamed({ name, properties: {} }, false).name
}
