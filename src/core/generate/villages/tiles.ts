/**
 * The works at full detail, in fixed squares of the map. A column depends on its neighbours, and tiles make it
 * the same whichever rectangle it is asked for in.
 */
import QuickLRU from 'quick-lru'
import { grow, type Area } from '../../math/geometry.ts'
import { chunkKey } from '../../voxels/coords.ts'
import { gridArea, gridOver, type Grid } from '../grid.ts'
import { cached } from '../../math/memo.ts'
import type { Groundworks, Land, SampleLand } from '../samples.ts'
import { shapeLand } from './earthworks.ts'
import { planFittings, type Fittings } from './fittings.ts'
import type { Plans } from './plans.ts'

const TILE = 32
/** Fittings look one column aside, and that column's height depends on the water beside it. */
const MARGIN = 2

interface Tile extends Groundworks {
  readonly area: Area
  readonly grid: Grid
  readonly fittings: Fittings
}

export function untouched({ height }: Land): Groundworks {
  return { height, paving: new Uint16Array(height.length), claim: new Uint8Array(height.length) }
}

export class Tiles {
  private readonly sample: SampleLand
  private readonly plans: Plans
  private readonly tiles = new QuickLRU<number, Tile | null>({ maxSize: 1024 })

  constructor(sample: SampleLand, plans: Plans) {
    this.sample = sample
    this.plans = plans
  }

  /** The tiles of an area in which anything is built. */
  over(area: Area): Tile[] {
    const tiles: Tile[] = []
    for (let tileZ = Math.floor(area.z0 / TILE); tileZ * TILE < area.z1; tileZ++) {
      for (let tileX = Math.floor(area.x0 / TILE); tileX * TILE < area.x1; tileX++) {
        const tile = cached(this.tiles, chunkKey(tileX, tileZ), () => this.make(tileX * TILE, tileZ * TILE))
        if (tile) tiles.push(tile)
      }
    }
    return tiles
  }

  /** For land that is sampled block by block. */
  groundworks(land: Land): Groundworks {
    const area = gridArea(land.grid)
    const tiles = this.over(area)
    if (tiles.length === 0) return untouched(land)
    const { paving, claim } = untouched(land)
    const height = land.height.slice()
    for (const tile of tiles) {
      const x0 = Math.max(area.x0, tile.area.x0)
      const count = Math.min(area.x1, tile.area.x1) - x0
      for (let z = Math.max(area.z0, tile.area.z0); z < Math.min(area.z1, tile.area.z1); z++) {
        const from = (z - tile.grid.z0) * tile.grid.columns + x0 - tile.grid.x0
        const to = (z - area.z0) * land.grid.columns + x0 - area.x0
        for (let i = 0; i < count; i++) {
          height[to + i] = tile.height[from + i]
          paving[to + i] = tile.paving[from + i]
          claim[to + i] = tile.claim[from + i]
        }
      }
    }
    return { height, paving, claim }
  }

  private make(x0: number, z0: number): Tile | null {
    const area = { x0, z0, x1: x0 + TILE, z1: z0 + TILE }
    const grid = gridOver(grow(area, MARGIN))
    const works = this.plans.works(grid)
    if (!works) return null
    const land = this.sample(grid)
    const earthworks = shapeLand(land, works)
    const { height, paving, claim } = earthworks
    return { area, grid, height, paving, claim, fittings: planFittings(land, earthworks, works, area) }
  }
}
