import { grow } from '../../math/geometry.ts'
import type { Volume } from '../../voxels/volume.ts'
import { gridOver, type Grid } from '../grid.ts'
import { landStage } from '../land/index.ts'
import { SampleCache } from '../land/sampleCache.ts'
import type { Depths, Surface } from '../samples.ts'
import { defineStage } from '../stage.ts'
import { villageStage } from '../villages/index.ts'
import { nodeX, nodeZ } from '../villages/lattice.ts'
import { Cover } from './cover.ts'
import { fillColumns } from './fill.ts'
import { Overhangs } from './overhangs.ts'
import { surfaceSettings } from './settings.ts'
import { foldAt } from './strata.ts'

export interface SurfaceSampler {
  sample(grid: Grid): Surface
  rocksUnder(surface: Surface): Depths['rockAt']
  /** Fills an empty volume with bare ground and water. */
  draw(volume: Volume): void
}

/** `draw` samples this far round its volume. Caves and plants ask for the same, and find it in the cache. */
const MARGIN = 8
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
    return {
      sample: (grid) => cache.get(grid),
      rocksUnder:
        ({ grid, height, soil, soilDepth, biome }) =>
        (i, y) =>
          y >= height[i] - soilDepth[i]
            ? soil[i]
            : cover.grounds[biome[i]].strata.at(y, foldAt(nodeX(grid, i), nodeZ(grid, i))),
      draw(volume): void {
        const surface = cache.get(gridOver(grow(volume, MARGIN)))
        fillColumns(volume, surface, cover)
        overhangs.carve(volume, surface)
      },
    }
  },
})
