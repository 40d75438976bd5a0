import { holds, intersection, overlaps, type Area } from '../math/geometry.ts'
import { gridArea, gridOver, type Grid } from './grid.ts'

type Values = Int16Array | Uint8Array | Uint16Array | Uint32Array | Float32Array | Float64Array

/** Smaller grids are made again rather than kept, so that probes do not push out whole tiles. */
const SMALLEST = 200

interface Part<Sample> {
  readonly sample: Sample
  readonly area: Area
}

/** Its area is repeated as small integers, so that a search of hundreds reads one object for each. */
interface Kept<Sample> extends Part<Sample> {
  readonly stride: number
  readonly rough: boolean
  readonly west: number
  readonly north: number
  readonly east: number
  readonly south: number
}

/**
 * Keeps the latest samplings. At stride 1 a column is the same in whichever grid it is made, so such a grid is
 * pieced together from those that hold it or a strip along its side, and only the rest is made.
 */
export class SampleCache<Sample extends { readonly grid: Grid }> {
  /** The newest comes last. Each has its whole area. */
  private readonly kept: Kept<Sample>[] = []
  private readonly capacity: number
  private readonly make: (grid: Grid) => Sample
  private held = 0

  /** `capacity` counts samples. The newest grid is kept whatever its size. */
  constructor(capacity: number, make: (grid: Grid) => Sample) {
    this.capacity = capacity
    this.make = make
  }

  get(grid: Grid): Sample {
    const { stride, rough = false } = grid
    const area = gridArea(grid)
    const { x0, z0, x1, z1 } = area
    const near: Part<Sample>[] = []
    for (let i = this.kept.length - 1; i >= 0; i--) {
      const kept = this.kept[i]
      if (kept.west >= x1 || kept.east <= x0 || kept.north >= z1 || kept.south <= z0) continue
      if (kept.stride !== stride || kept.rough !== rough) continue
      if (holds(kept.area, area) && holds(area, kept.area)) return kept.sample
      if (stride === 1) near.push(kept)
    }
    const whole = near.find((part) => holds(part.area, area))
    if (whole) return crop(whole.sample, grid)
    const sample = near.length > 0 ? this.complete(grid, near) : this.make(grid)
    if (sizeOf(grid) < SMALLEST) return sample
    this.kept.push({ sample, area, stride, rough, west: x0 | 0, north: z0 | 0, east: x1 | 0, south: z1 | 0 })
    this.held += sizeOf(grid)
    while (this.held > this.capacity && this.kept.length > 1)
      this.held -= sizeOf(this.kept.shift()!.sample.grid)
    return sample
  }

  private complete(grid: Grid, near: readonly Part<Sample>[]): Sample {
    const parts: Part<Sample>[] = []
    let missing = gridArea(grid)
    for (let before = -1; parts.length > before;) {
      before = parts.length
      for (const { sample, area } of near) {
        if (!overlaps(area, missing)) continue
        if (holds(area, missing)) return join(grid, [...parts, { sample, area: missing }])
        const rest = without(missing, area)
        if (!rest) continue
        parts.push({ sample, area: intersection(area, missing) })
        missing = rest
      }
    }
    if (parts.length === 0) return this.make(grid)
    return join(grid, [...parts, { sample: this.make(gridOver(missing)), area: missing }])
  }
}

function sizeOf({ columns, rows }: Grid): number {
  return columns * rows
}

/** Part of a sample. Whole rows of it share its memory. */
function crop<Sample extends { readonly grid: Grid }>(sample: Sample, grid: Grid): Sample {
  if (grid.columns !== sample.grid.columns) return join(grid, [{ sample, area: gridArea(grid) }])
  const first = (grid.z0 - sample.grid.z0) * grid.columns
  const cropped: Record<string, unknown> = { ...sample, grid }
  for (const name in sample)
    if (name !== 'grid') cropped[name] = (sample[name] as Values).subarray(first, first + sizeOf(grid))
  return cropped as Sample
}

/** Copies each part's area out of its sample. Together the parts cover the grid. */
function join<Sample extends { readonly grid: Grid }>(grid: Grid, parts: readonly Part<Sample>[]): Sample {
  const model = parts[0].sample
  const joined: Record<string, unknown> = { ...model, grid }
  for (const name in model) {
    if (name === 'grid') continue
    const to = new ((model[name] as Values).constructor as new (length: number) => Values)(sizeOf(grid))
    for (const { sample, area } of parts) copy(area, sample[name] as Values, sample.grid, to, grid)
    joined[name] = to
  }
  return joined as Sample
}

function copy({ x0, z0, x1, z1 }: Area, from: Values, fromGrid: Grid, to: Values, toGrid: Grid): void {
  const width = x1 - x0
  const fromColumns = fromGrid.columns
  const toColumns = toGrid.columns
  let source = (z0 - fromGrid.z0) * fromColumns + x0 - fromGrid.x0
  let target = (z0 - toGrid.z0) * toColumns + x0 - toGrid.x0
  if (width === fromColumns && width === toColumns)
    return to.set(from.subarray(source, source + width * (z1 - z0)), target)
  for (let z = z0; z < z1; z++, source += fromColumns, target += toColumns) {
    if (width === 1) to[target] = from[source]
    else to.set(from.subarray(source, source + width), target)
  }
}

/** What is left of an area that `cut` overlaps in part, if that is a rectangle. */
function without({ x0, z0, x1, z1 }: Area, cut: Area): Area | undefined {
  if (cut.z0 <= z0 && cut.z1 >= z1) {
    if (cut.x0 <= x0) return { x0: cut.x1, z0, x1, z1 }
    if (cut.x1 >= x1) return { x0, z0, x1: cut.x0, z1 }
  } else if (cut.x0 <= x0 && cut.x1 >= x1) {
    if (cut.z0 <= z0) return { x0, z0: cut.z1, x1, z1 }
    if (cut.z1 >= z1) return { x0, z0, x1, z1: cut.z0 }
  }
  return undefined
}
