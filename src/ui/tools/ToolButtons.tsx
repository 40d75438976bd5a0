import type { JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { TOOL_GROUPS, TOOLS } from './table.ts'
import styles from './tools.module.css'

export function ToolButtons(): JSX.Element {
  const store = useEditorStore()
  const current = useEditor((state) => state.tool)
  return (
    <div role="group" aria-label="Tools" className={styles.tools}>
      {TOOL_GROUPS.map((names) => (
        <div key={names[0]}>
          {names.map((tool) => {
            const { label, icon: Icon, key, uses } = TOOLS[tool]
            return (
              <button
                key={tool}
                type="button"
                aria-pressed={tool === current}
                aria-keyshortcuts={key}
                title={`${uses[0].join(' to ')} (${key})`}
                onClick={() => store.setState({ tool })}
              >
                <Icon size={16} aria-hidden />
                {label}
              </button>
            )
          })}
        </div>
      ))}
    </div>
  )
}
