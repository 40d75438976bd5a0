import { MathUtils, type Vector3 } from 'three'

/** A zoom ends this far from what it closes in on, and this far from what it draws back from. */
export const NEAREST = 2
export const FARTHEST = 7000
/** A camera that looks at the horizon may still rise this high. */
const LOWEST_CEILING = 1400

const RATE_PER_PIXEL = 0.0025
const PIXELS_PER_LINE = 33
/** A trackpad's pinch comes as a wheel with Ctrl held, in much smaller steps. */
const PINCH_GAIN = 4
const LONGEST_STEP = 400
const DELTA_IN_PIXELS = 0

type Wheel = Pick<WheelEvent, 'deltaY' | 'deltaMode' | 'ctrlKey'>

/** By how much a turn of the wheel multiplies distances. */
export function zoomFactor({ deltaY, deltaMode, ctrlKey }: Wheel): number {
  const pixels = deltaY * (deltaMode === DELTA_IN_PIXELS ? 1 : PIXELS_PER_LINE) * (ctrlKey ? PINCH_GAIN : 1)
  return Math.exp(MathUtils.clamp(pixels, -LONGEST_STEP, LONGEST_STEP) * RATE_PER_PIXEL)
}

/**
 * A camera's place after a zoom about a pivot, which stays where it is in the picture and is never passed.
 * `ahead` is the way that the camera looks: it rises no higher than keeps the land ahead within `FARTHEST`.
 */
export function zoomAbout(pivot: Vector3, position: Vector3, ahead: Vector3, factor: number): Vector3 {
  const offset = position.clone().sub(pivot)
  const distance = offset.length()
  const ceiling = Math.max(-ahead.y * FARTHEST, LOWEST_CEILING)
  const most = Math.min(FARTHEST / distance, offset.y > 0 ? (ceiling - pivot.y) / offset.y : Infinity)
  const allowed = MathUtils.clamp(factor, Math.min(NEAREST / distance, 1), Math.max(most, 1))
  return offset.multiplyScalar(allowed).add(pivot)
}
