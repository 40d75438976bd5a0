import { AIR } from '../blocks/registry.ts'
import type { Vec3 } from '../math/geometry.ts'
import { MIN_Y } from '../voxels/coords.ts'
import type { Draft } from './draft.ts'
import { Trait, traitsOf } from './traits.ts'

/** When more blocks than this fall at once, they land without being seen to. */
const MOST_FALLS_SHOWN = 64

/** A block's journey down its column. */
export interface Fall {
  readonly state: string
  readonly from: Vec3
  readonly to: Vec3
  /** What the place where it lands holds until then. */
  readonly displaced: string
}

/** Lands the sand and gravel that the changes leave without support. Returns the falls, the lowest of a column first. */
export function dropLoose(draft: Draft, spareNew = false): Fall[] {
  const { registry } = draft
  const traits = traitsOf(registry)
  const falls: Fall[] = []
  draft.forEachNearChange(traits, Trait.Falls, (x, bottom, z) => {
    if (spareNew && draft.hasChanged(x, bottom, z)) return
    let landing = bottom
    while (landing > MIN_Y && traits[draft.blockAt(x, landing - 1, z)] & Trait.GivesWay) landing--
    if (landing === bottom) return
    for (let y = bottom; traits[draft.blockAt(x, y, z)] & Trait.Falls; y++, landing++) {
      const block = draft.blockAt(x, y, z)
      if (falls.length <= MOST_FALLS_SHOWN) {
        const displaced = draft.infoAt([x, landing, z]).text
        falls.push({ state: registry.info(block).text, from: [x, y, z], to: [x, landing, z], displaced })
      }
      draft.put(x, y, z, AIR)
      draft.put(x, landing, z, block)
    }
  })
  return falls.length > MOST_FALLS_SHOWN ? [] : falls
}
