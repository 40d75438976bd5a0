/** The selection goes with the blocks that it moves, also when that step is undone or redone. */
import type { Edits } from '../../core/document/edits.ts'
import type { Cuboid } from '../../core/math/cuboid.ts'

/** The edits and the selection on one side of a step. */
interface Side {
  readonly edits: Edits
  readonly selection: Cuboid
}

/** By the edits that each made. */
const MOVES = new WeakMap<Edits, readonly [before: Side, after: Side]>()

export function recordMove(before: Side, after: Side): void {
  if (before.edits !== after.edits) MOVES.set(after.edits, [before, after])
}

/** Where the selection belongs after going from some edits to others, if a move lies between them. */
export function selectionAcross(from: Edits, to: Edits): Cuboid | undefined {
  const [undone, redone] = [MOVES.get(from), MOVES.get(to)]
  if (undone?.[0].edits === to) return undone[0].selection
  return redone?.[0].edits === from ? redone[1].selection : undefined
}
