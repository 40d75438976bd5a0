/** The fine detail of caverns. It depends on the column alone, so it costs one look-up and needs no lattice. */
import { createRandom } from '../../math/hash.ts'
import { lerp } from '../../math/scalar.ts'

const TILE = 64

/** Broad swells that make walls and floors uneven, spikes that hang and rise, and pillars that span a hall. */
const MOUNDS = [
  { count: 26, radius: [5, 10], height: [0.04, 0.1] },
  { count: 16, radius: [1.2, 2.2], height: [0.06, 0.14] },
  { count: 3, radius: [4, 6], height: [0.5, 0.7] },
] as const

const DRIPSTONE = new Float32Array(TILE * TILE)

function indexOf(x: number, z: number): number {
  return (z & (TILE - 1)) * TILE + (x & (TILE - 1))
}

const random = createRandom(7)
for (const mounds of MOUNDS) {
  for (let mound = 0; mound < mounds.count; mound++) {
    const [x, z] = [Math.floor(random() * TILE), Math.floor(random() * TILE)]
    const radius = lerp(mounds.radius[0], mounds.radius[1], random())
    const height = lerp(mounds.height[0], mounds.height[1], random())
    const reach = Math.floor(radius)
    for (let dz = -reach; dz <= reach; dz++) {
      for (let dx = -reach; dx <= reach; dx++) {
        const near = Math.max(0, 1 - (dx * dx + dz * dz) / (radius * radius))
        DRIPSTONE[indexOf(x + dx, z + dz)] += height * near * near * near
      }
    }
  }
}

/** How much of a cavern's field a column takes back: 0 or more. */
export function dripstone(x: number, z: number): number {
  return DRIPSTONE[indexOf(x, z)]
}
