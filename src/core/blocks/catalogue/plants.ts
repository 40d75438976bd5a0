import { WOODS } from '../families.ts'
import { amount, box, boxes, cross, cube, skin, turn } from '../shapes/boxes.ts'
import { clingingSheets, hanging } from '../shapes/fittings.ts'
import { Form, type BlockType, type Properties, type Shape } from '../types.ts'
import { block, category, cubes, NO_YES, numbers, pillarBlock, SIDES } from './define.ts'

const FLOWERS = [
  'dandelion',
  'poppy',
  'blue_orchid',
  'allium',
  'azure_bluet',
  'red_tulip',
  'orange_tulip',
  'white_tulip',
  'pink_tulip',
  'oxeye_daisy',
  'cornflower',
  'lily_of_the_valley',
]

function plant(name: string, replaceable = false): BlockType {
  return block(name, cross(name, 12), { passable: true, replaceable })
}

function tallPlant(name: string, replaceable = false): BlockType {
  return block(
    name,
    ({ half }) => (half === 'upper' ? cross(`${name}_top`, 14) : cross(`${name}_bottom`, 16)),
    {
      properties: { half: ['lower', 'upper'] },
      passable: true,
      replaceable,
    },
  )
}

/** Its ages share four pictures, and only the last age looks ripe. */
function crop(name: string, ripeAge: number): BlockType {
  const shape = ({ age }: Properties): Shape => {
    const stage = Math.floor((3 * amount(age, 0, ripeAge)) / ripeAge)
    return cross(`${name}_stage${stage}`, 4 + 3 * stage)
  }
  return block(name, shape, { properties: { age: numbers(0, ripeAge) }, passable: true })
}

function vine(properties: Properties): Shape {
  const parts = clingingSheets('vine', properties)
  return boxes(parts.length > 0 ? parts : [turn(hanging('vine'), 'south')])
}

export const PLANTS: readonly BlockType[] = [
  ...category(
    'Leaves',
    [...WOODS, 'azalea', 'flowering_azalea'].map((tree) =>
      block(`${tree}_leaves`, cube(`${tree}_leaves`, Form.Leaves)),
    ),
  ),
  ...category('Plants', [
    ...['short_grass', 'fern', 'dead_bush'].map((name) => plant(name, true)),
    ...['tall_grass', 'large_fern'].map((name) => tallPlant(name, true)),
    ...FLOWERS.map((name) => plant(name)),
    ...['sunflower', 'lilac', 'rose_bush', 'peony'].map((name) => tallPlant(name)),
    ...['brown_mushroom', 'red_mushroom'].map((name) => plant(name)),
    ...cubes('brown_mushroom_block', 'red_mushroom_block', 'mushroom_stem'),
    block('sugar_cane', cross('sugar_cane', 16), { passable: true }),
    block('cactus', boxes([box([1, 0, 1, 15, 16, 15], skin('cactus_side', 'cactus_top'))])),
    block('lily_pad', boxes([box([0, 0, 0, 16, 1, 16], skin('empty', 'lily_pad'))])),
    block('moss_carpet', boxes([box([0, 0, 0, 16, 1, 16], 'moss_block')]), { passable: true }),
    block('vine', vine, { properties: { ...SIDES, up: NO_YES }, passable: true, replaceable: true }),
  ]),
  ...category('Farm', [
    crop('wheat', 7),
    crop('carrots', 7),
    crop('potatoes', 7),
    crop('beetroots', 3),
    crop('sweet_berry_bush', 3),
    block('pumpkin', cube(skin('pumpkin_side', 'pumpkin_top'))),
    block('melon', cube(skin('melon_side', 'melon_top'))),
    { ...pillarBlock('hay_block'), label: 'Hay bale' },
  ]),
]
