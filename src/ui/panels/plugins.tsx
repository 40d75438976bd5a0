/** Our controls as leva plugins. leva's own cannot be used from the keyboard, and round a value on leaving it. */
import { createPlugin, useInputContext } from 'leva/plugin'
import type { ComponentType, JSX } from 'react'
import type { GroupParam, ListParam, Param } from '../../core/document/params.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { setParameter, type ParamPath } from '../../editor/parameters.ts'
import { resetValueAt } from '../../editor/reset.ts'
import { CurveControl } from '../controls/CurveControl.tsx'
import { NumberControl } from '../controls/NumberControl.tsx'
import { ChoiceControl, TextControl, ToggleControl } from '../controls/simpleControls.tsx'
import type { ControlProps } from '../controls/types.ts'

export type LeafParam = Exclude<Param, GroupParam | ListParam>

interface Binding {
  readonly param: LeafParam
  readonly path: ParamPath
}

/** leva drops the other keys of an input that has one named `value`. */
interface PluginInput extends Binding {
  readonly initial: unknown
}

type Plugin = ReturnType<typeof createPlugin<PluginInput, unknown, Binding>>

function pluginFor<Kind extends LeafParam, Value>(Control: ComponentType<ControlProps<Kind, Value>>): Plugin {
  function BoundControl(): JSX.Element {
    const store = useEditorStore()
    const { value, settings } = useInputContext<{ value: Value; settings: Binding }>()
    const { param, path } = settings
    const resetTo = useEditor((state) => resetValueAt(state.history.document.recipe, path))
    const gesture = path.join('.')
    return (
      <Control
        param={param as Kind}
        value={value}
        resetTo={resetTo as Value}
        onChange={(next, inGesture) =>
          setParameter(store, path, next, { gesture: inGesture ? gesture : undefined })
        }
        onGestureEnd={() => store.getState().endGesture(gesture)}
      />
    )
  }
  return createPlugin<PluginInput, unknown, Binding>({
    component: BoundControl,
    normalize: ({ initial, ...settings }) => ({ value: initial, settings }),
  })
}

export const PLUGINS: Readonly<Record<LeafParam['kind'], Plugin>> = {
  number: pluginFor(NumberControl),
  toggle: pluginFor(ToggleControl),
  choice: pluginFor(ChoiceControl<string>),
  text: pluginFor(TextControl),
  curve: pluginFor(CurveControl),
}
