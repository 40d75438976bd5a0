import type { JSX } from 'react'
import type { ChoiceParam, ToggleParam } from '../../core/document/params.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import type { EditorState } from '../../editor/store.ts'
import { ChoiceControl, ToggleControl } from '../controls/simpleControls.tsx'

const QUALITY: ChoiceParam<EditorState['qualitySetting']> = {
  kind: 'choice',
  label: 'Quality',
  hint: 'How much detail is drawn. Auto follows the speed of this computer.',
  default: 'auto',
  options: { auto: 'Auto', low: 'Low', medium: 'Medium', high: 'High' },
}

const ANIMATION: ToggleParam = {
  kind: 'toggle',
  label: 'Animation',
  hint: 'Water ripples, at the cost of drawing all the time.',
  default: false,
}

const MARKERS: ToggleParam = {
  kind: 'toggle',
  label: 'Village markers',
  hint: 'Names the nearby villages while you look around. Drag a marker to move its village.',
  default: true,
}

const STATISTICS: ToggleParam = {
  kind: 'toggle',
  label: 'Statistics',
  hint: 'Shows chunks, queue, quads, draw calls and memory over the view.',
  default: false,
}

/** Settings of this computer, not of the world: they are in no project and no undo step. */
export function DisplaySettings(): JSX.Element {
  const store = useEditorStore()
  const quality = useEditor((state) => state.qualitySetting)
  const measured = useEditor((state) => state.measuredQuality)
  const animate = useEditor((state) => state.animate)
  const showStats = useEditor((state) => state.showStats)
  const showMarkers = useEditor((state) => state.showMarkers)
  const set = (change: Partial<EditorState>): undefined => void store.setState(change)
  const options = { ...QUALITY.options, auto: quality === 'auto' ? `Auto (${measured})` : 'Auto' }
  return (
    <>
      <ChoiceControl
        param={{ ...QUALITY, options }}
        value={quality}
        onChange={(qualitySetting) => set({ qualitySetting })}
      />
      <ToggleControl param={ANIMATION} value={animate} onChange={(animate) => set({ animate })} />
      <ToggleControl param={MARKERS} value={showMarkers} onChange={(showMarkers) => set({ showMarkers })} />
      <ToggleControl param={STATISTICS} value={showStats} onChange={(showStats) => set({ showStats })} />
    </>
  )
}
