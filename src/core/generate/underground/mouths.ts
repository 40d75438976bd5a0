import type { Area, Vec3 } from '../../math/geometry.ts'
import { featureSeed, type Random } from '../../math/hash.ts'
import { gridAround } from '../grid.ts'
import { areaAround, length } from '../plane.ts'
import { isWild } from '../samples.ts'
import { shapingStage, underminesPin } from '../shaping/active.ts'
import { defineStage } from '../stage.ts'
import { surfaceStage } from '../surface/index.ts'
import type { SurfaceSource } from '../surface/surroundings.ts'
import { CAVE_FLOOR } from './excavation.ts'
import { randomHeading, scatter } from './scatter.ts'

/** An entrance breaks the surface only this near to its mouth's centre. */
export const MOUTH_RADIUS = 8
/** No part of an entrance lies farther from there along x or z. */
const ENTRANCE_REACH = 56

const CELL = 80

/** Where a cave opens. Plants need only this, so they do not change with the caves beneath. */
export interface Mouth {
  /** On the ground, in the middle of the opening. */
  readonly centre: Vec3
  /** The way in: uphill, where there is a hill. */
  readonly heading: readonly [x: number, z: number]
  readonly seed: number
}

export function nearMouth({ centre }: Mouth, x: number, z: number, margin: number): boolean {
  const dx = x - centre[0]
  const dz = z - centre[2]
  return dx * dx + dz * dz <= (MOUTH_RADIUS + margin) * (MOUTH_RADIUS + margin)
}

function planMouth(ground: SurfaceSource, x: number, z: number, random: Random): Mouth | undefined {
  const around = ground.sample(gridAround(x, z, MOUTH_RADIUS, MOUTH_RADIUS))
  const { height } = around
  if (!height.every((y, at) => y > CAVE_FLOOR && isWild(around, at))) return undefined
  const [anyX, anyZ] = randomHeading(random)
  const dx = height[5] - height[3] + anyX / 2
  const dz = height[7] - height[1] + anyZ / 2
  const slope = length(dx, dz)
  return {
    centre: [x, height[4], z],
    heading: [dx / slope, dz / slope],
    seed: Math.floor(random() * 0x7fffffff),
  }
}

export const mouthStage = defineStage({
  name: 'cave mouths',
  version: 1,
  needs: { surface: surfaceStage, shaped: shapingStage },
  slice: ({ recipe: { caves } }) => (caves.enabled ? caves.entrances : 0),
  create: (chance, { surface, shaped }, seed): { near(area: Area): readonly Mouth[] } => ({
    near: scatter(
      { seed: featureSeed(seed, 'cave mouths'), cell: CELL, chance, reach: ENTRANCE_REACH },
      (x, z, random) =>
        underminesPin(shaped.shaping, areaAround(x, z, MOUTH_RADIUS))
          ? undefined
          : planMouth(surface, x, z, random),
    ),
  }),
})
