import type { Area } from '../math/geometry.ts'
import type { WorldInput } from './document.ts'
import type { Recipe } from './recipe/index.ts'
import type { HeightmapSettings } from './recipe/heightmap.ts'

export const WHITE = 0xffff
/** In pixels. Unreal's largest landscape has 8,129. */
export const LONGEST_HEIGHTMAP_SIDE = 8193

/** The pixels of an imported heightmap. Never written to once made. */
export interface Heightmap {
  /** Names its content. The recipe refers to it by this. */
  readonly hash: string
  readonly width: number
  readonly height: number
  /** From 0 to `WHITE`, row by row from the north-west. */
  readonly samples: Uint16Array
}

/** The pixels that the recipe names, if the world has them. */
export function heightmapOf({ recipe, heightmap }: WorldInput): Heightmap | undefined {
  return heightmap?.hash === recipe.terrain.heightmap.image ? heightmap : undefined
}

/** Says so, if the recipe uses a heightmap whose pixels are not there. The land is then generated without it. */
export function missingHeightmap(input: WorldInput): string | undefined {
  const { enabled, image, file } = input.recipe.terrain.heightmap
  if (!enabled || image === '' || heightmapOf(input)) return undefined
  return `The recipe uses the heightmap "${file || image}", and a recipe alone does not carry its pixels.`
}

export function withHeightmapSettings(recipe: Recipe, heightmap: HeightmapSettings): Recipe {
  return { ...recipe, terrain: { ...recipe.terrain, heightmap } }
}

/** What the picture covers, without its soft edge. */
export function heightmapArea({ x, z, scale }: HeightmapSettings, { width, height }: Heightmap): Area {
  const x0 = x - Math.floor((width * scale) / 2)
  const z0 = z - Math.floor((height * scale) / 2)
  return { x0, z0, x1: x0 + width * scale, z1: z0 + height * scale }
}

export function rangeOf(samples: Uint16Array): { readonly min: number; readonly max: number } {
  let min = WHITE
  let max = 0
  for (let i = 0; i < samples.length; i++) {
    if (samples[i] < min) min = samples[i]
    if (samples[i] > max) max = samples[i]
  }
  return { min, max }
}
