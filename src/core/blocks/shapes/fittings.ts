import type { Box, FaceTextures, Properties, Shape } from '../types.ts'
import { amount, box, boxes, FACINGS, skin, turn } from './boxes.ts'

export function torch(): Shape {
  return boxes([box([7, 0, 7, 9, 8, 9], 'stripped_spruce_log'), box([7, 8, 7, 9, 11, 9], 'torch_flame')])
}

export function wallTorch({ facing }: Properties): Shape {
  return boxes(
    [
      box([7, 4, 14, 9, 6, 16], 'dark_iron'),
      box([7, 3, 12, 9, 11, 14], 'stripped_spruce_log'),
      box([7, 11, 12, 9, 14, 14], 'torch_flame'),
    ],
    facing,
  )
}

export function lantern({ hanging }: Properties): Shape {
  const y = hanging === 'true' ? 2 : 0
  const body = box([5, y, 5, 11, y + 7, 11], skin(y > 0 ? 'hanging_lantern' : 'lantern', 'dark_iron'))
  const cap = box([6, y + 7, 6, 10, y + 9, 10], 'dark_iron')
  return boxes(y > 0 ? [body, cap, box([7, 11, 7, 9, 16, 9], 'chain')] : [body, cap])
}

export function chain({ axis }: Properties): Shape {
  if (axis === 'x') return { ...boxes([box([0, 7, 7, 16, 9, 9], 'chain')]), turnedFaces: 0b111100 }
  if (axis === 'z') return { ...boxes([box([7, 7, 0, 9, 9, 16], 'chain')]), turnedFaces: 0b000011 }
  return boxes([box([7, 0, 7, 9, 16, 9], 'chain')])
}

export function campfire({ facing, lit }: Properties): Shape {
  const parts = [
    box([1, 0, 0, 5, 4, 16], 'oak_log'),
    box([11, 0, 0, 15, 4, 16], 'oak_log'),
    box([0, 3, 1, 16, 7, 4], 'oak_log'),
    box([0, 3, 12, 16, 7, 15], 'oak_log'),
    box([5, 0, 1, 11, 2, 15], lit === 'false' ? 'coal_block' : 'magma_block'),
  ]
  if (lit !== 'false') parts.push(box([4, 2, 4, 12, 16, 12], skin('fire', 'empty')))
  return boxes(parts, facing)
}

export function bell({ attachment, facing }: Properties): Shape {
  const parts = [box([4, 4, 4, 12, 6, 12], 'gold_block'), box([5, 6, 5, 11, 13, 11], 'gold_block')]
  if (attachment === 'ceiling') parts.push(box([7, 13, 7, 9, 16, 9], 'dark_iron'))
  else if (attachment === 'floor') {
    parts.push(
      box([2, 13, 7, 14, 15, 9], 'dark_oak_planks'),
      box([0, 0, 6, 2, 16, 10], 'stone'),
      box([14, 0, 6, 16, 16, 10], 'stone'),
    )
  } else parts.push(box([7, 13, 0, 9, 15, attachment === 'double_wall' ? 16 : 13], 'dark_oak_planks'))
  return boxes(parts, facing)
}

export function bed(blanket: string): (properties: Properties) => Shape {
  const frame = box([0, 2, 0, 16, 5, 16], 'oak_planks')
  const head = [
    frame,
    box([0, 0, 0, 16, 2, 2], 'oak_planks'),
    box([0, 5, 0, 16, 8, 9], 'white_wool'),
    box([2, 8, 1, 14, 10, 7], 'white_wool'),
    box([0, 5, 9, 16, 9, 16], blanket),
  ]
  const foot = [frame, box([0, 0, 14, 16, 2, 16], 'oak_planks'), box([0, 5, 0, 16, 9, 16], blanket)]
  return ({ facing, part }) => boxes(part === 'head' ? head : foot, facing)
}

