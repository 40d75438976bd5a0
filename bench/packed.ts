import { forEachChunk } from '../src/core/voxels/coords.ts'
import { LazyVolume } from '../src/core/voxels/lazyVolume.ts'
import { packChunk, type PackedChunk } from '../src/core/voxels/packedChunk.ts'
import type { Volume } from '../src/core/voxels/volume.ts'

/** A square volume of whole chunks, packed as the lighting takes it. */
export function packedCopy(volume: Volume): LazyVolume {
  const packed = new LazyVolume(volume.width)
  const chunks: PackedChunk[] = []
  forEachChunk(volume, (x, z) => chunks.push(packChunk(volume, x, z)))
  packed.moveTo(volume.x0, volume.z0)
  packed.load(chunks)
  return packed
}
