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
  readonly starts: Int32Array
  /** Each is `end << 16 | block`, where `end` counts cells from the bottom of the world. */
  readonly runs: Int32Array
  /** Per column, as in a `Volume`. */
  readonly ground: Int16Array
  readonly tint: Uint32Array
}

const scratch = new Int32Array(COLUMNS * WORLD_HEIGHT + 1)
const undoScratch = new Int32Array(COLUMNS * (WORLD_HEIGHT + 1))
/** In place of a block: a run that unpacking leaves alone. */
const AS_IT_IS = 0xffff

/** Appends the runs of a column's cells from `from` to `to`, and returns the new count of runs. */
function scan(pairs: Int32Array, base: number, from: number, to: number, count: number): number {
  if (from >= to) return count
  let at = (base + from) >> 1
  let block = from & 1 ? pairs[at++] >>> 16 : pairs[at] & 0xffff
  // Runs are short and of any length, so a loop without branches is the fastest.
  for (let y = ((from + 1) & ~1) << 16, end = (base + to) >> 1; at < end; at++, y = (y + 0x20000) | 0) {
    const pair = pairs[at]
    const low = pair & 0xffff
    scratch[count] = y | block
    count = (count + +(block !== low)) | 0
    block = pair >>> 16
    scratch[count] = y | 0x10000 | low
    count = (count + +(block !== low)) | 0
  }
  if (to & 1 && (pairs[at] & 0xffff) !== block) {
    scratch[count++] = ((to - 1) << 16) | block
    block = pairs[at] & 0xffff
  }
  scratch[count] = (to << 16) | block
  return block === 0 ? count : count + 1
}

function columnOf(volume: Volume, chunkX: number, chunkZ: number, i: number): number {
  return volume.column(chunkX * CHUNK_SIZE + (i & 15), chunkZ * CHUNK_SIZE + (i >> 4))
}

/** Packs a chunk of a volume. With `memory`, and room in it, the runs are kept there and not in new memory. */
export function packChunk(volume: Volume, chunkX: number, chunkZ: number, memory?: Int32Array): PackedChunk {
  const { blocks, ceiling } = volume
  const pairs = new Int32Array(blocks.buffer, 0, blocks.length >> 1)
  const starts = new Int32Array(COLUMNS + 1)
  const ground = new Int16Array(COLUMNS)
  const tint = new Uint32Array(COLUMNS)
  let count = 0
  for (let i = 0; i < COLUMNS; i++) {
    const column = columnOf(volume, chunkX, chunkZ, i)
    starts[i + 1] = count = scan(pairs, column * WORLD_HEIGHT, 0, ceiling[column] - MIN_Y, count)
    ground[i] = volume.ground[column]
    tint[i] = volume.tint[column]
  }
  const runs = memory && memory.length >= count ? memory.subarray(0, count) : new Int32Array(count)
  runs.set(scratch.subarray(0, count))
  return { chunkX, chunkZ, starts, runs, ground, tint }
}

/**
 * Packs a chunk again, without reading its depths. `before` is the chunk as it was when the volume's `touched` was
 * last reset. Unpacking `undo` over the new chunk gives the old one, at a small share of its memory.
 */
export function repackChunk(volume: Volume, before: PackedChunk): { chunk: PackedChunk; undo: PackedChunk } {
  const { blocks, ceiling } = volume
  const { chunkX, chunkZ, runs } = before
  const pairs = new Int32Array(blocks.buffer, 0, blocks.length >> 1)
  const starts = new Int32Array(COLUMNS + 1)
  const undoStarts = new Int32Array(COLUMNS + 1)
  let count = 0
  let undone = 0
  for (let i = 0; i < COLUMNS; i++) {
    const column = columnOf(volume, chunkX, chunkZ, i)
    const kept = Math.min(volume.touched[column], volume.ground[column]) - MIN_Y
    const last = before.starts[i + 1]
    let run = before.starts[i]
    let from = 0
    for (; run < last && runs[run] >> 16 < kept; run++) from = (scratch[count++] = runs[run]) >> 16
    undoScratch[undone++] = (from << 16) | AS_IT_IS
    for (; run < last; run++) undoScratch[undone++] = runs[run]
    undoStarts[i + 1] = undone
    starts[i + 1] = count = scan(pairs, column * WORLD_HEIGHT, from, ceiling[column] - MIN_Y, count)
  }
  return {
    chunk: { ...before, starts, runs: scratch.slice(0, count) },
    undo: { ...before, starts: undoStarts, runs: undoScratch.slice(0, undone) },
  }
}

