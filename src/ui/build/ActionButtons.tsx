import type { JSX } from 'react'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import type { Action } from '../actions/action.ts'
import { tipOf } from '../actions/keys.ts'
import styles from './build.module.css'

/** A grid of buttons, by their short labels. */
export function ActionButtons({
  actions,
}: {
  readonly actions: Readonly<Record<string, Action>>
}): JSX.Element {
  return (
    <div className={styles.buttons}>
      {Object.entries(actions).map(([label, action]) => (
        <ActionButton key={label} label={label} action={action} />
      ))}
    </div>
  )
}

function ActionButton({ label, action }: { readonly label: string; readonly action: Action }): JSX.Element {
  const store = useEditorStore()
  const enabled = useEditor((state) => action.enabled?.(state) ?? true)
  return (
    <button
      type="button"
      title={tipOf(action)}
      aria-disabled={!enabled}
      onClick={() => enabled && action.run(store)}
    >
      {label}
    </button>
  )
}
