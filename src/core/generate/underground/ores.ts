import { blockId, MAX_STATES } from '../../blocks/registry.ts'
import { createRandom, featureSeed, hash2, mix, unit } from '../../math/hash.ts'
import { FACE_NORMALS } from '../../math/geometry.ts'
import { CHUNK_SIZE, forEachChunk, localOf, MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import type { Volume } from '../../voxels/volume.ts'

interface Ore {
  readonly name: string
  /** Veins are commonest halfway between these heights, and fade out towards both. */
  readonly heights: readonly [lowest: number, highest: number]
  readonly veinsPerChunk: number
  /** The blocks in a vein. */
  readonly size: number
}

const ORES: readonly Ore[] = [
  { name: 'coal', heights: [0, 110], veinsPerChunk: 14, size: 10 },
  { name: 'coal', heights: [70, 300], veinsPerChunk: 20, size: 10 },
  { name: 'copper', heights: [-16, 100], veinsPerChunk: 9, size: 9 },
  { name: 'iron', heights: [-56, 84], veinsPerChunk: 16, size: 5 },
  { name: 'iron', heights: [80, 320], veinsPerChunk: 24, size: 5 },
  { name: 'gold', heights: [-64, 32], veinsPerChunk: 4.5, size: 5 },
  { name: 'lapis', heights: [-48, 48], veinsPerChunk: 4, size: 5 },
  { name: 'redstone', heights: [-130, 14], veinsPerChunk: 13, size: 5 },
  { name: 'diamond', heights: [-130, 14], veinsPerChunk: 8, size: 3 },
  { name: 'emerald', heights: [90, 320], veinsPerChunk: 16, size: 1 },
]

/** Per block: 1 for rock that holds an ore's plain form, 2 for its deepslate form, 0 for none. */
const HOST = new Uint8Array(MAX_STATES)
for (const name of ['stone', 'granite', 'diorite', 'andesite']) HOST[blockId(name)] = 1
for (const name of ['deepslate', 'tuff']) HOST[blockId(name)] = 2

/** Ore keeps this far under the ground, so that a mountain has one colour from near and from far. */
const BURIED = 2

const VEIN_SHAPES = 16
/** A vein fits in a cube this wide. */
const VEIN_SPAN = 3

/** A lump grown block by block. Each is `x << 4 | z << 2 | y` within the cube, in rising order. */
function veinShape(size: number, seed: number): Uint8Array {
  const random = createRandom(seed)
  const cells = [[1, 1, 1]]
  const packed = new Set<number>()
  while (packed.size < size) {
    const [x, y, z] = cells[Math.floor(random() * cells.length)]
    packed.add((x << 4) | (z << 2) | y)
    const [dx, dy, dz] = FACE_NORMALS[Math.floor(random() * FACE_NORMALS.length)]
    const next = [x + dx, y + dy, z + dz]
    if (next.every((along) => along >= 0 && along < VEIN_SPAN)) cells.push(next)
  }
  return Uint8Array.from(packed).sort()
}

export function createOres(richness: number, seed: string): (volume: Volume) => void {
  const seams = ORES.map(({ name, heights, veinsPerChunk, size }) => ({
    heights,
    veinsPerChunk,
    seed: featureSeed(seed, `ores/${name}/${heights[0]}`),
    forms: [0, blockId(`${name}_ore`), blockId(`deepslate_${name}_ore`)],
    shapes: Array.from({ length: VEIN_SHAPES }, (_, shape) => veinShape(size, shape)),
  }))
  return (volume) => {
    let summit = MIN_Y
    for (const y of volume.ground) if (y > summit) summit = y
    forEachChunk(volume, (chunkX, chunkZ) => {
      for (const { seed, heights, veinsPerChunk, shapes, forms } of seams) {
        const [lowest, highest] = heights
        const chunkHash = hash2(seed, chunkX, chunkZ)
        const veins = Math.floor(veinsPerChunk * richness + unit(chunkHash))
        for (let vein = 1; vein <= veins; vein++) {
          const hash = mix(chunkHash + vein)
          const y = lowest + ((((hash & 0x3ff) + ((hash >>> 10) & 0x3ff)) * (highest - lowest)) >> 11)
          if (y < MIN_Y || y > summit) continue
          drawVein(volume, chunkX, chunkZ, y, hash >>> 24, shapes[(hash >>> 20) % VEIN_SHAPES], forms)
        }
      }
    })
  }
}

/** A vein that leaves its chunk comes back in on the other side, so no chunk needs its neighbours' veins. */
function drawVein(
  volume: Volume,
  chunkX: number,
  chunkZ: number,
  bottom: number,
  place: number,
  shape: Uint8Array,
  forms: readonly number[],
): void {
  const { blocks, ground, width, depth } = volume
  const x0 = chunkX * CHUNK_SIZE - volume.x0
  const z0 = chunkZ * CHUNK_SIZE - volume.z0
  for (let i = 0; i < shape.length; i++) {
    const x = x0 + localOf(place + (shape[i] >> 4))
    const z = z0 + localOf((place >> 4) + ((shape[i] >> 2) & 3))
    const y = bottom + (shape[i] & 3)
    if (x < 0 || x >= width || z < 0 || z >= depth || y > ground[z * width + x] - BURIED) continue
    const at = (z * width + x) * WORLD_HEIGHT + y - MIN_Y
    const host = HOST[blocks[at]]
    if (host !== 0) blocks[at] = forms[host]
  }
}
