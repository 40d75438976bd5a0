import type { Recipe } from '../../document/recipe/index.ts'
import { featureSeed } from '../../math/hash.ts'
import { noise3, type Noise3 } from '../../math/noise.ts'
import { lerp, smoothstep } from '../../math/scalar.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import { dripstone } from './dripstone.ts'

export type CaveShape = Pick<Recipe['caves'], 'caverns' | 'cavernSize' | 'tunnelWidth' | 'tunnelSpacing'>

/**
 * Where the rock is hollow, as smooth functions of position that can be sampled sparsely and interpolated.
 * A cavern lies where `hall` exceeds the column's `dripstone`. A tunnel follows the line on which two surfaces
 * cross: `level`, which lies roughly flat, and `course`, which stands roughly upright. Each of those is about the
 * distance to its surface, in tunnel radii.
 */
export interface CaveField {
  readonly hall: Noise3
  readonly level: Noise3
  readonly course: Noise3
  /** No cavern reaches this y. */
  readonly cavernTop: number
  readonly hasTunnels: boolean
}

const CAVERN_TOP = 48
const CAVERNS_FADE_FROM = 0
/** Halls are this many times as wide as they are high. */
const FLATTENING = 1.9
/** Simplex noise rises about this much per unit where it crosses zero. */
const STEEPNESS = 2.9

export function createCaveField(shape: CaveShape, seed: string): CaveField {
  const [hall, bays, level, course] = ['hall', 'bays', 'level', 'course'].map((name) =>
    noise3(featureSeed(seed, `caves/${name}`)),
  )
  const wide = 1 / (shape.cavernSize * 1.7)
  const high = wide * FLATTENING
  const threshold = lerp(1.05, 0.3, Math.sqrt(shape.caverns))
  const along = 1 / (shape.tunnelSpacing * 1.1)
  const up = along * 1.45
  const radius = Math.max(shape.tunnelWidth / 2, 0.01)
  const levelGain = 1 / (up * STEEPNESS * radius * 0.8)
  const courseGain = 1 / (along * STEEPNESS * radius * 0.8)
  return {
    hall: (x, y, z) =>
      hall(x * wide, y * high, z * wide) +
      0.24 * bays(x * wide * 2.6, y * high * 1.3, z * wide * 2.6) -
      threshold -
      0.8 * smoothstep(CAVERNS_FADE_FROM, CAVERN_TOP, y),
    level: (x, y, z) => levelGain * level(x * along * 0.55, y * up, z * along * 0.55),
    course: (x, y, z) => courseGain * course(x * along, y * along * 0.5, z * along),
    cavernTop: shape.caverns > 0 ? CAVERN_TOP : MIN_Y,
    hasTunnels: shape.tunnelWidth > 0,
  }
}

/** The field at one block, exactly. */
export function isCave(field: CaveField, x: number, y: number, z: number): boolean {
  if (y < field.cavernTop && field.hall(x, y, z) > dripstone(x, z)) return true
  if (!field.hasTunnels) return false
  const level = field.level(x, y, z)
  const course = field.course(x, y, z)
  return level * level + course * course < 1
}
