import { LevaPanel, useControls, useCreateStore } from 'leva'
import { memo, useEffect, type JSX } from 'react'
import { useEditorStore } from '../../editor/context.ts'
import { paramAt, sameValue, valueAt, type ParamPath } from '../../editor/parameters.ts'
import styles from './panels.module.css'
import { PLUGINS, type LeafParam } from './plugins.tsx'

const THEME = {
  colors: { elevation1: 'transparent', elevation2: 'transparent', accent2: '#2f6b45' },
  space: { sm: '0px', md: '0px', rowGap: '0px' },
}

interface LevaFieldsProps {
  /** The group that holds the fields. Another group or other fields need another React key. */
  readonly path: ParamPath
  readonly names: readonly string[]
}

/**
 * A leva panel for some fields of one group. Values flow one way: a control asks the editor's store for a
 * change, and whatever the document then holds is pushed into leva, which draws only that control again.
 */
export const LevaFields = memo(function LevaFields({ path, names }: LevaFieldsProps): JSX.Element {
  const editor = useEditorStore()
  const leva = useCreateStore()

  useControls(
    () => {
      const inputs = names.map((name) => {
        const fieldPath = [...path, name]
        const param = paramAt(fieldPath) as LeafParam
        const initial = valueAt(editor.getState().history.document.recipe, fieldPath)
        // With a listener, leva leaves this component alone when a value changes.
        return [name, { ...PLUGINS[param.kind]({ param, path: fieldPath, initial }), onChange: () => {} }]
      })
      return Object.fromEntries(inputs)
    },
    { store: leva },
  )

  useEffect(() => {
    let shown: unknown
    const push = (): void => {
      const values = valueAt(editor.getState().history.document.recipe, path)
      // A list's removed item has no values in the moment before it leaves the page.
      if (values === shown || values === undefined) return
      shown = values
      const changed = names.filter((name) => valueAt(values, [name]) !== leva.get(name))
      if (changed.length > 0)
        leva.set(Object.fromEntries(changed.map((name) => [name, valueAt(values, [name])])), false)
    }
    push()
    return editor.subscribe(push)
  }, [editor, leva, path, names])

  return (
    <div className={styles.leva}>
      <LevaPanel store={leva} theme={THEME} titleBar={false} fill flat />
    </div>
  )
}, sameValue)
