import { blockId } from '../../core/blocks/registry.ts'
import type { Recipe } from '../../core/document/recipe/index.ts'
import { MIN_Y } from '../../core/voxels/coords.ts'
import type { Volume } from '../../core/voxels/volume.ts'
import type { MinecraftOptions } from './options.ts'

const WATER_DEPTH = 16
const SAND_DEPTH = 4

/** The flat world that the game makes round ours. */
export interface Surround {
  readonly biome: string
  /** From the bottom of the world up. */
  readonly layers: readonly { readonly block: string; readonly height: number }[]
  /** The first y of open air. */
  readonly top: number
}

/** An ocean's surface meets that of our sea. */
export function surroundOf({ water }: Recipe, { surround }: MinecraftOptions): Surround {
  if (surround === 'void') return { biome: 'minecraft:the_void', layers: [], top: MIN_Y }
  const room = water.level - MIN_Y - 1
  const sea = Math.min(WATER_DEPTH, room - 1)
  const sand = Math.min(SAND_DEPTH, room - sea)
  const layers = Object.entries({ bedrock: 1, stone: room - sea - sand, sand, water: sea })
    .map(([name, height]) => ({ block: `minecraft:${name}`, height }))
    .filter(({ height }) => height > 0)
  return { biome: 'minecraft:ocean', layers, top: water.level }
}

/** Past the edge of a bounded world the surround begins at once, under any hand work there. */
export function fillBeyondWorld(volume: Volume, heights: Int16Array, { layers }: Surround): void {
  const blocks = layers.flatMap(({ block, height }) => new Array<number>(height).fill(blockId(block)))
  for (let column = 0; column < heights.length; column++) {
    if (heights[column] >= MIN_Y) continue
    const x = volume.x0 + (column % volume.width)
    const z = volume.z0 + Math.floor(column / volume.width)
    for (let i = 0; i < blocks.length; i++) {
      if (volume.get(x, MIN_Y + i, z) === 0) volume.set(x, MIN_Y + i, z, blocks[i])
    }
  }
}
