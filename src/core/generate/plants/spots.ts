/**
 * Where trees may stand: a repeating tile of points, ranked so that those below any rank are spread evenly
 * without lying on a grid. Raising the density therefore adds trees between the others and moves none.
 */
import { createRandom } from '../../math/hash.ts'
import { CHUNK_SIZE, chunkOf, localOf } from '../../voxels/coords.ts'

const TILE_CHUNKS = 8
const TILE = TILE_CHUNKS * CHUNK_SIZE

/** Each round fills the gaps that are at least this wide. The last keeps trunks apart. */
const SPACINGS = [14, 10, 7.5, 6, 5, 4.2, 3.6, 3]

export interface Spot {
  readonly localX: number
  readonly localZ: number
  /** The trees per column at which this spot comes into use. */
  readonly rank: number
}

let tile: readonly (readonly Spot[])[] | undefined

/** In rising order of rank. */
export function spotsIn(chunkX: number, chunkZ: number): readonly Spot[] {
  tile ??= throwDarts()
  return tile[(chunkZ & (TILE_CHUNKS - 1)) * TILE_CHUNKS + (chunkX & (TILE_CHUNKS - 1))]
}

function throwDarts(): Spot[][] {
  const random = createRandom(1)
  const order = new Uint16Array(TILE * TILE)
  for (let i = 0; i < order.length; i++) {
    const other = Math.floor(random() * (i + 1))
    order[i] = order[other]
    order[other] = i
  }
  const chunks = Array.from({ length: TILE_CHUNKS * TILE_CHUNKS }, (): Spot[] => [])
  /** Per column: the square of its distance to the nearest spot, where that is near enough to matter. */
  const nearest = new Uint16Array(TILE * TILE).fill(0xffff)
  let count = 0
  for (const spacing of SPACINGS) {
    const reach = Math.floor(spacing)
    for (let i = 0; i < order.length; i++) {
      if (nearest[order[i]] < spacing * spacing) continue
      const x = order[i] % TILE
      const z = Math.floor(order[i] / TILE)
      const rank = ++count / (TILE * TILE)
      chunks[chunkOf(z) * TILE_CHUNKS + chunkOf(x)].push({ localX: localOf(x), localZ: localOf(z), rank })
      for (let dz = -reach; dz <= reach; dz++) {
        for (let dx = -reach; dx <= reach; dx++) {
          const at = ((z + dz) & (TILE - 1)) * TILE + ((x + dx) & (TILE - 1))
          nearest[at] = Math.min(nearest[at], dx * dx + dz * dz)
        }
      }
    }
  }
  return chunks
}
