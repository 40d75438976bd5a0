/** Makes each plan when an area first needs it, and remembers it. */
import QuickLRU from 'quick-lru'
import type { VillageSettings } from '../../document/recipe/villages.ts'
import type { VillageStyle } from '../../document/villageChoices.ts'
import { contains, grow, type Area } from '../../math/geometry.ts'
import { gridArea, type Grid } from '../grid.ts'
import { CountryRoads } from './countryRoads.ts'
import { interpolate, length, type SampleLand } from './lattice.ts'
import { layOut, type Layout } from './layout.ts'
import { followLand, meetStreets } from './roadProfile.ts'
import type { Site } from './site.ts'
import { siteArea, type Sites } from './sites.ts'
import { sketchVillage, type Sketch } from './sketch.ts'
import { createWay, crosses, type Way } from './way.ts'

/** How far a way or a plot changes the ground around it. */
export const INFLUENCE = 10
/** At coarser strides, villages are not laid out. */
export const LAYOUT_STRIDE = 8
/** At coarser strides, country roads are painted on the land without cutting into it. */
const PROFILE_STRIDE = 2
/** This far from its end, a road has long left the level of the streets, and needs no layout. */
const RAMP = 96

/** Whether sketches stand in for the layouts of villages. */
export function isSketched({ stride, rough }: Grid): boolean {
  return rough === true || stride > LAYOUT_STRIDE
}

export interface LinkedVillage {
  readonly layout: Layout
  /** The layout's own ways, and those by which country roads come in. */
  readonly ways: readonly Way[]
}

export interface Road {
  readonly way: Way
  /** The styles of the villages at its two ends. */
  readonly styles: readonly [VillageStyle, VillageStyle]
  /** The y at each point. Left out from afar, where the road is only painted on the land. */
  readonly profile?: Float32Array
}

/** All that is built in an area. */
export interface Works {
  readonly villages: readonly LinkedVillage[]
  readonly roads: readonly Road[]
}

export class Plans {
  private readonly sample: SampleLand
  private readonly sites: Sites
  private readonly country?: CountryRoads
  private readonly layouts = new QuickLRU<string, Layout>({ maxSize: 64 })
  private readonly villages = new WeakMap<Layout, LinkedVillage>()
  private readonly sketches = new WeakMap<Site, Sketch>()
  private readonly profiles = new WeakMap<Way, Float32Array>()

  constructor(sample: SampleLand, sites: Sites, settings: VillageSettings) {
    this.sample = sample
    this.sites = sites
    if (settings.countryRoads) this.country = new CountryRoads(sample, sites, settings.roadWidth)
  }

  layout(site: Site): Layout {
    let layout = this.layouts.get(site.id)
    if (!layout) this.layouts.set(site.id, (layout = layOut(this.sample, site)))
    return layout
  }

  sketch(site: Site): Sketch {
    let sketch = this.sketches.get(site)
    if (!sketch) this.sketches.set(site, (sketch = sketchVillage(site)))
    return sketch
  }

  /** Nothing where nothing is built. Where villages are only sketched, it holds the roads alone. */
  works(grid: Grid): Works | undefined {
    const area = gridArea(grid)
    const sketched = isSketched(grid)
    const near = grow(area, INFLUENCE)
    const villages = (sketched ? [] : this.sites.settled(near))
      .filter(
        ({ x, z, reach }) =>
          length(Math.max(near.x0 - x, 0, x - near.x1), Math.max(near.z0 - z, 0, z - near.z1)) <= reach,
      )
      .map((site) => this.village(site))
    // The rim of a tile may touch the next cell of the map, whose neighbours would all have to be searched.
    const sought = grid.rough ? grow(area, -2 * grid.stride) : near
    const roads: Road[] = []
    for (const link of this.country?.links(sought) ?? []) {
      const [a, b] = link.ends
      let way = this.country?.road(link)
      // With no streets to meet, a road runs on to the squares.
      if (way && sketched) way = createWay([[a.x, a.z], ...way.points, [b.x, b.z]], way.width)
      if (!way || !crosses(way, near)) continue
      const profile =
        !sketched && grid.stride <= PROFILE_STRIDE ? this.profile(way, link.ends, near) : undefined
      roads.push({ way, styles: [a.style, b.style], profile })
    }
    return villages.length + roads.length > 0 ? { villages, roads } : undefined
  }

  private village(site: Site): LinkedVillage {
    const layout = this.layout(site)
    let village = this.villages.get(layout)
    if (!village) {
      const ways = [...layout.ways]
      for (const link of this.country?.links(siteArea(site)) ?? []) {
        const end = link.ends.findIndex(({ id }) => id === site.id)
        const points = end < 0 ? undefined : this.country?.road(link)?.points
        const approach = points && layout.approach(points[end * (points.length - 1)])
        if (approach) ways.push(approach)
      }
      this.villages.set(layout, (village = { layout, ways }))
    }
    return village
  }

  private profile(way: Way, ends: readonly Site[], area: Area): Float32Array {
    let profile = this.profiles.get(way)
    if (!profile) this.profiles.set(way, (profile = followLand(this.sample, way)))
    const [firstY, lastY] = ends.map((site, end) => {
      const [x, z] = way.points[end * (way.points.length - 1)]
      if (!contains(grow(area, RAMP), x, z)) return NaN
      const { grid, grade } = this.layout(site)
      return interpolate(grid, grade, x, z)
    })
    return meetStreets(profile, firstY, lastY)
  }
}
