import type { Vec3 } from '../core/math/geometry.ts'
import { clamp } from '../core/math/scalar.ts'
import type { EditorStore } from './store.ts'
import { generatorOf } from './terrain/generator.ts'
import { distanceOf, headingOf, standingBack } from './viewpoint.ts'

const STEP = Math.PI / 12
const STEEPEST = Math.PI / 2 - 0.05
const CLEARANCE = 3

/** Takes the camera round what it looks at, in steps of 15 degrees. It stays above the ground, unless that is cut open. */
export function orbit(store: EditorStore, right: number, up: number): void {
  const state = store.getState()
  if (!state.viewpoint) return
  const { position, target } = state.viewpoint
  const distance = distanceOf(state.viewpoint)
  const heading = headingOf(state.viewpoint) - right * STEP
  const pitch = clamp(Math.asin((position[1] - target[1]) / distance) + up * STEP, 0, STEEPEST)
  const [x, high, z] = standingBack(target, heading, distance * Math.cos(pitch), distance * Math.sin(pitch))
  const ground = generatorOf(state).standAt(state.history.document, Math.floor(x), Math.floor(z))[1]
  const y = Math.max(high, state.cut ? -Infinity : ground + CLEARANCE)
  const to = { position: [x, y, z] as Vec3, target }
  // The viewpoint is otherwise told only once the camera rests, and the next press goes on from it.
  store.setState({ destination: to, viewpoint: to })
}
