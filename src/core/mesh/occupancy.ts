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
/** Added to a pair of ids, these set the top bit of one that is air, or that is past the opaque ones. */
const IF_AIR = -0x10001
const IF_PAST_OPAQUE = (0x7fff - LAST_OPAQUE) * 0x10001
const TOP_BITS = 0x80008000 | 0

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

/** The bits from `first` upward. */
function bitsFrom(first: number): number {
  return first <= 0 ? -1 : first < 32 ? -1 << first : 0
}

function eightOpaque(pairs: Int32Array, at: number): boolean {
  const a = pairs[at]
  const b = pairs[at + 1]
  const c = pairs[at + 2]
  const d = pairs[at + 3]
  const air = (a + IF_AIR) | (b + IF_AIR) | (c + IF_AIR) | (d + IF_AIR)
  const other = (a + IF_PAST_OPAQUE) | (b + IF_PAST_OPAQUE) | (c + IF_PAST_OPAQUE) | (d + IF_PAST_OPAQUE)
  return ((air | other) & TOP_BITS) === 0
}

/** The kinds of eight cells, as three bytes: one for each bit of a kind. */
function eightKinds(blocks: Uint16Array, at: number, kindBits: Int32Array): number {
  return (
    kindBits[blocks[at]] |
    (kindBits[blocks[at + 1]] << 1) |
    (kindBits[blocks[at + 2]] << 2) |
    (kindBits[blocks[at + 3]] << 3) |
    (kindBits[blocks[at + 4]] << 4) |
    (kindBits[blocks[at + 5]] << 5) |
    (kindBits[blocks[at + 6]] << 6) |
    (kindBits[blocks[at + 7]] << 7)
  )
}

/** Which cells of one slab of a patch hold each kind of block, as a word per column. */
export class Occupancy {
  /** By kind. Column (x, z) of the patch is word `(z + 1) * PADDED + x + 1`. */
  readonly masks = Array.from({ length: Kind.Air }, () => new Int32Array(PADDED_COLUMNS))
  /** The height of bit 0, in cells from the bottom of the world. It is even. */
  bottom = 0
  /** The bits that are the slab's own. */
  inner = SLAB_BITS
  private kinds = 0

  has(kind: number): boolean {
    return ((this.kinds >> kind) & 1) === 1
  }

  /**
   * Reads the patch whose first column is `origin`. Cells below a column's `floor` count as solid, and so does
   * the space below the world.
   */
  read(volume: Volume, origin: number, bottom: number, floor: Int16Array, { kindBits }: Appearance): void {
    const { blocks, ceiling, width } = volume
    const pairs = new Int32Array(blocks.buffer, 0, blocks.length >> 1)
    const [solid, leaves, water, clear, shaped] = this.masks
    let anyLeaves = 0
    let anyWater = 0
    let anyClear = 0
    let anyShaped = 0
    for (let z = 0, i = 0; z < PADDED; z++) {
      for (let x = 0, column = origin + (z - 1) * width - 1; x < PADDED; x++, column++, i++) {
        const filled = ceiling[column] > MIN_Y ? ~bitsFrom(ceiling[column] - MIN_Y - bottom) : 0
        const read = filled & bitsFrom(floor[column] - bottom)
        let ones = 0
        let twos = 0
        let fours = 0
        for (let shift = 0, at = column * WORLD_HEIGHT + bottom; shift < 32; shift += 8, at += 8) {
          if (((read >>> shift) & 255) === 0 || eightOpaque(pairs, at >> 1)) continue
          const eight = eightKinds(blocks, at, kindBits)
          ones |= (eight & 255) << shift
          twos |= ((eight >> 8) & 255) << shift
          fours |= (eight >> 16) << shift
        }
        solid[i] = filled & ~((ones | twos | fours) & read)
        anyLeaves |= leaves[i] = read & ones & ~twos & ~fours
        anyWater |= water[i] = read & twos & ~ones
        anyClear |= clear[i] = read & twos & ones
        anyShaped |= shaped[i] = read & fours & ~ones
      }
    }
    this.bottom = bottom
    this.inner = SLAB_BITS & bitsFrom(-bottom)
    this.kinds = [1, anyLeaves, anyWater, anyClear, anyShaped].reduce(
      (all, any, kind) => (any ? all | (1 << kind) : all),
      0,
    )
  }
}
