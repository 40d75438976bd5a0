import type { Area } from '../../math/geometry.ts'
import type { Point } from '../plane.ts'

/** How far a way or a plot changes the ground around it. */
export const INFLUENCE = 10

/** A street, a footpath or a country road: a line through its points. */
export interface Way {
  readonly points: readonly Point[]
  readonly width: number
  /** Holds every point. */
  readonly bounds: Area
}

export function createWay(points: readonly Point[], width: number): Way {
  const bounds = { x0: Infinity, z0: Infinity, x1: -Infinity, z1: -Infinity }
  for (const [x, z] of points) {
    bounds.x0 = Math.min(bounds.x0, x)
    bounds.z0 = Math.min(bounds.z0, z)
    bounds.x1 = Math.max(bounds.x1, x + 1)
    bounds.z1 = Math.max(bounds.z1, z + 1)
  }
  return { points, width, bounds }
}

/** Rounds a line's corners. Its ends stay, and so do the points that are `fixed`. */
export function smooth(points: readonly Point[], fixed?: (index: number) => boolean): Point[] {
  return points.map((point, i) => {
    if (i === 0 || i === points.length - 1 || fixed?.(i)) return point
    const [before, after] = [points[i - 1], points[i + 1]]
    return [(before[0] + 2 * point[0] + after[0]) / 4, (before[1] + 2 * point[1] + after[1]) / 4]
  })
}

/** Adds a point half-way along each segment. */
export function subdivide(points: readonly Point[]): Point[] {
  const finer = [points[0]]
  for (let i = 1; i < points.length; i++) {
    finer.push([(points[i - 1][0] + points[i][0]) / 2, (points[i - 1][1] + points[i][1]) / 2], points[i])
  }
  return finer
}

/** Whether the middle line of a way enters an area. */
export function crosses({ points, bounds }: Way, { x0, z0, x1, z1 }: Area): boolean {
  if (bounds.x0 >= x1 || bounds.x1 <= x0 || bounds.z0 >= z1 || bounds.z1 <= z0) return false
  for (let i = 1; i < points.length; i++) {
    const ax = points[i - 1][0]
    const az = points[i - 1][1]
    const bx = points[i][0]
    const bz = points[i][1]
    if (Math.max(ax, bx) < x0 || Math.min(ax, bx) > x1 - 1) continue
    if (Math.max(az, bz) < z0 || Math.min(az, bz) > z1 - 1) continue
    // The boxes meet, so the segment misses only if the whole area lies to one side of it.
    const side = (bx - ax) * (z0 + z1 - 1 - 2 * az) - (bz - az) * (x0 + x1 - 1 - 2 * ax)
    if (Math.abs(side) <= Math.abs(bx - ax) * (z1 - 1 - z0) + Math.abs(bz - az) * (x1 - 1 - x0)) return true
  }
  return false
}
