import { Form } from '../blocks/types.ts'
import type { BlockRegistry } from '../blocks/registry.ts'
import { CHUNK_SIZE, MIN_Y, WORLD_HEIGHT } from './coords.ts'
import type { PackedChunk } from './packedChunk.ts'
import { fillRun, Volume } from './volume.ts'

/** Cells below the top of a column that are unpacked at once, since the faces of most slopes need them. */
const FIRST_DEPTH = 2

/**
 * A square of packed chunks, unpacked only as deep as is asked for: most of the ground is never seen.
 * At first each column is there from its ground or its highest opaque block, whichever is lower.
 */
export class LazyVolume extends Volume {
  /** Per column: 1 if a block that glows has been unpacked in it. */
  readonly lamps: Uint8Array
  /** Per column: the lowest cell that is there, counted from the bottom of the world, and the run that holds the next. */
  private readonly lowest: Int16Array
  private readonly nextRun: Int32Array
  /** Per column: the first of its runs, and its chunk's place in `chunks`. */
  private readonly firstRun: Int32Array
  private readonly chunkOf: Uint8Array
  private chunks: readonly PackedChunk[] = []
  private readonly registry: BlockRegistry

  constructor(side: number, registry: BlockRegistry) {
    super({ x0: 0, z0: 0, x1: side, z1: side })
    this.registry = registry
    this.lamps = new Uint8Array(side * side)
    this.lowest = new Int16Array(side * side)
    this.nextRun = new Int32Array(side * side)
    this.firstRun = new Int32Array(side * side)
    this.chunkOf = new Uint8Array(side * side)
  }

  /** The chunks must cover the volume. */
  load(chunks: readonly PackedChunk[]): void {
    this.chunks = chunks
    this.lamps.fill(0)
    for (const [index, chunk] of chunks.entries()) this.loadChunk(chunk, index)
  }

  /** Unpacks a column down to a cell, counted from the bottom of the world. */
  reveal(column: number, cell: number): void {
    const { blocks, lowest } = this
    const limit = Math.max(cell, 0)
    let to = lowest[column]
    if (to <= limit) return
    const { runs } = this.chunks[this.chunkOf[column]]
    const { glow } = this.registry
    const base = column * WORLD_HEIGHT
    const first = this.firstRun[column]
    for (let run = this.nextRun[column]; ; run--) {
      const start = run > first ? runs[run - 1] >> 16 : 0
      const block = runs[run] & 0xffff
      if (glow[block] > 0) this.lamps[column] = 1
      fillRun(blocks, base + Math.max(start, limit), base + to, block)
      to = start
      if (start > limit) continue
      this.nextRun[column] = run
      break
    }
    lowest[column] = limit
  }

  /** Lays an edit over the chunks. Its whole column is unpacked, as the edit may open it. */
  edit(x: number, y: number, z: number, block: number): void {
    if (x < this.x0 || x >= this.x1 || z < this.z0 || z >= this.z1) return
    const column = this.column(x, z)
    this.reveal(column, 0)
    this.lamps[column] = 1
    this.set(x, y, z, block)
  }

  private loadChunk({ chunkX, chunkZ, starts, runs, ground, tint }: PackedChunk, index: number): void {
    const { blocks, ceiling } = this
    const { form } = this.registry
    const corner = this.column(chunkX * CHUNK_SIZE, chunkZ * CHUNK_SIZE)
    for (let i = 0; i < CHUNK_SIZE * CHUNK_SIZE; i++) {
      const column = corner + (i >> 4) * this.width + (i & 15)
      const first = starts[i]
      let run = starts[i + 1] - 1
      const top = run < first ? 0 : runs[run] >> 16
      fillRun(blocks, column * WORLD_HEIGHT + top, column * WORLD_HEIGHT + ceiling[column] - MIN_Y, 0)
      ceiling[column] = top + MIN_Y
      this.ground[column] = ground[i]
      this.tint[column] = tint[i]
      this.lowest[column] = top
      this.firstRun[column] = first
      this.nextRun[column] = run
      this.chunkOf[column] = index
      while (run >= first && form[runs[run] & 0xffff] !== Form.Opaque) run--
      const opaque = run < first ? 0 : (runs[run] >> 16) - 1
      this.reveal(column, Math.min(opaque, ground[i] - MIN_Y) - FIRST_DEPTH)
    }
  }
}
