import type { Subject } from '../instruments/subject.ts'
import { offset } from '../math/cuboid.ts'
import { FACE_NORMALS, type Vec3 } from '../math/geometry.ts'
import { explainBiome, type BiomeReading } from './biomeRule.ts'
import { explainHeight, type HeightReading } from './heights.ts'
import { explainBlock, type Origin } from './origin.ts'

/** A block, and the side of it that is pointed at. */
export interface Spot {
  readonly at: Vec3
  readonly face?: number
}

/** Why a generated block is where it is. */
export interface Inspection {
  readonly at: Vec3
  readonly origin: Origin
  /** Why the place in front of it is open, if a cave is the cause. One cannot point at air. */
  readonly hollow: string | undefined
  readonly height: HeightReading
  readonly biome: BiomeReading
}

export function inspect(subject: Subject, { at, face }: Spot): Inspection {
  const [x, y, z] = at
  const height = explainHeight(subject, x, z)
  const buried = face !== undefined && y < height.ground
  const front = buried ? explainBlock(subject, offset(at, FACE_NORMALS[face])) : undefined
  return {
    at,
    origin: explainBlock(subject, at),
    hollow: front?.source === 'cave' && front.block === 'Air' ? front.reason : undefined,
    height,
    biome: explainBiome(subject, x, z),
  }
}
