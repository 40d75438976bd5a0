/** Stand-ins for the blocks that the catalogue lacks: a shape from the end of the name, and a material from the rest. */
import { labelOf } from './catalogue/define.ts'
import { BLOCK_TYPES } from './catalogue/index.ts'
import { amount, box, boxes, cross, cube, pillar, skin, type Bounds } from './shapes/boxes.ts'
import { flowerPot } from './shapes/fittings.ts'
import { dyeOf, materialOf, tuftOf } from './standIns/materials.ts'
import * as shapes from './standIns/shapes.ts'
import { made } from './standIns/shapes.ts'
import { defaultsOf, Form, type BlockType, type FaceTextures, type Properties, type Shape } from './types.ts'

type Likeness = Pick<BlockType, 'shape'> & Partial<Pick<BlockType, 'properties' | 'passable' | 'glow'>>
/** `rest` is the name without what the pattern matched, and `material` is what that names. */
type Rule = readonly [pattern: RegExp, (material: FaceTextures, rest: string, name: string) => Likeness]

const UNKNOWN = skin('unknown')
/** Only the end of a longer name is read. */
const LONGEST_NAME = 100

/** A block of the catalogue, in another material or with some of its textures swapped. */
function like(model: string, paint?: FaceTextures | Readonly<Record<string, string>>): Likeness {
  const type = BLOCK_TYPES.find(({ name }) => name === `minecraft:${model}`)!
  const repaint = (old: string, face: number): string =>
    (old !== 'empty' && (paint as Record<string, string> | undefined)?.[Array.isArray(paint) ? face : old]) ||
    old
  const { properties, passable, glow } = type
  return {
    properties,
    passable,
    glow,
    shape(given) {
      const shape = type.shape({ ...defaultsOf(type), ...given })
      const repainted = shape.boxes.map((part) => ({ ...part, textures: part.textures.map(repaint) }))
      return { ...shape, boxes: repainted as unknown as Shape['boxes'] }
    },
  }
}

function cut(model: string): Rule[1] {
  return (material) => like(model, material)
}

function fixed(shape: Shape): Likeness {
  return { shape: () => shape }
}

function slight(shape: Shape | Likeness['shape']): Likeness {
  return { ...(typeof shape === 'function' ? { shape } : fixed(shape)), passable: true }
}

function sized(...list: Bounds[]): Rule[1] {
  return (material) => ({ shape: made(material, ...list) })
}

function thin(...list: Bounds[]): Rule[1] {
  return (material) => slight(made(material, ...list))
}

function flame(name: string): string {
  return /soul|copper/.test(name)
    ? 'diamond_block'
    : name.includes('redstone')
      ? 'redstone_block'
      : 'torch_flame'
}

function trunk(name: string): Likeness {
  const stem = name.replace(/_hyphae$/, '_stem').replace(/_wood$/, '_log')
  const [side, , end] = materialOf(stem) ?? UNKNOWN
  const rings = /_(wood|hyphae)$/.test(name) ? side : end
  return { shape: ({ axis }) => pillar(side, rings, axis), properties: like('oak_log').properties }
}

function glass(name: string, kind: string): Likeness {
  const dye = name.includes('tinted') ? 'black' : dyeOf(name)
  return like(dye ? `${dye}_stained_${kind}` : kind)
}

const PLANT =
  /(^|_)(sapling|propagule|fungus|sprouts|roots|vines?|kelp|seagrass|grass|fern|bush|shrub|reeds?|coral|coral_fan|coral_wall_fan|rose|\w*flowers?|\w*blossom|tulip|daisy|lily|orchid|mushroom|crop|plant|dripleaf|dripleaf_stem|hanging_moss|cluster|bud)$|^nether_wart$|(melon|pumpkin)_stem$/

