import { offset } from '../math/cuboid.ts'
import type { Vec3 } from '../math/geometry.ts'
import type { Draft } from './draft.ts'
import { otherHalf } from './traits.ts'

/** Every place that the block at `at` takes, the lowest first. A half that has lost its other has one. */
export function placesOf(world: Pick<Draft, 'infoAt'>, at: Vec3): Vec3[] {
  const info = world.infoAt(at)
  const other = otherHalf(info)
  if (!other) return [at]
  const beyond = offset(at, other.way)
  const { name, properties } = world.infoAt(beyond)
  const whole =
    name === info.name && Object.entries(other.properties).every(([key, value]) => properties[key] === value)
  return whole ? [at, beyond].sort((a, b) => a[1] - b[1]) : [at]
}
