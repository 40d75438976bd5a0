import { Form } from '../blocks/types.ts'
import type { Vec3 } from '../math/geometry.ts'
import { placesOf } from './halves.ts'
import { AIR_STATE, offset, SIDES, toward, type Draft } from './world.ts'

const STILL_WATER = 'minecraft:water[level=0]'
const INFLOWS = ['up', ...SIDES].map(toward)

/** Takes a block away whole. Still water above or beside it closes over its place, unless it was water itself. */
export function removeBlock(draft: Draft, at: Vec3): void {
  const drains = draft.infoAt(at).shape.form === Form.Water
  for (const place of placesOf(draft, at)) {
    const floods = !drains && INFLOWS.some((way) => draft.infoAt(offset(place, way)).text === STILL_WATER)
    draft.set(place, floods ? STILL_WATER : AIR_STATE)
  }
}

/** Puts a block in place of another, and leaves no half of that one behind. */
export function replaceBlock(draft: Draft, at: Vec3, state: string): void {
  removeBlock(draft, at)
  draft.set(at, state)
}
