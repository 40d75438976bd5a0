/**
 * Which cells of one slab of a patch hold each kind of block, as a word per column.
 * The meshers' working arrays are constants of their modules, which JavaScript engines index far faster than fields.
 */
import { LAST_OPAQUE } from '../blocks/registry.ts'
import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import type { Volume } from '../voxels/volume.ts'
import { Kind, type Appearance } from './appearance.ts'

/** The side of the square that is meshed at once, so that a row of faces fits one word. */
export const PATCH = 32
/** With the ring of columns around it. */
export const PADDED = PATCH + 2
export const PADDED_COLUMNS = PADDED * PADDED
/** Cells per slab. A word holds them in bits 1 to 30, between the cell below and the cell above. */
export const SLAB = 30
const SLAB_BITS = 0x7ffffffe
/** Less one each, a pair of ids has none of these bits only if both are opaque. Rock and soil all pass. */
const ONE_EACH = 0x10001
const HIGH_BITS = Math.imul(0x10000 - (1 << (31 - Math.clz32(LAST_OPAQUE))), ONE_EACH)

const solid = new Int32Array(PADDED_COLUMNS)
const leaves = new Int32Array(PADDED_COLUMNS)
const water = new Int32Array(PADDED_COLUMNS)
const clear = new Int32Array(PADDED_COLUMNS)
const shaped = new Int32Array(PADDED_COLUMNS)
const MASKS = [solid, leaves, water, clear, shaped]

export interface Slab {
  /** By kind, until the next slab is read. Column (x, z) of the patch is word `(z + 1) * PADDED + x + 1`. */
  readonly masks: readonly Int32Array[]
  /** The height of bit 0, in cells from the bottom of the world. It is even. */
  readonly bottom: number
  /** The bits that are the slab's own. */
  readonly inner: number
  /** A bit for each kind that it holds. */
  readonly kinds: number
}

export function holds({ kinds }: Slab, kind: number): boolean {
  return ((kinds >> kind) & 1) === 1
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

/** The bits from `first` upward. */
function bitsFrom(first: number): number {
  return first <= 0 ? -1 : first < 32 ? -1 << first : 0
}

/** 0 only if the eight cells from a pair on are all opaque. */
function doubts(pairs: Int32Array, at: number): number {
  const first = (pairs[at] - ONE_EACH) | (pairs[(at + 1) | 0] - ONE_EACH)
  return (first | (pairs[(at + 2) | 0] - ONE_EACH) | (pairs[(at + 3) | 0] - ONE_EACH)) & HIGH_BITS
}

function allOpaque(pairs: Int32Array, at: number): boolean {
  const lower = doubts(pairs, at) | doubts(pairs, (at + 4) | 0)
  return (lower | doubts(pairs, (at + 8) | 0) | doubts(pairs, (at + 12) | 0)) === 0
}

/** The kinds of a pair of cells, as two bits in each of three bytes: a byte for each bit of a kind. */
function twoKinds(pair: number, kindBits: Int32Array): number {
  return kindBits[pair & 0xffff] | (kindBits[pair >>> 16] << 1)
}

/**
 * Reads the patch whose first column is `origin`. Cells below a column's `floor` count as solid, and so does
 * the space below the world.
 */
export function readSlab(
  { blocks, ceiling, width }: Volume,
  origin: number,
  bottom: number,
  floor: Int16Array,
  { kindBits }: Appearance,
): Slab {
  const pairs = new Int32Array(blocks.buffer, 0, blocks.length >> 1)
  for (const mask of MASKS) mask.fill(0)
  let kinds = 1 << Kind.Solid
  for (let z = 0, i = 0; z < PADDED; z++) {
    for (let x = 0, column = origin + (z - 1) * width - 1; x < PADDED; x++, column++, i++) {
      const height = ceiling[column] - MIN_Y
      if (height <= bottom || height === 0) continue
      const filled = ~bitsFrom(height - bottom)
      const read = filled & bitsFrom(floor[column] - bottom)
      const first = (Math.imul(column, WORLD_HEIGHT) + bottom) >> 1
      if (read === 0 || (read === -1 && allOpaque(pairs, first))) {
        solid[i] = filled
        continue
      }
      let ones = 0
      let twos = 0
      let fours = 0
      for (let shift = 0, at = first; shift < 32; shift += 8, at += 4) {
        if (((read >>> shift) & 255) === 0 || doubts(pairs, at) === 0) continue
        const eight =
          twoKinds(pairs[at], kindBits) |
          (twoKinds(pairs[at + 1], kindBits) << 2) |
          (twoKinds(pairs[at + 2], kindBits) << 4) |
          (twoKinds(pairs[at + 3], kindBits) << 6)
        ones |= (eight & 255) << shift
        twos |= ((eight >> 8) & 255) << shift
        fours |= (eight >> 16) << shift
      }
      solid[i] = filled & ~((ones | twos | fours) & read)
      if (((twos | (ones ^ fours)) & read) === 0) continue
      if ((leaves[i] = read & ones & ~twos & ~fours)) kinds |= 1 << Kind.Leaves
      if ((water[i] = read & twos & ~ones)) kinds |= 1 << Kind.StillWater
      if ((clear[i] = read & twos & ones)) kinds |= 1 << Kind.Clear
      if ((shaped[i] = read & fours & ~ones)) kinds |= 1 << Kind.Shaped
    }
  }
  return { masks: MASKS, bottom, inner: SLAB_BITS & bitsFrom(-bottom), kinds }
}
