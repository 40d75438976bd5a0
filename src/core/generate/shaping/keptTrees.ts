/** The trees that pins keep. */
import type { KeptTree, Pin } from '../../document/shaping.ts'
import { contains, type Area } from '../../math/geometry.ts'
import { nearestNode } from '../grid.ts'
import type { Tree } from '../plants/forest.ts'
import { stockOf } from '../plants/stocks.ts'
import { Claim, isWet, type Surface } from '../samples.ts'

export function keepTree({ x, z, stock, model, leaves, swapped, signX, signZ, snowy }: Tree): KeptTree {
  const turn = +swapped | (signX + 1) | ((signZ + 1) << 1)
  return {
    x,
    z,
    kind: stock.kind,
    model: stock.indexOf(model),
    leaves: stock.leaves.indexOf(leaves),
    turn,
    snowy,
  }
}

/** Those of a pin's trees that are rooted in an area. They follow sculpted ground, and give way to water and roads. */
export function keptTrees({ trees }: Pin, surface: Surface, area: Area): Tree[] {
  return trees.flatMap((tree) => {
    const at = nearestNode(surface.grid, tree.x, tree.z)
    const stands = contains(area, tree.x, tree.z) && !isWet(surface, at) && surface.claim[at] !== Claim.Built
    return stands ? [plantKept(tree, surface.height[at] + 1)] : []
  })
}

/** `y` is the first above the ground. */
export function plantKept({ x, z, kind, model, leaves, turn, snowy }: KeptTree, y: number): Tree {
  const stock = stockOf(kind)
  return {
    x,
    y,
    z,
    stock,
    model: stock.modelAt(model),
    leaves: stock.leaves[leaves % stock.leaves.length],
    swapped: (turn & 1) !== 0,
    signX: (turn & 2) - 1,
    signZ: ((turn >> 1) & 2) - 1,
    snowy,
  }
}
