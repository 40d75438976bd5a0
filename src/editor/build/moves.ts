/** The selection goes with the blocks that it moves, also when that step is undone or redone. */
import type { Edits } from '../../core/document/edits.ts'
import type { Cuboid } from '../../core/math/cuboid.ts'

/** The edits and the selection on one side of a step. */
interface Side {
  readonly edits: Edits
  readonly selection: Cuboid
}

/** By the edits that are left, and then those that are reached. Both are weak, so no step outlives the history. */
const SELECTIONS = new WeakMap<Edits, WeakMap<Edits, Cuboid>>()

function link(from: Side, to: Side): void {
  const known = SELECTIONS.get(from.edits) ?? new WeakMap<Edits, Cuboid>()
  SELECTIONS.set(from.edits, known.set(to.edits, to.selection))
}

export function recordMove(before: Side, after: Side): void {
  if (before.edits === after.edits) return
  link(before, after)
  link(after, before)
}

/** Where the selection belongs after going from some edits to others, if a move lies between them. */
export function selectionAcross(from: Edits, to: Edits): Cuboid | undefined {
  return SELECTIONS.get(from)?.get(to)
}
