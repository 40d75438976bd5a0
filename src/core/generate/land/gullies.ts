import { featureSeed, hash2 } from '../../math/hash.ts'

/** Each layer's furrows are this much narrower and shallower than the last one's. */
const SHRINK = 0.46
const LAYERS = 3
/** By a byte of its hash: how far a cell's rib lies from its corner. */
const JITTER = Float64Array.from({ length: 256 }, (_, byte) => (byte / 255 - 0.5) * 0.8)

/**
 * Furrows that run straight down a slope. Each layer follows the slope that the layers before it left,
 * so they branch as real gullies do. No water is simulated, and any point can be asked for alone.
 */
export class Gullies {
  private readonly seed: number
  private readonly width: number

  constructor(seed: string, name: string, width: number) {
    this.seed = featureSeed(seed, name)
    this.width = width
  }

  /** From about -1 in a gully to 1 on a rib. Layers narrower than `finest` are left out. */
  at(x: number, z: number, slopeX: number, slopeZ: number, finest: number): number {
    let sum = 0
    let width = this.width
    let depth = 0.62
    for (let layer = 0; layer < LAYERS && width >= finest; layer++) {
      // On level ground the stripes grow ever wider, so crests stay crests.
      const scale = 1 / Math.sqrt(slopeX * slopeX + slopeZ * slopeZ + 0.04)
      const acrossX = -slopeZ * scale
      const acrossZ = slopeX * scale
      const u = x / width + layer * 0.37
      const v = z / width + layer * 0.61
      const cellX = Math.floor(u)
      const cellZ = Math.floor(v)
      const inX = u - cellX
      const inZ = v - cellZ
      const east = inX * inX * (3 - 2 * inX)
      const south = inZ * inZ * (3 - 2 * inZ)
      let value = 0
      let lean = 0
      for (let corner = 0; corner < 4; corner++) {
        const dx = corner & 1
        const dz = corner >> 1
        const hash = hash2((this.seed + layer) | 0, (cellX + dx) | 0, (cellZ + dz) | 0)
        const offsetX = inX - dx + JITTER[hash & 255]
        const offsetZ = inZ - dz + JITTER[(hash >> 8) & 255]
        const phase = offsetX * acrossX + offsetZ * acrossZ
        const fromRib = phase - Math.floor(phase + 0.5)
        const weight = (dx ? east : 1 - east) * (dz ? south : 1 - south)
        const distance = Math.abs(fromRib)
        value += weight * (1 - 4 * distance)
        lean -= weight * fromRib * (1 - 2 * distance) * 8
      }
      sum += value * depth
      slopeX += lean * acrossX * 0.35
      slopeZ += lean * acrossZ * 0.35
      width *= SHRINK
      depth *= SHRINK
    }
    return sum
  }
}
