import computeMesh from 'ao-mesher'
import ndarray from 'ndarray'
import { builtInBlock } from '../src/core/blocks/registry.ts'
import { Form } from '../src/core/blocks/types.ts'
import { grow, type Area } from '../src/core/math/geometry.ts'
import { CHUNK_SIZE, chunkArea, forEachChunk, MIN_Y } from '../src/core/voxels/coords.ts'
import type { Volume } from '../src/core/voxels/volume.ts'

const OPAQUE_BIT = 1 << 15
const VERTEX_BYTES = 8
const QUAD_BYTES = 6 * VERTEX_BYTES
const PADDED = CHUNK_SIZE + 2

/** Each chunk of an area in ao-mesher's own format, cropped to its occupied height. */
export function preparePeer(volume: Volume, area: Area): object[] {
  const chunks: object[] = []
  forEachChunk(area, (chunkX, chunkZ) => {
    const { x0, z0, x1, z1 } = grow(chunkArea(chunkX, chunkZ), 1)
    let top = MIN_Y
    for (let z = z0; z < z1; z++) {
      for (let x = x0; x < x1; x++) {
        for (let y = volume.ceiling[volume.column(x, z)]; y > top; y--)
          if (volume.get(x, y - 1, z) !== 0) top = y
      }
    }
    // One layer below the world and two above it, since a cell's faces are those on its lower sides.
    const height = top - MIN_Y + 3
    const voxels = new Uint16Array(PADDED * PADDED * height)
    for (let i = 0; i < voxels.length; i++) {
      const column = Math.floor(i / height)
      const y = Math.max(MIN_Y - 1 + (i % height), MIN_Y)
      const block = volume.get(x0 + (column % PADDED), y, z0 + Math.floor(column / PADDED))
      voxels[i] = builtInBlock(block).shape.form === Form.Opaque ? block | OPAQUE_BIT : block
    }
    chunks.push(ndarray(voxels, [PADDED, PADDED, height]))
  })
  return chunks
}

export function runPeer(chunks: readonly object[]): (Uint8Array | null)[] {
  return chunks.map((chunk) => computeMesh(chunk))
}

export function measurePeer(meshes: readonly (Uint8Array | null)[]): { quads: number; area: number } {
  const total = { quads: 0, area: 0 }
  for (const mesh of meshes) {
    for (let at = 0; mesh && at < mesh.length; at += QUAD_BYTES) {
      // The first three vertices are a right triangle that spans the quad. Coordinates wrap at 256.
      const spans = [0, 1, 2].map((axis) => {
        const [a, b, c] = [0, 1, 2].map((vertex) => mesh[at + vertex * VERTEX_BYTES + axis])
        const span = Math.max(a, b, c) - Math.min(a, b, c)
        return Math.min(span, 256 - span) || 1
      })
      total.quads++
      total.area += spans[0] * spans[1] * spans[2]
    }
  }
  return total
}
