/** The measures that the map and the terrain can be coloured by. Each is read from the stage that decides it. */
import { CHUNK_COLUMNS, MIN_Y } from '../voxels/coords.ts'
import type { Grid } from '../generate/grid.ts'
import { landStage } from '../generate/land/index.ts'
import { plantStage } from '../generate/plants/index.ts'
import type { Land, Surface } from '../generate/samples.ts'
import { surfaceStage } from '../generate/surface/index.ts'
import { villageStage } from '../generate/villages/index.ts'
import type { Subject } from './subject.ts'

function landOf({ generator, input }: Subject, grid: Grid): Land {
  return generator.stage(landStage, input).overview(grid)
}

function surfaceOf({ generator, input }: Subject, grid: Grid): Surface {
  return generator.stage(surfaceStage, input).sample(grid)
}

const SAMPLERS = {
  /** The y of the ground's top block. */
  height: ({ generator, input }, grid) => generator.scenery(input, grid).height,
  /** In degrees. */
  slope: (subject, grid) => surfaceOf(subject, grid).slope.map((rise) => (Math.atan(rise) * 180) / Math.PI),
  temperature: (subject, grid) => landOf(subject, grid).temperature,
  humidity: (subject, grid) => landOf(subject, grid).humidity,
  /** A row of the recipe's list. */
  biome: (subject, grid) => landOf(subject, grid).biome,
  /** Trees per chunk. */
  trees: (subject, grid) =>
    subject.generator
      .stage(plantStage, subject.input)
      .density(surfaceOf(subject, grid))
      .map((density) => density * CHUNK_COLUMNS),
  /** The score that the search for sites gives the ground. */
  villages: (subject, grid) =>
    subject.generator.stage(villageStage, subject.input).suitability(landOf(subject, grid)),
} satisfies Record<string, (subject: Subject, grid: Grid) => ArrayLike<number>>

export type LayerName = keyof typeof SAMPLERS

/** NaN where the layer has no value. */
export function sampleLayer(subject: Subject, layer: LayerName, grid: Grid): Float32Array {
  const { height } = landOf(subject, grid)
  return Float32Array.from(SAMPLERS[layer](subject, grid), (value, i) => (height[i] < MIN_Y ? NaN : value))
}

export interface Spot {
  /** The y of the ground's top block. */
  readonly y: number
  readonly biome: string
  readonly value: number
}

/** Null beyond the edge of the world. */
export function readSpot(
  subject: Subject,
  { x, z, layer = 'height' }: { x: number; z: number; layer?: LayerName },
): Spot | null {
  const grid = { x0: x, z0: z, stride: 1, columns: 1, rows: 1 }
  const [y] = sampleLayer(subject, 'height', grid)
  if (Number.isNaN(y)) return null
  const [value] = sampleLayer(subject, layer, grid)
  return { y, value, biome: subject.generator.biomeAt(subject.input, x, z) }
}
