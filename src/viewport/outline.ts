import { Vector3, type Camera } from 'three'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Box } from '../core/blocks/types.ts'
import type { RayHit } from '../core/voxels/ray.ts'

/** A face of the block under the pointer, as SVG points from -1 to 1 across the viewport. */
export interface OutlineFace {
  readonly points: string
  /** The pointer is on this one. */
  readonly hit: boolean
}

export type OutlineStore = StoreApi<readonly OutlineFace[]>

export function createOutlineStore(): OutlineStore {
  return createStore<readonly OutlineFace[]>(() => [])
}

const AROUND = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
]

/** The faces of the box round a block's shape that the camera can see. */
export function outlineOf(
  { at, face: hitFace }: RayHit,
  boxes: readonly Box[],
  camera: Camera,
): OutlineFace[] {
  const sides = [0, 1, 2].map((axis) => [
    at[axis] + Math.min(...boxes.map(({ from }) => from[axis])) / 16,
    at[axis] + Math.max(...boxes.map(({ to }) => to[axis])) / 16,
  ])
  return sides.flatMap(([low, high], axis) => {
    const eye = camera.position.getComponent(axis)
    if (eye >= low && eye <= high) return []
    const [u, v] = [(axis + 1) % 3, (axis + 2) % 3]
    const corners = AROUND.map(([i, j]) =>
      new Vector3()
        .setComponent(axis, eye > high ? high : low)
        .setComponent(u, sides[u][i])
        .setComponent(v, sides[v][j])
        .project(camera),
    )
    if (corners.some(({ z }) => Math.abs(z) > 1)) return []
    return { points: corners.map(({ x, y }) => `${x},${-y}`).join(' '), hit: axis === hitFace >> 1 }
  })
}
