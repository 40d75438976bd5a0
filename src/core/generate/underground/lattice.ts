import type { Area } from '../../math/geometry.ts'
import type { Noise3 } from '../../math/noise.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import { perObject } from '../../math/memo.ts'

/** The distance between samples. */
export const STEP = 8

/**
 * A straight line between two samples cuts the corner of a curve by a twelfth of its second difference, on
 * average. Adding that back to the samples more than halves the error.
 */
const SHARPENING = 1 / 12

/** The samples up one line of the lattice, with one below the world and one above it. */
const LINE = WORLD_HEIGHT / STEP + 3
/** Lines are remembered in a square this many across, which wraps round. */
const REMEMBERED = 64

/** A field's samples. Neighbouring areas share those along their border, which are half of a tile's. */
class Samples {
  private readonly values = new Float32Array(REMEMBERED * REMEMBERED * LINE)
  /** Per line: its x, its z, and how many of its samples are known. */
  private readonly lines = new Int32Array(REMEMBERED * REMEMBERED * 3)

  /** Writes the first `count` samples of the line at (x, z). */
  read(field: Noise3, x: number, z: number, count: number, into: Float32Array, at: number): void {
    const { values, lines } = this
    const line = ((z / STEP) & (REMEMBERED - 1)) * REMEMBERED + ((x / STEP) & (REMEMBERED - 1))
    const known = lines[line * 3] === x && lines[line * 3 + 1] === z ? lines[line * 3 + 2] : 0
    for (let j = known; j < count; j++) values[line * LINE + j] = field(x, MIN_Y + (j - 1) * STEP, z)
    for (let j = 0; j < count; j++) into[at + j] = values[line * LINE + j]
    lines[line * 3] = x
    lines[line * 3 + 1] = z
    lines[line * 3 + 2] = Math.max(known, count)
  }
}

const samplesOf = perObject<Noise3, Samples>(() => new Samples())

/** What a value is known to be, as bits. */
export const Range = { NotPositive: 1, AtLeastOne: 2, AtMostMinusOne: 4 } as const

/** A field's values at the corners of world-aligned cells, over an area and up to a height. */
export class Lattice {
  /** The corner of cell (0, 0, 0) is (x0, MIN_Y, z0). */
  readonly x0: number
  readonly z0: number
  /** How many cells there are along x, y and z. */
  readonly columns: number
  readonly layers: number
  readonly rows: number
  /** The cell last read: the value at corner `dx * 4 + dz * 2 + dy`, and the least and greatest of them. */
  readonly corners = new Float64Array(8)
  least = 0
  greatest = 0
  private readonly values: Float32Array
  /** The `Range` bits of each value. */
  private readonly ranges: Uint8Array
  private readonly xStep: number
  private readonly zStep: number

  constructor(field: Noise3, area: Area, top: number) {
    this.x0 = area.x0 & -STEP
    this.z0 = area.z0 & -STEP
    this.columns = Math.ceil((area.x1 - this.x0) / STEP)
    this.rows = Math.ceil((area.z1 - this.z0) / STEP)
    this.layers = Math.max(0, Math.ceil((top + 1 - MIN_Y) / STEP))
    // One more sample than cells, and one more on each side for the second differences.
    const xStep = (this.xStep = this.layers + 3)
    const zStep = (this.zStep = xStep * (this.columns + 3))
    const raw = new Float32Array(zStep * (this.rows + 3))
    const samples = samplesOf(field)
    for (let k = -1, at = 0; k <= this.rows + 1; k++) {
      for (let i = -1; i <= this.columns + 1; i++, at += xStep) {
        samples.read(field, this.x0 + i * STEP, this.z0 + k * STEP, xStep, raw, at)
      }
    }
    const values = (this.values = new Float32Array(raw.length))
    const ranges = (this.ranges = new Uint8Array(raw.length))
    for (let at = zStep; at < raw.length - zStep; at++) {
      const around =
        raw[at - 1] + raw[at + 1] + raw[at - xStep] + raw[at + xStep] + raw[at - zStep] + raw[at + zStep]
      values[at] = raw[at] - SHARPENING * (around - 6 * raw[at])
      ranges[at] =
        +(values[at] <= 0) * Range.NotPositive +
        +(values[at] >= 1) * Range.AtLeastOne +
        +(values[at] <= -1) * Range.AtMostMinusOne
    }
  }

  /** The `Range` bits that all of a cell's corners have. Most cells are ruled out by this, without being read. */
  rangeOf(i: number, j: number, k: number): number {
    const { ranges, xStep, zStep } = this
    const north = (i + 1) * xStep + j + 1 + (k + 1) * zStep
    const south = north + zStep
    return (
      ranges[north] &
      ranges[north + 1] &
      ranges[north + xStep] &
      ranges[north + xStep + 1] &
      ranges[south] &
      ranges[south + 1] &
      ranges[south + xStep] &
      ranges[south + xStep + 1]
    )
  }

  read(i: number, j: number, k: number): void {
    const { values, corners, xStep, zStep } = this
    const first = (i + 1) * xStep + j + 1 + (k + 1) * zStep
    let least = Infinity
    let greatest = -Infinity
    for (let corner = 0; corner < 8; corner++) {
      const value = values[first + (corner >> 2) * xStep + (corner & 1) + ((corner >> 1) & 1) * zStep]
      corners[corner] = value
      if (value < least) least = value
      if (value > greatest) greatest = value
    }
    this.least = least
    this.greatest = greatest
  }

  /** How near to zero the cell last read comes. */
  gap(): number {
    return this.least > 0 ? this.least : this.greatest < 0 ? -this.greatest : 0
  }

  /** The value on one of that cell's four edges that run along z, `dz` blocks along it. */
  edge(dx: number, dy: number, dz: number): number {
    const north = this.corners[dx * 4 + dy]
    return north + ((this.corners[dx * 4 + 2 + dy] - north) * dz) / STEP
  }
}
