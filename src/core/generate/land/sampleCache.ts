import type { Grid } from '../grid.ts'

type Values = Int16Array | Uint8Array | Uint16Array | Uint32Array | Float32Array

/** Smaller grids are made again rather than kept, so that probes do not push out whole tiles. */
const SMALLEST = 200

/** Keeps the latest samplings. A grid at stride 1 is cut out of any of them that holds it. */
export class SampleCache<Sample extends { readonly grid: Grid }> {
  private readonly kept: Sample[] = []
  private readonly capacity: number
  private readonly make: (grid: Grid) => Sample
  private held = 0

  /** `capacity` counts samples. The newest grid is kept whatever its size. */
  constructor(capacity: number, make: (grid: Grid) => Sample) {
    this.capacity = capacity
    this.make = make
  }

  get(grid: Grid): Sample {
    for (const sample of this.kept) {
      const { x0, z0, stride, columns, rows } = sample.grid
      if (stride !== grid.stride) continue
      if (x0 === grid.x0 && z0 === grid.z0 && columns === grid.columns && rows === grid.rows) return sample
      const inside =
        grid.x0 >= x0 &&
        grid.z0 >= z0 &&
        grid.x0 + grid.columns <= x0 + columns &&
        grid.z0 + grid.rows <= z0 + rows
      if (stride === 1 && inside) return crop(sample, grid)
    }
    const sample = this.make(grid)
    if (sizeOf(grid) < SMALLEST) return sample
    this.kept.unshift(sample)
    this.held += sizeOf(grid)
    while (this.held > this.capacity && this.kept.length > 1) this.held -= sizeOf(this.kept.pop()!.grid)
    return sample
  }
}

function sizeOf({ columns, rows }: Grid): number {
  return columns * rows
}

function crop<Sample extends { readonly grid: Grid }>(sample: Sample, grid: Grid): Sample {
  const part: Record<string, unknown> = { ...sample, grid }
  const { columns } = sample.grid
  const corner = (grid.z0 - sample.grid.z0) * columns + grid.x0 - sample.grid.x0
  for (const name in sample) {
    if (name === 'grid') continue
    const from = sample[name] as Values
    const to = new (from.constructor as new (length: number) => Values)(sizeOf(grid))
    for (let row = 0; row < grid.rows; row++) {
      const start = corner + row * columns
      if (grid.columns === 1) to[row] = from[start]
      else to.set(from.subarray(start, start + grid.columns), row * grid.columns)
    }
    part[name] = to
  }
  return part as Sample
}
