import type { Box } from '../blocks/types.ts'
import type { Vec3 } from '../math/geometry.ts'

export interface Ray {
  readonly origin: Vec3
  /** Of length 1. */
  readonly direction: Vec3
}

export interface RayHit {
  /** The block that was hit. */
  readonly at: Vec3
  /** An index into `FACES`. */
  readonly face: number
  readonly distance: number
}

export function pointAlong({ origin, direction }: Ray, distance: number): Vec3 {
  return [
    origin[0] + direction[0] * distance,
    origin[1] + direction[1] * distance,
    origin[2] + direction[2] * distance,
  ]
}

/** Where a ray enters a box of the block at `at`. A ray that starts inside it does not hit it. */
function enterBox({ origin, direction }: Ray, at: Vec3, box: Box): RayHit | undefined {
  let enter = -Infinity
  let leave = Infinity
  let face = 0
  for (let axis = 0; axis < 3; axis++) {
    const from = at[axis] + box.from[axis] / 16 - origin[axis]
    const to = at[axis] + box.to[axis] / 16 - origin[axis]
    if (direction[axis] === 0) {
      if (from > 0 || to < 0) return undefined
      continue
    }
    const forward = direction[axis] > 0
    const near = (forward ? from : to) / direction[axis]
    leave = Math.min(leave, (forward ? to : from) / direction[axis])
    if (near > enter) {
      enter = near
      face = axis * 2 + (forward ? 1 : 0)
    }
  }
  return enter >= 0 && enter <= leave ? { at, face, distance: enter } : undefined
}

/** Walks a ray cell by cell, and returns the first box that it meets within `reach`. */
export function castRay(
  ray: Ray,
  reach: number,
  boxesAt: (x: number, y: number, z: number) => readonly Box[],
): RayHit | undefined {
  const { origin, direction } = ray
  const cell = origin.map(Math.floor)
  const next = direction.map((step, axis) =>
    step === 0 ? Infinity : (cell[axis] + (step > 0 ? 1 : 0) - origin[axis]) / step,
  )
  for (let distance = 0; distance <= reach;) {
    let nearest: RayHit | undefined
    for (const box of boxesAt(cell[0], cell[1], cell[2])) {
      const hit = enterBox(ray, [cell[0], cell[1], cell[2]], box)
      if (hit && hit.distance < (nearest?.distance ?? Infinity)) nearest = hit
    }
    if (nearest) return nearest
    distance = Math.min(next[0], next[1], next[2])
    const axis = next.indexOf(distance)
    cell[axis] += Math.sign(direction[axis])
    next[axis] += 1 / Math.abs(direction[axis])
  }
  return undefined
}
