import { AIR, blockId } from '../../blocks/registry.ts'
import { grow } from '../../math/geometry.ts'
import { featureSeed, hash2, mix, unit } from '../../math/hash.ts'
import { CHUNK_SIZE, forEachChunk, MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import type { Volume } from '../../voxels/volume.ts'
import { CAVE_FLOOR } from './excavation.ts'

const [STONE, DEEPSLATE, GRAVEL, LAVA] = ['stone', 'deepslate', 'gravel', 'lava'].map(blockId)
const HIGH_ROCKS = ['granite', 'diorite', 'andesite', 'granite', 'diorite', 'andesite', 'dirt', 'gravel'].map(
  blockId,
)
const DEEP_ROCKS = ['tuff', 'tuff', 'tuff', 'gravel'].map(blockId)

const MOST_PER_CHUNK = 4
const HIGHEST = 100
const LARGEST_RADIUS = 4
/** Pockets keep this far under the ground. */
const BURIED = 5

/** Lens-shaped patches of other rock. They come after the caves, so that gravel is left out where it would hang. */
export function createPockets(amount: number, worldSeed: string): (volume: Volume) => void {
  const seed = featureSeed(worldSeed, 'pockets')
  return (volume) => {
    forEachChunk(grow(volume, LARGEST_RADIUS), (chunkX, chunkZ) => {
      const chunkHash = hash2(seed, chunkX, chunkZ)
      const count = Math.floor(MOST_PER_CHUNK * amount + unit(chunkHash))
      for (let pocket = 1; pocket <= count; pocket++) {
        const place = mix(chunkHash + pocket)
        const look = mix(place)
        const x = chunkX * CHUNK_SIZE + (place & 15)
        const z = chunkZ * CHUNK_SIZE + ((place >> 4) & 15)
        const y = CAVE_FLOOR + unit(place) * (HIGHEST - CAVE_FLOOR)
        const rocks = y < 0 ? DEEP_ROCKS : HIGH_ROCKS
        drawPocket(
          volume,
          x,
          y,
          z,
          LARGEST_RADIUS * (0.6 + 0.4 * unit(look)),
          rocks[(look & 0xff) % rocks.length],
        )
      }
    })
  }
}

function drawPocket(volume: Volume, cx: number, cy: number, cz: number, radius: number, rock: number): void {
  const { blocks, ground } = volume
  const reach = Math.floor(radius)
  const xEnd = Math.min(cx + reach + 1, volume.x1)
  const zEnd = Math.min(cz + reach + 1, volume.z1)
  for (let z = Math.max(cz - reach, volume.z0); z < zEnd; z++) {
    for (let x = Math.max(cx - reach, volume.x0); x < xEnd; x++) {
      const half = (0.7 * (radius * radius - (x - cx) * (x - cx) - (z - cz) * (z - cz))) / radius
      if (half <= 0) continue
      const column = volume.column(x, z)
      const base = column * WORLD_HEIGHT - MIN_Y
      const last = base + Math.min(Math.floor(cy + half), ground[column] - BURIED)
      for (let at = base + Math.max(Math.ceil(cy - half), CAVE_FLOOR); at <= last; at++) {
        if (blocks[at] !== STONE && blocks[at] !== DEEPSLATE) continue
        if (rock !== GRAVEL || (blocks[at - 1] !== AIR && blocks[at - 1] !== LAVA)) blocks[at] = rock
      }
    }
  }
}
