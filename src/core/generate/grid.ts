import type { Area } from '../math/geometry.ts'

/**
 * Where a surface stage is sampled: sample `row * columns + column` lies at
 * (x0 + column * stride, z0 + row * stride). A stride of 1 gives every block; the far view uses powers of two.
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
