import type { Vec3 } from '../math/geometry.ts'
import type { StampUse } from './stampUse.ts'

/** A box of blocks, out of the world. Never written to once made. */
export interface Clip {
  readonly size: Vec3
  /** Block states by name, air left out. */
  readonly palette: readonly string[]
  /** Height is the fastest axis, then x. Each is 0 for air, or else a palette index plus one. */
  readonly cells: Uint16Array
  /** Of a model from a file, and of no other clip: from the point that it is pasted at to its lowest corner. */
  readonly offset?: Vec3
  /** Of a model that was made of colours: that of each palette entry, as 0xrrggbb. A state may then be there twice. */
  readonly colours?: readonly number[]
}

/** A clip that is kept in the project under a name. */
export interface Stamp {
  readonly name: string
  readonly clip: Clip
  readonly use?: StampUse
}

/** The most blocks that one operation may span, and the longest side that it may have. */
export const MOST_BLOCKS = 4_194_304
export const LONGEST_SIDE = 512
export const LONGEST_STAMP_NAME = 60
/** A stamp from a file may be larger than one operation: 512 x 256 x 512, or the like. */
export const MOST_STAMP_CELLS = 2 ** 26
export const LONGEST_STAMP_SIDE = 1024

/** By cell value, air first. */
export function countCells({ palette, cells }: Clip): Uint32Array {
  const counts = new Uint32Array(palette.length + 1)
  for (let i = 0; i < cells.length; i++) counts[cells[i]]++
  return counts
}
