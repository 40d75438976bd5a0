import type { RoofForm } from '../layout/roof.ts'
import type { BuildingStyle } from '../types.ts'

/**
 * What one building is made of. Block texts name these in braces: `{wood}_fence`, `{roof}_stairs`.
 * `{stone.block}` is the full block of a family: `stone_bricks` for `stone_brick`, `oak_planks` for `oak`.
 */
export interface Materials {
  /** Families with stairs and slabs. Stone also has walls. */
  readonly roof: string
  readonly trim: string
  readonly stone: string
  readonly awning: string
  /** Woods: of fences, stairs and decks; of doors and shutters. */
  readonly wood: string
  readonly joinery: string
  /** Whole block names. */
  readonly floor: string
  readonly log: string
  readonly plaster: string
  readonly accent: string
  /** A dye. */
  readonly cloth: string
}

/** How a wall is made. Logs among these blocks are laid along it. */
export interface Skin {
  /** Mixed block by block. */
  readonly fill: readonly string[]
  readonly beam: string
  readonly post?: string
  /** Posts stand between the windows too, not only at the corners. */
  readonly framed?: boolean
  /** Posts have buttresses against them. */
  readonly buttressed?: boolean
  /** The lowest row. */
  readonly dado?: string
  /** Painted in turn, block by block, along the top row. */
  readonly frieze?: readonly [string, string]
  /** What fills a gable, if not the same as the wall. */
  readonly gable?: string
  /** The rows cross at the corners and stick out, as in a log cabin. */
  readonly notched?: boolean
}

export type Porch = 'none' | 'hood' | 'gable' | 'awning' | 'balcony' | 'veranda' | 'court'

/** One entry of each list is chosen per building. Repeat an entry to make it more common. */
export interface Style {
  /** A roof and its trim, with any other materials that must go with them. */
  readonly schemes: readonly (Pick<Materials, 'roof' | 'trim'> & Partial<Materials>)[]
  readonly materials: { readonly [Key in Exclude<keyof Materials, 'roof' | 'trim'>]: readonly string[] }
  readonly walls: Readonly<Record<'ground' | 'upper' | 'masonry' | 'boards', readonly Skin[]>>
  readonly roofs: Readonly<Record<'house' | 'barn' | 'pavilion' | 'steeple' | 'round', readonly RoofForm[]>>
  readonly porches: readonly Porch[]
  /** For houses with an upper floor, if they differ. */
  readonly tallPorches?: readonly Porch[]
  /** The y of a house's floor. */
  readonly floors: readonly number[]
  /** Houses stand on posts, and towers have a skirt of roof at each tier. */
  readonly raised?: boolean
  /** How often a house has each of these, 0 to 1. */
  readonly chances: {
    readonly [
      Key in 'jetty' | 'terrace' | 'round' | 'dormers' | 'chimney' | 'tallWindows' | 'shutters' | 'flowers'
    ]?: number
  }
  /** What grows or is left along the walls. */
  readonly garden: readonly string[]
  readonly crops: readonly string[]
  /** What fields and pens are fenced with. */
  readonly hedges: readonly string[]
}

const RUBBLE = ['cobblestone', 'cobblestone', 'cobblestone', 'stone_bricks', 'andesite', 'mossy_cobblestone']
const ASHLAR = [
  'stone_bricks',
  'stone_bricks',
  'stone_bricks',
  'stone_bricks',
  'cracked_stone_bricks',
  'andesite',
]
const FRAME = { post: '{log}', beam: '{log}', framed: true }
const HALF_TIMBER: Skin = { ...FRAME, fill: ['{plaster}'] }
const BOARDS: Skin = { ...FRAME, fill: ['{wood.block}'] }
const LOGS: Skin = { fill: ['{log}'], beam: '{log}', gable: '{plaster}', notched: true }
const WEATHERBOARD: Skin = { fill: ['{plaster}'], post: 'spruce_log', beam: 'spruce_log', framed: true }
const CHURCH_STONE: Skin = { fill: ASHLAR, post: 'cobblestone', beam: 'polished_andesite', buttressed: true }
const RENDER: Skin = { fill: ['{plaster}'], post: 'cut_sandstone', beam: 'cut_sandstone' }
const MUD: Skin = {
  fill: ['{plaster}'],
  dado: '{accent}',
  frieze: ['calcite', '{accent}'],
  beam: '{log}',
  post: '{log}',
}

