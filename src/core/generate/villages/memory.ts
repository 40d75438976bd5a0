import QuickLRU from 'quick-lru'
import type { Area } from '../../math/geometry.ts'
import { cached } from '../../math/memo.ts'

const CAPACITIES = { site: 2048, layout: 64, road: 512 } as const

/** Plans that outlast a change of shaping, for as long as the land that they were made from stays the same. */
export type Recall = <Plan>(kind: keyof typeof CAPACITIES, key: string, area: Area, make: () => Plan) => Plan

interface Entry {
  readonly under: string
  readonly plan: unknown
}

export class Memory {
  private readonly shelves = new Map<string, QuickLRU<string, Entry>>()

  /** `signature` names what shaping does to an area. */
  under(signature: (area: Area) => string): Recall {
    return <Plan>(kind: keyof typeof CAPACITIES, key: string, area: Area, make: () => Plan): Plan => {
      const shelf = cached(
        this.shelves,
        kind,
        () => new QuickLRU<string, Entry>({ maxSize: CAPACITIES[kind] }),
      )
      const under = signature(area)
      const known = shelf.get(key)
      if (known?.under === under) return known.plan as Plan
      const plan = make()
      shelf.set(key, { under, plan })
      return plan
    }
  }
}
