import { cube, skin } from '../shapes/boxes.ts'
import { pane } from '../shapes/building.ts'
import { Form, type BlockType } from '../types.ts'
import { block, category, cubes, SIDES, slabOf, stairsAndSlab, wallOf } from './define.ts'

/** The stairs, slab and wall of a material. */
function cuts(material: string, side = material, top = side): BlockType[] {
  return [...stairsAndSlab(material, skin(side, top)), wallOf(material, skin(side, top))]
}

/** A block and its cuts. Those of `stone_bricks` are named `stone_brick_…`. */
function family(name: string): BlockType[] {
  return [block(name), ...cuts(name.replace(/s$/, ''), name)]
}

function withoutWall(name: string, texture = name): BlockType[] {
  return [block(name, cube(texture)), ...stairsAndSlab(name, skin(texture))]
}

function sandstones(name: string): BlockType[] {
  const top = `${name}_top`
  return [
    ...cuts(name, name, top),
    ...withoutWall(`smooth_${name}`, top),
    block(`cut_${name}`, cube(skin(`cut_${name}`, top))),
    slabOf(`cut_${name}`, skin(`cut_${name}`, top)),
    block(`chiseled_${name}`, cube(skin(`chiseled_${name}`, top))),
  ]
}

export const MASONRY: readonly BlockType[] = category('Masonry', [
  ...family('cobblestone'),
  ...family('mossy_cobblestone'),
  ...family('stone_bricks'),
  ...cubes('mossy_stone_bricks', 'cracked_stone_bricks', 'chiseled_stone_bricks'),
  ...stairsAndSlab('stone', skin('stone')),
  block('smooth_stone'),
  slabOf('smooth_stone', skin('smooth_stone')),
  ...withoutWall('polished_andesite'),
  ...cubes('polished_granite', 'polished_diorite'),
  ...family('bricks'),
  block('packed_mud'),
  ...family('mud_bricks'),
  ...sandstones('sandstone'),
  ...sandstones('red_sandstone'),
  ...withoutWall('cobbled_deepslate'),
  block('deepslate_bricks'),
  ...family('deepslate_tiles'),
  block('quartz_block'),
  ...stairsAndSlab('quartz', skin('quartz_block')),
  ...withoutWall('dark_prismarine'),
  ...withoutWall('oxidized_cut_copper'),
  block('glass', cube('glass', Form.Clear)),
  block('glass_pane', pane('glass_pane', 'glass_pane_edge'), { properties: SIDES }),
  block('iron_bars', pane('iron_bars', 'dark_iron'), { properties: SIDES }),
])
