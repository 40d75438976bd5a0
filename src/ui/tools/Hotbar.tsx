import type { JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { takeBlock } from '../../editor/hotbar.ts'
import { BlockIcon } from '../palette/BlockIcon.tsx'
import { useTypeOf } from '../palette/useTypeOf.ts'
import styles from './tools.module.css'

/** Nine blocks on the number keys. A block taken from the palette or the world goes into the slot in use. */
export function Hotbar(): JSX.Element {
  const store = useEditorStore()
  const hotbar = useEditor((state) => state.hotbar)
  const held = useEditor((state) => state.block)
  const typeOf = useTypeOf()
  return (
    <div role="group" aria-label="Hotbar" className={styles.hotbar}>
      {hotbar.map((block, slot) => {
        const { label } = typeOf(block)
        return (
          <button
            key={slot}
            type="button"
            aria-label={`${slot + 1} ${label}`}
            aria-pressed={block === held}
            title={`${label} (${slot + 1})`}
            onClick={() => takeBlock(store, block)}
          >
            <BlockIcon state={block} size={30} />
            <span>{slot + 1}</span>
          </button>
        )
      })}
    </div>
  )
}
