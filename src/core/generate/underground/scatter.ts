import { length } from '../plane.ts'
import QuickLRU from 'quick-lru'
import { contains, grow, type Area } from '../../math/geometry.ts'
import { createRandom, hash2, mix, unit, type Random } from '../../math/hash.ts'
import { chunkKey } from '../../voxels/coords.ts'
import { cached } from '../../math/memo.ts'

const REMEMBERED_PLANS = 512

/**
 * Rare features, at most one to a square cell. Returns a function that gives the plans whose sites lie within
 * `reach` of an area, always in the same order. Each is made once, and may turn its site down.
 */
export function scatter<Plan>(
  spec: { readonly seed: number; readonly cell: number; readonly chance: number; readonly reach: number },
  plan: (x: number, z: number, random: Random) => Plan | undefined,
): (area: Area) => Plan[] {
  const { seed, cell, chance, reach } = spec
  const known = new QuickLRU<number, Plan | undefined>({ maxSize: REMEMBERED_PLANS })
  return (area) => {
    const near = grow(area, reach)
    const plans: Plan[] = []
    for (let row = Math.floor(near.z0 / cell); row * cell < near.z1; row++) {
      for (let column = Math.floor(near.x0 / cell); column * cell < near.x1; column++) {
        const hash = hash2(seed, column, row)
        if (unit(hash) >= chance) continue
        const random = createRandom(mix(hash))
        const x = Math.floor((column + random()) * cell)
        const z = Math.floor((row + random()) * cell)
        if (!contains(near, x, z)) continue
        const found = cached(known, chunkKey(column, row), () => plan(x, z, random))
        if (found) plans.push(found)
      }
    }
    return plans
  }
}

/** A level unit vector, any way round with equal chance. */
export function randomHeading(random: Random): readonly [x: number, z: number] {
  for (;;) {
    const x = random() * 2 - 1
    const z = random() * 2 - 1
    const out = length(x, z)
    if (out > 0.1 && out <= 1) return [x / out, z / out]
  }
}
