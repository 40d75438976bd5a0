import { FACE_NORMALS, FACES } from '../../math/geometry.ts'
import { box, boxes, cross, cube, facingCube, pillar, skin, withFront } from '../shapes/boxes.ts'
import * as fittings from '../shapes/fittings.ts'
import type { BlockType, Properties, Shape } from '../types.ts'
import { AXES, block, category, FACING, NO_YES, numbers, YES_NO } from './define.ts'

function oven(name: string): BlockType {
  const sides = skin('furnace_side', 'smooth_stone')
  return block(
    name,
    ({ facing, lit }) => facingCube(withFront(sides, `${name}_front${lit === 'true' ? '_on' : ''}`), facing),
    {
      properties: { ...FACING, lit: NO_YES },
      glow: ({ lit }) => (lit === 'true' ? 13 : 0),
    },
  )
}

function barrel({ facing }: Properties): Shape {
  const normal = FACE_NORMALS[Math.max(0, FACES.indexOf(facing as 'up'))]
  return pillar('barrel_side', 'barrel_top', normal[0] ? 'x' : normal[1] ? 'y' : 'z')
}

function table(name: string): BlockType {
  return block(name, cube(skin('workbench_side', `${name}_top`, 'oak_planks')))
}

function pressurePlate(material: string, texture: string): BlockType {
  return block(`${material}_pressure_plate`, boxes([box([1, 0, 1, 15, 1, 15], texture)]), { passable: true })
}

export const FURNISHINGS: readonly BlockType[] = [
  ...category('Lights', [
    block('torch', fittings.torch, { glow: () => 14, passable: true }),
    block('wall_torch', fittings.wallTorch, { properties: FACING, glow: () => 14, passable: true }),
    block('lantern', fittings.lantern, { properties: { hanging: NO_YES }, glow: () => 15 }),
    block('campfire', fittings.campfire, {
      properties: { ...FACING, lit: YES_NO },
      glow: ({ lit }) => (lit === 'false' ? 0 : 15),
    }),
    block('glowstone', cube('glowstone'), { glow: () => 15 }),
    block('sea_lantern', cube('sea_lantern'), { glow: () => 15 }),
    block(
      'jack_o_lantern',
      ({ facing }) => facingCube(withFront(skin('pumpkin_side', 'pumpkin_top'), 'jack_o_lantern'), facing),
      {
        label: "Jack o'lantern",
        properties: FACING,
        glow: () => 15,
      },
    ),
  ]),
  ...category('Furniture', [
    ...['crafting_table', 'cartography_table', 'fletching_table', 'smithing_table'].map(table),
    block('loom', cube(skin('loom_side', 'oak_planks')), { properties: FACING }),
    ...['furnace', 'smoker', 'blast_furnace'].map(oven),
    block('chest', fittings.chest, { properties: FACING }),
    block('barrel', barrel, { properties: { facing: [...FACING.facing, 'up', 'down'] } }),
    block('bookshelf', cube(skin('bookshelf', 'oak_planks'))),
    block('lectern', fittings.lectern, { properties: FACING }),
    block('anvil', fittings.anvil, { properties: FACING }),
    block('grindstone', fittings.grindstone, { properties: { ...FACING, face: ['floor'] } }),
    block('stonecutter', fittings.stonecutter, { properties: FACING }),
    block('cauldron', fittings.cauldron),
    block('water_cauldron', fittings.waterCauldron, { properties: { level: numbers(1, 3) } }),
    block('composter', fittings.composter, { properties: { level: numbers(0, 8) } }),
    block('bell', fittings.bell, {
      properties: { ...FACING, attachment: ['floor', 'ceiling', 'single_wall', 'double_wall'] },
    }),
    block('chain', fittings.chain, { properties: { axis: AXES } }),
    block('ladder', ({ facing }) => boxes([fittings.hanging('ladder')], facing), {
      properties: FACING,
      passable: true,
    }),
    block(
      'rail',
      ({ shape }) => ({
        ...boxes([box([0, 0, 0, 16, 1, 16], skin('empty', 'rail'))]),
        turnedFaces: /^(east_west|ascending_(east|west))$/.test(shape) ? 0b001100 : 0,
      }),
      {
        properties: { shape: ['north_south', 'east_west'] },
        passable: true,
      },
    ),
    block('flower_pot', fittings.flowerPot()),
    ...['poppy', 'dandelion', 'cornflower', 'fern', 'cactus'].map((plant) =>
      block(`potted_${plant}`, fittings.flowerPot(`potted_${plant}`)),
    ),
    block('cobweb', cross('cobweb', 16), { passable: true }),
    pressurePlate('stone', 'stone'),
    ...['oak', 'spruce', 'birch', 'jungle', 'acacia', 'dark_oak'].map((wood) =>
      pressurePlate(wood, `${wood}_planks`),
    ),
  ]),
]
