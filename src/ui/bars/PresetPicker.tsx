import { LayoutGrid } from 'lucide-react'
import { useId, useRef, useState, type JSX, type ReactNode } from 'react'
import { PRESETS } from '../../core/document/presets.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { sameValue } from '../../editor/parameters.ts'
import { applyPreset } from '../../editor/project.ts'
import { Button } from '../Button.tsx'
import styles from './PresetPicker.module.css'

export interface PresetPickerProps {
  /** Shown under the presets, and mounted only while they are. */
  readonly otherWork?: ReactNode
}

export function PresetPicker({ otherWork }: PresetPickerProps): JSX.Element {
  const id = useId()
  const popover = useRef<HTMLDivElement>(null)
  const [open, setOpen] = useState(false)
  return (
    <>
      <Button icon={LayoutGrid} look="filled" label="Presets" popoverTarget={id} />
      <div
        ref={popover}
        id={id}
        popover="auto"
        role="dialog"
        aria-label="Presets"
        className={styles.popover}
        onBeforeToggle={(event) => setOpen(event.newState === 'open')}
      >
        {open && <Gallery onChosen={() => popover.current?.hidePopover()} />}
        {open && otherWork}
      </div>
    </>
  )
}

function Gallery({ onChosen }: { readonly onChosen: () => void }): JSX.Element {
  const store = useEditorStore()
  const { recipe, edits, villages } = useEditor((state) => state.history.document)
  const [keepHandWork, setKeepHandWork] = useState(true)
  return (
    <>
      <div className={styles.head}>
        <h2>Start from a preset</h2>
        {(edits.size > 0 || Object.keys(villages).length > 0) && (
          <label>
            <input
              type="checkbox"
              checked={keepHandWork}
              onChange={(event) => setKeepHandWork(event.target.checked)}
            />
            Keep my blocks and villages
          </label>
        )}
      </div>
      <ul className={styles.gallery}>
        {PRESETS.map((preset) => (
          <li key={preset.id}>
            <button
              type="button"
              aria-label={preset.name}
              aria-description={preset.description}
              aria-current={sameValue(preset.recipe, recipe)}
              onClick={() => {
                applyPreset(store, preset, keepHandWork)
                onChosen()
              }}
            >
              <img src={`presets/${preset.id}.jpg`} alt="" />
              <b>{preset.name}</b>
              <small>{preset.description}</small>
            </button>
          </li>
        ))}
      </ul>
    </>
  )
}
