import { AIR } from '../blocks/registry.ts'
import { FACE_NORMALS, type Vec3 } from '../math/geometry.ts'
import type { Draft } from './draft.ts'
import { STILL_WATER, Trait, traitsOf } from './traits.ts'

/** The most cells that water fills in one step. */
export const MOST_INFLOW = 1_000_000

/**
 * Fills the dug cells that connect to still water near the changes and lie below its surface. Natural caves and
 * open land stay dry. Returns whether it stopped at its bound.
 */
export function letWaterIn(draft: Draft, bound = MOST_INFLOW): boolean {
  const isDug = (x: number, y: number, z: number): boolean =>
    draft.blockAt(x, y, z) === AIR && (draft.generatedAt(x, y, z) !== AIR || draft.hasChanged(x, y, z))

  const breaches: { at: Vec3; surface: number }[] = []
  draft.forEachNearChange(traitsOf(draft.registry), Trait.StillWater, (x, y, z) => {
    if (!FACE_NORMALS.some((way) => isDug(x + way[0], y + way[1], z + way[2]))) return
    let surface = y
    while (draft.blockAt(x, surface + 1, z) === STILL_WATER) surface++
    breaches.push({ at: [x, y, z], surface })
  })

  let filled = 0
  for (const { at, surface } of breaches.sort((a, b) => b.surface - a.surface)) {
    const queue = [...at]
    for (let next = 0; next < queue.length; next += 3) {
      for (const way of FACE_NORMALS) {
        const x = queue[next] + way[0]
        const y = queue[next + 1] + way[1]
        const z = queue[next + 2] + way[2]
        if (y > surface || !isDug(x, y, z)) continue
        if (filled++ === bound) return true
        draft.put(x, y, z, STILL_WATER)
        queue.push(x, y, z)
      }
    }
  }
  return false
}
