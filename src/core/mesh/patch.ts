import type { Volume } from '../voxels/volume.ts'

/** A square of a volume that is being meshed. */
export interface Patch {
  readonly volume: Volume
  /** As in `Lighting`. */
  readonly light: Uint8Array
  /** The index of its first column in the volume. */
  readonly origin: number
  /** Its place in the tile, in blocks. */
  readonly x: number
  readonly z: number
}
