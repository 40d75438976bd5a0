/**
 * A region file holds 32 x 32 chunks in sectors of 4,096 bytes. Sector 0 gives each chunk's first sector and its count
 * of sectors, and sector 1 is for timestamps. A chunk is its length, the byte 2, and its NBT in zlib.
 */
import { deflate } from '#deflate'
import { CHUNK_SIZE } from '../../core/voxels/coords.ts'

export const REGION_SIZE = 32 * CHUNK_SIZE
const SECTOR = 4096
const MOST_SECTORS = 255
const HEADER = 5
const ZLIB = 2

export interface StoredChunk {
  readonly chunkX: number
  readonly chunkZ: number
  readonly bytes: Uint8Array
}

function sectorsOf({ bytes }: StoredChunk): number {
  return Math.ceil((bytes.length + HEADER) / SECTOR)
}

export function storeChunk(chunkX: number, chunkZ: number, nbt: Uint8Array): StoredChunk {
  const chunk = { chunkX, chunkZ, bytes: deflate(nbt) }
  if (sectorsOf(chunk) <= MOST_SECTORS) return chunk
  throw new Error(
    `The chunk at x ${chunkX * CHUNK_SIZE}, z ${chunkZ * CHUNK_SIZE} holds more than the 1 MB that a region file allows.`,
  )
}

export function regionName({ chunkX, chunkZ }: StoredChunk): string {
  return `r.${chunkX >> 5}.${chunkZ >> 5}.mca`
}

export function regionFile(chunks: readonly StoredChunk[]): Uint8Array {
  const file = new Uint8Array(chunks.reduce((sum, chunk) => sum + sectorsOf(chunk), 2) * SECTOR)
  const view = new DataView(file.buffer)
  let sector = 2
  for (const chunk of chunks) {
    view.setUint32(((chunk.chunkX & 31) + 32 * (chunk.chunkZ & 31)) * 4, (sector << 8) | sectorsOf(chunk))
    view.setUint32(sector * SECTOR, chunk.bytes.length + 1)
    file[sector * SECTOR + 4] = ZLIB
    file.set(chunk.bytes, sector * SECTOR + HEADER)
    sector += sectorsOf(chunk)
  }
  return file
}
