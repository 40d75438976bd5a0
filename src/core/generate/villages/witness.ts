import type { Ground } from './ground.ts'
import type { Plot } from './plots.ts'
import type { Way } from './way.ts'

/** Is told each thing that the planner does while it lays out a village. Nodes are those of the ground's lattice. */
export interface Witness {
  /** `reached` is in the order of the flood fill. */
  readonly flooded: (ground: Ground, reached: readonly number[]) => void
  readonly graded: (grade: Float32Array) => void
  /** A search begins, and `tried` then gets each node that it takes from its queue. Not every search is used. */
  readonly searching: (goal: number, aim: 'square' | 'street') => void
  readonly tried: (node: number) => void
  /** The way that the last search found. */
  readonly laid: (way: Way) => void
  readonly built: (plot: Plot) => void
  /** All the ways that are left. Only the ways in from country roads follow. */
  readonly pruned: (ways: readonly Way[]) => void
}
