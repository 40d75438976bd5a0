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
export const SLAB_BITS = 0x7ffffffe
const SLABS = Math.ceil((WORLD_HEIGHT + 1) / SLAB) + 1
const KINDS = Kind.Air

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits)
}

/** Which cells of a patch hold each kind of block, as one word per column and slab. */
export class Occupancy {
  readonly words = new Int32Array(SLABS * KINDS * PADDED_COLUMNS)
  /** Per slab: a bit for each kind that it holds. */
  readonly kinds = new Uint8Array(SLABS)
  /** The slabs that can have faces. */
  firstSlab = 0
  lastSlab = -1

  /** Where a slab's words for a kind begin. Column (x, z) of the patch is `(z + 1) * PADDED + x + 1` further on. */
  start(slab: number, kind: number): number {
    return (slab * KINDS + kind) * PADDED_COLUMNS
  }

  /**
   * Reads the patch whose first column is `origin`. Cells below a column's `floor` count as solid, and so does
   * the space below the world.
   */
  read(volume: Volume, origin: number, floor: Int16Array, { kind, fourOf }: Appearance): void {
    const { blocks, ceiling, width } = volume
    const fours = new Float64Array(blocks.buffer, 0, blocks.length >> 2)
    const corner = origin - width - 1
    let low = WORLD_HEIGHT
    let high = 0
    for (let z = 0; z < PADDED; z++) {
      for (let column = corner + z * width, end = column + PADDED; column < end; column++) {
        low = Math.min(low, floor[column])
        high = Math.max(high, ceiling[column] - MIN_Y)
      }
    }
    this.firstSlab = (Math.max(low - 1, 0) / SLAB) | 0
    this.lastSlab = Math.floor((high - 1) / SLAB)
    this.words.fill(0, this.start(this.firstSlab, 0), this.start(this.lastSlab + 2, 0))
    this.kinds.fill(0)

    for (let z = 0; z < PADDED; z++) {
      for (let x = 0; x < PADDED; x++) {
        const column = corner + z * width + x
        const base = column * WORLD_HEIGHT
        const end = base + ceiling[column] - MIN_Y
        let runKind: number = end > base ? Kind.Solid : Kind.Air
        let runStart = -1
        let at = base + floor[column]
        while (at < end) {
          const block = blocks[at]
          if (kind[block] !== runKind) {
            if (runKind !== Kind.Air) this.mark(runKind, z * PADDED + x, runStart, at - base)
            runKind = kind[block]
            runStart = at - base
          }
          if ((++at & 3) === 0) {
            const four = fourOf[block]
            while (at < end && fours[at >> 2] === four) at += 4
          }
        }
        if (runKind !== Kind.Air) this.mark(runKind, z * PADDED + x, runStart, at - base)
      }
    }
  }

  private mark(kind: number, column: number, from: number, to: number): void {
    const first = Math.max(this.firstSlab, ((from - 1) / SLAB) | 0)
    for (let slab = first; slab * SLAB <= to; slab++) {
      const bottom = slab * SLAB - 1
      const below = from > bottom ? -1 << (from - bottom) : -1
      const above = to - bottom < 32 ? (1 << (to - bottom)) - 1 : -1
      this.words[(slab * KINDS + kind) * PADDED_COLUMNS + column] |= below & above
      this.kinds[slab] |= 1 << kind
    }
  }
}
