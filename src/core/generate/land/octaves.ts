import { featureSeed } from '../../math/hash.ts'
import { noise2, type Noise2 } from '../../math/noise.ts'
import { SPACING } from './lattice.ts'
import type { LandSettings } from './settings.ts'

interface Octave {
  readonly noise: Noise2
  readonly frequency: number
  readonly amplitude: number
}

/** From afar, octaves no higher than this are left out. */
function faintestAt(stride: number): number {
  return stride > SPACING ? stride / 8 : 0
}

/** A sum of the recipe's octaves. */
export class Octaves {
  private readonly octaves: Octave[] = []

  /** Broad octaves are smooth enough for the lattice. Fine ones are worked out at every block. */
  constructor({ terrain }: LandSettings, seed: string, part: 'broad' | 'fine') {
    terrain.octaves.forEach(({ enabled, scale, amplitude }, index) => {
      const broad = scale >= SPACING * 8 && amplitude < scale / 4
      if (!enabled || amplitude === 0 || broad !== (part === 'broad')) return
      this.octaves.push({
        noise: noise2(featureSeed(seed, `octave ${index}`)),
        frequency: 1 / scale,
        amplitude,
      })
    })
  }

  /** Whether any is high enough to be seen. */
  showAt(stride: number): boolean {
    return this.octaves.some(({ amplitude }) => amplitude > faintestAt(stride))
  }

  at(x: number, z: number, stride: number): number {
    const faintest = faintestAt(stride)
    let sum = 0
    for (let i = 0; i < this.octaves.length; i++) {
      const { noise, frequency, amplitude } = this.octaves[i]
      if (amplitude > faintest) sum += noise(x * frequency, z * frequency) * amplitude
    }
    return sum
  }
}
