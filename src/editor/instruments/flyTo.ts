import type { Vec3 } from '../../core/math/geometry.ts'
import { clamp } from '../../core/math/scalar.ts'
import { WORLD_REACH } from '../../core/voxels/coords.ts'
import type { EditorStore } from '../store.ts'
import { generatorOf } from '../terrain/generator.ts'
import { distanceOf, headingOf, standingBack } from '../viewpoint.ts'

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

  const away = clamp(distanceOf(from), 60, 400) / Math.hypot(1, PITCH)
  const target = standAt(placeX, placeZ)
  const [x, high, z] = standingBack(target, headingOf(from), away, away * PITCH)
  const y = Math.max(high, standAt(x, z)[1] + CLEARANCE)
  store.setState({ destination: { position: [x, y, z], target } })
}
