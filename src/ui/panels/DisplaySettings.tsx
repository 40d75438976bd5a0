/** Settings of this computer, not of the world: they are in no project and no undo step. */
import type { JSX } from 'react'
import type { ChoiceParam, ToggleParam } from '../../core/document/params.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import type { EditorState } from '../../editor/store.ts'
import { ChoiceControl, ToggleControl } from '../controls/simpleControls.tsx'
import { mentions } from './search.ts'

const QUALITY: ChoiceParam<EditorState['qualitySetting']> = {
  kind: 'choice',
  label: 'Quality',
  hint: 'How much detail is drawn. Auto follows the speed of this computer.',
  default: 'auto',
  options: { auto: 'Auto', low: 'Low', medium: 'Medium', high: 'High' },
}

type SwitchName = 'animate' | 'showMarkers' | 'showStats'

const SWITCHES: Readonly<Record<SwitchName, ToggleParam>> = {
  animate: {
    kind: 'toggle',
    label: 'Animation',
    hint: 'Water ripples, at the cost of drawing all the time.',
    default: false,
  },
  showMarkers: {
    kind: 'toggle',
    label: 'Village markers',
    hint: 'Names the nearby villages while you look around. Drag a marker to move its village.',
    default: true,
  },
  showStats: {
    kind: 'toggle',
    label: 'Statistics',
    hint: 'Shows chunks, queue, quads, draw calls and memory over the view.',
    default: false,
  },
}

/** The controls that match a search, or all of them. */
export function displaySettings(query = ''): JSX.Element[] {
  const matches = ({ label, hint }: ChoiceParam | ToggleParam): boolean =>
    mentions(['View', label, hint], query)
  const switches = (Object.keys(SWITCHES) as SwitchName[]).filter((name) => matches(SWITCHES[name]))
  return [
    ...(matches(QUALITY) ? [<QualityChoice key="quality" />] : []),
    ...switches.map((name) => <Switch key={name} name={name} />),
  ]
}

function QualityChoice(): JSX.Element {
  const store = useEditorStore()
  const setting = useEditor((state) => state.qualitySetting)
  const measured = useEditor((state) => state.measuredQuality)
  const options = { ...QUALITY.options, auto: setting === 'auto' ? `Auto (${measured})` : 'Auto' }
  return (
    <ChoiceControl
      param={{ ...QUALITY, options }}
      value={setting}
      onChange={(qualitySetting) => void store.setState({ qualitySetting })}
    />
  )
}

function Switch({ name }: { readonly name: SwitchName }): JSX.Element {
  const store = useEditorStore()
  const on = useEditor((state) => state[name])
  return (
    <ToggleControl
      param={SWITCHES[name]}
      value={on}
      onChange={(next) => void store.setState({ [name]: next })}
    />
  )
}
