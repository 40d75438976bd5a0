import type { Volume } from '../voxels/volume.ts'

/** The light of a volume. Heights count cells from the bottom of the world. */
export interface LightMap {
  /** Per cell, indexed as the volume's blocks: sky light in the high four bits, block light in the low. */
  readonly light: Uint8Array
  /** Per column: cells below this are taken for stone, as they cannot be seen from outside. */
  readonly floor: Int16Array
  /** Per column: every open cell from this one up has full daylight and no lamplight. */
  readonly daylit: Int16Array
}

/** A square of a volume that is being meshed. */
export interface Patch {
  readonly volume: Volume
  readonly light: Uint8Array
  /** Per column of the padded patch: the highest `daylit` of it and the eight around it. */
  readonly daylit: Int16Array
  /** The index of its first column in the volume. */
  readonly origin: number
  /** Its place in the tile, in blocks. */
  readonly x: number
  readonly z: number
}
