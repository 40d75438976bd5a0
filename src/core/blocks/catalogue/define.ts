import { cube, FACINGS, pillar } from '../shapes/boxes.ts'
import { slab, stairs, wall } from '../shapes/building.ts'
import type { BlockType, FaceTextures, Shape } from '../types.ts'

type Traits = Partial<Omit<BlockType, 'name' | 'shape'>>

export const NO_YES = ['false', 'true'] as const
export const YES_NO = ['true', 'false'] as const
export const AXES = ['y', 'x', 'z'] as const
export const FACING = { facing: FACINGS }
export const SIDES = { north: NO_YES, east: NO_YES, south: NO_YES, west: NO_YES }

export function numbers(first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, index) => String(first + index))
}

/** `minecraft:oak_stairs` gives "Oak stairs". */
export function labelOf(name: string): string {
  const words = name.slice(name.indexOf(':') + 1).replaceAll('_', ' ')
  return words.charAt(0).toUpperCase() + words.slice(1)
}

/** A block type. Without a shape, it is a cube with the texture of its own name. */
export function block(
  name: string,
  shape: Shape | BlockType['shape'] = cube(name),
  traits: Traits = {},
): BlockType {
  return {
    name: `minecraft:${name}`,
    label: labelOf(name),
    properties: {},
    shape: typeof shape === 'function' ? shape : (): Shape => shape,
    ...traits,
  }
}

export function cubes(...names: string[]): BlockType[] {
  return names.map((name) => block(name))
}

export function pillarBlock(name: string, side = name, end = `${name}_top`): BlockType {
  return block(name, ({ axis }) => pillar(side, end, axis), { properties: { axis: AXES } })
}

export function slabOf(material: string, textures: FaceTextures): BlockType {
  return block(`${material}_slab`, slab(textures), { properties: { type: ['bottom', 'top', 'double'] } })
}

export function stairsAndSlab(material: string, textures: FaceTextures): BlockType[] {
  const shape = ['straight', 'inner_left', 'inner_right', 'outer_left', 'outer_right']
  return [
    block(`${material}_stairs`, stairs(textures), {
      properties: { ...FACING, half: ['bottom', 'top'], shape },
    }),
    slabOf(material, textures),
  ]
}

export function wallOf(material: string, textures: FaceTextures): BlockType {
  const side = ['none', 'low', 'tall']
  return block(`${material}_wall`, wall(textures), {
    properties: { up: YES_NO, north: side, east: side, south: side, west: side },
  })
}

/** Offers blocks in the palette under a heading. */
export function category(heading: string, types: readonly BlockType[]): BlockType[] {
  return types.map((type) => ({ ...type, category: heading }))
}
