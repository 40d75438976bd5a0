/** Counts of the land, for the biome chart and the histogram. */
import { forEachNode, gridOver } from '../generate/grid.ts'
import { landStage } from '../generate/land/index.ts'
import type { Point } from '../generate/plane.ts'
import { isWet } from '../generate/samples.ts'
import { createWay } from '../generate/villages/way.ts'
import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import type { Subject } from './subject.ts'

/** About this many samples are taken, however large the region. */
const SAMPLES = 2500

export interface Census {
  /** The samples that lie in the world, and those of them that are dry. */
  readonly total: number
  readonly dry: number
  /** The samples in each row of the recipe's list of biomes. */
  readonly biomes: readonly number[]
  /** The samples at each height of the ground, from `MIN_Y` up. */
  readonly heights: readonly number[]
  readonly climates: readonly (readonly [temperature: number, humidity: number, zone: number])[]
}

/** The corners go clockwise on the map. */
function encloses(corners: readonly Point[], x: number, z: number): boolean {
  return corners.every(([ax, az], i) => {
    const [bx, bz] = corners[(i + 1) % corners.length]
    return (bx - ax) * (z - az) >= (bz - az) * (x - ax)
  })
}

/** Of the land before villages level it, within a convex outline. */
export function takeCensus({ generator, input }: Subject, corners: readonly Point[]): Census {
  const land = generator.stage(landStage, input)
  const { x0, z0, x1, z1 } = createWay(corners, 0).bounds
  const stride = Math.max(1, Math.round(Math.sqrt(((x1 - x0) * (z1 - z0)) / SAMPLES)))
  const area = { x0: Math.floor(x0), z0: Math.floor(z0), x1, z1 }
  const sample = land.sample(gridOver(area, stride))
  const biomes = input.recipe.biomes.list.map(() => 0)
  const heights = new Array<number>(WORLD_HEIGHT).fill(0)
  const climates: Census['climates'][number][] = []
  let dry = 0
  forEachNode(sample.grid, area, (i, x, z) => {
    const y = sample.height[i]
    if (y < MIN_Y || !encloses(corners, x + 0.5, z + 0.5)) return
    if (!isWet(sample, i)) dry++
    biomes[sample.biome[i]]++
    heights[y - MIN_Y]++
    climates.push([sample.temperature[i], sample.humidity[i], land.biomeTable.zoneAt(y)])
  })
  return { total: climates.length, dry, biomes, heights, climates }
}
