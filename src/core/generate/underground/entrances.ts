import type { Vec3 } from '../../math/geometry.ts'
import { createRandom, type Random } from '../../math/hash.ts'
import { lerp } from '../../math/scalar.ts'
import { length } from '../plane.ts'
import { isCave, type CaveField } from './caveField.ts'
import type { Excavation } from './excavation.ts'
import { MOUTH_RADIUS, nearMouth, type Mouth } from './mouths.ts'
import { randomHeading } from './scatter.ts'

/** A passage is a chain of overlapping balls. */
export interface Ball {
  readonly centre: Vec3
  readonly radius: number
}

/** The steepest that a passage falls, per block: gentle enough to walk back up. */
const FALL = 0.75
const SEARCH_RANGE = 36
const SEARCH_TRIES = 300
const SPACING = 1.5
const WANDER = 4

/** The passage from a mouth: down under the soil, then on to a cave if there is one near, else to a chamber. */
export function planPassage(mouth: Mouth, field: CaveField): Ball[] {
  const random = createRandom(mouth.seed)
  const [x, y, z] = mouth.centre
  const [dx, dz] = mouth.heading
  const radius = lerp(2.3, 3.2, random())
  const start: Vec3 = [x - dx * 4, y + 1, z - dz * 4]
  const neck: Vec3 = [x + dx * MOUTH_RADIUS, y + 1 - (MOUTH_RADIUS + 4) * FALL, z + dz * MOUTH_RADIUS]
  const { end, found } = findCave(mouth, neck, field, random)
  const chamber = found ? [] : [{ centre: end, radius: radius + 2 }]
  return [
    ...leg(start, neck, radius + 0.6, radius, 0),
    ...leg(neck, end, radius, 2.2, lerp(-WANDER, WANDER, random())),
    ...chamber,
  ]
}

/** Tries places ahead of the neck and below it, the nearest first. */
function findCave(
  { heading }: Mouth,
  [x, y, z]: Vec3,
  field: CaveField,
  random: Random,
): { end: Vec3; found: boolean } {
  let end: Vec3 = [x, y, z]
  for (let tries = 0; tries < SEARCH_TRIES; tries++) {
    const distance = lerp(8, SEARCH_RANGE, tries / SEARCH_TRIES)
    const [dx, dz] = randomHeading(random)
    const ahead = dx * heading[0] + dz * heading[1] < 0 ? -distance : distance
    end = [
      Math.round(x + dx * ahead),
      Math.round(y - distance * FALL * lerp(0.3, 1, random())),
      Math.round(z + dz * ahead),
    ]
    if (isCave(field, end[0], end[1], end[2])) return { end, found: true }
  }
  return { end, found: false }
}

/** Balls from one place to another, in an S that swings `wander` to each side. */
function leg(from: Vec3, to: Vec3, firstRadius: number, lastRadius: number, wander: number): Ball[] {
  const dx = to[0] - from[0]
  const dz = to[2] - from[2]
  const run = length(dx, dz)
  const steps = Math.ceil((run + 2 * Math.abs(wander)) / SPACING)
  return Array.from({ length: steps + 1 }, (_, step): Ball => {
    const t = step / steps
    const aside = (wander * 10.4 * t * (1 - t) * (1 - 2 * t)) / Math.max(run, SEARCH_RANGE / 2)
    return {
      centre: [from[0] + dx * t - dz * aside, lerp(from[1], to[1], t), from[2] + dz * t + dx * aside],
      radius: lerp(firstRadius, lastRadius, t),
    }
  })
}

export function carvePassage(excavation: Excavation, mouth: Mouth, passage: readonly Ball[]): void {
  const { volume } = excavation
  for (const { centre, radius } of passage) {
    const cx = centre[0]
    const cy = centre[1]
    const cz = centre[2]
    const xEnd = Math.min(cx + radius, volume.x1)
    const zEnd = Math.min(cz + radius, volume.z1)
    for (let z = Math.max(Math.ceil(cz - radius), volume.z0); z < zEnd; z++) {
      for (let x = Math.max(Math.ceil(cx - radius), volume.x0); x < xEnd; x++) {
        const spare = radius * radius - (x - cx) * (x - cx) - (z - cz) * (z - cz)
        if (spare <= 0) continue
        const half = Math.sqrt(spare)
        const column = volume.column(x, z)
        const bottom = Math.ceil(cy - half)
        const top = Math.floor(cy + half)
        if (nearMouth(mouth, x, z, 0)) excavation.open(column, bottom, top)
        else excavation.hollow(column, bottom, top)
      }
    }
  }
}
