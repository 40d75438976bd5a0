/** What a block is made of, told from the words of its name. */
import { BLOCK_TYPES } from '../catalogue/index.ts'
import { DYES } from '../families.ts'
import { skin } from '../shapes/boxes.ts'
import { defaultsOf, Form, type FaceTextures } from '../types.ts'
import { SWATCHES } from './swatches.ts'

/** By texture: the words that stand for it. */
const SYNONYMS = {
  oak_planks: 'planks wood wooden timber crate shelf cabinet table chair bench beehive bee_nest',
  oak_log: 'log trunk bark',
  spruce_planks: 'pine fir redwood note jukebox',
  dark_oak_planks: 'ebony walnut',
  spruce_log: 'pale_oak_log pale_oak_wood creaking_heart',
  mangrove_log: 'mangrove_roots',
  mud: 'muddy_mangrove_roots',
  dirt: 'soil earth',
  soul_sand: 'soul_soil',
  stone: 'rock slate',
  sandstone: 'limestone',
  calcite: 'marble chalk salt',
  smooth_stone: 'lodestone crafter concrete machine casing',
  furnace_side: 'dispenser dropper observer piston furnace',
  iron_block: 'metal steel silver tin aluminum zinc heavy_weighted',
  dark_iron: 'lead hopper vault heavy_core structure jigsaw',
  gold_block: 'brass bronze light_weighted',
  iron_ore: 'ore',
  netherrack: 'nether_gold_ore nether_quartz_ore',
  obsidian: 'respawn_anchor dragon_egg ender',
  black_concrete: 'end_portal end_gateway wither_skeleton dragon',
  end_stone: 'end_portal_frame',
  deepslate_tiles: 'tile shingle roof',
  oxidized_copper: 'oxidized',
  weathered_copper: 'weathered',
  exposed_copper: 'exposed',
  copper_block: 'lightning command',
  purpur_block: 'shulker chorus',
  bone_block_side: 'skeleton turtle_egg',
  sand: 'candle',
  green_concrete: 'zombie',
  lime_concrete: 'creeper',
  packed_mud: 'player piglin conduit',
  red_terracotta: 'sniffer_egg decorated_pot',
  red_concrete: 'tnt',
  white_wool: 'wool cloth carpet banner target cake',
  terracotta: 'cocoa',
  hay_block: 'thatch straw',
  glowstone: 'lamp glow',
  amethyst_block: 'crystal gem',
  dead_tube_coral_block: 'dead',
  resin_bricks: 'resin',
}

/** The colours of plants, by what their names hold. The first that fits counts. */
const TUFTS: readonly (readonly [RegExp, string])[] = [
  [/dead|wither|pale|gray|white/, 'gray'],
  [/crimson|weeping|nether_wart|fire|red|rose/, 'red'],
  [/warped|twisting|sprouts|pitcher|sculk|lichen|cyan/, 'cyan'],
  [/tube|blue/, 'blue'],
  [/brain|blossom|pink|cherry|flowering/, 'pink'],
  [/bubble|amethyst|crystal|purple|magenta|lavender/, 'purple'],
  [/horn|yellow|wildflower/, 'yellow'],
  [/torchflower|orange/, 'orange'],
  [/roots|dry|litter|frogspawn|brown|mushroom/, 'brown'],
]

function listMaterials(): Map<string, FaceTextures> {
  const cubes = BLOCK_TYPES.flatMap((type) => {
    const { form, boxes } = type.shape(defaultsOf(type))
    return form === Form.Opaque ? [[type.name.slice('minecraft:'.length), boxes[0].textures] as const] : []
  })
  const { tuft, ...solid } = SWATCHES
  const swatches = Object.values(solid).flatMap(Object.keys)
  const synonyms = Object.entries(SYNONYMS).flatMap(([texture, words]) =>
    words.split(' ').map((word) => [word, skin(texture)] as const),
  )
  return new Map([
    ...DYES.map((dye) => [dye, skin(`${dye}_concrete`)] as const),
    ...swatches.map((texture) => [texture.replace(/_side$/, ''), skin(texture)] as const),
    ...synonyms,
    ...cubes,
  ])
}

let materials: Map<string, FaceTextures> | undefined

/** The material that the longest run of its words names. Of runs as long, the first wins: `oxidized_copper_bulb`. */
export function materialOf(name: string): FaceTextures | undefined {
  materials ??= listMaterials()
  const words = name.split(/[_/.-]/, 12).filter((word) => word !== 'waxed')
  for (let length = words.length; length > 0; length--) {
    for (let start = 0; start + length <= words.length; start++) {
      const run = words.slice(start, start + length).join('_')
      for (const ending of ['', '_planks', 's', '_block']) {
        const material = materials.get(run + ending)
        if (material) return material
      }
    }
  }
  return undefined
}

export function dyeOf(name: string): string | undefined {
  const named = DYES.filter((dye) => `_${name}_`.includes(`_${dye}_`))
  return named.find((dye) => dye.startsWith('light')) ?? named[0]
}

/** The texture of a plant. */
export function tuftOf(name: string): string {
  return `${TUFTS.find(([pattern]) => pattern.test(name))?.[1] ?? 'green'}_tuft`
}
