import { fitted } from '../blocks/joints.ts'
import { AIR } from '../blocks/registry.ts'
import { FACINGS } from '../blocks/shapes/boxes.ts'
import { offset } from '../math/cuboid.ts'
import type { Vec3 } from '../math/geometry.ts'
import type { Draft } from './draft.ts'
import { dropLoose, type Fall } from './gravity.ts'
import { letWaterIn } from './inflow.ts'
import { dropUnheld } from './support.ts'
import { toward, Trait, traitsOf, withProperties } from './traits.ts'

export interface Rules {
  /** Which of the new blocks take their joints and bends from their neighbours. The blocks round them always do. */
  readonly fit?: 'all' | 'edges' | 'none'
  /** Keeps water out, so that water itself can be taken away. */
  readonly dry?: boolean
  /** The new blocks stay as they are put, held up or not. */
  readonly firm?: boolean
}

export interface Settled {
  readonly falls: readonly Fall[]
  /** The water stopped at `MOST_INFLOW`. */
  readonly overflowed: boolean
}

function refit(draft: Draft, fit: Rules['fit']): void {
  const meetsOld = (at: Vec3): boolean =>
    FACINGS.map((side) => offset(at, toward(side))).some(
      (beside) => !draft.hasChanged(...beside) && draft.blockAt(...beside) !== AIR,
    )
  // They are written afterwards, so that a new joint does not count as a change beside the next.
  const fits: [Vec3, number][] = []
  draft.forEachNearChange(traitsOf(draft.registry), Trait.Jointed, (x, y, z) => {
    const at: Vec3 = [x, y, z]
    if (draft.hasChanged(x, y, z) && (fit === 'none' || (fit === 'edges' && !meetsOld(at)))) return
    const info = draft.infoAt(at)
    const properties = fitted(info, (side) => draft.infoAt(offset(at, toward(side))))
    if (Object.entries(properties).some(([key, value]) => info.properties[key] !== value))
      fits.push([at, draft.registry.id(withProperties(info, properties))])
  })
  for (const [at, block] of fits) draft.adjust(at, block)
}

/** Does all that follows from a draft's changes: things fall or go, water comes in, and fences join. */
export function settle(draft: Draft, { fit = 'all', dry = false, firm = false }: Rules = {}): Settled {
  dropUnheld(draft, firm)
  const falls = dropLoose(draft, firm)
  dropUnheld(draft, firm)
  const overflowed = !dry && letWaterIn(draft)
  refit(draft, fit)
  return { falls, overflowed }
}
