import type { TreeKind } from '../../../document/recipe/trees.ts'
import { birch, bush, cherry, darkOak, oak, willow } from './broadleaf.ts'
import { pine, spruce } from './conifers.ts'
import type { Species } from './species.ts'
import { acacia, jungle, palm } from './tropical.ts'

export const SPECIES: Readonly<Record<TreeKind, Species>> = {
  oak,
  birch,
  spruce,
  pine,
  jungle,
  acacia,
  dark_oak: darkOak,
  willow,
  palm,
  cherry,
  bush,
}
