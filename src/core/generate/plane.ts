/** Places and distances on the map. */
import type { Area } from '../math/geometry.ts'

export type Point = readonly [x: number, z: number]

/** A step to each side, clockwise from north. */
export const SIDES: readonly Point[] = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
]

/** The columns within `reach` of (x, z), each way. */
export function areaAround(x: number, z: number, reach: number): Area {
  return { x0: x - reach, z0: z - reach, x1: x + reach + 1, z1: z + reach + 1 }
}

export function length(dx: number, dz: number): number {
  return Math.sqrt(dx * dx + dz * dz)
}

/** Those that are as near as each other keep their order. */
export function nearestFirst<Item>(items: readonly Item[], distanceOf: (item: Item) => number): Item[] {
  const distances = items.map(distanceOf)
  return items
    .map((_, i) => i)
    .sort((a, b) => +(distances[a] > distances[b]) - +(distances[a] < distances[b]))
    .map((i) => items[i])
}
