import { WOODS, type Wood } from '../families.ts'
import { skin } from '../shapes/boxes.ts'
import { door, fence, gate, trapdoor } from '../shapes/building.ts'
import type { BlockType } from '../types.ts'
import { block, category, FACING, NO_YES, pillarBlock, SIDES, stairsAndSlab } from './define.ts'

function timberOf(wood: Wood): BlockType[] {
  const planks = `${wood}_planks`
  const stripped = `stripped_${wood}_log`
  return [
    pillarBlock(`${wood}_log`),
    pillarBlock(`${wood}_wood`, `${wood}_log`, `${wood}_log`),
    pillarBlock(stripped),
    block(planks),
    ...stairsAndSlab(wood, skin(planks)),
    block(`${wood}_fence`, fence(skin(stripped)), { properties: SIDES }),
    block(`${wood}_fence_gate`, gate(skin(stripped)), { properties: { ...FACING, open: NO_YES } }),
    block(`${wood}_door`, door(`${wood}_door`, stripped), {
      properties: { ...FACING, half: ['lower', 'upper'], hinge: ['left', 'right'], open: NO_YES },
    }),
    block(`${wood}_trapdoor`, trapdoor(`${wood}_trapdoor`, planks), {
      properties: { ...FACING, half: ['bottom', 'top'], open: NO_YES },
    }),
  ]
}

export const TIMBER: readonly BlockType[] = category('Wood', [
  ...WOODS.flatMap(timberOf),
  block('bamboo_mosaic'),
  ...stairsAndSlab('bamboo_mosaic', skin('bamboo_mosaic')),
])
