import { LayoutGrid } from 'lucide-react'
import { useId, useRef, useState, type JSX } from 'react'
import { PRESETS } from '../../core/document/presets.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { hasHandWork } from '../../editor/keep/handWork.ts'
import { sameValue } from '../../editor/parameters.ts'
import { applyPreset } from '../../editor/project.ts'
import { Button } from '../Button.tsx'
import styles from './PresetPicker.module.css'

export function PresetPicker(): JSX.Element {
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
      </div>
    </>
  )
}

function Gallery({ onChosen }: { readonly onChosen: () => void }): JSX.Element {
  const store = useEditorStore()
  const document = useEditor((state) => state.history.document)
  const [keepHandWork, setKeepHandWork] = useState(true)
  return (
    <>
      <div className={styles.head}>
        <h2>Start from a preset</h2>
        {hasHandWork(document) && (
          <label title="Blocks, terrain work and village choices. Stamps stay either way.">
            <input
              type="checkbox"
              checked={keepHandWork}
              onChange={(event) => setKeepHandWork(event.target.checked)}
            />
            Keep my hand work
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
              aria-current={sameValue(preset.recipe, document.recipe)}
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
