import { Vector3, type PerspectiveCamera } from 'three'
import { createStore, type StoreApi } from 'zustand/vanilla'
import type { Vec3 } from '../core/math/geometry.ts'
import type { Mark } from '../editor/tools/sketch.ts'

/** A mark on the screen: runs of points, in pixels from the viewport's corner. */
export interface FlatMark {
  readonly mark: Mark
  readonly runs: readonly (readonly (readonly [x: number, y: number])[])[]
}

export type OverlayStore = StoreApi<readonly FlatMark[]>

export function createOverlayStore(): OverlayStore {
  return createStore<readonly FlatMark[]>(() => [])
}

const NEAREST = 0.05

/** Cuts a line, in the camera's space, into the runs of it that lie ahead. */
function runsAhead(points: readonly Vector3[]): Vector3[][] {
  const runs: Vector3[][] = [[]]
  for (const [i, point] of points.entries()) {
    const before = points[i - 1] as Vector3 | undefined
    const ahead = point.z < -NEAREST
    if (before && before.z < -NEAREST !== ahead) {
      if (ahead) runs.push([])
      runs.at(-1)!.push(before.clone().lerp(point, (-NEAREST - before.z) / (point.z - before.z)))
    }
    if (ahead) runs.at(-1)!.push(point)
  }
  return runs.filter((run) => run.length > 0)
}

export function flatten(
  marks: readonly Mark[],
  camera: PerspectiveCamera,
  { width, height }: { readonly width: number; readonly height: number },
): FlatMark[] {
  const seen = (point: Vec3): Vector3 => new Vector3(...point).applyMatrix4(camera.matrixWorldInverse)
  const onScreen = (point: Vector3): [number, number] => {
    const { x, y } = point.clone().applyMatrix4(camera.projectionMatrix)
    return [((x + 1) * width) / 2, ((1 - y) * height) / 2]
  }
  return marks.flatMap((mark) => {
    const points = 'at' in mark ? [mark.at] : mark.points
    const runs = runsAhead((mark.kind === 'face' ? [...points, points[0]] : points).map(seen))
    const whole = mark.kind === 'face' ? [runs.flat()] : runs
    return runs.length > 0 ? { mark, runs: whole.map((run) => run.map(onScreen)) } : []
  })
}
