import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import type { LazyVolume } from '../voxels/lazyVolume.ts'
import { Passage, type Appearance } from './appearance.ts'
import type { LightMap } from './patch.ts'
import { FULL_SKY } from './quads.ts'

/** Light travels 15 blocks, so a volume's light is exact this far in from its sides, and one column farther out. */
export const LIGHT_MARGIN = 16

const SKY = 4
const BLOCK = 0
const QUEUE_SIZE = 1 << 20
/** How much more of a column is made ready than light has just asked for. */
const DEEPENING = 2
const UNTOUCHED = 0x7fff

const queue = new Int32Array(QUEUE_SIZE)

function fillLight(light: Uint8Array, from: number, to: number, value: number): void {
  if (to - from > 32) light.fill(value, from, to)
  else for (let at = from; at < to; at++) light[at] = value
}

/**
 * Sky light and block light of one volume, worked out afresh for whatever it holds.
 * Where nothing is meshed, in the margin and far below a column's `floor`, its light is left undefined.
 */
export class Lighting implements LightMap {
  readonly light: Uint8Array
  readonly floor: Int16Array
  readonly daylit: Int16Array
  /** Per column: the lowest cell in full sunlight. */
  private readonly sunlit: Int16Array
  /** Per column: the lowest cell that sunlight reaches straight down, and the lowest of those that light can enter. */
  private readonly reached: Int16Array
  private readonly shaded: Int16Array
  /** Per column: the lowest cell whose block and light are ready. */
  private readonly ready: Int16Array
  /** Per column: `light` is full daylight from this cell up, whatever was last lit there. */
  private readonly dimmed: Int16Array
  /** Per column: the steps from it to where light must be exact. */
  private readonly away: Uint8Array
  private head = 0
  private tail = 0
  private readonly appearance: Appearance
  private readonly volume: LazyVolume

  constructor(appearance: Appearance, volume: LazyVolume) {
    const { width, depth } = volume
    const columns = width * depth
    const outside = (at: number, side: number): number =>
      Math.max(0, LIGHT_MARGIN - 1 - at, at - side + LIGHT_MARGIN)
    this.appearance = appearance
    this.volume = volume
    this.light = new Uint8Array(columns * WORLD_HEIGHT).fill(FULL_SKY)
    this.floor = new Int16Array(columns)
    this.daylit = new Int16Array(columns)
    this.sunlit = new Int16Array(columns)
    this.reached = new Int16Array(columns)
    this.shaded = new Int16Array(columns)
    this.dimmed = new Int16Array(columns)
    this.ready = new Int16Array(columns)
    this.away = new Uint8Array(columns).map(
      (_, column) => outside(column % width, width) + outside(Math.floor(column / width), depth),
    )
  }

  /** Without `caves`, lamps and lava that cannot be seen from outside are left unlit. */
  compute(caves: boolean): void {
    this.ready.fill(UNTOUCHED)
    this.castSunlight(caves)
    this.spreadSunlight()
    this.spreadGlow(caves)
    this.readyFaces(caves)
  }

  /** Works from the runs, so that a column which no light spreads into is never unpacked. */
  private castSunlight(caves: boolean): void {
    const { volume, sunlit, reached, shaded, floor, daylit } = this
    const { firstRun, lastRun, ground } = volume
    const { passage } = this.appearance
    for (let column = 0; column < ground.length; column++) {
      const runs = volume.runsOf(column)
      const first = firstRun[column]
      let run = lastRun[column]
      while (run >= first && passage[runs[run] & 0xffff] === Passage.Free) run--
      const top = run < first ? 0 : runs[run] >> 16
      while (run >= first && passage[runs[run] & 0xffff] < Passage.Stops) run--
      const stop = run < first ? 0 : runs[run] >> 16
      const y = Math.max(stop, top - 14)
      const blocked = y === stop && (run < first || passage[runs[run] & 0xffff] === Passage.Blocks)
      const onGround = y === top && y - 1 <= ground[column] - MIN_Y
      sunlit[column] = top
      reached[column] = y
      shaded[column] = blocked ? y - 1 : y
      daylit[column] = onGround && blocked && !caves ? 0 : top
      floor[column] = Math.max(0, Math.min(y - 1, ground[column] - MIN_Y))
    }
  }

  /** Makes a column's blocks and light ready down to a cell. */
  private deepen(column: number, y: number): void {
    const { light, ready, volume } = this
    const base = column * WORLD_HEIGHT
    const reached = this.reached[column]
    const lowest = Math.max(Math.min(y, reached) - DEEPENING, 0)
    volume.reveal(column, lowest)
    fillLight(light, base + lowest, base + Math.min(ready[column], reached), 0)
    if (ready[column] === UNTOUCHED) {
      const top = this.sunlit[column]
      fillLight(light, base + top, base + this.dimmed[column], FULL_SKY)
      this.dimmed[column] = top
      for (let cell = reached; cell < top; cell++) light[base + cell] = (15 - top + cell) << SKY
      // A slab or a stair is lit, though it passes nothing on.
      if (reached > 0 && this.appearance.passage[volume.blocks[base + reached - 1]] === Passage.Stops)
        light[base + reached - 1] = (15 - top + reached) << SKY
    }
    ready[column] = lowest
  }

