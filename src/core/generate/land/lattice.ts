import type { Grid } from '../grid.ts'

/** All but the finest detail is worked out at every fourth block, and interpolated. */
export const SPACING = 4
/** The same for a rough grid whose samples lie closer than this. */
const ROUGH_SPACING = 16
/** Extrapolating needs two samples within the rim. */
const FEWEST_WITH_RIM = 4

/** Where each of a lattice point's values lies among its `SLOTS`. */
export const Slot = {
  Height: 0,
  /** What the octaves are multiplied by. */
  Roughness: 1,
  Terracing: 2,
  /** At the water level. */
  Temperature: 3,
  Humidity: 4,
  /** From -1 to 1: what makes the borders of zones ragged. */
  Rag: 5,
  /** The distance to the nearest river or lake. */
  Bank: 6,
  MeanderX: 7,
  MeanderZ: 8,
  Swell: 9,
} as const
export const SLOTS = 10

/** The lattice lines that a row or a column of samples needs, and no others. */
export class Axis {
  /** Their coordinates, rising. */
  readonly lines: number[] = []
  /** For each sample, the line at or before it. */
  readonly before: number[] = []
  /** And how far it lies from there towards the next line. */
  readonly shares: number[] = []

  /** `positions` rise, and `spacing` is a power of two. */
  constructor(positions: readonly number[], spacing: number) {
    const { lines, before, shares } = this
    for (const position of positions) {
      const line = position & -spacing
      if (lines.length === 0 || lines[lines.length - 1] < line) lines.push(line)
      const index = lines[lines.length - 1] === line ? lines.length - 1 : lines.length - 2
      before.push(index)
      shares.push((position - line) / spacing)
      if (position > line && index === lines.length - 1) lines.push(line + spacing)
    }
  }

  /** Adds a sample before all the others and one after, with no more lines: their values are extrapolated. */
  extend(first: number, last: number): void {
    const { lines, before, shares } = this
    const end = lines.length - 2
    before.unshift(0)
    shares.unshift((first - lines[0]) / (lines[1] - lines[0]))
    before.push(end)
    shares.push((last - lines[end]) / (lines[end + 1] - lines[end]))
  }

  /** Interpolates at a sample, between the `count` values that each line has in `from`. */
  blend(sample: number, from: Float64Array, count: number, to: Float64Array): void {
    const share = this.shares[sample]
    const a = this.before[sample] * count
    const b = share !== 0 ? a + count : a
    for (let k = 0; k < count; k++) to[k] = from[a + k] + (from[b + k] - from[a + k]) * share
  }

  /** The index of the first line at or after a position. */
  from(position: number): number {
    let low = 0
    let high = this.lines.length
    while (low < high) {
      const middle = (low + high) >> 1
      if (this.lines[middle] < position) low = middle + 1
      else high = middle
    }
    return low
  }
}

function steps(origin: number, stride: number, count: number): number[] {
  const positions: number[] = []
  for (let i = 0; i < count; i++) positions.push(origin + i * stride)
  return positions
}

/** The outermost samples of a rough grid are a tile's rim, which is not drawn, so they are only guessed. */
function axisOf(origin: number, count: number, { stride, rough }: Grid, spacing: number): Axis {
  if (!rough || count < FEWEST_WITH_RIM) return new Axis(steps(origin, stride, count), spacing)
  const axis = new Axis(steps(origin + stride, stride, count - 2), spacing)
  axis.extend(origin, origin + (count - 1) * stride)
  return axis
}

/** The points of the world's lattice that a grid's samples lie on or between. */
export class Lattice {
  readonly x: Axis
  readonly z: Axis
  readonly size: number
  /** The blocks from one point to the next. Detail too fine for it is left out. */
  readonly stride: number
  readonly rough: boolean

  constructor(grid: Grid) {
    const spacing = grid.rough && grid.stride < ROUGH_SPACING ? ROUGH_SPACING : SPACING
    this.x = axisOf(grid.x0, grid.columns, grid, spacing)
    this.z = axisOf(grid.z0, grid.rows, grid, spacing)
    this.rough = grid.rough === true
    this.stride = Math.max(grid.stride, spacing)
    this.size = this.x.lines.length * this.z.lines.length
  }
}

/** Working memory that grows to the largest size asked for. What it held before is not cleared. */
export class Scratch {
  private values = new Float64Array(0)

  take(length: number): Float64Array {
    if (this.values.length < length) this.values = new Float64Array(length)
    return this.values
  }
}
