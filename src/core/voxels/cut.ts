import type { Area, Vec3 } from '../math/geometry.ts'

/** A plane between two layers of blocks. What lies on one side of it is left out of the picture. */
export interface Cut {
  /** The axis that it crosses: x, y or z. Across y it is level. */
  readonly axis: 0 | 1 | 2
  readonly at: number
  /** Whether the blocks before `at` stay, or those from `at` on. A level cut keeps the low side. */
  readonly keeps: 'low' | 'high'
}

/** How far a point lies beyond the plane, on the side that is cut away. It is negative on the kept side. */
export function beyond({ axis, at, keeps }: Cut, point: Vec3): number {
  return keeps === 'low' ? point[axis] - at : at - point[axis]
}

export function isCutAway(cut: Cut | undefined, x: number, y: number, z: number): boolean {
  if (!cut) return false
  return (cut.axis === 0 ? x : cut.axis === 1 ? y : z) < cut.at !== (cut.keeps === 'low')
}

/** Why a tool does nothing there. */
export const CUT_AWAY = 'That place is cut away. Move the cutting plane, or dig into its face first.'

/** The coordinate of the last layer that is kept, whose blocks make the cut face. */
export function lastLayer({ at, keeps }: Cut): number {
  return keeps === 'low' ? at - 1 : at
}

/** The way that the cut face looks, as an index into `FACES`. */
export function cutFace({ axis, keeps }: Cut): number {
  return axis * 2 + (keeps === 'low' ? 0 : 1)
}

/** How far the nearest and the farthest side of an area lie behind an upright plane, on the kept side. */
export function depthsBehind(cut: Cut, { x0, z0, x1, z1 }: Area): [nearest: number, farthest: number] {
  const sides = [-beyond(cut, [x0, 0, z0]), -beyond(cut, [x1, 0, z1])]
  return [Math.min(...sides), Math.max(...sides)]
}
