import { grow, type Area } from '../../math/geometry.ts'
import { nearMouth, type Mouth } from '../underground/mouths.ts'
import type { Ravine } from '../underground/ravines.ts'
import { TREE_REACH } from './sketch.ts'

interface VillageSite {
  readonly x: number
  readonly z: number
  readonly radius: number
}

export interface ObstacleSources {
  readonly ravines: { within(area: Area): readonly Ravine[] }
  readonly mouths: { near(area: Area): readonly Mouth[] }
  readonly villages: { sites(area: Area): readonly VillageSite[] }
}

/** A trunk, with its flared foot, keeps this far from a hole in the ground. */
const FOOTING = 2

/** What trees in an area must keep clear of, besides what the surface tells. */
export class Obstacles {
  private readonly ravines: readonly Ravine[]
  private readonly mouths: readonly Mouth[]
  private readonly villages: readonly VillageSite[]

  constructor(sources: ObstacleSources, area: Area) {
    this.ravines = sources.ravines.within(area)
    this.mouths = sources.mouths.near(area)
    this.villages = sources.villages.sites(grow(area, TREE_REACH))
  }

  nearHole(x: number, z: number): boolean {
    for (const ravine of this.ravines) if (ravine.nears(x, z, FOOTING)) return true
    for (const mouth of this.mouths) if (nearMouth(mouth, x, z, FOOTING)) return true
    return false
  }

  /** Whether a crown rooted here could reach a village. */
  nearVillage(x: number, z: number): boolean {
    for (const site of this.villages) {
      const reach = site.radius + TREE_REACH
      if ((x - site.x) * (x - site.x) + (z - site.z) * (z - site.z) < reach * reach) return true
    }
    return false
  }
}
