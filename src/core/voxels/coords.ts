import type { Area } from '../math/geometry.ts'

/** Coordinates are Minecraft's: y runs from -64 to 319, and x and z reach a million blocks each way. */
export const MIN_Y = -64
export const MAX_Y = 319
export const WORLD_HEIGHT = MAX_Y - MIN_Y + 1
export const WORLD_REACH = 1_000_000
export const CHUNK_SIZE = 16
export const CHUNK_COLUMNS = CHUNK_SIZE * CHUNK_SIZE

/** The chunk or section that holds a block coordinate. */
export function chunkOf(block: number): number {
  return block >> 4
}

/** A block coordinate's place within its chunk or section, 0 to 15. */
export function localOf(block: number): number {
  return block & 15
}

export function chunkArea(chunkX: number, chunkZ: number): Area {
  const x0 = chunkX * CHUNK_SIZE
  const z0 = chunkZ * CHUNK_SIZE
  return { x0, z0, x1: x0 + CHUNK_SIZE, z1: z0 + CHUNK_SIZE }
}

/** One number for a chunk, or for any pair of integers within four million of zero. */
export function chunkKey(chunkX: number, chunkZ: number): number {
  return chunkX * 0x800000 + chunkZ
}

/** Calls `visit` for every chunk that the area touches. */
export function forEachChunk(area: Area, visit: (chunkX: number, chunkZ: number) => void): void {
  for (let chunkZ = chunkOf(area.z0); chunkZ <= chunkOf(area.z1 - 1); chunkZ++) {
    for (let chunkX = chunkOf(area.x0); chunkX <= chunkOf(area.x1 - 1); chunkX++) visit(chunkX, chunkZ)
  }
}
