import type { Vec3 } from '../math/geometry.ts'
import type { StampUse } from './stampUse.ts'

/** A box of blocks, out of the world. Never written to once made. */
export interface Clip {
  readonly size: Vec3
  /** Block states by name, air left out. */
  readonly palette: readonly string[]
  /** Height is the fastest axis, then x. Each is 0 for air, or else a palette index plus one. */
  readonly cells: Uint16Array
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
