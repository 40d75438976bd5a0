import { NO_EDITS } from '../../core/document/edits.ts'
import { Draft } from '../../core/edit/draft.ts'
import { MOST_INFLOW } from '../../core/edit/inflow.ts'
import { settle, type Rules } from '../../core/edit/settle.ts'
import { showCount } from '../../core/math/words.ts'
import { beyond, CUT_AWAY } from '../../core/voxels/cut.ts'
import type { RayHit } from '../../core/voxels/ray.ts'
import { showWhole } from '../inside/parts.ts'
import type { EditorStore } from '../store.ts'
import type { Aim, ToolContext } from './tool.ts'

/** A draft of the blocks that are shown, with any that are still falling at rest. */
export function draftOf(
  { store, reader }: Pick<ToolContext, 'store' | 'reader'>,
  edits = store.getState().hideEdits ? NO_EDITS : store.getState().history.document.edits,
): Draft {
  return new Draft({ registry: reader.registry, edits, chunkAt: (x, z) => reader.chunkAt(x, z) })
}

/** The block under the pointer. If only distant land is, the user is told. */
export function blockInReach({ store }: ToolContext, { block, ground }: Aim): RayHit | undefined {
  if (!block && ground) store.getState().notify('info', 'That is too far away to edit. Zoom in first.')
  return block
}

/** Blocks cannot be changed while the hand work, or more of the world, is hidden, and the user is then told. */
export function mayEdit(store: EditorStore): boolean {
  const { hideEdits, part, notify } = store.getState()
  if (part) {
    const offer = { label: 'Show all of it', run: () => showWhole(store) }
    notify('info', 'Only a part of the world is on show, so blocks cannot be changed.', offer)
    return false
  }
  const run = (): void => store.setState({ hideEdits: false })
  if (hideEdits)
    notify('info', 'Your hand work is hidden, so blocks cannot be changed.', { label: 'Show it', run })
  return !hideEdits
}

function checkInSight(store: EditorStore, draft: Draft): void {
  const { cut } = store.getState()
  const box = cut && draft.bounds
  if (box && Math.min(beyond(cut, box.low), beyond(cut, box.high)) >= 0) throw new Error(CUT_AWAY)
}

interface Edit extends Rules {
  readonly label: string
  readonly gesture?: string
  /** Nothing follows from it, as when a door is opened. */
  readonly alone?: boolean
}

/**
 * The one way to change blocks: the work and all that follows from it are one transaction.
 * If the work throws, it is refused with that message. Returns whether it was done.
 */
export function editBlocks(context: ToolContext, edit: Edit, work: (draft: Draft) => void): boolean {
  const { store, drop } = context
  const { transact, notify } = store.getState()
  if (!mayEdit(store)) return false
  let overflowed = false
  const done = transact({
    label: edit.label,
    gesture: edit.gesture,
    change(document) {
      const draft = draftOf(context)
      work(draft)
      checkInSight(store, draft)
      const settled = edit.alone ? { falls: [], overflowed: false } : settle(draft, edit)
      const edits = draft.finish()
      overflowed = settled.overflowed
      drop(settled.falls)
      return edits === document.edits ? document : { ...document, edits }
    },
  })
  if (overflowed)
    notify('info', `Water fills at most ${showCount(MOST_INFLOW)} blocks in one step, so the rest is dry.`)
  return done
}
