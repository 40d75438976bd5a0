import { featureSeed } from '../../math/hash.ts'
import { noise2, type Noise2 } from '../../math/noise.ts'

/** Simplex noise over the map, in [-1, 1], with features about `scale` blocks wide. */
export class Field {
  private readonly noise: Noise2
  private readonly frequency: number

  constructor(seed: string, name: string, scale: number) {
    this.noise = noise2(featureSeed(seed, name))
    this.frequency = 1 / scale
  }

  at(x: number, z: number): number {
    return this.noise(x * this.frequency, z * this.frequency)
  }
}
