import type { Vec3 } from './geometry.ts'

/** A box of whole blocks. The `high` corner is excluded. */
export interface Cuboid {
  readonly low: Vec3
  readonly high: Vec3
}

export function vector(along: (axis: number) => number): Vec3 {
  return [along(0), along(1), along(2)]
}

export function offset([x, y, z]: Vec3, [dx, dy, dz]: Vec3, times = 1): Vec3 {
  return [x + dx * times, y + dy * times, z + dz * times]
}

/** The smallest that holds the blocks at these places. */
export function spanning(...places: Vec3[]): Cuboid {
  return {
    low: vector((axis) => Math.min(...places.map((at) => at[axis]))),
    high: vector((axis) => Math.max(...places.map((at) => at[axis])) + 1),
  }
}

/** The smallest that holds both. */
export function enclosing(a: Cuboid, b: Cuboid): Cuboid {
  return {
    low: vector((axis) => Math.min(a.low[axis], b.low[axis])),
    high: vector((axis) => Math.max(a.high[axis], b.high[axis])),
  }
}

export function cuboidAt(low: Vec3, size: Vec3): Cuboid {
  return { low, high: offset(low, size) }
}

export function sizeOf({ low, high }: Cuboid): Vec3 {
  return offset(high, low, -1)
}

export function volumeOf(cuboid: Cuboid): number {
  const [x, y, z] = sizeOf(cuboid)
  return x * y * z
}

export function widened({ low, high }: Cuboid, margin: number): Cuboid {
  return { low: offset(low, [1, 1, 1], -margin), high: offset(high, [1, 1, 1], margin) }
}

export type CellVisitor = (x: number, y: number, z: number) => void

/** Height is the fastest axis, then x. */
export function forEachCell({ low, high }: Cuboid, visit: CellVisitor): void {
  const [x0, y0, z0] = low
  const [x1, y1, z1] = high
  for (let z = z0; z < z1; z++) for (let x = x0; x < x1; x++) for (let y = y0; y < y1; y++) visit(x, y, z)
}
