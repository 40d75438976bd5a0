import { ORES } from '../families.ts'
import { amount, box, boxes, cube, skin } from '../shapes/boxes.ts'
import { Form, type BlockType, type Properties, type Shape } from '../types.ts'
import { block, category, cubes, NO_YES, numbers, pillarBlock } from './define.ts'

/** Soil with a cover of its own, which snow on top hides. */
function turf(name: string): BlockType {
  const bare = cube(skin(`${name}_side`, `${name}_top`, 'dirt'))
  const snowed = cube(skin('grass_block_snow', 'snow', 'dirt'))
  return block(name, ({ snowy }) => (snowy === 'true' ? snowed : bare), { properties: { snowy: NO_YES } })
}

/** A source is level 0, flowing water sinks from 1 to 7, and from 8 it falls. */
function water({ level }: Properties): Shape {
  const step = amount(level, 0, 8)
  const height = step === 8 ? 16 : Math.round(((8 - step) * 16) / 9)
  return { form: Form.Water, boxes: [box([0, 0, 0, 16, height, 16], 'water')] }
}

function snow({ layers }: Properties): Shape {
  const height = 2 * amount(layers, 1, 8)
  return height === 16 ? cube('snow') : boxes([box([0, 0, 0, 16, height, 16], 'snow')])
}

function trodden(side: string, top: string): Shape {
  return boxes([box([0, 0, 0, 16, 15, 16], skin(side, top, 'dirt'))])
}

const FLUID = { properties: { level: numbers(0, 15) }, passable: true, replaceable: true }

export const GROUND: readonly BlockType[] = [
  ...category('Ground', [
    turf('grass_block'),
    ...cubes('dirt', 'coarse_dirt', 'rooted_dirt'),
    turf('podzol'),
    turf('mycelium'),
    block('dirt_path', trodden('dirt_path_side', 'dirt_path_top')),
    block('farmland', ({ moisture }) => trodden('dirt', moisture === '7' ? 'farmland_moist' : 'farmland'), {
      properties: { moisture: numbers(0, 7) },
    }),
    ...cubes('mud', 'clay', 'moss_block'),
    ...['sand', 'red_sand', 'gravel'].map((name) => block(name, cube(name), { falls: true })),
  ]),
  ...category('Water and ice', [
    block('water', water, FLUID),
    block('lava', cube('lava'), { ...FLUID, glow: () => 15 }),
    block('snow_block', cube('snow')),
    block('snow', snow, {
      label: 'Snow layer',
      properties: { layers: numbers(1, 8) },
      passable: true,
      replaceable: true,
    }),
    block('ice', cube('ice', Form.Clear)),
    ...cubes('packed_ice', 'blue_ice'),
  ]),
  ...category('Rock', [
    ...cubes('stone', 'granite', 'diorite', 'andesite', 'tuff', 'calcite', 'dripstone_block'),
    pillarBlock('deepslate'),
    pillarBlock('basalt'),
    block('sandstone', cube(skin('sandstone', 'sandstone_top'))),
    block('red_sandstone', cube(skin('red_sandstone', 'red_sandstone_top'))),
    ...cubes('terracotta', 'blackstone', 'obsidian', 'amethyst_block', 'bedrock'),
    block('magma_block', cube('magma_block'), { glow: () => 3 }),
  ]),
  ...category('Ores and metals', [
    ...cubes(...ORES.map((ore) => `${ore}_ore`), ...ORES.map((ore) => `deepslate_${ore}_ore`)),
    ...cubes('coal_block', 'copper_block', 'oxidized_copper', 'iron_block', 'gold_block'),
  ]),
]
