import type { Point } from '../../core/generate/plane.ts'
import { clamp } from '../../core/math/scalar.ts'
import type { Viewpoint } from '../store.ts'
import { distanceOf, headingOf } from '../viewpoint.ts'

/** The camera's angle of view, from top to bottom, in degrees, and its width over its height. */
export interface Lens {
  readonly fov: number
  readonly aspect: number
}

const LOWEST_EYE = 8

/**
 * The ground that a camera looks at, were it level with the camera's target: four corners, clockwise on the map
 * from the far left. Toward the horizon it ends where the land grows too small to make out.
 */
export function footprintOf(viewpoint: Viewpoint, { fov, aspect }: Lens): Point[] {
  const { position, target } = viewpoint
  const [dx, dy, dz] = target.map((coordinate, axis) => coordinate - position[axis])
  const heading = headingOf(viewpoint)
  const dip = Math.max(Math.atan2(-dy, Math.hypot(dx, dz)), 0)
  const altitude = Math.max(-dy, LOWEST_EYE)
  const range = clamp(distanceOf(viewpoint) * 9, 512, 4096)
  const half = Math.tan((fov * Math.PI) / 360)
  const corners = [
    [-1, 1],
    [1, 1],
    [1, -1],
    [-1, -1],
  ]
  return corners.map(([side, up]) => {
    const right = side * half * aspect
    const ahead = Math.cos(dip) + up * half * Math.sin(dip)
    const down = Math.sin(dip) - up * half * Math.cos(dip)
    const reach = Math.min(down > 0 ? altitude / down : Infinity, range / Math.hypot(right, ahead))
    return [
      position[0] + reach * (ahead * Math.sin(heading) + right * Math.cos(heading)),
      position[2] + reach * (right * Math.sin(heading) - ahead * Math.cos(heading)),
    ]
  })
}
