/** What stages hand to each other and to the meshers. Arrays have one entry per sample of `grid`. */
import type { Grid } from './grid.ts'

/** The natural land: after climate, height and rivers, before villages. Never written to once made. */
export interface Land {
  readonly grid: Grid
  /** The y of the top solid block; below `MIN_Y` where there is no world at all. */
  readonly height: Int16Array
  /** Water fills y from `height + 1` up to, but not including, this. At most `height + 1` where dry, and just that on the waterline. */
  readonly water: Int16Array
  /** 0 is coldest and 1 hottest, after the fall with height. */
  readonly temperature: Float32Array
  /** 0 is driest and 1 wettest. */
  readonly humidity: Float32Array
  /** An index into the recipe's list of biomes. */
  readonly biome: Uint8Array
  /** 1 where the biome is painted or pinned, and not the climate's. */
  readonly painted: Uint8Array
}

export type SampleLand = (grid: Grid) => Land

export interface SlopedLand extends Land {
  /** Rise per block, measured between neighbouring samples. */
  readonly slope: Float32Array
}

/** What villages and roads do to the land. */
export interface Groundworks {
  /** The land's height after levelling. Wet columns keep theirs, and no dry one sinks below water beside it. */
  readonly height: Int16Array
  /** The block that replaces the top one (a path, cobbles, farmland), or 0. */
  readonly paving: Uint16Array
  readonly claim: Uint8Array
}

/** How far a column is spoken for. Each level includes the ones before it. */
export const Claim = {
  None: 0,
  /** Near a plot or a road: no tree takes root, and no cave or ravine comes near the surface. */
  Verge: 1,
  /** Built on or paved: nothing grows. */
  Built: 2,
} as const

/** The finished ground, before caves, buildings and plants. Its `height` is the levelled one. Never written to. */
export interface Surface extends SlopedLand {
  readonly claim: Uint8Array
  /** The ground's top block, the `soilDepth` blocks below it, and the rock below those. */
  readonly top: Uint16Array
  readonly soil: Uint16Array
  readonly soilDepth: Uint8Array
  readonly rock: Uint16Array
  /** The top block of the water, water or ice, or 0 where dry. */
  readonly waterTop: Uint16Array
  /** The colour of grass and leaves, as 0xRRGGBB. */
  readonly tint: Uint32Array
}

/** The world as seen from afar, without voxels. */
export interface Scenery {
  readonly grid: Grid
  /** The y of the top solid block, ravines included; below `MIN_Y` where there is no world at all. */
  readonly height: Int16Array
  /** As in `Land`. */
  readonly water: Int16Array
  /** The top block of the water: water or ice. */
  readonly waterTop: Uint16Array
  /** The ground's top block, the few below it, and the rock below those. */
  readonly top: Uint16Array
  readonly soil: Uint16Array
  readonly rock: Uint16Array
  /** The colour of grass and leaves, as 0xRRGGBB. */
  readonly tint: Uint32Array
  /** Forest too far away for `props`: the leaves over each sample, or 0, and their top's height above ground. */
  readonly canopy: Uint16Array
  readonly canopyHeight: Uint8Array
}

/** Under the samples of a grid, without voxels, and so without ores, pockets or entrances. */
export interface Depths {
  /** The soil or the rock at a y below the top block, before caves. */
  readonly rockAt: (sample: number, y: number) => number
  /** What a cave has there, air or lava, if there is one. */
  readonly caveAt: (sample: number, y: number) => number | undefined
}

/** Receives a box that stands in for part of a tree or a building, in blocks. The far corner is excluded. */
export type PropSink = (
  x0: number,
  y0: number,
  z0: number,
  x1: number,
  y1: number,
  z1: number,
  block: number,
) => void

export function isWet({ height, water }: Land, sample: number): boolean {
  return water[sample] > height[sample] + 1
}

/** Dry, and not spoken for by a village or a road. */
export function isWild(surface: Surface, sample: number): boolean {
  return surface.claim[sample] === Claim.None && !isWet(surface, sample)
}

/** The first y above the ground or the water. */
export function standingLevel({ height, water }: Land, sample: number): number {
  return Math.max(height[sample] + 1, water[sample])
}

/** The y of a way laid on the ground, or of a deck just above the water. */
export function wayLevel(land: Land, sample: number): number {
  return isWet(land, sample) ? land.water[sample] : land.height[sample]
}
