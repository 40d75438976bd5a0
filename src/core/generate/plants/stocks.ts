/** The trees that can grow: our species, and the designer's own. */
import type { WorldInput } from '../../document/document.ts'
import { NO_SHAPING, type KeptTree, type Pin, type Shaping } from '../../document/shaping.ts'
import { isModelId, type ModelId } from '../../document/stampUse.ts'
import { perObject } from '../../math/memo.ts'
import { clipOf, ownTrees, stampsInUse } from '../own/models.ts'
import { ownStock, type OwnStock } from '../own/tree.ts'
import { NURSERY, type Stock } from './nursery.ts'
import { TREE_REACH } from './sketch.ts'

export type AnyStock = Stock | OwnStock

const keptTreeModels = perObject(({ trees }: Pin) => trees.map(({ kind }) => kind).filter(isModelId))

export function stockOf(kind: KeptTree['kind']): AnyStock {
  return isModelId(kind) ? ownStock(clipOf(kind)) : NURSERY[kind]
}

/**
 * No part of a tree, of those that are marked or pinned or ours, lies farther from its root along x or z. It is more than
 * `TREE_REACH` wherever there are any but ours.
 */
export function reachOf(marked: readonly { readonly id: ModelId }[], { pins }: Shaping): number {
  const kept = [...pins.values()].flatMap(keptTreeModels)
  const own = [...new Set([...marked.map(({ id }) => id), ...kept])]
  const reaches = own.map((id) => ownStock(clipOf(id)).model().reach)
  return own.length > 0 ? Math.max(TREE_REACH + 1, ...reaches) : TREE_REACH
}

export const treeReach = perObject((input: WorldInput): number =>
  stampsInUse(input).length > 0 ? reachOf(ownTrees(input), input.shaping ?? NO_SHAPING) : TREE_REACH,
)

/** How far round a volume the ground must be known, to draw trees of that reach. Ours are drawn to need less. */
export function groundMargin(reach: number): number {
  return reach > TREE_REACH ? 2 * reach + 1 : TREE_REACH + 1
}
