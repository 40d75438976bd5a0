/** What a designer has done to the land itself. Nothing here is written to once made. */
import type { Area } from '../math/geometry.ts'
import type { TreeKind } from './recipe/trees.ts'
import type { ModelId } from './stampUse.ts'
import type { VillageStyle } from './villageChoices.ts'

/** The side of a mask tile, in columns. */
export const MASK_TILE = 32
/** Heights and distances in layers count this many steps to a block. */
export const STEPS = 64
/** The weight at which only the target counts. */
export const FULL_WEIGHT = 4096
export const MOST_PAINTED_BIOMES = 4096
/** In blocks. */
export const LONGEST_LINE = 2048
export const WIDEST_ROAD = 9
export const WIDEST_RIVER = 32

/**
 * - `offset`, `target`, `weight`: the ground is `lerp(generated, target, weight) + offset`.
 * - `biome`: a position in `Shaping.biomes`, counted from 1.
 * - `trees`: the percentage of the ground under crowns, plus 1.
 * - `noBuild`: 1 where no village or road may be.
 */
export const MASK_LAYERS = ['offset', 'target', 'weight', 'biome', 'trees', 'noBuild'] as const
export type MaskLayer = (typeof MASK_LAYERS)[number]

/** Each layer has a value per column, row by row. 0 is untouched, and a layer of nothing else is left out. */
export interface MaskTile {
  readonly tileX: number
  readonly tileZ: number
  readonly layers: Readonly<Partial<Record<MaskLayer, Int16Array>>>
}

/**
 * - `base`, `bank`: the height before the masks, and the distance to a river, in `STEPS`.
 * - `water`: the level of a river or a lake, or `NO_WATER`.
 * - `carve`, `works`: the blocks that banks and drawn rivers, and then villages and roads, added to the height.
 * - `biome`: as in a mask.
 */
export const PIN_LAYERS = ['base', 'bank', 'water', 'carve', 'works', 'biome'] as const
export type PinLayer = (typeof PIN_LAYERS)[number]
export const NO_WATER = -1000

export interface KeptTree {
  readonly x: number
  readonly z: number
  readonly kind: TreeKind | ModelId
  /** Which of its species' individuals it is, and which of its leaves it has. */
  readonly model: number
  readonly leaves: number
  /** Bit 0 swaps x and z; bits 1 and 2 then keep x and z from being mirrored. */
  readonly turn: number
  readonly snowy: boolean
}

export interface KeptHouse {
  readonly kind: string
  readonly style: VillageStyle
  readonly variant: number
  readonly x: number
  readonly y: number
  readonly z: number
  readonly facing: 'north' | 'east' | 'south' | 'west'
}

/** One chunk of ground under a build, as it was when the build was made. */
export interface Pin {
  readonly chunkX: number
  readonly chunkZ: number
  /** Name the settings that its ground and its trees came from. While those hold, it has nothing to do. */
  readonly groundBasis: string
  readonly treeBasis: string
  readonly layers: Readonly<Record<PinLayer, Int16Array>>
  /** The y of its lowest ground, and of its highest ground or water. */
  readonly low: number
  readonly high: number
  /** Names the layouts of the villages that reached it. */
  readonly villages: readonly string[]
  /** Whether a road or a village had any of it. */
  readonly claimed: boolean
  /** Whether a ravine or a cave mouth came near it. If not, none may. */
  readonly holed: boolean
  /** The trees rooted in it. Others grow there only while it is `wild`. */
  readonly trees: readonly KeptTree[]
  readonly wild: boolean
  /** The generated buildings on it that an edit touches. */
  readonly houses: readonly KeptHouse[]
}

export type MapPoint = readonly [x: number, z: number]

/** A road or a river. Its heights are not stored: they follow the land. */
export interface Line {
  readonly points: readonly MapPoint[]
  readonly width: number
}

export interface Shaping {
  /** By the `chunkKey` of their coordinates. */
  readonly masks: ReadonlyMap<number, MaskTile>
  readonly pins: ReadonlyMap<number, Pin>
  /** The chunks that have changed since they were last looked at for pins. */
  readonly due: readonly MapPoint[]
  /** By a number that rises with each one drawn. */
  readonly roads: ReadonlyMap<number, Line>
  readonly rivers: ReadonlyMap<number, Line>
  /** The names of the biomes that masks and pins refer to. */
  readonly biomes: readonly string[]
  readonly spawn: MapPoint | undefined
}

export const NO_SHAPING: Shaping = {
  masks: new Map(),
  pins: new Map(),
  due: [],
  roads: new Map(),
  rivers: new Map(),
  biomes: [],
  spawn: undefined,
}

export function maskArea({ tileX, tileZ }: Pick<MaskTile, 'tileX' | 'tileZ'>): Area {
  const x0 = tileX * MASK_TILE
  const z0 = tileZ * MASK_TILE
  return { x0, z0, x1: x0 + MASK_TILE, z1: z0 + MASK_TILE }
}

export function lineLength(points: readonly MapPoint[]): number {
  let sum = 0
  for (let i = 1; i < points.length; i++) {
    const dx = points[i][0] - points[i - 1][0]
    const dz = points[i][1] - points[i - 1][1]
    sum += Math.sqrt(dx * dx + dz * dz)
  }
  return sum
}
