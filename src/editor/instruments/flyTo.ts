import type { Vec3 } from '../../core/math/geometry.ts'
import { clamp } from '../../core/math/scalar.ts'
import { WORLD_REACH } from '../../core/voxels/coords.ts'
import type { EditorStore } from '../store.ts'
import { generatorOf } from '../terrain/generator.ts'
import { distanceOf } from './footprint.ts'

/** The camera rises this much for each block back, and keeps this far above the ground under it. */
const PITCH = 0.55
const CLEARANCE = 20

/** Comes to rest looking down at a place, still facing the same way. */
export function flyTo(store: EditorStore, placeX: number, placeZ: number): void {
  const state = store.getState()
  const { viewpoint, surveyor } = state
  const input = surveyor?.input ?? state.history.document
  const standAt = (...place: [number, number]): Vec3 => {
    const [x, z] = place.map((coordinate) => Math.floor(clamp(coordinate, -WORLD_REACH, WORLD_REACH - 1)))
    return generatorOf(state).standAt(input, x, z)
  }
  const from = viewpoint ?? { position: [0, 0, 160], target: [0, 0, 0] }
  const heading = Math.atan2(from.position[0] - from.target[0], from.position[2] - from.target[2])
  const away = clamp(distanceOf(from), 60, 400) / Math.hypot(1, PITCH)
  const target = standAt(placeX, placeZ)
  const [x, z] = [target[0] + away * Math.sin(heading), target[2] + away * Math.cos(heading)]
  const y = Math.max(target[1] + away * PITCH, standAt(x, z)[1] + CLEARANCE)
  store.setState({ destination: { position: [x, y, z], target } })
}
