/** The trees that pins keep. */
import type { KeptTree } from '../../document/shaping.ts'
import type { Tree } from '../plants/forest.ts'
import { NURSERY } from '../plants/nursery.ts'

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

/** `y` is the first above the ground. */
export function plantKept({ x, z, kind, model, leaves, turn, snowy }: KeptTree, y: number): Tree {
  const stock = NURSERY[kind]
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
