import {
  Box3,
  Frustum,
  MathUtils,
  Matrix4,
  Raycaster,
  Vector2,
  Vector3,
  type Camera,
  type PerspectiveCamera,
} from 'three'
import { MAX_Y, MIN_Y } from '../core/voxels/coords.ts'
import type { Ray } from '../core/voxels/ray.ts'
import type { View } from '../engine/layout.ts'

export const CAMERA = { fov: 55, near: 1, far: 24_000 }

/** Detail and shadows gather no farther off than this, so that they stay near a camera that looks at the horizon. */
export function focusReach(altitude: number): number {
  return 48 + 4 * Math.max(altitude, 0)
}

/** As far out as the room before the camera allows, which keeps distant depths apart. */
export function nearPlane(room: number): number {
  return MathUtils.clamp(room / 24, 0.2, 60)
}

/** What a camera sees, for the engine. */
export function viewOf(camera: PerspectiveCamera, target: Vector3, altitude: number): View {
  const offset = target.clone().sub(camera.position)
  camera.updateProjectionMatrix()
  camera.updateMatrixWorld()
  const matrix = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse)
  const frustum = new Frustum().setFromProjectionMatrix(matrix)
  const box = new Box3()
  const top = Math.min(MAX_Y, camera.position.y + 128)
  return {
    position: camera.position.toArray(),
    target: offset.clampLength(0, focusReach(altitude)).add(camera.position).toArray(),
    sees({ x0, z0, x1, z1 }) {
      box.min.set(x0, MIN_Y, z0)
      box.max.set(x1, Math.max(top, MIN_Y), z1)
      return frustum.intersectsBox(box)
    },
  }
}

/** The ray through a point of the page. */
export function rayAt(camera: Camera, canvas: Element, clientX: number, clientY: number): Ray {
  const { left, top, width, height } = canvas.getBoundingClientRect()
  const caster = new Raycaster()
  caster.setFromCamera(
    new Vector2(((clientX - left) / width) * 2 - 1, 1 - ((clientY - top) / height) * 2),
    camera,
  )
  return { origin: caster.ray.origin.toArray(), direction: caster.ray.direction.toArray() }
}

/** The ray through the middle of the picture. */
export function rayAhead(camera: Camera): Ray {
  return { origin: camera.position.toArray(), direction: camera.getWorldDirection(new Vector3()).toArray() }
}