  /** Makes ready all that will be meshed, and the cells beside and below it. */
  private readyFaces(caves: boolean): void {
    const { floor, ready, away } = this
    const { width } = this.volume
    for (let column = width; column < floor.length - width; column++) {
      if (away[column] > 0) continue
      const beside = Math.min(
        floor[column - 1],
        floor[column + 1],
        floor[column - width],
        floor[column + width],
      )
      const y = caves ? 0 : Math.min(floor[column] - 1, beside)
      if (y < ready[column]) this.deepen(column, y)
    }
  }

  /** Lets light in sideways, wherever a column is darker than the one beside it. */
  private spreadSunlight(): void {
    const { width, depth } = this.volume
    for (let z = 0; z < depth; z++) {
      for (let x = 0; x < width; x++) {
        const column = z * width + x
        if (x > 0) this.levelOut(column, column - 1)
        if (z > 0) this.levelOut(column, column - width)
      }
      this.flood(SKY)
    }
  }

  private levelOut(a: number, b: number): void {
    const { sunlit, reached, shaded } = this
    // Sunlight fades by one level a cell from `sunlit` down, so columns that differ by one agree above `reached`.
    const step = sunlit[a] - sunlit[b]
    const intoB = step < -1 && sunlit[b] > reached[b] ? sunlit[b] : shaded[b]
    const intoA = step > 1 && sunlit[a] > reached[a] ? sunlit[a] : shaded[a]
    if (reached[a] < intoB) this.shine(a, b, intoB)
    if (reached[b] < intoA) this.shine(b, a, intoA)
  }

  private shine(from: number, to: number, top: number): void {
    const lit = this.sunlit[from]
    for (let y = this.reached[from]; y < top; y++) this.raise(to, y, y >= lit ? 14 : 14 - lit + y, SKY)
  }

  private spreadGlow(caves: boolean): void {
    const { volume, floor, away } = this
    const { glow } = this.appearance.registry
    for (let column = 0; column < floor.length; column++) {
      const runs = volume.runsOf(column)
      const first = volume.firstRun[column]
      const lowest = caves ? 0 : floor[column]
      for (let run = volume.lastRun[column]; run >= first && runs[run] >> 16 > lowest; run--) {
        const level = glow[runs[run] & 0xffff]
        if (level <= away[column]) continue
        this.kindle(column, Math.max(run > first ? runs[run - 1] >> 16 : 0, lowest), runs[run] >> 16, level)
      }
    }
    this.flood(BLOCK)
  }

  private kindle(column: number, from: number, to: number, level: number): void {
    if (from < this.ready[column]) this.deepen(column, from)
    for (let at = column * WORLD_HEIGHT + from; at < column * WORLD_HEIGHT + to; at++) {
      this.light[at] = (this.light[at] & FULL_SKY) | Math.max(level, this.light[at] & 15)
      queue[this.tail++ & (QUEUE_SIZE - 1)] = at
    }
    this.shade(column, to - 1)
    if (this.tail - this.head > QUEUE_SIZE >> 3) this.flood(BLOCK)
  }

  private raise(column: number, y: number, level: number, channel: number): void {
    if (y < this.ready[column]) this.deepen(column, y)
    const at = column * WORLD_HEIGHT + y
    const old = this.light[at]
    if (((old >> channel) & 15) >= level) return
    const through = this.appearance.passage[this.volume.blocks[at]]
    if (through === Passage.Blocks) return
    this.light[at] = (old & ~(15 << channel)) | (level << channel)
    // Daylight goes on in the margin too, where it may uncover lava.
    const spent = channel === BLOCK ? this.away[column] : 0
    if (through !== Passage.Stops && level > Math.max(spent, 1)) queue[this.tail++ & (QUEUE_SIZE - 1)] = at
    this.shade(column, y)
    if (channel === SKY && y < this.floor[column]) this.floor[column] = y
  }

  /** Notes that a cell has other light than plain daylight. */
  private shade(column: number, y: number): void {
    this.daylit[column] = Math.max(this.daylit[column], this.sunlit[column], y + 1)
    this.dimmed[column] = this.daylit[column]
  }

  private flood(channel: number): void {
    const { light } = this
    const { width } = this.volume
    const columns = this.floor.length
    while (this.head < this.tail) {
      const at = queue[this.head++ & (QUEUE_SIZE - 1)]
      const column = (at / WORLD_HEIGHT) | 0
      const y = at - column * WORLD_HEIGHT
      const level = ((light[at] >> channel) & 15) - 1
      if (y > 0) this.raise(column, y - 1, level, channel)
      if (y < WORLD_HEIGHT - 1) this.raise(column, y + 1, level, channel)
      // Light that leaves by the east or west side enters at the other, where it dies within the margin.
      if (column > 0) this.raise(column - 1, y, level, channel)
      if (column + 1 < columns) this.raise(column + 1, y, level, channel)
      if (column >= width) this.raise(column - width, y, level, channel)
      if (column + width < columns) this.raise(column + width, y, level, channel)
    }
    this.head = this.tail = 0
  }
}
