/** A worker is sent only the masks, pins and lines that it does not have. */
import { NO_SHAPING, type Shaping } from '../core/document/shaping.ts'

const PARTS = ['masks', 'pins', 'roads', 'rivers'] as const
type Part = (typeof PARTS)[number]

/** Its maps hold only what is new, and undefined for what is gone. */
export type ShapingPatch = Omit<Shaping, Part> & Record<Part, ReadonlyMap<number, unknown>>

export function patchFrom(before: Shaping = NO_SHAPING, after: Shaping = NO_SHAPING): ShapingPatch {
  const patch: ShapingPatch = { ...after }
  for (const part of PARTS) {
    const changes = new Map<number, unknown>()
    for (const [key, item] of after[part]) if (before[part].get(key) !== item) changes.set(key, item)
    for (const key of before[part].keys()) if (!after[part].has(key)) changes.set(key, undefined)
    patch[part] = changes
  }
  return patch
}

export function applyPatch(before: Shaping = NO_SHAPING, patch: ShapingPatch): Shaping {
  const after = { ...patch }
  for (const part of PARTS) {
    const all = [...new Map([...before[part], ...patch[part]])]
    after[part] =
      patch[part].size === 0 ? before[part] : new Map(all.filter(([, item]) => item !== undefined))
  }
  return after as Shaping
}
