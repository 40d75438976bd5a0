import { grow } from '../../math/geometry.ts'
import type { Volume } from '../../voxels/volume.ts'
import { gridOver, type Grid } from '../grid.ts'
import { landStage } from '../land/index.ts'
import { SampleCache } from '../land/sampleCache.ts'
import type { Surface } from '../samples.ts'
import { defineStage } from '../stage.ts'
import { villageStage } from '../villages/index.ts'
import { Cover } from './cover.ts'
import { fillColumns } from './fill.ts'
import { Overhangs } from './overhangs.ts'
import { surfaceSettings } from './settings.ts'

export interface SurfaceSampler {
  sample(grid: Grid): Surface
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
  create: (settings, { land, villages }, seed): SurfaceSampler => {
    const cover = new Cover(settings, land.biomeTable, land.waterLevel, seed)
    const overhangs = new Overhangs(settings.overhangs, seed, land.nature.imported)
    const cache = new SampleCache(CACHED_SAMPLES, (grid) => {
      const natural = land.overview(grid)
      return cover.lay(natural, villages.groundworks(natural))
    })
    return {
      sample: (grid) => cache.get(grid),
      draw(volume): void {
        const surface = cache.get(gridOver(grow(volume, MARGIN)))
        fillColumns(volume, surface, cover)
        overhangs.carve(volume, surface)
      },
    }
  },
})
