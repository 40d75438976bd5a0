import type { Grid } from '../grid.ts'
import { SampleCache } from '../sampleCache.ts'
import { SLOTS, SPACING, type Lattice } from './lattice.ts'

/**
 * Keeps the lattice at full detail, whose points neighbouring grids share: nearly a third of a tile's.
 * To the cache, each slot of each point is a sample.
 */
export class LatticeCache {
  private readonly cache: SampleCache<{ readonly grid: Grid; readonly values: Float64Array }>

  /** `capacity` counts points. `shape` gives the slots of the points of a grid, and may reuse its memory. */
  constructor(capacity: number, shape: (points: Grid) => Float64Array) {
    this.cache = new SampleCache(capacity * SLOTS, (grid) => {
      const { x0, z0, columns, rows } = grid
      const points = {
        x0: (x0 / SLOTS) * SPACING,
        z0: z0 * SPACING,
        stride: SPACING,
        columns: columns / SLOTS,
        rows,
      }
      return { grid, values: shape(points).slice(0, columns * rows) }
    })
  }

  get({ x, z }: Lattice): Float64Array {
    const [x0, z0] = [(x.lines[0] / SPACING) * SLOTS, z.lines[0] / SPACING]
    return this.cache.get({ x0, z0, stride: 1, columns: x.lines.length * SLOTS, rows: z.lines.length }).values
  }
}