/** The first that matches counts. */
const RULES: readonly Rule[] = [
  [/^potted_/, (_, rest) => fixed(flowerPot(tuftOf(rest)))],
  [/_stairs$/, cut('oak_stairs')],
  [/_slab$/, cut('oak_slab')],
  [/_wall$/, cut('brick_wall')],
  [/_fence$/, cut('oak_fence')],
  [/_gate$/, cut('oak_fence_gate')],
  [/_trapdoor$/, cut('oak_trapdoor')],
  [/_door$/, cut('oak_door')],
  [/_pressure_plate$/, cut('stone_pressure_plate')],
  [
    /_carpet$/,
    (material, rest) => like('white_carpet', dyeOf(rest) ? skin(`${dyeOf(rest)}_wool`) : material),
  ],
  [/_bed$/, (_, rest) => like(`${dyeOf(rest) ?? 'red'}_bed`)],
  [/_pane$/, (_, rest) => glass(rest, 'glass_pane')],
  [/(^|_)(glass|window)$/, (_, __, name) => glass(name, 'glass')],
  [/_bars$/, () => like('iron_bars')],
  [/_chain$/, () => like('chain')],
  [/_ladder$/, () => like('ladder')],
  [/_anvil$/, () => like('anvil')],
  [/_rail$/, () => like('rail')],
  [/_leaves$/, () => like('oak_leaves')],
  [/^ender_chest$/, () => like('chest', skin('obsidian'))],
  [/_chest$/, () => like('chest')],
  [/bookshelf$/, () => like('bookshelf')],
  [/_pumpkin$/, () => like('pumpkin')],
  [/_ice$/, () => like('ice')],
  [/^bubble_column$/, () => like('water')],
  [/_cauldron$/, (_, rest) => like('water_cauldron', { still_water: rest === 'lava' ? 'lava' : 'snow' })],
  [/_campfire$/, () => like('campfire', { fire: 'cyan_tuft', magma_block: 'soul_sand' })],
  [/_lantern$/, (_, rest) => like('lantern', { lantern: flame(rest), hanging_lantern: flame(rest) })],
  [/wall_torch$/, (_, rest) => like('wall_torch', { torch_flame: flame(rest) })],
  [/_torch$/, (_, rest) => like('torch', { torch_flame: flame(rest) })],
  [/^(soul_)?fire$/, (_, __, name) => slight(cross(name === 'fire' ? 'fire' : 'cyan_tuft', 16))],

  [/(_wall)?_hanging_sign$/, thin([1, 0, 7, 15, 10, 9], [3, 10, 7, 4, 16, 9], [12, 10, 7, 13, 16, 9])],
  [/_wall_sign$/, thin([0, 4, 14, 16, 12, 16])],
  [/_sign$/, thin([0, 8, 7, 16, 16, 9], [7, 0, 7, 9, 8, 9])],
  [/_banner$/, (_, rest) => slight(shapes.banner(`${dyeOf(rest) ?? 'white'}_wool`, rest.endsWith('_wall')))],
  [/^piston_head$/, () => ({ shape: shapes.piston(false, 'head') })],
  [/piston$/, (_, rest) => ({ shape: shapes.piston(rest.includes('sticky'), 'base') })],
  [/_wall_(head|skull)$/, sized([4, 4, 8, 12, 12, 16])],
  [/_(head|skull)$|(?<=heavy_core|conduit)$/, sized([4, 0, 4, 12, 8, 12])],
  [/_button$/, (material) => slight(shapes.mounted([box([5, 0, 6, 11, 2, 10], material)]))],
  [
    /^(lever|tripwire_hook)$/,
    () =>
      slight(
        shapes.mounted([box([5, 0, 4, 11, 3, 12], 'cobblestone'), box([7, 3, 7, 9, 10, 9], 'oak_planks')]),
      ),
  ],
  [/^redstone_wire$/, () => slight(shapes.wire)],
  [/^tripwire$/, () => slight(boxes([box([7, 1, 7, 9, 2, 9], 'white_wool')]))],
  [/^(repeater|comparator)$/, () => ({ shape: shapes.diode })],
  [/^redstone_lamp$/, () => ({ shape: shapes.lamp })],
  [/^daylight_detector$/, () => fixed(boxes([box([0, 0, 0, 16, 6, 16], skin('spruce_planks', 'calcite'))]))],
  [/(?<=sculk)_(sensor|shrieker)$/, sized([0, 0, 0, 16, 8, 16])],
  [/(?<=^hopper)$/, sized([0, 10, 0, 16, 16, 16], [4, 4, 4, 12, 10, 12], [6, 0, 6, 10, 4, 10])],
  [
    /_rod$/,
    (material, rest) => {
      const rod = rest === 'end' ? 'quartz_block' : material
      const parts = [box([6, 0, 6, 10, 1, 10], rod), box([7, 1, 7, 9, 16, 9], rod)]
      return { shape: ({ facing }) => shapes.pointing(parts, facing) }
    },
  ],
  [/cake$/, () => fixed(boxes([box([1, 0, 1, 15, 8, 15], skin('terracotta', 'white_wool'))]))],
  [
    /(?<=candle|turtle_egg)$/,
    (material, rest) => ({ shape: shapes.huddle(material, rest.endsWith('egg') ? 4 : 2) }),
  ],
  [/^sea_pickle$/, () => ({ shape: shapes.huddle('green_terracotta', 3) })],
  [/(?<=_egg|_pot)$/, sized([2, 0, 2, 14, 13, 14], [4, 13, 4, 12, 16, 12])],
  [/(?<=^cocoa)$/, sized([5, 4, 1, 11, 12, 7])],
  [
    /^enchanting_table$/,
    () => fixed(boxes([box([0, 0, 0, 16, 12, 16], skin('obsidian', 'red_wool', 'obsidian'))])),
  ],
  [
    /^brewing_stand$/,
    () => fixed(boxes([box([2, 0, 2, 14, 2, 14], 'cobblestone'), box([7, 2, 7, 9, 14, 9], 'gold_block')])),
  ],
  [/(?<=^end_portal(_frame)?)$/, sized([0, 0, 0, 16, 13, 16])],
  [/^nether_portal$/, () => slight(cube('purple_stained_glass', Form.Clear))],
  [/^beacon$/, () => like('sea_lantern')],
  [/spawner$/, () => fixed(cube('iron_bars', Form.Leaves))],
  [
    /^scaffolding$/,
    () => {
      const legs = [0, 14].flatMap((x) => [0, 14].map((z): Bounds => [x, 0, z, x + 2, 14, z + 2]))
      return slight(made('bamboo_planks', [0, 14, 0, 16, 16, 16], ...legs))
    },
  ],
  // The game hides these two. A small mark keeps them in sight, and in reach of the pointer.
  [
    /^(barrier|light)$/,
    (_, __, name) => slight(made(name === 'light' ? 'glowstone' : 'red_concrete', [7, 7, 7, 9, 9, 9])),
  ],

  [/^pointed_dripstone$/, () => ({ shape: shapes.spike })],
  [/^bamboo$/, () => ({ shape: made('bamboo_block', [6, 0, 6, 9, 16, 9]) })],
  [/(?<=^chorus_(plant|flower))$/, sized([3, 0, 3, 13, 16, 13])],
  [
    /azalea$/,
    (_, __, name) => like(name.includes('flowering') ? 'flowering_azalea_leaves' : 'azalea_leaves'),
  ],
  [/lichen$|_vein$|_petals$|_litter$|^frogspawn$/, (_, __, name) => slight(shapes.clinging(tuftOf(name)))],
  [/mangrove_roots$/, (_, __, name) => fixed(cube(materialOf(name)!))],
  [PLANT, (_, __, name) => slight(cross(tuftOf(name), 14))],
  [/_(log|wood|stem|hyphae|pillar)$/, (_, __, name) => trunk(name)],
  [/_nylium$/, (_, __, name) => fixed(cube(skin('netherrack', materialOf(name)?.[0])))],
  [/^dead_.*coral_block$/, () => fixed(cube('dead_tube_coral_block'))],
]

