/** Makes each plan when an area first needs it, and remembers it. */
import QuickLRU from 'quick-lru'
import type { VillageSettings } from '../../document/recipe/villages.ts'
import type { VillageStyle } from '../../document/villageChoices.ts'
import { grow, type Area } from '../../math/geometry.ts'
import { CountryRoads, roadProfile } from './countryRoads.ts'
import { interpolate, length, type SampleLand } from './lattice.ts'
import { layOut, type Layout } from './layout.ts'
import type { Site } from './site.ts'
import { siteArea, type Sites } from './sites.ts'
import { crosses, type Way } from './way.ts'

/** How far a way or a plot changes the ground around it. */
export const INFLUENCE = 10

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

  works(area: Area, withProfiles: boolean): Works | undefined {
    const near = grow(area, INFLUENCE)
    const villages = this.sites
      .settled(near)
      .filter(({ x, z, reach }) => {
        return length(Math.max(near.x0 - x, 0, x - near.x1), Math.max(near.z0 - z, 0, z - near.z1)) <= reach
      })
      .map((site) => this.village(site))
    const roads: Road[] = []
    for (const link of this.country?.links(near) ?? []) {
      const way = this.country?.road(link)
      if (!way || !crosses(way, near)) continue
      const [a, b] = link.ends
      roads.push({
        way,
        styles: [a.style, b.style],
        profile: withProfiles ? this.profile(way, a, b) : undefined,
      })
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

  private profile(way: Way, first: Site, last: Site): Float32Array {
    let profile = this.profiles.get(way)
    if (!profile) {
      const gradeOf = (site: Site, point: number): number => {
        const { grid, grade } = this.layout(site)
        return interpolate(grid, grade, ...way.points[point])
      }
      profile = roadProfile(this.sample, way, gradeOf(first, 0), gradeOf(last, way.points.length - 1))
      this.profiles.set(way, profile)
    }
    return profile
  }
}
