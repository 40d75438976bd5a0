import { contains, type Area } from '../math/geometry.ts'
import { MAX_Y, MIN_Y, WORLD_HEIGHT } from './coords.ts'

/**
 * Every block of a rectangle of the world, unpacked: what stages draw into and the mesher reads.
 * Writes outside the rectangle are dropped, so a plan can be drawn whole and leaves only its own part.
 *
 * Height is the fastest axis: the block at y in column c is `blocks[c * WORLD_HEIGHT + y - MIN_Y]`.
 */
export class Volume implements Area {
  x0: number
  z0: number
  x1: number
  z1: number
  readonly width: number
  readonly depth: number
  readonly blocks: Uint16Array
  /** Per column: all is air from this y up. Whoever writes to `blocks` directly must raise it. */
  readonly ceiling: Int16Array
  /** Per column: the y of the top block of the land, before caves, plants and buildings. */
  readonly ground: Int16Array
  /** Per column: the lowest y that `set` or `fill` has written since `untouch`. Write below the ground through them. */
  readonly touched: Int16Array
  /** Per column: the colour of grass and leaves, as 0xRRGGBB. */
  readonly tint: Uint32Array

  /** `memory` is emptied and used for the blocks, in place of new memory. */
  constructor(area: Area, memory?: ArrayBuffer) {
    this.x0 = area.x0
    this.z0 = area.z0
    this.x1 = area.x1
    this.z1 = area.z1
    this.width = area.x1 - area.x0
    this.depth = area.z1 - area.z0
    const columns = this.width * this.depth
    const cells = columns * WORLD_HEIGHT
    this.blocks = memory ? new Uint16Array(memory, 0, cells).fill(0) : new Uint16Array(cells)
    this.ceiling = new Int16Array(columns).fill(MIN_Y)
    this.ground = new Int16Array(columns).fill(MIN_Y)
    this.touched = new Int16Array(columns).fill(MIN_Y)
    this.tint = new Uint32Array(columns)
  }

  /** Moves the volume's corner, and leaves its blocks to be written over. */
  moveTo(x0: number, z0: number): void {
    this.x0 = x0
    this.z0 = z0
    this.x1 = x0 + this.width
    this.z1 = z0 + this.depth
  }

  /** Empties the volume and moves its corner, to reuse its memory. */
  reset(x0: number, z0: number): void {
    this.moveTo(x0, z0)
    this.blocks.fill(0)
    this.ceiling.fill(MIN_Y)
    this.ground.fill(MIN_Y)
  }

  untouch(): void {
    this.touched.fill(MAX_Y)
  }

  /** The index of a column that lies inside the volume. */
  column(x: number, z: number): number {
    return (z - this.z0) * this.width + (x - this.x0)
  }

  /** Air outside the volume. */
  get(x: number, y: number, z: number): number {
    if (!contains(this, x, z) || y < MIN_Y || y > MAX_Y) return 0
    return this.blocks[this.column(x, z) * WORLD_HEIGHT + y - MIN_Y]
  }

  set(x: number, y: number, z: number, block: number): void {
    if (!contains(this, x, z) || y < MIN_Y || y > MAX_Y) return
    const column = this.column(x, z)
    this.blocks[column * WORLD_HEIGHT + y - MIN_Y] = block
    if (y >= this.ceiling[column]) this.ceiling[column] = y + 1
    if (y < this.touched[column]) this.touched[column] = y
  }

  /** Fills a column from `y0` up to, but not including, `y1`. */
  fill(x: number, z: number, y0: number, y1: number, block: number): void {
    const from = Math.max(y0, MIN_Y)
    const to = Math.min(y1, MAX_Y + 1)
    if (from >= to || !contains(this, x, z)) return
    const column = this.column(x, z)
    const base = column * WORLD_HEIGHT - MIN_Y
    fillRun(this.blocks, base + from, base + to, block)
    if (to > this.ceiling[column]) this.ceiling[column] = to
    if (from < this.touched[column]) this.touched[column] = from
  }
}

/** A call to `fill` costs as much as writing about this many cells in a loop. */
const SHORT_RUN = 24

export function fillRun(blocks: Uint16Array, from: number, to: number, block: number): void {
  if (to - from > SHORT_RUN) blocks.fill(block, from, to)
  else for (let i = from; i < to; i++) blocks[i] = block
}
