/** The library's types. Programs rely on them, so fields may be added, but never changed. */
import type { Area } from '../core/math/geometry.ts'
import type { Survey } from '../exports/surveyed.ts'
import type { WholeRecipe } from './wholeRecipe.ts'

type Some<Whole> = Whole extends readonly (infer Item)[]
  ? readonly Some<Item>[]
  : Whole extends object
    ? { [Key in keyof Whole]?: Some<Whole[Key]> }
    : Whole

/** The settings of a recipe file. Those that it leaves out have their defaults. */
export type Recipe = Some<WholeRecipe>

/** 16 x 16 columns of blocks, from y = -64 to 319. */
export interface Chunk {
  readonly area: Area
  /**
   * Block states as Minecraft writes them, such as `minecraft:oak_log[axis=y]`. The first is `minecraft:air`.
   * A project's own blocks are `own:block_1` and so on.
   */
  readonly palette: readonly string[]
  /** Places in the palette, at `(y + 64) * 256 + z * 16 + x`, with x and z counted from the chunk's corner. */
  readonly blocks: Uint16Array
  /** The name of each column's biome, at `z * 16 + x`. */
  readonly biomes: readonly string[]
  /** Takes the world's coordinates, and throws a RangeError for a column of another chunk. A copy of the chunk lacks it. */
  blockAt(x: number, y: number, z: number): string
}

export interface Texture {
  /** Textures with the same name are the same, so a material can be kept by it. */
  readonly name: string
  /** Pixels a side. */
  readonly size: number
  /** Red, green, blue and alpha in sRGB, row by row from the top. */
  readonly pixels: Uint8Array
}

/** Triangles with one texture. Fronts are counter-clockwise, y is up, and a block is 1 wide. */
export interface Mesh {
  /** A walker bumps into `blocks` and `leaves`, and passes through `details` and `water`. */
  readonly kind: 'blocks' | 'leaves' | 'details' | 'water'
  readonly texture: Texture
  /** How to treat the texture's alpha. A `cutout` has holes, and is seen from both sides. */
  readonly alpha: 'opaque' | 'cutout' | 'blend'
  /** The light that it gives, 0 to 15. */
  readonly glow: number
  /** x and z are measured from the area's north-west corner, and y is the world's. */
  readonly positions: Float32Array
  readonly normals: Float32Array
  /** From the texture's top left. They pass 1 on merged faces, so the texture must repeat. */
  readonly uvs: Float32Array
  /** Red, green and blue in linear light, to multiply the texture by. */
  readonly colours: Float32Array
  readonly indices: Uint32Array
}

export interface MeshOptions {
  /** Without it, caves end 15 blocks in from the open air. */
  readonly caves?: boolean
}

/** The same recipe gives the same world everywhere, in whatever order it is asked for. */
export interface World {
  /** The chunk whose north-west column is at (16 x `chunkX`, 16 x `chunkZ`). */
  chunk(chunkX: number, chunkZ: number): Chunk
  /** What can be seen of an area, up to 512 blocks a side. The meshes of areas side by side fit together. */
  meshes(area: Area, options?: MeshOptions): Mesh[]
  /** The biomes, spawn, villages and rivers of an area, up to 16,384 blocks a side. */
  survey(area: Area): Survey
}
