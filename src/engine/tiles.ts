import type { Edits } from '../core/document/edits.ts'
import type { Area } from '../core/math/geometry.ts'
import type { QuadMesh } from '../core/mesh/quads.ts'
import type { Cut } from '../core/voxels/cut.ts'
import type { PackedChunk } from '../core/voxels/packedChunk.ts'

/** Tiles are the squares of a quadtree. The smallest are 4 x 4 chunks. */
export const SMALLEST_TILE = 64
export const LARGEST_TILE = 4096

export interface Square {
  readonly x: number
  readonly z: number
  readonly size: number
}

/** Whether a tile's hidden caves are meshed, and on which sides the next tile's are too. */
export const Caves = { Open: 1, East: 2, West: 4, South: 8, North: 16 } as const

export interface TileSpec extends Square {
  /** Blocks per cell. At 1 the tile is made of real blocks; above that, of samples of the surface. */
  readonly stride: number
  /** Bits of `Caves`. */
  readonly caves: number
  /** A quick likeness for a preview, with stand-ins for what is slow. Only at strides above 1. */
  readonly rough?: boolean
  /** The plane that crosses it, or `away` if all of it is cut away. */
  readonly cut?: Cut | 'away'
}

/** What a worker makes of a tile. */
export interface BuiltTile {
  readonly mesh: QuadMesh
  /** Per cell, row by row: the y of the top of the ground, or of the water on it. */
  readonly heights: Int16Array
  /** At full detail, its generated chunks row by row, without edits. */
  readonly chunks: readonly PackedChunk[]
  /** Names what shaping, near or far, has done to it. */
  readonly signature: string
  readonly milliseconds: number
  /** If a plane crosses it: the y of its top before the cut. */
  readonly peak?: number
}

export interface Tile extends BuiltTile {
  readonly spec: TileSpec
  /** As its order's. They change when it is found to be right, or wrong, for a later shaping. */
  key: string
  ownKey: string
  readonly masksKey: string
  readonly generatedKey: string
  readonly editsKey: string
  /** The world's edits as they were when it was made. */
  readonly madeWith: Edits
  /** The worker that made it, and so holds its chunks. */
  readonly worker: number
}

/** Whether a tile looks as it would under the cut of a spec. A level plane above its peak leaves it whole. */
export function isCutAs({ spec: { cut: own }, peak = Infinity }: Tile, { cut }: TileSpec): boolean {
  if (typeof own !== 'object' || typeof cut !== 'object') return own === cut
  if (own.axis !== cut.axis || own.keeps !== cut.keeps) return false
  return own.at === cut.at || (cut.axis === 1 && Math.min(own.at, cut.at) > peak)
}

export function placeOf({ x, z, size }: Square): string {
  return `${x},${z},${size}`
}

export function areaOf({ x, z, size }: Square): Area {
  return { x0: x, z0: z, x1: x + size, z1: z + size }
}

/** The square of a size that holds a point. */
export function squareAt(x: number, z: number, size: number): Square {
  return { x: Math.floor(x / size) * size, z: Math.floor(z / size) * size, size }
}

/** The places of the squares that hold this one, smallest first. */
export function placesAbove({ x, z, size }: Square): string[] {
  const places: string[] = []
  for (let larger = size * 2; larger <= LARGEST_TILE; larger *= 2)
    places.push(placeOf(squareAt(x, z, larger)))
  return places
}
