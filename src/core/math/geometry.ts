/** x east, y up, z south. */
export type Vec3 = readonly [x: number, y: number, z: number]

/** A rectangle of the map in blocks. The far edges are excluded. */
export interface Area {
  readonly x0: number
  readonly z0: number
  readonly x1: number
  readonly z1: number
}

export function grow(area: Area, margin: number): Area {
  return { x0: area.x0 - margin, z0: area.z0 - margin, x1: area.x1 + margin, z1: area.z1 + margin }
}

/** The smallest area that holds both. */
export function union(a: Area, b: Area): Area {
  const { min, max } = Math
  return { x0: min(a.x0, b.x0), z0: min(a.z0, b.z0), x1: max(a.x1, b.x1), z1: max(a.z1, b.z1) }
}

/** What two overlapping areas share. */
export function intersection(a: Area, b: Area): Area {
  const { min, max } = Math
  return { x0: max(a.x0, b.x0), z0: max(a.z0, b.z0), x1: min(a.x1, b.x1), z1: min(a.z1, b.z1) }
}

export function overlaps(a: Area, b: Area): boolean {
  return a.x0 < b.x1 && b.x0 < a.x1 && a.z0 < b.z1 && b.z0 < a.z1
}

export function holds(outer: Area, inner: Area): boolean {
  return outer.x0 <= inner.x0 && outer.z0 <= inner.z0 && outer.x1 >= inner.x1 && outer.z1 >= inner.z1
}

export function contains(area: Area, x: number, z: number): boolean {
  return x >= area.x0 && x < area.x1 && z >= area.z0 && z < area.z1
}

/** The six faces of a block. Opposite faces differ in the lowest bit, and `face >> 1` is the axis. */
export const FACES = ['east', 'west', 'up', 'down', 'south', 'north'] as const
export type FaceName = (typeof FACES)[number]
export const FACE_NORMALS: readonly Vec3[] = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
]
