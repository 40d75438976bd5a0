import type { Area } from '../../math/geometry.ts'
import { nearMouth, type Mouth } from '../underground/mouths.ts'
import type { Ravine, Ravines } from '../underground/ravines.ts'

export interface HoleSources {
  readonly ravines: Pick<Ravines, 'within'>
  readonly mouths: { near(area: Area): readonly Mouth[] }
}

/** The ravines and cave mouths of an area, which the surface does not show. */
export class Holes {
  private readonly ravines: readonly Ravine[]
  private readonly mouths: readonly Mouth[]

  /** Cave mouths are not shown from afar, so there they are not planned either. */
  constructor(sources: HoleSources, area: Area, closeUp: boolean, rough?: boolean) {
    this.ravines = sources.ravines.within(area, rough)
    this.mouths = closeUp ? sources.mouths.near(area) : []
  }

  /** Whether a trunk's foot, which spreads this far from its root, would come within a block of one. */
  near(x: number, z: number, foot: number): boolean {
    for (const ravine of this.ravines) if (ravine.nears(x, z, foot + 1)) return true
    for (const mouth of this.mouths) if (nearMouth(mouth, x, z, foot + 1)) return true
    return false
  }
}
