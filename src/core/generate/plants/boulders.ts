import { AIR, blockId } from '../../blocks/registry.ts'
import { contains, grow } from '../../math/geometry.ts'
import { createRandom, featureSeed, hash2, hash3, mix, unit, type Random } from '../../math/hash.ts'
import { lerp } from '../../math/scalar.ts'
import { CHUNK_SIZE, forEachChunk } from '../../voxels/coords.ts'
import type { Volume } from '../../voxels/volume.ts'
import { nearestNode } from '../grid.ts'
import { isWild, type Surface } from '../samples.ts'
import { SECOND_COVER } from './cover.ts'
import type { PlantSettings } from './settings.ts'

const REACH = 3
const STEEPEST = 0.8
const DAMP = 0.45
const BARE = ['stone', 'stone', 'andesite', 'cobblestone'].map(blockId)
const MOSSY = ['stone', 'mossy_cobblestone', 'andesite', 'mossy_cobblestone'].map(blockId)

/** At most one to a chunk. The returned function takes a surface that covers the volume and its margin. */
export function createBoulders(
  { trees, rows }: PlantSettings,
  worldSeed: string,
): (volume: Volume, surface: Surface) => void {
  const seed = featureSeed(worldSeed, 'boulders')
  const chances = rows.map(({ cover, secondCover, coverDensity }) => {
    const weight = cover === 'boulders' ? 1 : secondCover === 'boulders' ? SECOND_COVER : 0
    return weight * coverDensity * trees.cover
  })
  return (volume, surface) => {
    const area = grow(volume, REACH)
    forEachChunk(area, (chunkX, chunkZ) => {
      const hash = hash2(seed, chunkX, chunkZ)
      const x = chunkX * CHUNK_SIZE + (hash & 15)
      const z = chunkZ * CHUNK_SIZE + ((hash >> 4) & 15)
      if (!contains(area, x, z)) return
      const at = nearestNode(surface.grid, x, z)
      if (unit(hash) >= chances[surface.biome[at]] || surface.slope[at] > STEEPEST || !isWild(surface, at))
        return
      drawBoulder(volume, surface, x, z, createRandom(mix(hash)))
    })
  }
}

/** Each column is piled up from its own ground, so no part can hang in the air. */
function drawBoulder(volume: Volume, surface: Surface, cx: number, cz: number, random: Random): void {
  const centre = nearestNode(surface.grid, cx, cz)
  const size = lerp(1.3, REACH, random() * random())
  const [radiusX, radiusZ, rise] = [
    size * lerp(0.8, 1.1, random()),
    size * lerp(0.8, 1.1, random()),
    size + random(),
  ]
  const [offsetX, offsetZ] = [random() - 0.5, random() - 0.5]
  const rocks = surface.humidity[centre] > DAMP ? MOSSY : BARE
  for (let z = cz - REACH; z <= cz + REACH; z++) {
    for (let x = cx - REACH; x <= cx + REACH; x++) {
      const dx = (x - cx - offsetX) / radiusX
      const dz = (z - cz - offsetZ) / radiusZ
      const spare = 1 - dx * dx - dz * dz
      if (spare <= 0 || !contains(volume, x, z)) continue
      const at = nearestNode(surface.grid, x, z)
      const ground = surface.height[at]
      if (!isWild(surface, at) || volume.get(x, ground, z) === AIR) continue
      const top = Math.min(surface.height[centre], ground + 1) + Math.round(rise * Math.sqrt(spare))
      for (let y = ground + 1; y <= top && volume.get(x, y, z) === AIR; y++) {
        volume.set(x, y, z, rocks[hash3(0, x, y, z) & 3])
      }
    }
  }
}
