import type { Vec3 } from '../core/math/geometry.ts'
import type { Viewpoint } from './store.ts'

/** From the camera to what it looks at. */
export function distanceOf({ position, target }: Viewpoint): number {
  return Math.hypot(...position.map((coordinate, axis) => coordinate - target[axis]))
}

/** The way that the camera faces, in radians clockwise from the north. */
export function headingOf({ position, target }: Viewpoint): number {
  return Math.atan2(target[0] - position[0], position[2] - target[2])
}

/** Where a camera with a heading stands to look at a place, from so many blocks back and up. */
export function standingBack([x, y, z]: Vec3, heading: number, back: number, up: number): Vec3 {
  return [x - back * Math.sin(heading), y + up, z + back * Math.cos(heading)]
}
