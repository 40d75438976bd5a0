import type { JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { FORMATS } from '../../exports/formats.ts'
import styles from './export.module.css'

const CHOICES: Readonly<Record<string, { label: string; hint: string }>> = {
  ...FORMATS,
  picture: { label: 'Picture', hint: 'The present view as a PNG, at any size up to 8K' },
}

export function FormatPicker(): JSX.Element {
  const store = useEditorStore()
  const chosen = useEditor((state) => state.exportFormat)
  return (
    <div>
      <div role="radiogroup" aria-label="Format" className={styles.formats}>
        {Object.entries(CHOICES).map(([name, { label, hint }]) => (
          <label key={name} title={hint}>
            <input
              type="radio"
              name="export-format"
              checked={name === chosen}
              onChange={() => store.setState({ exportFormat: name })}
            />
            {label}
          </label>
        ))}
      </div>
      <p className={styles.note}>{CHOICES[chosen].hint}.</p>
    </div>
  )
}
