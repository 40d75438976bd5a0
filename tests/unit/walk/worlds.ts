import { BlockRegistry } from '../../../src/core/blocks/registry.ts'
import { contains, type Area, type Vec3 } from '../../../src/core/math/geometry.ts'
import type { Land } from '../../../src/core/walk/footing.ts'
import type { Surroundings } from '../../../src/core/walk/surroundings.ts'
import { standing, tick, type Control, type Walker } from '../../../src/core/walk/walker.ts'

export const registry = new BlockRegistry()
export const infoOf = (state: string) => registry.info(registry.id(state))
export const EAST = { yaw: Math.PI / 2, pitch: 0 }
const WIDE = { x0: -2e6, z0: -2e6, x1: 2e6, z1: 2e6 }

/** Stone below y = 0 and air above, wherever `build` names no other block. */
export function plain(
  build: (x: number, y: number, z: number) => string | false | undefined = () => false,
  bounds: Area = WIDE,
): Land {
  return {
    bounds,
    infoAt: ([x, y, z]) => infoOf(build(x, y, z) || (y < 0 ? 'stone' : 'air')),
    heightAt: (x, z) => (contains(bounds, x, z) ? 0 : undefined),
    isHandMade: () => false,
  }
}

export function start(world: Surroundings, feet: Vec3 = [0.5, 0, 0.5], gaze = EAST) {
  return tick(world, standing(feet, gaze), new Set())
}

/** The walker after each of some ticks. */
export function path(world: Surroundings, from: Walker, ticks: number, ...controls: Control[]) {
  let walker = from
  return Array.from({ length: ticks }, () => (walker = tick(world, walker, new Set(controls))))
}

export function after(...args: Parameters<typeof path>) {
  return path(...args).at(-1)!
}

/** The ways from a place to every cell of an area that can be walked to, with no key but forward. */
export function routes(world: Surroundings, from: Vec3, area: Area) {
  const found = new Map<string, Vec3[]>([[from.join(), [from]]])
  for (const route of found.values()) {
    const [x, y, z] = route.at(-1)!
    for (const [quarter, [east, south]] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ].entries()) {
      if (!contains(area, x + east, z + south)) continue
      const gone = ({ feet }: Walker) => (feet[0] - x) * east + (feet[2] - z) * south
      let walker = start(world, [x, y, z], { yaw: (quarter * Math.PI) / 2, pitch: 0 })
      for (let i = 0; i < 12 && gone(walker) < 0.7; i++) walker = after(world, walker, 1, 'forward')
      if (gone(walker) < 0.7) continue
      walker = after(world, walker, 3)
      for (let i = 0; i < 8 && !walker.onGround; i++) walker = after(world, walker, 1)
      const end: Vec3 = [x + east, walker.feet[1], z + south]
      if (walker.onGround && !found.has(end.join())) found.set(end.join(), [...route, end])
    }
  }
  return [...found.values()]
}
