import { createNoise2D, createNoise3D } from 'simplex-noise'
import { createRandom } from './hash.ts'

export type Noise2 = (x: number, z: number) => number
export type Noise3 = (x: number, y: number, z: number) => number

/** Simplex noise is zero at the origin for every seed; shifting it makes that place as varied as any other. */
const SHIFT = 256

/** Simplex noise in [-1, 1], with features about one unit wide. */
export function noise2(seed: number): Noise2 {
  const random = createRandom(seed)
  const noise = createNoise2D(random)
  const dx = random() * SHIFT
  const dz = random() * SHIFT
  return (x, z) => noise(x + dx, z + dz)
}

export function noise3(seed: number): Noise3 {
  const random = createRandom(seed)
  const noise = createNoise3D(random)
  const dx = random() * SHIFT
  const dy = random() * SHIFT
  const dz = random() * SHIFT
  return (x, y, z) => noise(x + dx, y + dy, z + dz)
}