export function chest({ facing }: Properties): Shape {
  return boxes(
    [box([1, 0, 1, 15, 14, 15], skin('chest_side', 'chest_top')), box([7, 7, 0, 9, 11, 1], 'iron_block')],
    facing,
  )
}

export function anvil({ facing }: Properties): Shape {
  return boxes(
    [
      box([2, 0, 2, 14, 4, 14], 'dark_iron'),
      box([6, 4, 4, 10, 10, 12], 'dark_iron'),
      box([3, 10, 0, 13, 16, 16], 'dark_iron'),
    ],
    facing,
  )
}

/** Four walls around a filling. */
function tub(walls: string, rim: string, filling: string, depth: number): Shape {
  const textures = skin(walls, rim)
  const side = box([0, 0, 0, 14, 16, 2], textures)
  const sides: Box[] = [side, turn(side, 'east'), turn(side, 'south'), turn(side, 'west')]
  return boxes([...sides, box([2, 0, 2, 14, depth, 14], skin(walls, filling, rim))])
}

export function cauldron(): Shape {
  return tub('cauldron', 'dark_iron', 'dark_iron', 4)
}

export function waterCauldron({ level }: Properties): Shape {
  return tub('cauldron', 'dark_iron', 'still_water', 6 + 3 * amount(level, 1, 3))
}

export function composter({ level }: Properties): Shape {
  const filled = amount(level, 0, 7)
  return tub(
    'composter',
    'stripped_spruce_log',
    filled > 0 ? 'podzol_top' : 'spruce_planks',
    Math.max(2, 1 + 2 * filled),
  )
}

/** A pot, with the plant that `texture` shows above its rim. */
export function flowerPot(texture?: string): Shape {
  const pot = box([5, 0, 5, 11, 6, 11], skin('terracotta', 'flower_pot_top', 'terracotta'))
  if (!texture) return boxes([pot])
  const sheet = box([2, 6, 7, 14, 16, 8], sheetOf(texture))
  return boxes([pot, sheet, turn(sheet, 'east')])
}

export function lectern({ facing }: Properties): Shape {
  return boxes(
    [
      box([1, 0, 1, 15, 2, 15], 'oak_planks'),
      box([5, 2, 5, 11, 12, 11], 'stripped_oak_log'),
      box([0, 12, 2, 16, 14, 14], 'oak_planks'),
      box([0, 14, 11, 16, 16, 14], 'oak_planks'),
    ],
    facing,
  )
}

export function grindstone({ facing }: Properties): Shape {
  return boxes(
    [
      box([4, 4, 2, 12, 16, 14], 'smooth_stone'),
      box([2, 0, 6, 4, 12, 10], 'dark_oak_planks'),
      box([12, 0, 6, 14, 12, 10], 'dark_oak_planks'),
    ],
    facing,
  )
}

export function stonecutter({ facing }: Properties): Shape {
  return boxes(
    [
      box([0, 0, 0, 16, 9, 16], skin('furnace_side', 'smooth_stone')),
      box([3, 9, 7, 13, 14, 8], 'iron_block'),
    ],
    facing,
  )
}

/** A picture with holes on the north and south faces, and no edges. */
function sheetOf(texture: string): FaceTextures {
  return ['empty', 'empty', 'empty', 'empty', texture, texture]
}

/** A sheet against the south side of its block. */
export function hanging(texture: string): Box {
  return box([0, 0, 15, 16, 16, 16], sheetOf(texture))
}

/** A sheet on each wall, and on the ceiling, that a property names: a vine's, or a lichen's. */
export function clingingSheets(texture: string, properties: Properties): Box[] {
  const sheet = turn(hanging(texture), 'south')
  const parts = FACINGS.filter((side) => properties[side] === 'true').map((side) => turn(sheet, side))
  if (properties.up === 'true') parts.push(box([0, 15, 0, 16, 16, 16], skin('empty', texture)))
  return parts
}
