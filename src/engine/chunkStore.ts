import QuickLRU from 'quick-lru'
import type { WorldInput } from '../core/document/document.ts'
import type { Generator } from '../core/generate/generator.ts'
import { gridOver } from '../core/generate/grid.ts'
import { groundMargin, treeReach } from '../core/generate/plants/stocks.ts'
import { activeShaping } from '../core/generate/shaping/active.ts'
import { grow, union, type Area } from '../core/math/geometry.ts'
import { chunkArea, chunkKey, forEachChunk, WORLD_HEIGHT } from '../core/voxels/coords.ts'
import { packChunk, repackChunk, unpackChunk, type PackedChunk } from '../core/voxels/packedChunk.ts'
import { Volume } from '../core/voxels/volume.ts'

/** A chunk's blocks come from the ground that its trees see, and this much more for their footing and banks. */
const BANK_MARGIN = 4

/** Room for the runs of nearly any chunk. */
const SPARE_RUNS = 8192

interface Finished {
  readonly chunk: PackedChunk
  /** What shaping had done to it. */
  readonly signature: string
}

/** The bare ground is kept as a finished chunk, and what takes its plants and buildings off again. */
interface Bare extends Finished {
  readonly undo: PackedChunk
}

/** Something for each chunk, for as long as a key holds. */
class ChunkCache<Value> {
  private key = ''
  private readonly chunks: QuickLRU<number, Value>

  constructor(capacity: number) {
    this.chunks = new QuickLRU({ maxSize: capacity })
  }

  under(key: string): QuickLRU<number, Value> {
    if (key !== this.key) this.chunks.clear()
    this.key = key
    return this.chunks
  }
}

/** The smallest area that holds every chunk of `area` that is not known. */
function missingFrom(known: QuickLRU<number, Finished>, area: Area): Area | undefined {
  let missing: Area | undefined
  forEachChunk(area, (x, z) => {
    if (!known.get(chunkKey(x, z))) missing = union(missing ?? chunkArea(x, z), chunkArea(x, z))
  })
  return missing
}

/** Generates chunks on demand and remembers them, bare and finished: a change of trees carves no cave again. */
export class ChunkStore {
  private readonly generator: Generator
  private readonly bare: ChunkCache<Bare>
  private readonly finished: ChunkCache<Finished>
  private readonly signatures: ChunkCache<string>
  private readonly spares: Int32Array[] = []
  private memory = new ArrayBuffer(0)

  constructor(generator: Generator, capacity: number) {
    this.generator = generator
    this.bare = new ChunkCache(capacity)
    this.finished = new ChunkCache(capacity)
    this.signatures = new ChunkCache(capacity * 4)
  }

  /** The chunks that an area touches, row by row. They must number fewer than the store's capacity. */
  chunksIn(input: WorldInput, area: Area): PackedChunk[] {
    const { near, ground } = this.generator.keys(input)
    const finished = this.finished.under(near)
    const bare = this.bare.under(ground)
    const signatureOf = this.signer(input, ground)
    forEachChunk(area, (x, z) => {
      for (const cache of [finished, bare]) {
        const known = cache.peek(chunkKey(x, z))
        if (known && known.signature !== signatureOf(x, z)) cache.delete(chunkKey(x, z))
      }
    })
    const missing = missingFrom(finished, area)
    if (missing) {
      const volume = this.groundOf(input, missing, bare)
      const grounds: PackedChunk[] = []
      forEachChunk(missing, (x, z) => {
        grounds.push(packChunk(volume, x, z, (this.spares[grounds.length] ??= new Int32Array(SPARE_RUNS))))
      })
      volume.untouch()
      this.generator.drawLife(input, volume)
      for (const under of grounds) {
        const { chunk, undo } = repackChunk(volume, under)
        const key = chunkKey(chunk.chunkX, chunk.chunkZ)
        const signature = signatureOf(chunk.chunkX, chunk.chunkZ)
        finished.set(key, { chunk, signature })
        bare.set(key, { chunk, undo, signature })
      }
    }
    const chunks: PackedChunk[] = []
    forEachChunk(area, (x, z) => chunks.push(finished.get(chunkKey(x, z))!.chunk))
    return chunks
  }

  /** Names what shaping has done to the chunks that an area touches. */
  signature(input: WorldInput, area: Area): string {
    const signatureOf = this.signer(input, this.generator.keys(input).ground)
    const names: string[] = []
    forEachChunk(area, (x, z) => names.push(signatureOf(x, z)))
    return names.join()
  }

  private signer(input: WorldInput, groundKey: string): (chunkX: number, chunkZ: number) => string {
    const margin = groundMargin(treeReach(input)) + BANK_MARGIN
    const known = this.signatures.under(`${groundKey} ${activeShaping(input).key} ${margin}`)
    return (x, z) => {
      let signature = known.get(chunkKey(x, z))
      if (signature === undefined) {
        signature = this.generator.signature(input, gridOver(grow(chunkArea(x, z), margin)))
        known.set(chunkKey(x, z), signature)
      }
      return signature
    }
  }

  private groundOf(input: WorldInput, area: Area, bare: QuickLRU<number, Bare>): Volume {
    const bytes = (area.x1 - area.x0) * (area.z1 - area.z0) * WORLD_HEIGHT * 2
    if (bytes > this.memory.byteLength) this.memory = new ArrayBuffer(bytes)
    const volume = new Volume(area, this.memory)
    if (missingFrom(bare, area)) {
      this.generator.drawGround(input, volume)
    } else {
      forEachChunk(area, (x, z) => {
        const { chunk, undo } = bare.get(chunkKey(x, z))!
        unpackChunk(chunk, volume)
        unpackChunk(undo, volume)
      })
    }
    return volume
  }
}
