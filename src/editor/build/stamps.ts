/** The project's stamps, and taking blocks in the Stamp tool. */
import { blockType } from '../../core/blocks/registry.ts'
import { parseState } from '../../core/blocks/state.ts'
import { LONGEST_STAMP_NAME, type Clip, type Stamp } from '../../core/document/stamps.ts'
import type { Cuboid } from '../../core/math/cuboid.ts'
import type { EditorStore } from '../store.ts'
import { mayEdit } from '../tools/editBlocks.ts'
import { counting } from '../words.ts'
import { selectedClip } from './selection.ts'

/** A layer with more than this share of soil is ground that was copied with a build. */
const GROUND_SHARE = 0.3

export function isSoil(state: string): boolean {
  return blockType(parseState(state).name)?.category === 'Ground'
}

/** How many of a clip's layers belong under the ground. */
function buriedLayers({ size: [width, height, depth], palette, cells }: Clip): number {
  const soils = [false, ...palette.map(isSoil)]
  const soil = new Array<number>(height).fill(0)
  for (let i = 0; i < cells.length; i++) if (soils[cells[i]]) soil[i % height]++
  return (soil.findLastIndex((count) => count > width * depth * GROUND_SHARE) + 1) % height
}

export function carry(store: EditorStore, label: string, clip: Clip, from?: Cuboid): void {
  store.setState({ tool: 'stamp', carried: { label, clip, source: clip, from, lift: -buriedLayers(clip) } })
}

export function carryStamp(store: EditorStore, { name, clip }: Stamp): void {
  carry(store, `Place ${name}`, clip)
}

export function carrySelection(store: EditorStore): void {
  const clip = mayEdit(store) && selectedClip(store)
  if (clip) carry(store, 'Move', clip, store.getState().selection)
}

export function setLift(store: EditorStore, lift: (old: number) => number): void {
  store.setState(({ carried }) => ({ carried: carried && { ...carried, lift: lift(carried.lift) } }))
}

export function changeStamps(
  store: EditorStore,
  label: string,
  change: (stamps: readonly Stamp[]) => readonly Stamp[],
): boolean {
  return store
    .getState()
    .transact({ label, change: (document) => ({ ...document, stamps: change(document.stamps) }) })
}

/** Saves the selection under the first free name, and takes it in hand. */
export function saveStamp(store: EditorStore): void {
  const clip = selectedClip(store)
  if (!clip) return
  const { history, notify } = store.getState()
  if (clip.palette.length === 0) return notify('error', 'There is only air in the selection.')
  const stamp = {
    name: counting(
      'Stamp',
      history.document.stamps.map(({ name }) => name),
    ),
    clip,
  }
  if (changeStamps(store, 'Save a stamp', (stamps) => [...stamps, stamp])) carryStamp(store, stamp)
}

export function renameStamp(store: EditorStore, stamp: Stamp, text: string): void {
  const renamed = { ...stamp, name: text.trim() }
  const done = changeStamps(store, 'Rename a stamp', (stamps) => {
    if (renamed.name === '' || renamed.name.length > LONGEST_STAMP_NAME)
      throw new Error(`A stamp's name has 1 to ${LONGEST_STAMP_NAME} characters.`)
    if (stamps.some((other) => other !== stamp && other.name === renamed.name))
      throw new Error(`There is already a stamp named "${renamed.name}".`)
    return stamps.map((other) => (other === stamp ? renamed : other))
  })
  const { carried } = store.getState()
  if (done && carried?.source === stamp.clip)
    store.setState({ carried: { ...carried, label: `Place ${renamed.name}` } })
}

export function deleteStamp(store: EditorStore, stamp: Stamp): void {
  changeStamps(store, `Delete ${stamp.name}`, (stamps) => stamps.filter((other) => other !== stamp))
  if (store.getState().carried?.source === stamp.clip) store.setState({ carried: undefined })
}
