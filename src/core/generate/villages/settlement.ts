import type { Pin } from '../../document/shaping.ts'
import type { Point } from '../plane.ts'
import { layOut, type Layout } from './layout.ts'
import type { LinkedVillage } from './plans.ts'
import { nameLayout } from './signature.ts'
import type { Site, Terrain } from './site.ts'
import { siteArea } from './sites.ts'
import type { Witness } from './witness.ts'

function layOutRound(
  { sample, limits }: Terrain,
  site: Site,
  pins: readonly Pin[],
  witness?: Witness,
): Layout {
  return layOut(sample, site, limits.obstacles([site.x, site.z], pins), witness)
}

/** A village's layout. It ignores the pins that were made on this very layout, and else goes round them all. */
export class Settlement {
  readonly layout: Layout
  private readonly avoided: readonly Pin[]
  private last: { readonly gates: string; readonly village: LinkedVillage } | undefined

  constructor(terrain: Terrain, site: Site) {
    const { limits } = terrain
    const pins = limits.pinsOn(siteArea(site))
    const free = pins.some((pin) => limits.differs(pin)) ? undefined : layOutRound(terrain, site, [])
    const same = free && pins.every(({ villages }) => villages.includes(nameLayout(free)))
    this.avoided = same ? [] : pins
    this.layout = same ? free : layOutRound(terrain, site, pins)
  }

  get name(): string {
    return nameLayout(this.layout)
  }

  get yielded(): boolean {
    return this.avoided.length > 0
  }

  /** Does all that `linked` stands on again, for a witness. */
  retrace(terrain: Terrain, ends: readonly Point[], witness: Witness): void {
    const layout = layOutRound(terrain, this.layout.site, this.avoided, witness)
    for (const end of ends) layout.approach(end)
  }

  /** With ways in from the ends of country roads. Laying them marks a layout's streets, so others need a new one. */
  linked(terrain: Terrain, ends: readonly Point[]): LinkedVillage {
    const gates = ends.join()
    if (this.last?.gates !== gates) {
      const layout = this.last ? layOutRound(terrain, this.layout.site, this.avoided) : this.layout
      const ways = [...layout.ways, ...ends.flatMap((end) => layout.approach(end) ?? [])]
      this.last = { gates, village: { layout, ways } }
    }
    return this.last.village
  }
}
