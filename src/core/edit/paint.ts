import { AIR, MAX_STATES, type BlockInfo } from '../blocks/registry.ts'
import { Form } from '../blocks/types.ts'
import { offset } from '../math/cuboid.ts'
import { hash3, unit } from '../math/hash.ts'
import { isCutAway, type Cut } from '../voxels/cut.ts'
import type { Draft } from './draft.ts'
import type { Region } from './regions.ts'
import { otherHalf, Trait, traitsOf, withProperties } from './traits.ts'

export interface Ingredient {
  readonly info: BlockInfo
  readonly weight: number
  /** The properties that were chosen by hand. A repainted block keeps its other ones. */
  readonly chosen: readonly string[]
}

export interface Paint {
  /** `fill` takes every cell, `add` the empty ones, and `paint` the others. */
  readonly mode: 'fill' | 'add' | 'paint' | 'erase'
  readonly mix: readonly Ingredient[]
  /** If there are any, only blocks of these names are replaced, whether empty or not. */
  readonly only: readonly string[]
  /** What it cuts away is left alone. */
  readonly cut?: Cut
}

function accepts({ mode, only }: Paint, { name, type, shape }: BlockInfo): boolean {
  if (only.length > 0) return only.includes(name)
  if (mode === 'add') return type.replaceable === true
  return mode !== 'paint' || (!type.replaceable && shape.form !== Form.Cross)
}

/** Stairs that are painted over stairs face the same way. */
function over({ info, chosen }: Ingredient, old: BlockInfo): string {
  const kept = Object.entries(old.properties).filter(
    ([key, value]) => !chosen.includes(key) && info.type.properties[key]?.includes(value),
  )
  return withProperties(info, Object.fromEntries(kept))
}

/** Lays blocks over a region. Which of a mix goes where depends on the place alone, so a preview is exact. */
export function paintRegion(draft: Draft, region: Region, paint: Paint): void {
  const { registry } = draft
  const { mix, mode, cut } = paint
  const traits = traitsOf(registry)
  const total = mix.reduce((sum, { weight }) => sum + weight, 0)
  /** Per ingredient and old block: 0 if not yet known, 1 to leave it, or else the new block plus two. */
  const results = mix.map(() => new Uint16Array(MAX_STATES))

  function resultOf(ingredient: Ingredient, old: BlockInfo): number {
    if (!accepts(paint, old)) return 1
    if (mode === 'erase') return AIR + 2
    const block = registry.id(mode === 'paint' ? over(ingredient, old) : ingredient.info.text)
    traitsOf(registry)
    return block + 2
  }

  region((x, y, z) => {
    if (isCutAway(cut, x, y, z)) return
    let pick = 0
    if (mix.length > 1)
      for (let left = unit(hash3(0, x, y, z)) * total; (left -= mix[pick].weight) >= 0;) pick++
    const old = draft.blockAt(x, y, z)
    const block = (results[pick][old] ||= resultOf(mix[pick], registry.info(old))) - 2
    if (block < 0 || (traits[old] & Trait.Halved && draft.hasChanged(x, y, z))) return
    draft.put(x, y, z, block)
    if (traits[block] & Trait.Halved) {
      const info = registry.info(block)
      const { way, properties } = otherHalf(info)!
      const beyond = offset([x, y, z], way)
      const there = draft.infoAt(beyond)
      if (there.type.replaceable || otherHalf(there)) draft.set(beyond, withProperties(info, properties))
    }
  })
}
