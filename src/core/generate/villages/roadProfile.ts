/** The y of a country road at each of its points. */
import { lerp } from '../../math/scalar.ts'
import { gridAround } from '../grid.ts'
import { isWet, wayLevel, type SampleLand } from '../samples.ts'
import { limitFall, pullTowards } from './slopes.ts'
import type { Way } from './way.ts'

/** The rise between a road's points, which lie about three blocks apart. */
export const MAX_RISE = 1.5
/** The land is probed at every so many points. */
const PROBE_EVERY = 2
const EASING = 0.6

/** The land's height, eased until it can be walked, and kept above water. */
export function followLand(sample: SampleLand, { points }: Way): Float32Array {
  const count = Math.ceil((points.length - 1) / PROBE_EVERY) + 1
  const natural = new Float32Array(count)
  const lowest = new Float32Array(count).fill(-Infinity)
  for (let i = 0; i < count; i++) {
    const [x, z] = points[Math.min(i * PROBE_EVERY, points.length - 1)]
    const land = sample(gridAround(Math.round(x), Math.round(z), 0, 2))
    natural[i] = wayLevel(land, 0)
    if (!isWet(land, 0)) continue
    for (let j = Math.max(0, i - 1); j <= Math.min(count - 1, i + 1); j++)
      lowest[j] = Math.max(lowest[j], natural[i])
  }
  const eased = natural.map((y, i) =>
    lerp(y, (natural[Math.max(0, i - 1)] + natural[Math.min(count - 1, i + 1)]) / 2, EASING),
  )
  const graded = eased.slice()
  pullTowards(graded, eased, count, MAX_RISE * PROBE_EVERY)
  limitFall(lowest, count, MAX_RISE * PROBE_EVERY)
  const at = (i: number): number => Math.max(graded[i], lowest[i])
  return Float32Array.from(points, (_, point) => {
    const along = point / PROBE_EVERY
    return lerp(at(Math.floor(along)), at(Math.ceil(along)), along % 1)
  })
}

/** Brings a profile level with the streets at its ends. An end that is NaN is left as it is. */
export function meetStreets(profile: Float32Array, firstY: number, lastY: number): Float32Array {
  const ends = new Float32Array(profile.length).fill(NaN).fill(firstY, 0, 2).fill(lastY, -2)
  const met = profile.slice()
  pullTowards(met, ends, met.length, MAX_RISE)
  return met
}
