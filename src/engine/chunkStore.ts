import QuickLRU from 'quick-lru'
import type { WorldInput } from '../core/document/document.ts'
import type { Generator } from '../core/generate/generator.ts'
import { union, type Area } from '../core/math/geometry.ts'
import { chunkArea, chunkKey, forEachChunk, WORLD_HEIGHT } from '../core/voxels/coords.ts'
import { packChunk, unpackChunk, type PackedChunk } from '../core/voxels/packedChunk.ts'
import { Volume } from '../core/voxels/volume.ts'

/** Chunks for as long as their key holds. */
class ChunkCache {
  private key = ''
  private readonly chunks: QuickLRU<number, PackedChunk>

  constructor(capacity: number) {
    this.chunks = new QuickLRU({ maxSize: capacity })
  }

  under(key: string): QuickLRU<number, PackedChunk> {
    if (key !== this.key) this.chunks.clear()
    this.key = key
    return this.chunks
  }
}

/** The smallest area that holds every chunk of `area` that is not known. */
function missingFrom(known: QuickLRU<number, PackedChunk>, area: Area): Area | undefined {
  let missing: Area | undefined
  forEachChunk(area, (x, z) => {
    if (!known.get(chunkKey(x, z))) missing = union(missing ?? chunkArea(x, z), chunkArea(x, z))
  })
  return missing
}

/** Generates chunks on demand and remembers them, bare and finished: a change of trees carves no cave again. */
export class ChunkStore {
  private readonly generator: Generator
  private readonly bare: ChunkCache
  private readonly finished: ChunkCache
  private memory = new ArrayBuffer(0)

  constructor(generator: Generator, capacity: number) {
    this.generator = generator
    this.bare = new ChunkCache(capacity)
    this.finished = new ChunkCache(capacity)
  }

  /** The chunks that an area touches, row by row. They must number fewer than the store's capacity. */
  chunksIn(input: WorldInput, area: Area): PackedChunk[] {
    const finished = this.finished.under(this.generator.keys(input).near)
    const missing = missingFrom(finished, area)
    if (missing) {
      const bare = this.bare.under(this.generator.keys(input).ground)
      const volume = this.groundOf(input, missing, bare)
      volume.untouch()
      this.generator.drawLife(input, volume)
      forEachChunk(missing, (x, z) =>
        finished.set(chunkKey(x, z), packChunk(volume, x, z, bare.get(chunkKey(x, z)))),
      )
    }
    const chunks: PackedChunk[] = []
    forEachChunk(area, (x, z) => chunks.push(finished.get(chunkKey(x, z))!))
    return chunks
  }

  private groundOf(input: WorldInput, area: Area, bare: QuickLRU<number, PackedChunk>): Volume {
    const bytes = (area.x1 - area.x0) * (area.z1 - area.z0) * WORLD_HEIGHT * 2
    if (bytes > this.memory.byteLength) this.memory = new ArrayBuffer(bytes)
    const volume = new Volume(area, this.memory)
    if (missingFrom(bare, area)) {
      this.generator.drawGround(input, volume)
      forEachChunk(area, (x, z) => bare.set(chunkKey(x, z), packChunk(volume, x, z)))
    } else {
      forEachChunk(area, (x, z) => unpackChunk(bare.get(chunkKey(x, z))!, volume))
    }
    return volume
  }
}
