import { AIR, type BlockInfo } from '../blocks/registry.ts'
import { Form } from '../blocks/types.ts'
import { offset } from '../math/cuboid.ts'
import { FACE_NORMALS, type Vec3 } from '../math/geometry.ts'
import type { Draft } from './draft.ts'
import { placesOf } from './halves.ts'
import { otherHalf, supportOf, toward, Trait, traitsOf } from './traits.ts'

/** Whether a block that leans on another is held by what is there. */
export function isHeld(world: Pick<Draft, 'infoAt'>, at: Vec3, info: BlockInfo): boolean {
  const side = supportOf(info)
  if (!side) return true
  const { form } = world.infoAt(offset(at, toward(side))).shape
  return form !== Form.Air && (form !== Form.Water || info.name === 'minecraft:lily_pad')
}

/** Takes away the plants, torches and the like that have lost their support, and each half that has lost its other. */
export function dropUnheld(draft: Draft, spareNew = false): void {
  const traits = traitsOf(draft.registry)
  const needy = Trait.Leans | Trait.Halved
  const changed = (at: Vec3): boolean => draft.hasChanged(...at)

  function goes(at: Vec3): boolean {
    const info = draft.infoAt(at)
    const side = supportOf(info)
    const half = otherHalf(info)
    // What the generator or an import left hanging stays, until the edit touches it or its support.
    if (side && (changed(at) || changed(offset(at, toward(side)))) && !isHeld(draft, at, info)) return true
    return (
      half !== undefined && (changed(at) || changed(offset(at, half.way))) && placesOf(draft, at).length === 1
    )
  }

  draft.forEachNearChange(traits, needy, (x, y, z) => {
    const waiting: Vec3[] = [[x, y, z]]
    for (let at = waiting.pop(); at; at = waiting.pop()) {
      if ((traits[draft.blockAt(...at)] & needy) === 0 || (spareNew && changed(at)) || !goes(at)) continue
      draft.put(...at, AIR)
      for (const way of FACE_NORMALS) waiting.push(offset(at, way))
    }
  })
}
