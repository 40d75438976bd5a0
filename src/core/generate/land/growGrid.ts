import type { Grid } from '../grid.ts'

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
