import { BlockRegistry } from '../../../src/core/blocks/registry.ts'
import { NO_EDITS } from '../../../src/core/document/edits.ts'
import { Draft } from '../../../src/core/edit/draft.ts'
import type { World } from '../../../src/core/edit/section.ts'
import { chunkArea, MIN_Y } from '../../../src/core/voxels/coords.ts'
import { packChunk, type PackedChunk } from '../../../src/core/voxels/packedChunk.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'

export const registry = new BlockRegistry()

/** Stone up to y = 0, with the blocks that `above` names on each column. */
export function worldOf(above: (x: number, z: number) => string[]): World {
  const chunks = new Map<string, PackedChunk>()
  function make(chunkX: number, chunkZ: number) {
    const volume = new Volume(chunkArea(chunkX, chunkZ))
    for (let z = volume.z0; z < volume.z1; z++) {
      for (let x = volume.x0; x < volume.x1; x++) {
        volume.fill(x, z, MIN_Y, 1, registry.id('stone'))
        above(x, z).forEach((state, i) => volume.set(x, i + 1, z, registry.id(state)))
      }
    }
    return packChunk(volume, chunkX, chunkZ)
  }
  function chunkAt(x: number, z: number) {
    const key = `${x >> 4},${z >> 4}`
    if (!chunks.has(key)) chunks.set(key, make(x >> 4, z >> 4))
    return chunks.get(key)!
  }
  return { registry, edits: NO_EDITS, chunkAt }
}

/** With one column of blocks at the origin. */
export const draftOf = (...column: string[]) =>
  new Draft(worldOf((x, z) => (x === 0 && z === 0 ? column : [])))