/** Packs some of a volume's columns, in the order given. */
export function packColumns(
  { blocks, ceiling }: Volume,
  columns: readonly number[],
): Pick<PackedChunk, 'starts' | 'runs'> {
  const pairs = new Int32Array(blocks.buffer, 0, blocks.length >> 1)
  const starts = new Int32Array(columns.length + 1)
  const batches: Int32Array[] = []
  for (let first = 0; first < columns.length; first += COLUMNS) {
    let count = 0
    for (let i = first; i < Math.min(first + COLUMNS, columns.length); i++) {
      count = scan(pairs, columns[i] * WORLD_HEIGHT, 0, ceiling[columns[i]] - MIN_Y, count)
      starts[i + 1] = starts[first] + count
    }
    batches.push(scratch.slice(0, count))
  }
  const runs = new Int32Array(starts[columns.length])
  for (const [i, batch] of batches.entries()) runs.set(batch, starts[i * COLUMNS])
  return { starts, runs }
}

/** Writes a chunk over its part of a volume. */
export function unpackChunk(chunk: PackedChunk, volume: Volume): void {
  const { starts, runs } = chunk
  const { blocks, ceiling } = volume
  for (let i = 0; i < COLUMNS; i++) {
    const column = columnOf(volume, chunk.chunkX, chunk.chunkZ, i)
    const base = column * WORLD_HEIGHT
    const first = starts[i]
    let run = starts[i + 1] - 1
    let to = run < first ? 0 : runs[run] >> 16
    fillRun(blocks, base + to, base + ceiling[column] - MIN_Y, 0)
    ceiling[column] = to + MIN_Y
    for (; run >= first && (runs[run] & 0xffff) !== AS_IT_IS; run--) {
      const from = run > first ? runs[run - 1] >> 16 : 0
      fillRun(blocks, base + from, base + to, runs[run] & 0xffff)
      to = from
    }
    volume.ground[column] = chunk.ground[i]
    volume.tint[column] = chunk.tint[i]
  }
}

/** The block at a world position inside the chunk. */
export function packedBlockAt(chunk: PackedChunk, x: number, y: number, z: number): number {
  if (y < MIN_Y || y > MAX_Y) return 0
  const column = localOf(z) * CHUNK_SIZE + localOf(x)
  for (let run = chunk.starts[column]; run < chunk.starts[column + 1]; run++) {
    if (chunk.runs[run] >> 16 > y - MIN_Y) return chunk.runs[run] & 0xffff
  }
  return 0
}

export function packedBytes({ starts, runs, ground, tint }: PackedChunk): number {
  return starts.byteLength + runs.byteLength + ground.byteLength + tint.byteLength
}

/** The 16 x 16 x 16 blocks of one section of a chunk. Height is the fastest axis, then x. */
export function unpackSection({ starts, runs }: PackedChunk, sectionY: number): Uint16Array {
  const blocks = new Uint16Array(COLUMNS * CHUNK_SIZE)
  const bottom = sectionY * CHUNK_SIZE - MIN_Y
  for (let column = 0; column < COLUMNS; column++) {
    for (let run = starts[column], y = 0; run < starts[column + 1] && y < CHUNK_SIZE; run++) {
      const end = Math.min((runs[run] >> 16) - bottom, CHUNK_SIZE)
      while (y < end) blocks[column * CHUNK_SIZE + y++] = runs[run] & 0xffff
    }
  }
  return blocks
}
