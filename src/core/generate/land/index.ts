import { grow, type Area } from '../../math/geometry.ts'
import { gridArea, gridAround, growGrid, type Grid } from '../grid.ts'
import { SampleCache } from '../sampleCache.ts'
import { isWet, type SlopedLand } from '../samples.ts'
import { shapingStage } from '../shaping/active.ts'
import { ShapedLand } from '../shaping/shapedLand.ts'
import { defineStage } from '../stage.ts'
import { biomeTableOf, type BiomeTable } from './biomeTable.ts'
import { BroadFields } from './broad.ts'
import { Channels, thinnestAt } from './channels.ts'
import { Columns } from './columns.ts'
import { finish } from './finish.ts'
import { heightmapStage, type ImportedGround } from './imported.ts'
import { Landforms } from './landforms.ts'
import { Lattice, SPACING } from './lattice.ts'
import { LatticeCache } from './latticeCache.ts'
import { Meanders } from './meanders.ts'
import { Network } from './network.ts'
import type { Reach } from './reach.ts'
import { Regions } from './regions.ts'
import { Relief } from './relief.ts'
import { Rivers, type River } from './rivers.ts'
import { landSettings, type LandSettings } from './settings.ts'
import { DRY_VALLEYS_UNSEEN } from './valleys.ts'

export interface LandSampler {
  readonly waterLevel: number
  readonly biomeTable: BiomeTable
  sample(grid: Grid): SlopedLand
  /** As `sample`, but at coarse strides streams are wider than they are, so that they stay unbroken. */
  overview(grid: Grid): SlopedLand
  /** Every river that passes through the area, from source to mouth. */
  rivers(area: Area): River[]
}

/** The land before the designer's shaping, and the two halves of sampling it, between which shaping is done. */
export interface Nature extends LandSampler {
  readonly ranges: LandSettings['ranges']
  readonly imported: ImportedGround | undefined
  /** They last until the land is next sampled. */
  columns(grid: Grid, thinnest: number): Columns
  finish(grid: Grid, margin: number, columns: Columns): SlopedLand
}

/** At this stride a whole valley falls between two samples, so rivers are not planned. */
const VALLEYS_UNSEEN = 128

const CACHED_SAMPLES = 300_000
const CACHED_POINTS = 20_000

function createLand(settings: LandSettings, seed: string, room: number, imported?: ImportedGround): Nature {
  const regions = new Regions(settings, new BroadFields(settings, seed), seed, imported)
  const relief = new Relief(settings, seed)
  const meanders = new Meanders(seed, settings.water.rivers.meander)
  const biomes = biomeTableOf(settings)
  const network = new Network(settings, regions, relief, seed)
  const landforms = new Landforms(settings, { regions, relief, meanders, biomes }, seed)
  const columns = new Columns(settings, seed)
  const channels = new Channels(settings)

  function reachesOver(grid: Grid): Reach[] {
    if (grid.stride >= VALLEYS_UNSEEN) return []
    const area = grow(gridArea(grid), SPACING)
    const withDry = grid.stride < DRY_VALLEYS_UNSEEN
    return grid.rough ? network.roughlyNear(area, withDry) : network.near(area, withDry)
  }

  const points = new LatticeCache(room * CACHED_POINTS, (grid) =>
    landforms.shape(new Lattice(grid), reachesOver(grid)),
  )

  function fill(wide: Grid, thinnest: number): Columns {
    const lattice = new Lattice(wide)
    const reaches = reachesOver(wide)
    const shares = imported?.sharesFor(wide, lattice)
    const shared = lattice.stride === SPACING && !shares
    columns.fill(wide, lattice, shared ? points.get(lattice) : landforms.shape(lattice, reaches, shares))
    if (shares) imported?.lay(wide, lattice, shares, columns.height)
    channels.dig(wide, columns, reaches, thinnest)
    return columns
  }

  function make(grid: Grid, thinnest: number): SlopedLand {
    const margin = grid.stride === 1 ? 1 : 0
    return finish(grid, margin, fill(growGrid(grid, margin), thinnest), settings, biomes)
  }

  const cache = new SampleCache(room * CACHED_SAMPLES, (grid) => make(grid, 0))
  const rivers = new Rivers(network, meanders, (x, z) => {
    const around = make(gridAround(x, z, 1, 1), 0)
    if (!isWet(around, 4)) return undefined
    // At the foot of a fall, the top block is the one that spills in from beside.
    return Math.max(...[1, 3, 4, 5, 7].filter((i) => isWet(around, i)).map((i) => around.water[i])) - 1
  })
  return {
    waterLevel: settings.water.level,
    biomeTable: biomes,
    ranges: settings.ranges,
    imported,
    columns: fill,
    finish: (grid, margin, filled) => finish(grid, margin, filled, settings, biomes),
    sample: (grid) => cache.get(grid),
    overview: (grid) => (grid.stride > SPACING ? make(grid, thinnestAt(grid)) : cache.get(grid)),
    rivers: (area) => (settings.water.rivers.enabled ? rivers.within(area) : []),
  }
}

/** Climate, height, rivers and biomes. */
export const natureStage = defineStage({
  name: 'nature',
  version: 1,
  needs: { imported: heightmapStage },
  slice: ({ recipe }) => landSettings(recipe),
  create: (settings, { imported }, seed, room) => createLand(settings, seed, room, imported),
})

/** The same after pins, masks and drawn rivers. Nature and its caches outlast a change of those. */
export const landStage = defineStage({
  name: 'land',
  version: 1,
  needs: { nature: natureStage, shaping: shapingStage },
  slice: () => null,
  create: (_slice, { nature, shaping }, _seed, room) => new ShapedLand(nature, shaping, room),
})
