import type { JSX } from 'react'
import { offset, spanning, vector, type Cuboid } from '../../core/math/cuboid.ts'
import { MAX_Y, MIN_Y, WORLD_REACH } from '../../core/voxels/coords.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { DraftField } from '../controls/DraftField.tsx'
import { parseNumber } from '../controls/numbers.ts'
import { Note } from '../controls/options.tsx'
import { ActionButtons } from './ActionButtons.tsx'
import { ON_SELECTION as on } from './actions.ts'
import styles from './build.module.css'
import { MixAndFilter } from './MixAndFilter.tsx'

const BUTTONS = {
  'Fill in': on.fill,
  Replace: on.replace,
  Hollow: on.hollow,
  Delete: on.delete,
  Move: on.move,
  Rotate: on.rotate,
  'Flip x': on.mirrorX,
  'Flip z': on.mirrorZ,
  Copy: on.copy,
  Paste: on.paste,
  Revert: on.revert,
  'Fit top': on.fit,
  'Save as a stamp': on.save,
}

export function SelectOptions(): JSX.Element {
  const selection = useEditor((state) => state.selection)
  return (
    <>
      {selection ? (
        <Corners box={selection} />
      ) : (
        <Note>Drag from one block to another, then pull the handles.</Note>
      )}
      <ActionButtons actions={BUTTONS} />
      <MixAndFilter />
    </>
  )
}

/** The first and the last block of the selection, to read and to type. */
function Corners({ box }: { readonly box: Cuboid }): JSX.Element {
  const store = useEditorStore()
  const corners = [box.low, offset(box.high, [1, 1, 1], -1)]

  function commit(corner: number, axis: number, text: string): void {
    const [min, max] = axis === 1 ? [MIN_Y, MAX_Y] : [-WORLD_REACH, WORLD_REACH]
    const value = parseNumber(text) ?? NaN
    if (!Number.isInteger(value) || value < min || value > max)
      return store
        .getState()
        .notify('error', `Expected a whole number from ${min} to ${max} for ${'xyz'[axis]}.`)
    const typed = vector((along) => (along === axis ? value : corners[corner][along]))
    store.setState({ selection: spanning(typed, corners[1 - corner]) })
  }

  return (
    <div className={styles.corners}>
      {['', 'x', 'y', 'z'].map((axis) => (
        <small key={axis} aria-hidden>
          {axis}
        </small>
      ))}
      {['From', 'To'].map((name, corner) => [
        <span key={name}>{name}</span>,
        ...corners[corner].map((value, axis) => (
          <DraftField
            key={name + axis}
            aria-label={`${name} ${'xyz'[axis]}`}
            value={String(value)}
            onCommit={(text) => commit(corner, axis, text)}
          />
        )),
      ])}
    </div>
  )
}
