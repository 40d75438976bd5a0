import { Generator } from '../src/core/generate/generator.ts'
import { CHUNK_SIZE, chunkArea } from '../src/core/voxels/coords.ts'
import { Volume } from '../src/core/voxels/volume.ts'
import { drawReference } from './referenceGenerator.ts'
import { check, race, time } from './timing.ts'
import { aroundSpawn, DEFAULT_WORLD, withSeed } from './world.ts'

const SIDE = 256
const CHUNKS = (SIDE / CHUNK_SIZE) ** 2
const MOST_DIFFERING = 0.15

/** Our generator against the plain reference, each with empty caches. */
export function measureGenerating(): Record<string, number> {
  const area = aroundSpawn(SIDE)
  const ours = new Volume(area)
  const plain = new Volume(area)
  let caveAir = 0
  const best = race(5, {
    ours() {
      ours.reset(area.x0, area.z0)
      return time(() => new Generator().draw(DEFAULT_WORLD, ours))
    },
    plain() {
      // Another seed empties the reference's caches.
      drawReference(withSeed('another'), new Volume(chunkArea(0, 0)))
      plain.reset(area.x0, area.z0)
      return time(() => ({ caveAir } = drawReference(DEFAULT_WORLD, plain)))
    },
  })
  const differing = ours.blocks.reduce((count, block, i) => count + Number(block !== plain.blocks[i]), 0)
  check(differing <= caveAir * MOST_DIFFERING, `${differing} voxels differ, against ${caveAir} of cave air`)
  return {
    generateSpeedup: best.plain / best.ours,
    differingShareOfCaveAir: differing / caveAir,
    generateMicrosecondsPerChunk: (best.ours * 1000) / CHUNKS,
  }
}
