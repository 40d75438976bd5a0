import { Pencil } from 'lucide-react'
import type { ReactElement } from 'react'
import { formatState, parseState } from '../../core/blocks/state.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { editOwnBlock } from '../../editor/looks/ownBlocks.ts'
import { ownBlocksOf } from '../../editor/looks/state.ts'
import { Button } from '../Button.tsx'
import { BlockIcon } from './BlockIcon.tsx'
import styles from './Palette.module.css'
import { useTypeOf } from './useTypeOf.ts'

interface InHandProps {
  readonly state: string
  readonly onChange: (state: string) => void
}

/** The block in hand, with a menu for each of its properties. One left on "auto" is the placing tool's to choose. */
export function InHand({ state, onChange }: InHandProps): ReactElement {
  const { name, properties, data } = parseState(state)
  const store = useEditorStore()
  const type = useTypeOf()(state)
  const own = useEditor(ownBlocksOf).find((block) => block.name === name)
  const choices = Object.entries(type.properties).filter(([, values]) => values.length > 1)

  function choose(key: string, value: string): void {
    const chosen = Object.entries({ ...properties, [key]: value }).filter(([, kept]) => kept !== '')
    onChange(formatState({ name, properties: Object.fromEntries(chosen), data }))
  }

  return (
    <div className={styles.hand} role="group" aria-label="Block in hand">
      <div className={styles.held}>
        <BlockIcon state={state} size={40} />
        <div>
          <p className={styles.label} aria-live="polite">
            {type.label}
          </p>
          <p className={styles.name} title={state}>
            {(own ? `exports as ${own.exportsAs}` : name).replace('minecraft:', '')}
          </p>
        </div>
        {own && (
          <Button
            icon={Pencil}
            look="small"
            label={`Edit ${own.label}`}
            onClick={() => editOwnBlock(store, name)}
          />
        )}
      </div>
      {choices.length > 0 && (
        <div className={styles.properties}>
          {choices.map(([key, values]) => (
            <label key={key}>
              <span>{key}</span>
              <select value={properties[key] ?? ''} onChange={(event) => choose(key, event.target.value)}>
                <option value="">auto</option>
                {values.map((value) => (
                  <option key={value} value={value}>
                    {value.replace('_', ' ')}
                  </option>
                ))}
              </select>
            </label>
          ))}
        </div>
      )}
    </div>
  )
}