/** The light that blocks give while they are not switched off. */
const GLOWS: readonly (readonly [RegExp, number])[] = [
  [/^redstone.*torch$/, 7],
  [/^soul_(?!s)|^crying_|^nether_portal$/, 10],
  [/^(fire|shroomlight|conduit|end_rod|lava_cauldron|end_portal|end_gateway)$|froglight$|_(lamp|bulb)$/, 15],
]

function glowOf(name: string, likeness: Likeness): BlockType['glow'] {
  if (name === 'light') return ({ level = '15' }) => amount(level, 0, 15)
  if (name.includes('candle')) return ({ lit, candles }) => (lit === 'true' ? 3 * amount(candles, 1, 4) : 0)
  const level = GLOWS.find(([pattern]) => pattern.test(name))?.[1]
  return level ? ({ lit }: Properties): number => (lit === 'false' ? 0 : level) : likeness.glow
}

function likenessOf(name: string): Likeness {
  const rule = RULES.find(([pattern]) => pattern.test(name))
  if (!rule) return fixed(cube(materialOf(name) ?? UNKNOWN))
  const rest = name.replace(rule[0], '')
  const usual = /_wall$|_button$/.test(name) ? 'stone' : 'oak_planks'
  return rule[1](materialOf(rest) ?? skin(usual), rest, name)
}

const TYPES = new Map<string, BlockType>()

/** It keeps the name, so the block is saved and exported as it came. */
export function unknownBlockType(name: string): BlockType {
  let type = TYPES.get(name)
  if (!type) {
    const bare = name.slice(Math.max(name.indexOf(':'), name.lastIndexOf('/')) + 1).slice(-LONGEST_NAME)
    const likeness = likenessOf(bare)
    type = { name, label: labelOf(name), properties: {}, ...likeness, glow: glowOf(bare, likeness) }
    TYPES.set(name, type)
  }
  return type
}
