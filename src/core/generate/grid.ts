import type { Area } from '../math/geometry.ts'
import { clamp, lerp } from '../math/scalar.ts'

/**
 * Where a surface stage is sampled: sample `row * columns + column` lies at
 * (x0 + column * stride, z0 + row * stride). A stride of 1 gives every block; the far view uses powers of two.
 * A node is the index of one of its samples.
 */
export interface Grid {
  readonly x0: number
  readonly z0: number
  readonly stride: number
  readonly columns: number
  readonly rows: number
  /**
   * Asks for a quick likeness, to be replaced: the stages may then use stand-ins for what is slow to work out,
   * and guess the outermost samples. Only at strides above 1.
   */
  readonly rough?: boolean
}

export function gridOver(area: Area, stride = 1, rough?: boolean): Grid {
  const columns = Math.ceil((area.x1 - area.x0) / stride)
  const rows = Math.ceil((area.z1 - area.z0) / stride)
  return { x0: area.x0, z0: area.z0, stride, columns, rows, rough }
}

/** The grid that a far tile's ground is drawn from: each cell's middle, and a rim. */
export function cellMiddles({ x0, z0, stride, columns, rows, rough }: Grid): Grid {
  const half = Math.ceil(stride / 2)
  return { x0: x0 - half, z0: z0 - half, stride, columns: columns + 2, rows: rows + 2, rough }
}

export function gridArea({ x0, z0, stride, columns, rows }: Grid): Area {
  return { x0, z0, x1: x0 + columns * stride, z1: z0 + rows * stride }
}

/** The grid with `margin` more samples on every side. */
export function growGrid(grid: Grid, margin: number): Grid {
  const { x0, z0, stride, columns, rows, rough } = grid
  const shift = margin * stride
  return {
    x0: x0 - shift,
    z0: z0 - shift,
    stride,
    columns: columns + 2 * margin,
    rows: rows + 2 * margin,
    rough,
  }
}

/** A square grid whose middle node lies on (x, z). */
export function gridAround(x: number, z: number, reach: number, stride: number): Grid {
  const half = Math.ceil(reach / stride)
  return { x0: x - half * stride, z0: z - half * stride, stride, columns: 2 * half + 1, rows: 2 * half + 1 }
}

export function nodeX(grid: Grid, node: number): number {
  return grid.x0 + (node % grid.columns) * grid.stride
}

export function nodeZ(grid: Grid, node: number): number {
  return grid.z0 + Math.floor(node / grid.columns) * grid.stride
}

export function nearestNode(grid: Grid, x: number, z: number): number {
  const column = clamp(Math.round((x - grid.x0) / grid.stride), 0, grid.columns - 1)
  const row = clamp(Math.round((z - grid.z0) / grid.stride), 0, grid.rows - 1)
  return row * grid.columns + column
}

export function forEachNode(
  grid: Grid,
  area: Area,
  visit: (node: number, x: number, z: number) => void,
): void {
  const { x0, z0, stride, columns, rows } = grid
  const firstColumn = Math.max(0, Math.ceil((area.x0 - x0) / stride))
  const endColumn = Math.min(columns, Math.ceil((area.x1 - x0) / stride))
  const endRow = Math.min(rows, Math.ceil((area.z1 - z0) / stride))
  for (let row = Math.max(0, Math.ceil((area.z0 - z0) / stride)); row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      visit(row * columns + column, x0 + column * stride, z0 + row * stride)
    }
  }
}

/** A field's value between its nodes. */
export function interpolate(grid: Grid, field: Float32Array, x: number, z: number): number {
  const u = clamp((x - grid.x0) / grid.stride, 0, grid.columns - 1)
  const v = clamp((z - grid.z0) / grid.stride, 0, grid.rows - 1)
  const column = Math.min(Math.floor(u), grid.columns - 2)
  const row = Math.min(Math.floor(v), grid.rows - 2)
  const north = row * grid.columns + column
  const south = north + grid.columns
  return lerp(
    lerp(field[north], field[north + 1], u - column),
    lerp(field[south], field[south + 1], u - column),
    v - row,
  )
}
