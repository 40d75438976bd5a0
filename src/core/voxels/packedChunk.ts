import { CHUNK_SIZE, localOf, MAX_Y, MIN_Y, WORLD_HEIGHT } from './coords.ts'
import { fillRun, type Volume } from './volume.ts'

const COLUMNS = CHUNK_SIZE * CHUNK_SIZE

/**
 * A chunk at rest: each column as runs of one block, from the bottom up. Air above the last run is left out.
 * Runs suit layered land better than cubic sections do, and unpack as fills.
 */
export interface PackedChunk {
  readonly chunkX: number
  readonly chunkZ: number
  /** Column `localZ * 16 + localX` has the runs from `starts[column]` to `starts[column + 1]`. */
  readonly starts: Uint32Array
  /** Each is `end << 16 | block`, where `end` counts cells from the bottom of the world. */
  readonly runs: Uint32Array
  /** Per column, as in a `Volume`. */
  readonly ground: Int16Array
  readonly tint: Uint32Array
}

const scratch = new Uint32Array(COLUMNS * WORLD_HEIGHT)

export function packChunk(volume: Volume, chunkX: number, chunkZ: number): PackedChunk {
  const { blocks, ceiling } = volume
  const pairs = new Int32Array(blocks.buffer, 0, blocks.length >> 1)
  const starts = new Uint32Array(COLUMNS + 1)
  const ground = new Int16Array(COLUMNS)
  const tint = new Uint32Array(COLUMNS)
  let count = 0
  for (let i = 0; i < COLUMNS; i++) {
    const column = volume.column(chunkX * CHUNK_SIZE + (i & 15), chunkZ * CHUNK_SIZE + (i >> 4))
    const base = column * WORLD_HEIGHT
    let end = base + ceiling[column] - MIN_Y
    while (end > base && blocks[end - 1] === 0) end--
    for (let at = base; at < end;) {
      const block = blocks[at++]
      if (at & 1 && blocks[at] === block) at++
      if ((at & 1) === 0) {
        const pair = block | (block << 16)
        while (at < end && pairs[at >> 1] === pair) at += 2
        if (at < end && blocks[at] === block) at++
      }
      scratch[count++] = ((Math.min(at, end) - base) << 16) | block
    }
    starts[i + 1] = count
    ground[i] = volume.ground[column]
    tint[i] = volume.tint[column]
  }
  return { chunkX, chunkZ, starts, runs: scratch.slice(0, count), ground, tint }
}

/** Writes the part of a chunk that lies inside the volume, which must be empty there. */
export function unpackChunk(chunk: PackedChunk, volume: Volume): void {
  const { starts, runs } = chunk
  const { blocks, ceiling } = volume
  const x0 = chunk.chunkX * CHUNK_SIZE
  const z0 = chunk.chunkZ * CHUNK_SIZE
  const x1 = Math.min(x0 + CHUNK_SIZE, volume.x1)
  const z1 = Math.min(z0 + CHUNK_SIZE, volume.z1)
  for (let z = Math.max(z0, volume.z0); z < z1; z++) {
    for (let x = Math.max(x0, volume.x0); x < x1; x++) {
      const i = (z - z0) * CHUNK_SIZE + x - x0
      const column = volume.column(x, z)
      const base = column * WORLD_HEIGHT
      let from = 0
      for (let run = starts[i], last = starts[i + 1]; run < last; run++) {
        const to = runs[run] >>> 16
        const block = runs[run] & 0xffff
        if (block !== 0) fillRun(blocks, base + from, base + to, block)
        from = to
      }
      ceiling[column] = from + MIN_Y
      volume.ground[column] = chunk.ground[i]
      volume.tint[column] = chunk.tint[i]
    }
  }
}

/** The block at a world position inside the chunk. */
export function packedBlockAt(chunk: PackedChunk, x: number, y: number, z: number): number {
  if (y < MIN_Y || y > MAX_Y) return 0
  const column = localOf(z) * CHUNK_SIZE + localOf(x)
  for (let run = chunk.starts[column]; run < chunk.starts[column + 1]; run++) {
    if (chunk.runs[run] >>> 16 > y - MIN_Y) return chunk.runs[run] & 0xffff
  }
  return 0
}

export function packedBytes(chunk: PackedChunk): number {
  return chunk.starts.byteLength + chunk.runs.byteLength + chunk.ground.byteLength + chunk.tint.byteLength
}
