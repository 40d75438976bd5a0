import { quadCount } from '../core/mesh/quads.ts'
import { packedBytes } from '../core/voxels/packedChunk.ts'
import type { Tile } from './tiles.ts'

/** How far the picture is from the document, and what it holds. */
export interface EngineStatus {
  /** False once every tile in view matches the document. */
  readonly busy: boolean
  /** The share of the wanted tiles that are shown, 0 to 1. */
  readonly progress: number
  /** Tiles waiting for a worker or being made. */
  readonly queue: number
  readonly workers: number
  readonly tiles: number
  /** Chunks held at full detail. */
  readonly chunks: number
  readonly quads: number
  readonly meshBytes: number
  readonly voxelBytes: number
  /** Why the world cannot be drawn, if it cannot. */
  readonly failure?: string
}

type Contents = Pick<EngineStatus, 'tiles' | 'chunks' | 'quads' | 'meshBytes' | 'voxelBytes'>

export function contentsOf(tiles: Iterable<Tile>): Contents {
  const total = { tiles: 0, chunks: 0, quads: 0, meshBytes: 0, voxelBytes: 0 }
  for (const { mesh, chunks } of tiles) {
    total.tiles++
    total.chunks += chunks.length
    total.quads += quadCount(mesh)
    total.meshBytes += mesh.words.byteLength
    for (const chunk of chunks) total.voxelBytes += packedBytes(chunk)
  }
  return total
}
