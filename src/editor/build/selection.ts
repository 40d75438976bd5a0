/** What can be done to the selection. Each change is one undo step. */
import { Form } from '../../core/blocks/types.ts'
import type { Clip } from '../../core/document/stamps.ts'
import { copyClip, emptyBox, orientClip, pasteClip } from '../../core/edit/clips.ts'
import type { Draft } from '../../core/edit/draft.ts'
import { paintRegion, type Paint } from '../../core/edit/paint.ts'
import {
  boxRegion,
  checkHeight,
  checkSize,
  coreRegion,
  oversize,
  type Region,
} from '../../core/edit/regions.ts'
import type { Rules } from '../../core/edit/settle.ts'
import { cuboidAt, forEachCell, offset, sizeOf, vector, type Cuboid } from '../../core/math/cuboid.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import type { EditorStore } from '../store.ts'
import { draftOf, editBlocks } from '../tools/editBlocks.ts'
import { paintOf } from './job.ts'
import { recordMove } from './moves.ts'

function change(
  store: EditorStore,
  label: string,
  work: (draft: Draft, box: Cuboid) => void,
  rules?: Rules,
): boolean {
  const { selection, toolContext } = store.getState()
  if (!selection || !toolContext) return false
  return editBlocks(toolContext, { label, ...rules }, (draft) => work(draft, checkSize(selection)))
}

/** Gives `take` the selected blocks, unless there are too many. */
function read<Result>(store: EditorStore, take: (draft: Draft, box: Cuboid) => Result): Result | undefined {
  const { selection, toolContext, notify } = store.getState()
  if (!selection || !toolContext) return undefined
  const refusal = oversize(selection)
  return refusal ? void notify('error', refusal) : take(draftOf(toolContext), selection)
}

function paintSelection(
  store: EditorStore,
  label: string,
  mode: Paint['mode'],
  regionOf: (draft: Draft, box: Cuboid) => Region = (_, box) => boxRegion(box),
): void {
  change(store, label, (draft, box) =>
    paintRegion(draft, regionOf(draft, box), paintOf(store.getState(), draft, mode)),
  )
}

export function fillSelection(store: EditorStore): void {
  paintSelection(store, 'Fill', 'fill')
}

/** Repaints the blocks that are there, and leaves the air. */
export function replaceInSelection(store: EditorStore): void {
  paintSelection(store, 'Replace', 'paint')
}

export function hollowSelection(store: EditorStore): void {
  paintSelection(store, 'Hollow', 'erase', coreRegion)
}

export function deleteSelection(store: EditorStore): void {
  paintSelection(store, 'Delete', 'erase')
}

/** Hands the selected cells back to the generator. */
export function revertSelection(store: EditorStore): void {
  change(store, 'Revert', (draft, box) => forEachCell(box, (x, y, z) => draft.revert(x, y, z)), {
    fit: 'none',
    dry: true,
  })
}

export function selectedClip(store: EditorStore): Clip | undefined {
  return read(store, (draft, box) => copyClip(draft, box))
}

export function copySelection(store: EditorStore): void {
  const clipboard = selectedClip(store)
  if (!clipboard) return
  store.setState({ clipboard })
  store.getState().notify('info', `Copied ${clipboard.size.join(' × ')} blocks.`)
}

export function cutSelection(store: EditorStore): void {
  const clipboard = selectedClip(store)
  if (clipboard && change(store, 'Cut', emptyBox)) store.setState({ clipboard })
}

/** Lifts the selected blocks and puts them down otherwise. The selection goes with them. */
function rearrange(
  store: EditorStore,
  label: string,
  reshape: (clip: Clip) => Clip,
  shift: Vec3 = [0, 0, 0],
): void {
  const before = store.getState()
  let selection: Cuboid | undefined
  const work = (draft: Draft, box: Cuboid): void => {
    const clip = reshape(copyClip(draft, box))
    // Rounded towards zero, so that two quarter turns end in the box that they began in.
    const centred = vector((axis) => box.low[axis] + Math.trunc((sizeOf(box)[axis] - clip.size[axis]) / 2))
    selection = cuboidAt(offset(centred, shift), clip.size)
    checkHeight(selection)
    emptyBox(draft, box)
    pasteClip(draft, clip, selection.low, store.getState().build.pasteAir)
  }
  if (!change(store, label, work, { fit: 'edges' })) return
  recordMove(
    { edits: before.history.document.edits, selection: before.selection! },
    { edits: store.getState().history.document.edits, selection: selection! },
  )
  store.setState({ selection })
}

export function shiftSelection(store: EditorStore, way: Vec3): void {
  rearrange(store, 'Move', (clip) => clip, way)
}

/** Turns or mirrors what the Stamp tool carries, or else the selection where it stands. */
export function orient(store: EditorStore, quarters: number, mirrored: boolean): void {
  const { tool, carried } = store.getState()
  const reshape = (clip: Clip): Clip => orientClip(clip, quarters, mirrored)
  if (tool === 'stamp' && carried) store.setState({ carried: { ...carried, clip: reshape(carried.clip) } })
  else rearrange(store, mirrored ? 'Mirror' : 'Rotate', reshape)
}

/** Moves the selection's top to that of whatever stands in it. */
export function fitSelectionHeight(store: EditorStore): void {
  read(store, (draft, { low, high }) => {
    const holdsAny = (y: number): boolean => {
      let any = false
      forEachCell({ low: [low[0], y, low[2]], high: [high[0], y + 1, high[2]] }, (x, _, z) => {
        const form = draft.registry.form[draft.blockAt(x, y, z)]
        any ||= form !== Form.Air && form !== Form.Water
      })
      return any
    }
    let top = high[1]
    while (top > low[1] + 1 && !holdsAny(top - 1)) top--
    while (holdsAny(top)) top++
    store.setState({ selection: { low, high: [high[0], top, high[2]] } })
  })
}
