import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import type { Volume } from '../voxels/volume.ts'
import { Passage, type Appearance } from './appearance.ts'
import type { LightMap } from './patch.ts'
import { FULL_SKY } from './quads.ts'

/** Light travels 15 blocks, so a volume's light is exact this far in from its sides. */
export const LIGHT_MARGIN = 16

const SKY = 4
const BLOCK = 0
const QUEUE_SIZE = 1 << 20

/** Sky light and block light, worked out afresh for each volume. Its memory is reused. */
export class Lighting implements LightMap {
  readonly light: Uint8Array
  readonly floor: Int16Array
  readonly daylit: Int16Array
  /** Per column: the lowest cell in full sunlight. */
  private readonly sunlit: Int16Array
  /** Per column: the lowest cell that sunlight reaches straight down. */
  private readonly reached: Int16Array
  private readonly queue = new Int32Array(QUEUE_SIZE)
  private head = 0
  private tail = 0
  private readonly appearance: Appearance

  constructor(appearance: Appearance, columns: number) {
    this.appearance = appearance
    this.light = new Uint8Array(columns * WORLD_HEIGHT)
    this.floor = new Int16Array(columns)
    this.daylit = new Int16Array(columns)
    this.sunlit = new Int16Array(columns)
    this.reached = new Int16Array(columns)
  }

  /**
   * Without `caves`, lamps and lava that cannot be seen from outside are left unlit.
   * Light below `lowest` is left undefined, so daylight must not be able to get there.
   */
  compute(volume: Volume, caves: boolean, lowest = MIN_Y): void {
    this.castSunlight(volume, caves, lowest - MIN_Y)
    this.spreadSunlight(volume)
    this.spreadGlow(volume, caves)
  }

  private castSunlight({ blocks, ceiling, ground }: Volume, caves: boolean, lowest: number): void {
    const { light, sunlit, reached, floor, daylit } = this
    const eights = new Float64Array(light.buffer)
    light.fill(FULL_SKY)
    const { passage } = this.appearance
    for (let column = 0; column < ceiling.length; column++) {
      const base = column * WORLD_HEIGHT
      let y = ceiling[column] - MIN_Y
      while (y > 0 && passage[blocks[base + y - 1]] === Passage.Free) y--
      for (let at = (base + lowest) >> 3; at < (base + y) >> 3; at++) eights[at] = 0
      for (let at = base + (y & ~7); at < base + y; at++) light[at] = 0
      sunlit[column] = y
      for (let level = 14; y > 0 && level > 0; level--) {
        const through = passage[blocks[base + y - 1]]
        if (through === Passage.Blocks) break
        if (through === Passage.Stops) {
          light[base + y - 1] = (level + 1) << SKY
          break
        }
        light[base + --y] = level << SKY
      }
      reached[column] = y
      const onGround = y === sunlit[column] && y - 1 <= ground[column] - MIN_Y
      const solid = y === 0 || passage[blocks[base + y - 1]] === Passage.Blocks
      daylit[column] = onGround && solid && !caves ? 0 : sunlit[column]
      floor[column] = Math.max(0, Math.min(y - 1, ground[column] - MIN_Y))
    }
  }

  /** Lets light in sideways, wherever a column is darker than the one beside it. */
  private spreadSunlight(volume: Volume): void {
    const { width, depth } = volume
    for (let z = 0; z < depth; z++) {
      for (let x = 0; x < width; x++) {
        const column = z * width + x
        if (x > 0) this.levelOut(volume, column, column - 1)
        if (z > 0) this.levelOut(volume, column, column - width)
      }
      this.flood(volume, SKY)
    }
  }

  private levelOut(volume: Volume, a: number, b: number): void {
    const { sunlit, reached } = this
    // Sunlight fades by one level a cell from `sunlit` down, so columns that differ by one agree above `reached`.
    const step = sunlit[a] - sunlit[b]
    const intoB = step < -1 ? sunlit[b] : reached[b]
    const intoA = step > 1 ? sunlit[a] : reached[a]
    if (reached[a] < intoB) this.shine(volume, a, b, intoB)
    if (reached[b] < intoA) this.shine(volume, b, a, intoA)
  }

  private shine({ blocks }: Volume, from: number, to: number, top: number): void {
    const lit = this.sunlit[from]
    for (let y = this.reached[from]; y < top; y++) {
      this.raise(blocks, to * WORLD_HEIGHT + y, y >= lit ? 14 : 14 - lit + y, SKY)
    }
  }

  private spreadGlow(volume: Volume, caves: boolean): void {
    const { blocks, ceiling } = volume
    const { fourOf, registry } = this.appearance
    const { glow } = registry
    const fours = new Float64Array(blocks.buffer, 0, blocks.length >> 2)
    for (let column = 0; column < ceiling.length; column++) {
      const base = column * WORLD_HEIGHT
      const end = base + ceiling[column] - MIN_Y
      for (let at = base + (caves ? 0 : this.floor[column]); at < end;) {
        const block = blocks[at++]
        if (glow[block] > 0) {
          this.light[at - 1] = (this.light[at - 1] & FULL_SKY) | glow[block]
          this.queue[this.tail++ & (QUEUE_SIZE - 1)] = at - 1
          this.shade(column, at - 1 - base)
        } else if ((at & 3) === 0) {
          while (at < end && fours[at >> 2] === fourOf[block]) at += 4
        }
      }
      if (this.tail - this.head > QUEUE_SIZE >> 3) this.flood(volume, BLOCK)
    }
    this.flood(volume, BLOCK)
  }

  private raise(blocks: Uint16Array, at: number, level: number, channel: number): void {
    const through = this.appearance.passage[blocks[at]]
    if (through === Passage.Blocks) return
    const old = this.light[at]
    if (((old >> channel) & 15) >= level) return
    this.light[at] = (old & ~(15 << channel)) | (level << channel)
    if (through !== Passage.Stops) this.queue[this.tail++ & (QUEUE_SIZE - 1)] = at
    const column = (at / WORLD_HEIGHT) | 0
    const y = at - column * WORLD_HEIGHT
    this.shade(column, y)
    if (channel === SKY && y < this.floor[column]) this.floor[column] = y
  }

  /** Notes that a cell has other light than plain daylight. */
  private shade(column: number, y: number): void {
    this.daylit[column] = Math.max(this.daylit[column], this.sunlit[column], y + 1)
  }

  private flood({ blocks, width }: Volume, channel: number): void {
    const { light, queue } = this
    const row = width * WORLD_HEIGHT
    while (this.head < this.tail) {
      const at = queue[this.head++ & (QUEUE_SIZE - 1)]
      const column = (at / WORLD_HEIGHT) | 0
      const y = at - column * WORLD_HEIGHT
      const level = ((light[at] >> channel) & 15) - 1
      if (level <= 0) continue
      if (y > 0) this.raise(blocks, at - 1, level, channel)
      if (y < WORLD_HEIGHT - 1) this.raise(blocks, at + 1, level, channel)
      // Light that leaves by the east or west side enters at the other, where it dies within the margin.
      if (column > 0) this.raise(blocks, at - WORLD_HEIGHT, level, channel)
      if (at + WORLD_HEIGHT < blocks.length) this.raise(blocks, at + WORLD_HEIGHT, level, channel)
      if (at >= row) this.raise(blocks, at - row, level, channel)
      if (at + row < blocks.length) this.raise(blocks, at + row, level, channel)
    }
    this.head = this.tail = 0
  }
}
