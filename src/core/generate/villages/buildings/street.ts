import { blockId } from '../../../blocks/registry.ts'
import type { Volume } from '../../../voxels/volume.ts'
import type { BuildingStyle } from './types.ts'

/** Block names, without properties. In the lists, a name that is repeated is more common. */
export interface StreetMaterials {
  readonly street: readonly string[]
  readonly square: readonly string[]
  /** For steps on slopes. */
  readonly stairs: string
  readonly slab: string
  /** A full block for retaining walls and piers. */
  readonly retaining: string
  /** The wood of bridges and railings, such as `oak`. */
  readonly wood: string
}

const STREETS: Readonly<Record<BuildingStyle, StreetMaterials>> = {
  timber: {
    street: ['dirt_path', 'dirt_path', 'dirt_path', 'dirt_path', 'coarse_dirt', 'cobblestone'],
    square: ['cobblestone', 'cobblestone', 'stone_bricks', 'andesite', 'mossy_cobblestone'],
    stairs: 'cobblestone_stairs',
    slab: 'cobblestone_slab',
    retaining: 'cobblestone',
    wood: 'spruce',
  },
  sandstone: {
    street: ['packed_mud', 'packed_mud', 'packed_mud', 'dirt_path'],
    square: ['smooth_sandstone', 'smooth_sandstone', 'cut_sandstone', 'sandstone'],
    stairs: 'sandstone_stairs',
    slab: 'sandstone_slab',
    retaining: 'cut_sandstone',
    wood: 'jungle',
  },
  snow: {
    street: ['cobblestone', 'cobblestone', 'andesite', 'coarse_dirt'],
    square: ['stone_bricks', 'stone_bricks', 'cobblestone', 'andesite'],
    stairs: 'stone_brick_stairs',
    slab: 'stone_brick_slab',
    retaining: 'stone_bricks',
    wood: 'spruce',
  },
  stilts: {
    street: ['packed_mud', 'dirt_path', 'dirt_path', 'coarse_dirt'],
    square: ['jungle_planks', 'jungle_planks', 'jungle_planks', 'spruce_planks'],
    stairs: 'jungle_stairs',
    slab: 'jungle_slab',
    retaining: 'mossy_cobblestone',
    wood: 'jungle',
  },
  savanna: {
    street: ['dirt_path', 'dirt_path', 'dirt_path', 'coarse_dirt'],
    square: ['packed_mud', 'packed_mud', 'mud_bricks', 'terracotta'],
    stairs: 'mud_brick_stairs',
    slab: 'mud_brick_slab',
    retaining: 'mud_bricks',
    wood: 'acacia',
  },
}

export function streetMaterials(style: BuildingStyle): StreetMaterials {
  return STREETS[style]
}

/** From the ground up. */
const LAMPS: Readonly<Record<BuildingStyle, readonly string[]>> = {
  timber: ['cobblestone_wall', 'spruce_fence', 'spruce_fence', 'lantern'],
  sandstone: ['sandstone_wall', 'jungle_fence', 'jungle_fence', 'lantern'],
  snow: ['stone_brick_wall', 'dark_oak_fence', 'dark_oak_fence', 'lantern'],
  stilts: ['jungle_fence', 'jungle_fence', 'jungle_fence', 'lantern'],
  savanna: ['mud_brick_wall', 'acacia_fence', 'acacia_fence', 'lantern'],
}
const LAMP_BLOCKS = new Map(Object.entries(LAMPS).map(([style, names]) => [style, names.map(blockId)]))

/** A street lamp, one column wide, that stands on the block at `y`. */
export function drawLamp(volume: Volume, style: BuildingStyle, x: number, y: number, z: number): void {
  LAMP_BLOCKS.get(style)?.forEach((block, i) => volume.set(x, y + 1 + i, z, block))
}
