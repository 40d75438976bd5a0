import type { Area } from '../../math/geometry.ts'
import { nearMouth, type Mouth } from '../underground/mouths.ts'
import type { Ravine, Ravines } from '../underground/ravines.ts'

export interface HoleSources {
  readonly ravines: Pick<Ravines, 'within'>
  readonly mouths: { near(area: Area): readonly Mouth[] }
}

/** A trunk, with its flared foot, keeps this far from a hole in the ground. */
const FOOTING = 2

/** The ravines and cave mouths of an area, which the surface does not show. */
export class Holes {
  private readonly ravines: readonly Ravine[]
  private readonly mouths: readonly Mouth[]

  /** Cave mouths are not shown from afar, so there they are not planned either. */
  constructor(sources: HoleSources, area: Area, closeUp: boolean, rough?: boolean) {
    this.ravines = sources.ravines.within(area, rough)
    this.mouths = closeUp ? sources.mouths.near(area) : []
  }

  near(x: number, z: number): boolean {
    for (const ravine of this.ravines) if (ravine.nears(x, z, FOOTING)) return true
    for (const mouth of this.mouths) if (nearMouth(mouth, x, z, FOOTING)) return true
    return false
  }
}
