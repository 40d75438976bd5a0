import { blockId, MAX_STATES } from '../../blocks/registry.ts'
import { featureSeed, hash2, mix, unit } from '../../math/hash.ts'
import { CHUNK_SIZE, forEachChunk, localOf, MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import type { Volume } from '../../voxels/volume.ts'

interface Ore {
  readonly name: string
  /** Veins are commonest halfway between these heights, and fade out towards both. */
  readonly heights: readonly [lowest: number, highest: number]
  readonly veinsPerChunk: number
  /** A vein is a walk of this many steps. */
  readonly steps: number
}

const ORES: readonly Ore[] = [
  { name: 'coal', heights: [0, 110], veinsPerChunk: 14, steps: 14 },
  { name: 'coal', heights: [70, 300], veinsPerChunk: 20, steps: 14 },
  { name: 'copper', heights: [-16, 100], veinsPerChunk: 11, steps: 10 },
  { name: 'iron', heights: [-56, 84], veinsPerChunk: 14, steps: 7 },
  { name: 'iron', heights: [80, 320], veinsPerChunk: 24, steps: 7 },
  { name: 'gold', heights: [-64, 32], veinsPerChunk: 4.5, steps: 7 },
  { name: 'lapis', heights: [-48, 48], veinsPerChunk: 4, steps: 6 },
  { name: 'redstone', heights: [-130, 14], veinsPerChunk: 13, steps: 7 },
  { name: 'diamond', heights: [-130, 14], veinsPerChunk: 8, steps: 4 },
  { name: 'emerald', heights: [90, 320], veinsPerChunk: 16, steps: 1 },
]

/** Per block: 1 for rock that holds an ore's plain form, 2 for its deepslate form, 0 for none. */
const HOST = new Uint8Array(MAX_STATES)
for (const name of ['stone', 'granite', 'diorite', 'andesite']) HOST[blockId(name)] = 1
for (const name of ['deepslate', 'tuff']) HOST[blockId(name)] = 2

/** Ore keeps this far under the ground, so that a mountain has one colour from near and from far. */
const BURIED = 2

export function createOres(richness: number, seed: string): (volume: Volume) => void {
  const seams = ORES.map((ore) => ({
    ...ore,
    seed: featureSeed(seed, `ores/${ore.name}/${ore.heights[0]}`),
    forms: [0, blockId(`${ore.name}_ore`), blockId(`deepslate_${ore.name}_ore`)],
  }))
  return (volume) => {
    const summit = volume.ground.reduce((a, b) => Math.max(a, b))
    for (const { seed, heights, veinsPerChunk, steps, forms } of seams) {
      const [lowest, highest] = heights
      if (lowest > summit) continue
      forEachChunk(volume, (chunkX, chunkZ) => {
        const chunkHash = hash2(seed, chunkX, chunkZ)
        const veins = Math.floor(veinsPerChunk * richness + unit(chunkHash))
        for (let vein = 1; vein <= veins; vein++) {
          const hash = mix(chunkHash + vein)
          const y = lowest + ((((hash & 0xfff) + ((hash >>> 12) & 0xfff)) * (highest - lowest)) >> 13)
          if (y >= MIN_Y && y <= summit) drawVein(volume, chunkX, chunkZ, y, hash, steps, forms)
        }
      })
    }
  }
}

/** A vein that leaves its chunk comes back in on the other side, so no chunk needs its neighbours' veins. */
function drawVein(
  volume: Volume,
  chunkX: number,
  chunkZ: number,
  startY: number,
  hash: number,
  steps: number,
  forms: readonly number[],
): void {
  const { blocks, ground } = volume
  // The walk keeps to a box two or three blocks wide, so it makes a lump rather than a thread.
  const span = steps > 8 ? 3 : 2
  let turns = mix(hash)
  let dx = 0
  let dy = 0
  let dz = 0
  for (let step = 0; step < steps; step++, turns >>>= 2) {
    const x = chunkX * CHUNK_SIZE + localOf((hash >>> 24) + dx)
    const z = chunkZ * CHUNK_SIZE + localOf((hash >>> 28) + dz)
    const y = startY + dy
    const axis = (turns & 3) === 3 ? step % 3 : turns & 3
    if (axis === 0) dx = (dx + 1) % span
    else if (axis === 1) dy = (dy + 1) % span
    else dz = (dz + 1) % span
    if (x < volume.x0 || x >= volume.x1 || z < volume.z0 || z >= volume.z1) continue
    const column = volume.column(x, z)
    if (y > ground[column] - BURIED) continue
    const at = column * WORLD_HEIGHT + y - MIN_Y
    const host = HOST[blocks[at]]
    if (host !== 0) blocks[at] = forms[host]
  }
}