export const STYLES: Readonly<Record<BuildingStyle, Style>> = {
  timber: {
    schemes: [
      { roof: 'brick', trim: 'dark_oak' },
      { roof: 'brick', trim: 'spruce' },
      { roof: 'deepslate_tile', trim: 'spruce' },
      { roof: 'oak', trim: 'dark_oak' },
      { roof: 'dark_oak', trim: 'oak' },
      { roof: 'bamboo_mosaic', trim: 'spruce' },
    ],
    materials: {
      stone: ['cobblestone', 'stone_brick'],
      awning: ['spruce'],
      wood: ['oak', 'spruce'],
      joinery: ['spruce', 'oak', 'spruce', 'mangrove'],
      floor: ['oak_planks', 'birch_planks', 'spruce_planks'],
      log: ['stripped_dark_oak_log', 'stripped_dark_oak_log', 'stripped_spruce_log', 'spruce_log'],
      plaster: ['calcite', 'calcite', 'mushroom_stem', 'white_terracotta', 'smooth_sandstone'],
      accent: ['bricks'],
      cloth: ['red', 'blue', 'green', 'yellow'],
    },
    walls: {
      ground: [
        HALF_TIMBER,
        { ...HALF_TIMBER, dado: '{stone.block}' },
        { ...FRAME, fill: RUBBLE, gable: '{plaster}' },
      ],
      upper: [HALF_TIMBER],
      masonry: [CHURCH_STONE],
      boards: [{ ...BOARDS, fill: ['oak_planks'], dado: '{stone.block}' }],
    },
    roofs: { house: ['gable'], barn: ['gambrel'], pavilion: ['hip'], steeple: ['spire'], round: ['cone'] },
    porches: ['hood', 'hood', 'none'],
    floors: [0, 1, 1],
    chances: { jetty: 0.85, dormers: 0.7, chimney: 0.85, tallWindows: 0.5, shutters: 0.8, flowers: 0.6 },
    garden: ['oak_leaves', 'flowering_azalea_leaves', 'azalea_leaves', 'poppy', 'cornflower', 'oxeye_daisy'],
    crops: ['wheat[age=7]', 'wheat[age=7]', 'carrots[age=7]', 'potatoes[age=7]', 'beetroots[age=3]'],
    hedges: ['{wood}_fence', '{wood}_fence', 'cobblestone_wall'],
  },
  sandstone: {
    schemes: [
      { roof: 'smooth_sandstone', trim: 'quartz' },
      { roof: 'smooth_sandstone', trim: 'oxidized_cut_copper' },
      { roof: 'mud_brick', trim: 'oxidized_cut_copper' },
      { roof: 'mud_brick', trim: 'smooth_red_sandstone' },
    ],
    materials: {
      stone: ['sandstone'],
      awning: ['mangrove', 'acacia', 'oxidized_cut_copper'],
      wood: ['jungle', 'spruce'],
      joinery: ['jungle', 'acacia', 'spruce'],
      floor: ['terracotta', 'smooth_sandstone', 'mud_bricks'],
      log: ['stripped_jungle_log', 'stripped_spruce_log'],
      plaster: ['smooth_sandstone', 'smooth_sandstone', 'white_terracotta', 'calcite'],
      accent: ['orange_terracotta', 'terracotta', 'red_terracotta', 'cut_red_sandstone'],
      cloth: ['red', 'orange', 'cyan', 'blue'],
    },
    walls: {
      ground: [
        { ...RENDER, dado: '{accent}' },
        { ...RENDER, dado: 'mud_bricks' },
        { ...RENDER, dado: 'sandstone', beam: '{accent}' },
      ],
      upper: [RENDER, { ...RENDER, beam: '{accent}' }],
      masonry: [{ ...RENDER, fill: ['sandstone', 'smooth_sandstone'], beam: '{accent}', buttressed: true }],
      boards: [{ ...RENDER, fill: ['mud_bricks', 'packed_mud'] }],
    },
    roofs: { house: ['flat'], barn: ['flat'], pavilion: ['dome'], steeple: ['dome'], round: ['dome'] },
    porches: ['awning', 'awning', 'none'],
    tallPorches: ['awning', 'balcony'],
    floors: [0, 0, 1],
    chances: { terrace: 0.9, tallWindows: 0.6, shutters: 0.65, flowers: 0.4 },
    garden: ['barrel[facing=up]', 'potted_fern', 'jungle_leaves', 'flower_pot'],
    crops: ['wheat[age=7]', 'wheat[age=7]', 'beetroots[age=3]', 'carrots[age=7]'],
    hedges: ['sandstone_wall', 'mud_brick_wall'],
  },
  snow: {
    schemes: [
      { roof: 'deepslate_tile', trim: 'spruce', log: 'stripped_oak_log', plaster: 'mangrove_planks' },
      {
        roof: 'deepslate_tile',
        trim: 'birch',
        log: 'stripped_mangrove_log',
        plaster: 'mangrove_planks',
        joinery: 'birch',
      },
      { roof: 'dark_prismarine', trim: 'dark_oak', log: 'stripped_oak_log', plaster: 'birch_planks' },
      { roof: 'dark_oak', trim: 'oak', log: 'stripped_spruce_log', plaster: 'calcite', joinery: 'mangrove' },
      { roof: 'mangrove', trim: 'dark_oak', log: 'stripped_oak_log', plaster: 'calcite' },
      { roof: 'spruce', trim: 'deepslate_tile', log: 'spruce_log', plaster: 'oak_planks', joinery: 'birch' },
    ],
    materials: {
      stone: ['cobblestone', 'stone_brick'],
      awning: ['spruce'],
      wood: ['spruce'],
      joinery: ['dark_oak', 'mangrove'],
      floor: ['oak_planks', 'birch_planks'],
      log: ['spruce_log'],
      plaster: ['spruce_planks'],
      accent: ['stone_bricks'],
      cloth: ['red', 'light_blue', 'brown', 'green'],
    },
    walls: {
      ground: [LOGS],
      upper: [LOGS, WEATHERBOARD, WEATHERBOARD],
      masonry: [{ fill: RUBBLE, post: 'spruce_log', beam: 'spruce_log', framed: true }],
      boards: [{ ...WEATHERBOARD, fill: ['mangrove_planks'], dado: '{stone.block}' }],
    },
    roofs: { house: ['steep'], barn: ['gambrel'], pavilion: ['hip'], steeple: ['spire'], round: ['cone'] },
    porches: ['gable', 'hood', 'none'],
    tallPorches: ['gable', 'balcony', 'balcony', 'hood'],
    floors: [1],
    chances: { dormers: 0.7, chimney: 1, shutters: 0.9 },
    garden: ['spruce_leaves', 'spruce_leaves', 'barrel[facing=up]', 'spruce_log'],
    crops: ['potatoes[age=7]', 'beetroots[age=3]', 'carrots[age=7]'],
    hedges: ['spruce_fence', 'cobblestone_wall'],
  },
  stilts: {
    schemes: [
      { roof: 'bamboo_mosaic', trim: 'spruce' },
      { roof: 'bamboo_mosaic', trim: 'dark_oak' },
      { roof: 'dark_oak', trim: 'jungle' },
      { roof: 'mangrove', trim: 'dark_oak' },
    ],
    materials: {
      stone: ['mossy_cobblestone'],
      awning: ['bamboo_mosaic'],
      wood: ['jungle', 'oak'],
      joinery: ['spruce', 'mangrove', 'acacia'],
      floor: ['bamboo_mosaic', 'oak_planks'],
      log: ['stripped_spruce_log', 'jungle_log', 'stripped_dark_oak_log'],
      plaster: ['birch_planks', 'birch_planks', 'oak_planks', 'white_terracotta'],
      accent: ['mangrove_planks'],
      cloth: ['lime', 'cyan', 'orange', 'yellow'],
    },
    walls: {
      ground: [HALF_TIMBER, { ...HALF_TIMBER, dado: '{wood.block}' }],
      upper: [HALF_TIMBER],
      masonry: [{ ...HALF_TIMBER, dado: '{accent}' }],
      boards: [BOARDS],
    },
    roofs: {
      house: ['sweptHip', 'sweptGable'],
      barn: ['sweptGable'],
      pavilion: ['sweptHip'],
      steeple: ['steepHip'],
      round: ['cone'],
    },
    porches: ['veranda'],
    floors: [2, 3],
    raised: true,
    chances: { tallWindows: 0.3, shutters: 0.7, flowers: 0.2 },
    garden: ['jungle_leaves', 'fern', 'melon', 'blue_orchid'],
    crops: ['wheat[age=4]', 'wheat[age=5]', 'carrots[age=7]'],
    hedges: ['{wood}_fence'],
  },
  savanna: {
    schemes: [
      { roof: 'bamboo_mosaic', trim: 'spruce' },
      { roof: 'bamboo_mosaic', trim: 'dark_oak' },
      { roof: 'spruce', trim: 'bamboo_mosaic' },
      { roof: 'bamboo_mosaic', trim: 'spruce' },
    ],
    materials: {
      stone: ['mud_brick'],
      awning: ['acacia'],
      wood: ['acacia', 'spruce'],
      joinery: ['acacia', 'dark_oak'],
      floor: ['packed_mud'],
      log: ['stripped_spruce_log', 'stripped_dark_oak_log'],
      plaster: [
        'terracotta',
        'orange_terracotta',
        'orange_terracotta',
        'white_terracotta',
        'white_terracotta',
      ],
      accent: ['brown_terracotta', 'red_terracotta', 'red_terracotta'],
      cloth: ['orange', 'red', 'yellow', 'purple'],
    },
    walls: {
      ground: [MUD, { ...MUD, post: 'mud_bricks' }, { ...MUD, frieze: undefined, framed: true }],
      upper: [MUD, { ...MUD, frieze: undefined, framed: true }],
      masonry: [{ ...MUD, post: 'mud_bricks', beam: 'mud_bricks', buttressed: true }],
      boards: [{ ...BOARDS, dado: 'mud_bricks' }],
    },
    roofs: { house: ['hip'], barn: ['hip'], pavilion: ['hip'], steeple: ['steepHip'], round: ['cone'] },
    porches: ['court', 'court', 'veranda'],
    tallPorches: ['veranda'],
    floors: [0],
    chances: { round: 0.85, shutters: 0.6 },
    garden: ['acacia_leaves', 'hay_block', 'short_grass', 'flower_pot'],
    crops: ['wheat[age=7]', 'wheat[age=6]', 'beetroots[age=3]'],
    hedges: ['acacia_fence', 'mud_brick_wall'],
  },
}
