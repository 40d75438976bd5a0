import type { JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { Palette } from '../palette/Palette.tsx'
import { TOOL_NAMES, TOOLS } from '../tools.ts'
import styles from './bars.module.css'

export function SideBar(): JSX.Element {
  return (
    <aside aria-label="Tools and blocks" className={styles.side}>
      <ToolButtons />
      <div className={styles.palette}>
        <Palette />
      </div>
    </aside>
  )
}

function ToolButtons(): JSX.Element {
  const store = useEditorStore()
  const current = useEditor((state) => state.tool)
  return (
    <div role="group" aria-label="Tools" className={styles.tools}>
      {TOOL_NAMES.map((tool) => {
        const { label, icon: Icon, key, use } = TOOLS[tool]
        return (
          <button
            key={tool}
            type="button"
            aria-pressed={tool === current}
            aria-keyshortcuts={key}
            title={`${use.join(' to ')} (${key})`}
            onClick={() => store.setState({ tool })}
          >
            <Icon size={18} aria-hidden />
            {label}
          </button>
        )
      })}
    </div>
  )
}
