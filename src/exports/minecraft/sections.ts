/**
 * A chunk's list of sections, straight to NBT bytes. It is nearly all of a world, and an NBT library takes ten times
 * as long over it, making an object of each palette entry and a BigInt of each long.
 *
 *   sections: [{ Y: byte, block_states: { palette: [{ Name, Properties }], data: longs }, biomes: { palette, data } }]
 *
 * `data` holds places in the palette, x fastest and y slowest, the low bits first. None spans two longs, and a palette
 * of one entry has no data.
 */
import { strToU8 } from 'fflate'
import { TAG } from 'nbtify'
import type { BlockState } from '../../core/blocks/state.ts'
import { joinBytes } from '../../core/formats/files.ts'

const LEAST_BLOCK_BITS = 4
const END = Uint8Array.of(TAG.END)

/** Only for the names of blocks and biomes, which are short and in ASCII. */
function string(text: string): Uint8Array {
  return joinBytes([Uint8Array.of(text.length >> 8, text.length), strToU8(text)])
}

function tag(type: TAG, name: string, ...content: Uint8Array[]): Uint8Array {
  return joinBytes([Uint8Array.of(type), string(name), ...content])
}

const SECTIONS = tag(TAG.LIST, 'sections', Uint8Array.of(TAG.COMPOUND))
const Y = tag(TAG.BYTE, 'Y')
const BLOCKS = tag(TAG.COMPOUND, 'block_states', tag(TAG.LIST, 'palette', Uint8Array.of(TAG.COMPOUND)))
const BIOMES = tag(TAG.COMPOUND, 'biomes', tag(TAG.LIST, 'palette', Uint8Array.of(TAG.STRING)))
const DATA = tag(TAG.LONG_ARRAY, 'data')

export function blockEntry({ name, properties }: BlockState): Uint8Array {
  const pairs = Object.entries(properties).map(([key, value]) => tag(TAG.STRING, key, string(value)))
  const listed = pairs.length > 0 ? [tag(TAG.COMPOUND, 'Properties', ...pairs, END)] : []
  return joinBytes([tag(TAG.STRING, 'Name', string(name)), ...listed, END])
}

export const biomeEntry = string

/** Entries as `blockEntry` or `biomeEntry` give them, and a place among them for each cell. */
export interface Container {
  readonly palette: readonly Uint8Array[]
  readonly cells: Uint16Array
}

export class SectionWriter {
  private bytes = new Uint8Array(1 << 16)
  private view = new DataView(this.bytes.buffer)
  private at = 0
  /** The first section's biomes, which the others repeat. */
  private biomes: Uint8Array | undefined

  /** `head` is the NBT of the rest of the chunk. */
  begin(head: Uint8Array, count: number): void {
    this.at = 0
    this.biomes = undefined
    this.put(head.subarray(0, -1))
    this.put(SECTIONS)
    this.putInt(count)
  }

  add(sectionY: number, blocks: Container, biomes: Container): void {
    this.put(Y)
    this.bytes[this.at++] = sectionY
    this.putContainer(BLOCKS, blocks, LEAST_BLOCK_BITS)
    const start = this.at
    if (this.biomes) this.put(this.biomes)
    else this.putContainer(BIOMES, biomes, 1)
    this.biomes ??= this.bytes.subarray(start, this.at)
    this.bytes[this.at++] = TAG.END
  }

  /** The chunk's NBT, which lasts until the next is begun. */
  finish(): Uint8Array {
    this.put(END)
    return this.bytes.subarray(0, this.at)
  }

  /** Leaves a few bytes more, for the numbers that follow. */
  private reserve(length: number): void {
    if (this.at + length + 8 <= this.bytes.length) return
    const bytes = new Uint8Array(2 * (this.at + length + 8))
    bytes.set(this.bytes)
    this.bytes = bytes
    this.view = new DataView(bytes.buffer)
  }

  private put(bytes: Uint8Array): void {
    this.reserve(bytes.length)
    this.bytes.set(bytes, this.at)
    this.at += bytes.length
  }

  private putInt(value: number): void {
    this.view.setInt32(this.at, value)
    this.at += 4
  }

  private putContainer(start: Uint8Array, { palette, cells }: Container, leastBits: number): void {
    this.put(start)
    this.putInt(palette.length)
    for (const entry of palette) this.put(entry)
    if (palette.length > 1) this.putLongs(cells, Math.max(leastBits, 32 - Math.clz32(palette.length - 1)))
    this.bytes[this.at++] = TAG.END
  }

  private putLongs(cells: Uint16Array, bits: number): void {
    const perLong = Math.floor(64 / bits)
    const longs = Math.ceil(cells.length / perLong)
    this.put(DATA)
    this.putInt(longs)
    this.reserve(longs * 8)
    const { view } = this
    for (let i = 0, at = this.at; i < cells.length; at += 8) {
      const end = Math.min(i + perLong, cells.length)
      let low = 0
      let high = 0
      let shift = 0
      for (; i < end && shift < 32; shift += bits) low |= cells[i++] << shift
      if (shift > 32) high = cells[i - 1] >> (32 + bits - shift)
      for (shift -= 32; i < end; shift += bits) high |= cells[i++] << shift
      view.setInt32(at, high)
      view.setInt32(at + 4, low)
    }
    this.at += longs * 8
  }
}
