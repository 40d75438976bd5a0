/** Shapes for the blocks that the catalogue lacks. A state from a file may leave out any property. */
import { amount, box, boxes, cube, FACINGS, skin, turn, type Bounds } from '../shapes/boxes.ts'
import { clingingSheets } from '../shapes/fittings.ts'
import type { Box, FaceTextures, Properties, Shape } from '../types.ts'

type Textures = FaceTextures | string

/** Boxes that are written pointing up, turned to point any of the six ways. */
export function pointing(parts: readonly Box[], way = 'up'): Shape {
  if (way === 'up') return boxes(parts)
  const moved = parts.map(({ from: [x0, y0, z0], to: [x1, y1, z1], textures: t }) =>
    way === 'down'
      ? box([x0, 16 - y1, z0, x1, 16 - y0, z1], [t[0], t[1], t[3], t[2], t[4], t[5]])
      : box([x0, z0, 16 - y1, x1, z1, 16 - y0], [t[0], t[1], t[4], t[5], t[3], t[2]]),
  )
  return boxes(moved, way)
}

/** Signs, banners and heads stand at sixteenths of a turn from south. Ours take the nearest quarter. */
function facingOf({ facing, rotation }: Properties): string {
  return facing ?? FACINGS[(Math.round(amount(rotation, 0, 15) / 4) + 2) & 3]
}

/** Boxes of one material, written facing north. */
export function made(textures: Textures, ...list: Bounds[]): (properties: Properties) => Shape {
  const parts = list.map((bounds) => box(bounds, textures))
  return (properties) => boxes(parts, facingOf(properties))
}

/** A button or a lever. */
export function mounted(parts: readonly Box[]): (properties: Properties) => Shape {
  return ({ face = 'wall', facing = 'north' }) =>
    pointing(parts, face === 'wall' ? facing : face === 'floor' ? 'up' : 'down')
}

export function banner(cloth: string, onWall: boolean): (properties: Properties) => Shape {
  const z = onWall ? 14 : 6
  const parts = [
    box([1, 14, z, 15, 16, z + 2], 'oak_planks'),
    box([2, onWall ? 0 : 3, z, 14, 14, z + 1], cloth),
  ]
  if (!onWall) parts.push(box([7, 0, 7, 9, 14, 9], 'oak_planks'))
  return (properties) => boxes(parts, facingOf(properties))
}

export function wire(properties: Properties): Shape {
  const dust = amount(properties.power, 0, 15) > 0 ? 'redstone_block' : 'nether_wart_block'
  const arms = FACINGS.flatMap((side) => {
    const flat = box([7, 0, 0, 9, 1, 6], dust)
    const parts = properties[side] === 'up' ? [flat, box([7, 1, 0, 9, 16, 1], dust)] : [flat]
    return (properties[side] ?? 'none') === 'none' ? [] : parts.map((part) => turn(part, side))
  })
  return boxes([box([6, 0, 6, 10, 1, 10], dust), ...arms])
}

/** A repeater or a comparator. */
export function diode({ facing, powered }: Properties): Shape {
  const tip = powered === 'true' ? 'redstone_block' : 'nether_wart_block'
  const torches = [4, 11].map((z) => box([7, 2, z, 9, 6, z + 2], tip))
  return boxes([box([0, 0, 0, 16, 2, 16], 'smooth_stone'), ...torches], facing)
}

export function piston(sticky: boolean, part: 'base' | 'head'): (properties: Properties) => Shape {
  return ({ facing, extended, type }) => {
    const plate = box(
      [0, 12, 0, 16, 16, 16],
      skin('oak_planks', sticky || type === 'sticky' ? 'slime_block' : 'oak_planks'),
    )
    if (part === 'head') return pointing([box([6, 0, 6, 10, 12, 10], 'oak_planks'), plate], facing)
    const rod = box([6, 12, 6, 10, 16, 10], 'oak_planks')
    return pointing([box([0, 0, 0, 16, 12, 16], 'cobblestone'), extended === 'true' ? rod : plate], facing)
  }
}

/** As lichen does, which may also lie on the floor. */
export function clinging(texture: string): (properties: Properties) => Shape {
  return (properties) => {
    const parts = clingingSheets(texture, properties)
    if (properties.down === 'true' || parts.length === 0)
      parts.push(box([0, 0, 0, 16, 1, 16], skin('empty', texture)))
    return boxes(parts)
  }
}

/** Up to four candles, pickles or eggs. */
export function huddle(textures: Textures, width: number): (properties: Properties) => Shape {
  const places = [
    [6, 6, 7],
    [10, 9, 5],
    [2, 9, 6],
    [9, 2, 4],
  ]
  return ({ candles, pickles, eggs }) =>
    boxes(
      places
        .slice(0, amount(candles ?? pickles ?? eggs, 1, 4))
        .map(([x, z, height]) => box([x, 0, z, x + width, height, z + width], textures)),
    )
}

export function spike({ thickness, vertical_direction }: Properties): Shape {
  const inset = thickness === 'base' ? 3 : thickness === 'middle' ? 4 : thickness === 'frustum' ? 5 : 6
  const half = (y: number, by: number): Box => box([by, y, by, 16 - by, y + 8, 16 - by], 'dripstone_block')
  return pointing([half(0, inset), half(8, inset + 1)], vertical_direction)
}

export function lamp({ lit }: Properties): Shape {
  return cube(lit === 'true' ? 'redstone_lamp_on' : 'redstone_lamp')
}
