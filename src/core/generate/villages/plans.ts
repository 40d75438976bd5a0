/** Makes each plan when an area first needs it, and remembers it. */
import QuickLRU from 'quick-lru'
import type { VillageSettings } from '../../document/recipe/villages.ts'
import type { Line, Pin } from '../../document/shaping.ts'
import type { VillageStyle } from '../../document/villageChoices.ts'
import { contains, grow, type Area } from '../../math/geometry.ts'
import { gridArea, interpolate, type Grid } from '../grid.ts'
import { cached, perObject } from '../../math/memo.ts'
import { length, type Point } from '../plane.ts'
import { pinArea } from '../shaping/active.ts'
import { nameOf } from '../shaping/names.ts'
import { CountryRoads } from './countryRoads.ts'
import { followGrades, groundOf, styleAt, wayOf } from './drawnRoads.ts'
import type { Layout } from './layout.ts'
import { isOnOwnSquare } from './limits.ts'
import { Settlement } from './settlement.ts'
import { followLand, meetStreets } from './roadProfile.ts'
import { nameWays } from './signature.ts'
import type { Site, Terrain } from './site.ts'
import { siteArea, type Sites } from './sites.ts'
import { sketchVillage } from './sketch.ts'
import { createWay, crosses, INFLUENCE, type Way } from './way.ts'
import type { Witness } from './witness.ts'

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
  /** The pins whose ground would otherwise not be as it was. */
  readonly held: readonly Pin[]
}

export class Plans {
  private readonly terrain: Terrain
  private readonly drawn: readonly Line[]
  private readonly sites: Sites
  private readonly country?: CountryRoads
  private readonly settlements = new QuickLRU<string, Settlement>({ maxSize: 64 })
  private readonly villages = new WeakMap<Settlement, LinkedVillage>()

  constructor(terrain: Terrain, sites: Sites, settings: VillageSettings | undefined, drawn: readonly Line[]) {
    this.terrain = terrain
    this.drawn = drawn
    this.sites = sites
    if (settings?.countryRoads) this.country = new CountryRoads(terrain, sites, settings.roadWidth)
  }

  layout(site: Site): Layout {
    return this.settlement(site).layout
  }

  retrace(site: Site, witness: Witness): void {
    this.settlement(site).retrace(this.terrain, this.gates(site), witness)
  }

  /** The names of the layouts that reach an area. */
  namesOn(area: Area): string[] {
    return this.sites.settled(area).map((site) => this.settlement(site).name)
  }

  /** Whether the land and the villages would make a pin's ground and houses just as they were. */
  readonly agrees = perObject((pin: Pin): boolean => {
    if (this.terrain.limits.differs(pin)) return false
    const settlements = this.sites.settled(pinArea(pin)).map((site) => this.settlement(site))
    return settlements.length === pin.villages.length && settlements.every(({ yielded }) => !yielded)
  })

  readonly sketch = perObject(sketchVillage)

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
    for (const line of this.drawn) {
      const way = wayOf(line)
      if (!crosses(way, near)) continue
      const profile = !sketched && grid.stride <= PROFILE_STRIDE ? this.drawnProfile(line) : undefined
      roads.push({ way, styles: this.drawnStyles(way), profile })
    }
    const held = sketched ? [] : this.terrain.limits.pinsOn(area).filter((pin) => this.isHeld(pin))
    return villages.length + roads.length + held.length > 0 ? { villages, roads, held } : undefined
  }

  private isHeld(pin: Pin): boolean {
    return (
      !this.agrees(pin) && !this.sites.settled(pinArea(pin)).some(({ x, z }) => isOnOwnSquare(pin, [x, z]))
    )
  }

  private settlement(site: Site): Settlement {
    return cached(this.settlements, site.id, () => {
      const key = `${site.id} ${site.x},${site.z}`
      const area = grow(siteArea(site), INFLUENCE)
      return this.terrain.recall('layout', key, area, () => new Settlement(this.terrain, site))
    })
  }

  private readonly drawnStyles = perObject(({ points }: Way): Road['styles'] => [
    styleAt(this.terrain, points[0]),
    styleAt(this.terrain, points[points.length - 1]),
  ])

  private readonly drawnProfile = perObject((line: Line): Float32Array => {
    const way = wayOf(line)
    const passed = this.sites.settled(way.bounds).filter((site) => crosses(way, siteArea(site)))
    return followGrades(
      this.followed(nameOf(line), way),
      way,
      passed.map((site) => this.layout(site)),
    )
  })

  private followed(key: string, way: Way): Float32Array {
    return this.terrain.recall('road', key, groundOf(way), () => followLand(this.terrain.sample, way))
  }

  private village(site: Site): LinkedVillage {
    return cached(this.villages, this.settlement(site), (settlement) =>
      settlement.linked(this.terrain, this.gates(site)),
    )
  }

  /** Where the country roads to a village end. */
  private gates(site: Site): Point[] {
    const gates: Point[] = []
    for (const link of this.country?.links(siteArea(site)) ?? []) {
      const end = link.ends.findIndex(({ id }) => id === site.id)
      const points = end < 0 ? undefined : this.country?.road(link)?.points
      if (points) gates.push(points[end * (points.length - 1)])
    }
    return gates
  }

  /** A road's profiles, by a bit for each end at which it meets the streets. */
  private readonly profiles = perObject((way: Way): (Float32Array | undefined)[] => [
    this.followed(nameWays([way]), way),
  ])

  private profile(way: Way, ends: readonly Site[], area: Area): Float32Array {
    const near = grow(area, RAMP)
    const tips = [way.points[0], way.points[way.points.length - 1]]
    const met = +contains(near, ...tips[0]) + 2 * +contains(near, ...tips[1])
    const streetY = (end: number): number => {
      if ((met & (1 << end)) === 0) return NaN
      const { grid, grade } = this.layout(ends[end])
      return interpolate(grid, grade, ...tips[end])
    }
    const known = this.profiles(way)
    return (known[met] ??= meetStreets(known[0]!, streetY(0), streetY(1)))
  }
}
