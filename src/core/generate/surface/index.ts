import type { Volume } from '../../voxels/volume.ts'
import { nodeX, nodeZ, type Grid } from '../grid.ts'
import { landStage } from '../land/index.ts'
import { SampleCache } from '../sampleCache.ts'
import type { Depths, Surface } from '../samples.ts'
import { defineStage } from '../stage.ts'
import { villageStage } from '../villages/index.ts'
import { Cover } from './cover.ts'
import { fillColumns } from './fill.ts'
import { Overhangs } from './overhangs.ts'
import { surfaceSettings } from './settings.ts'
import { foldAt } from './strata.ts'
import { surroundings } from './surroundings.ts'

export interface SurfaceSampler {
  sample(grid: Grid): Surface
  rocksUnder(surface: Surface): Depths['rockAt']
  /** Fills an empty volume with bare ground and water. */
  draw(volume: Volume): void
}

/** Enough for a whole view, so that a change to the trees works out no ground again. */
const CACHED_SAMPLES = 600_000

/** What the ground is made of, after villages have levelled it. */
export const surfaceStage = defineStage({
  name: 'surface',
  version: 1,
  needs: { land: landStage, villages: villageStage },
  slice: ({ recipe }) => surfaceSettings(recipe),
  create: (settings, { land, villages }, seed, room): SurfaceSampler => {
    const cover = new Cover(settings, land.biomeTable, land.waterLevel, seed)
    const overhangs = new Overhangs(settings.overhangs, seed, land.nature.imported)
    const cache = new SampleCache(room * CACHED_SAMPLES, (grid) => {
      const natural = land.overview(grid)
      return cover.lay(natural, villages.groundworks(natural))
    })
    const sample = (grid: Grid): Surface => cache.get(grid)
    return {
      sample,
      rocksUnder:
        ({ grid, height, soil, soilDepth, biome }) =>
        (i, y) =>
          y >= height[i] - soilDepth[i]
            ? soil[i]
            : cover.grounds[biome[i]].strata.at(y, foldAt(nodeX(grid, i), nodeZ(grid, i))),
      draw(volume): void {
        const surface = surroundings({ sample }, volume)
        fillColumns(volume, surface, cover)
        overhangs.carve(volume, surface)
      },
    }
  },
})
