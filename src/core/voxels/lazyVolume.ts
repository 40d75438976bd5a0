import { contains, type Vec3 } from '../math/geometry.ts'
import { CHUNK_SIZE, MIN_Y, WORLD_HEIGHT } from './coords.ts'
import { packColumns, type PackedChunk } from './packedChunk.ts'
import { fillRun, Volume } from './volume.ts'

const UNTOUCHED = 0x7fff

/** Blocks to be laid over a section. Each cell, with height the fastest axis, is 0 or a palette index plus one. */
export interface Overlay {
  readonly corner: Vec3
  readonly cells: Uint16Array
  readonly palette: readonly number[]
}

/**
 * A square of packed chunks. Its runs, ceilings, ground and tints are always there, but a column's blocks are
 * unpacked only when they are asked for, and only that deep: most of the ground is never seen.
 */
export class LazyVolume extends Volume {
  /** Per column: its lowest run and its highest, in `runsOf`. */
  readonly firstRun: Int32Array
  readonly lastRun: Int32Array
  private sources: Int32Array[] = []
  private readonly sourceOf: Uint16Array
  /** Per column: the lowest cell that is unpacked, counted from the bottom of the world, and the run that holds the next. */
  private readonly lowest: Int16Array
  private readonly nextRun: Int32Array
  /** Per column: `blocks` is air from this cell up, whichever chunk was last unpacked there. */
  private readonly written: Int16Array

  constructor(side: number) {
    super({ x0: 0, z0: 0, x1: side, z1: side })
    this.firstRun = new Int32Array(side * side)
    this.lastRun = new Int32Array(side * side)
    this.sourceOf = new Uint16Array(side * side)
    this.lowest = new Int16Array(side * side)
    this.nextRun = new Int32Array(side * side)
    this.written = new Int16Array(side * side)
  }

  /** The chunks must cover the volume. */
  load(chunks: readonly PackedChunk[]): void {
    this.sources = chunks.map(({ runs }) => runs)
    this.lowest.fill(UNTOUCHED)
    for (const [index, chunk] of chunks.entries()) this.loadChunk(chunk, index)
  }

  runsOf(column: number): Int32Array {
    return this.sources[this.sourceOf[column]]
  }

  /** Unpacks a column down to a cell, counted from the bottom of the world. */
  reveal(column: number, cell: number): void {
    const { blocks, lowest } = this
    const base = column * WORLD_HEIGHT
    if (lowest[column] === UNTOUCHED) {
      const top = this.ceiling[column] - MIN_Y
      fillRun(blocks, base + top, base + this.written[column], 0)
      lowest[column] = this.written[column] = top
      this.nextRun[column] = this.lastRun[column]
    }
    const limit = Math.max(cell, 0)
    if (lowest[column] <= limit) return
    const runs = this.runsOf(column)
    const first = this.firstRun[column]
    let run = this.nextRun[column]
    for (let to = lowest[column]; ; run--) {
      const start = run > first ? runs[run - 1] >> 16 : 0
      fillRun(blocks, base + Math.max(start, limit), base + to, runs[run] & 0xffff)
      if (start <= limit) break
      to = start
    }
    this.nextRun[column] = run
    lowest[column] = limit
  }

  /** Lays hand edits over the chunks. */
  edit(overlays: readonly Overlay[]): void {
    const { blocks, ceiling, lowest } = this
    const columns = new Set<number>()
    for (const { corner, cells, palette } of overlays) {
      const [x0, y0, z0] = corner
      if (!contains(this, x0, z0)) continue
      for (let i = 0; i < CHUNK_SIZE * CHUNK_SIZE; i++) {
        const column = this.column(x0 + (i & 15), z0 + (i >> 4))
        let top = 0
        for (let y = 0; y < CHUNK_SIZE; y++) {
          const cell = cells[i * CHUNK_SIZE + y]
          if (cell === 0) continue
          if (lowest[column] > 0) this.reveal(column, 0)
          blocks[column * WORLD_HEIGHT + y0 - MIN_Y + y] = palette[cell - 1]
          top = y + 1
        }
        if (top === 0) continue
        ceiling[column] = Math.max(ceiling[column], y0 + top)
        columns.add(column)
      }
    }
    const edited = [...columns]
    const { starts, runs } = packColumns(this, edited)
    for (const [i, column] of edited.entries()) {
      this.written[column] = this.ceiling[column] - MIN_Y
      this.point(column, this.sources.length, runs, starts[i], starts[i + 1])
    }
    this.sources.push(runs)
  }

  private loadChunk({ chunkX, chunkZ, starts, runs, ground, tint }: PackedChunk, source: number): void {
    const corner = this.column(chunkX * CHUNK_SIZE, chunkZ * CHUNK_SIZE)
    for (let i = 0; i < CHUNK_SIZE * CHUNK_SIZE; i++) {
      const column = corner + (i >> 4) * this.width + (i & 15)
      this.point(column, source, runs, starts[i], starts[i + 1])
      this.ground[column] = ground[i]
      this.tint[column] = tint[i]
    }
  }

  private point(column: number, source: number, runs: Int32Array, first: number, end: number): void {
    this.sourceOf[column] = source
    this.firstRun[column] = first
    this.lastRun[column] = end - 1
    this.ceiling[column] = (end > first ? runs[end - 1] >> 16 : 0) + MIN_Y
  }
}
