import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import type { LazyVolume } from '../voxels/lazyVolume.ts'
import type { Volume } from '../voxels/volume.ts'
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

const queue = new Int32Array(QUEUE_SIZE)

/** A whole volume, or a lazy one, which light unpacks as it goes. */
type Lit = Volume & Partial<Pick<LazyVolume, 'reveal' | 'lamps'>>

function fillLight(light: Uint8Array, from: number, to: number, value: number): void {
  if (to - from > 32) light.fill(value, from, to)
  else for (let at = from; at < to; at++) light[at] = value
}

/**
 * Sky light and block light of one volume, worked out afresh for whatever it holds.
 * Far below a column's `floor`, where nothing is meshed, its light is left undefined.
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
  /** Per column: the steps from it to where light must be exact. */
  private readonly away: Uint8Array
  private head = 0
  private tail = 0
  private readonly appearance: Appearance
  private readonly volume: Lit

  constructor(appearance: Appearance, volume: Lit) {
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
    this.ready = new Int16Array(columns)
    this.away = new Uint8Array(columns).map(
      (_, column) => outside(column % width, width) + outside(Math.floor(column / width), depth),
    )
  }

  /** Without `caves`, lamps and lava that cannot be seen from outside are left unlit. */
  compute(caves: boolean): void {
    this.castSunlight(caves)
    this.spreadSunlight()
    this.spreadGlow(caves)
    if (!caves) this.readyWalls()
  }

  private castSunlight(caves: boolean): void {
    const { light, sunlit, reached, shaded, floor, daylit, ready } = this
    const { blocks, ceiling, ground } = this.volume
    const { passage } = this.appearance
    for (let column = 0; column < ceiling.length; column++) {
      const base = column * WORLD_HEIGHT
      let y = ceiling[column] - MIN_Y
      while (y > 0 && passage[blocks[base + y - 1]] === Passage.Free) y--
      // All above what was last shaded is still in full daylight.
      fillLight(light, base + y, base + Math.max(sunlit[column], daylit[column]), FULL_SKY)
      sunlit[column] = y
      while (y > 0 && sunlit[column] - y < 14 && passage[blocks[base + y - 1]] < Passage.Stops) {
        light[base + y - 1] = (14 - sunlit[column] + y) << SKY
        y--
      }
      reached[column] = y
      const through = y === 0 ? Passage.Blocks : passage[blocks[base + y - 1]]
      const onGround = y === sunlit[column] && y - 1 <= ground[column] - MIN_Y
      daylit[column] = onGround && through === Passage.Blocks && !caves ? 0 : sunlit[column]
      shaded[column] = through === Passage.Blocks ? y - 1 : y
      floor[column] = Math.max(0, Math.min(y - 1, ground[column] - MIN_Y))
      ready[column] = y
      this.deepen(column, caves ? 0 : floor[column])
      if (through === Passage.Stops) light[base + y - 1] = (15 - sunlit[column] + y) << SKY
    }
  }

  /** Makes a column ready, and dark, down to a cell. */
  private deepen(column: number, y: number): void {
    const lowest = Math.max(y - DEEPENING, 0)
    this.volume.reveal?.(column, lowest)
    fillLight(this.light, column * WORLD_HEIGHT + lowest, column * WORLD_HEIGHT + this.ready[column], 0)
    this.ready[column] = lowest
  }

  /** Makes ready the cells beside and below all that will be meshed. */
  private readyWalls(): void {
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
      const y = Math.min(floor[column] - 1, beside)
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
    const { blocks, ceiling, lamps } = this.volume
    const { glow } = this.appearance.registry
    for (let column = 0; column < ceiling.length; column++) {
      if (lamps?.[column] === 0) continue
      const base = column * WORLD_HEIGHT
      for (let y = caves ? 0 : this.floor[column]; y < ceiling[column] - MIN_Y; y++) {
        const level = glow[blocks[base + y]]
        if (level <= this.away[column]) continue
        this.light[base + y] = (this.light[base + y] & FULL_SKY) | level
        queue[this.tail++ & (QUEUE_SIZE - 1)] = base + y
        this.shade(column, y)
      }
      if (this.tail - this.head > QUEUE_SIZE >> 3) this.flood(BLOCK)
    }
    this.flood(BLOCK)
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
