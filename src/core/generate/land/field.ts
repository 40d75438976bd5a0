import { createRandom, featureSeed } from '../../math/hash.ts'

const SKEW = (Math.sqrt(3) - 1) / 2
const UNSKEW = (3 - Math.sqrt(3)) / 6
/** Gives the spread of `noise2`, with extremes a little inside -1 and 1. */
const GAIN = 84
const STEP_X = 0x27d4eb2f
const STEP_Z = 0x165667b1
const SCRAMBLE = 0x2c1b3c6d

/** 256 directions spread round the circle, as x and z. */
const GRADIENTS = new Float64Array(512)
for (let i = 0; i < 128; i++) {
  const t = (i + 0.5) / 64 - 1
  const x = (1 - t * t) / (1 + t * t)
  const z = (2 * t) / (1 + t * t)
  GRADIENTS.set([x * GAIN, z * GAIN, -x * GAIN, -z * GAIN], i * 4)
}

function corner(hash: number, x: number, z: number): number {
  const gradient = (Math.imul(hash ^ (hash >>> 15), SCRAMBLE) >>> 24) << 1
  const near = 0.5 - x * x - z * z
  const fade = (near + Math.abs(near)) * near * 0.5
  return fade * fade * (GRADIENTS[gradient] * x + GRADIENTS[gradient + 1] * z)
}

/**
 * Simplex noise over the map, in [-1, 1], with features about `scale` blocks wide. The landforms read some
 * twenty of these at every sample, so unlike `noise2` it hashes its gradients: it has no tables to build
 * after a change of seed, and no branches.
 */
export class Field {
  private readonly seed: number
  private readonly frequency: number
  private shiftX = 0.5
  private shiftZ = 0.5

  /** With `atOrigin`, the pattern is slid until its value at the origin lies in that range, whatever the scale. */
  constructor(seed: string, name: string, scale: number, atOrigin: readonly [number, number] = [-1, 1]) {
    this.seed = featureSeed(seed, name)
    this.frequency = 1 / scale
    const random = createRandom(this.seed)
    do {
      this.shiftX = random() * 64
      this.shiftZ = random() * 64
    } while (this.at(0, 0) < atOrigin[0] || this.at(0, 0) > atOrigin[1])
  }

  at(worldX: number, worldZ: number): number {
    const u = worldX * this.frequency + this.shiftX
    const v = worldZ * this.frequency + this.shiftZ
    const skew = (u + v) * SKEW
    const i = Math.floor(u + skew)
    const j = Math.floor(v + skew)
    const unskew = (i + j) * UNSKEW
    const x = u - i + unskew
    const z = v - j + unskew
    const east = +(x > z)
    const hash = (this.seed + Math.imul(i, STEP_X) + Math.imul(j, STEP_Z)) | 0
    return (
      corner(hash, x, z) +
      corner((hash + STEP_Z + (-east & (STEP_X - STEP_Z))) | 0, x - east + UNSKEW, z + east + (UNSKEW - 1)) +
      corner((hash + STEP_X + STEP_Z) | 0, x + (2 * UNSKEW - 1), z + (2 * UNSKEW - 1))
    )
  }
}
