import type { Clip } from '../../../src/core/document/stamps.ts'
import type { Vec3 } from '../../../src/core/math/geometry.ts'

export function clipOf(
  size: Vec3,
  at: (x: number, y: number, z: number) => string | false | undefined,
): Clip {
  const palette: string[] = []
  const cells = Uint16Array.from({ length: size[0] * size[1] * size[2] }, (_, i) => {
    const column = Math.floor(i / size[1])
    const state = at(column % size[0], i % size[1], Math.floor(column / size[0]))
    if (!state) return 0
    return palette.indexOf(`minecraft:${state}`) + 1 || palette.push(`minecraft:${state}`)
  })
  return { size, palette, cells }
}

export const NEST = 'minecraft:bee_nest[facing=east,honey_level=5]{Bees:[]}'

/** Wider than any of ours: a trunk, one long limb to the east with a nest at its end, and a crown. */
export const TREE = clipOf([19, 14, 13], (x, y, z) => {
  if (x === 6 && z === 6 && y < 10) return 'crimson_stem[axis=y]'
  if (z === 6 && y === 7 && x > 6) return x < 18 ? 'crimson_stem[axis=x]' : NEST.slice(10)
  return Math.hypot(x - 6, (y - 10) * 2, z - 6) < 6 && 'cherry_leaves[distance=7,persistent=true]'
})

export const CHEST = 'minecraft:chest[facing=west,type=single,waterlogged=false]{CustomName:"mine"}'

/** Its door is in the east wall, above `under` layers of cellar or plinth and a floor. `steps` lead up to it. */
export function house({ under = 0, steps = false, door = true, side = 7 } = {}): Clip {
  return clipOf([side + under + 1, under + 6, 9], (x, level, z) => {
    const y = level - under
    if (x >= side) return steps && z === 3 && y === side - x && 'oak_stairs[facing=west]'
    if (door && x === side - 1 && z === 3 && (y === 1 || y === 2))
      return `cherry_door[facing=west,half=${y === 1 ? 'lower' : 'upper'},hinge=left,open=false]`
    if (x === 1 && z === 1 && y === 1) return CHEST.slice(10)
    const wall = x === 0 || x === side - 1 || z === 0 || z === 8
    return y === 5 ? 'gold_block' : (wall || y === 0 || level === 0) && 'bricks'
  })
}
