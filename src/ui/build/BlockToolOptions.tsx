import type { JSX } from 'react'
import { BUILD_STATE, MOST, setBuild, type BuildSettings } from '../../editor/build/state.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { Amount, Note, Segments, Switch } from '../controls/options.tsx'
import { MixAndFilter } from './MixAndFilter.tsx'

const FLOODS = {
  surface: 'Repaints the blocks like it that lie in the open.',
  connected: 'Repaints all the blocks like it that touch.',
  pour: 'Fills the hollow up to the level of the click.',
}

/** A setting's value, and the way to change it. */
export function useSetting<Name extends keyof BuildSettings>(
  name: Name,
): { value: BuildSettings[Name]; onChange: (value: BuildSettings[Name]) => void } {
  const store = useEditorStore()
  return {
    value: useEditor((state) => state.build[name]),
    onChange: (value) => setBuild(store, { [name]: value }),
  }
}

function Blocks({ name, ...text }: { name: keyof typeof MOST; label: string; hint: string }): JSX.Element {
  const range = { min: 1, max: MOST[name], step: 1, integer: true, default: BUILD_STATE.build[name] }
  return <Amount {...text} {...range} unit="blocks" {...useSetting(name)} />
}

export function ShapeOptions(): JSX.Element {
  const shape = useSetting('shape')
  const hollow = useSetting('hollow')
  return (
    <>
      <Segments label="Shape" options={{ line: 'Line', wall: 'Wall', box: 'Box' }} {...shape} />
      {shape.value !== 'line' && (
        <Blocks name="height" label="Height" hint="How far it rises from where you drag." />
      )}
      {shape.value === 'box' ? (
        <Switch label="Hollow" hint="Only its walls, floor and roof." default={false} {...hollow} />
      ) : (
        <Blocks name="thickness" label="Thickness" hint="How wide it is." />
      )}
      <MixAndFilter />
    </>
  )
}

export function BrushOptions(): JSX.Element {
  return (
    <>
      <Segments
        label="Brush mode"
        options={{ add: 'Add', erase: 'Erase', paint: 'Repaint' }}
        {...useSetting('brushMode')}
      />
      <Segments
        label="Brush shape"
        options={{ sphere: 'Sphere', cube: 'Cube', cylinder: 'Cylinder' }}
        {...useSetting('brushShape')}
      />
      <Blocks name="brushWidth" label="Brush width" hint="How far across the brush is." />
      <MixAndFilter />
    </>
  )
}

export function FillOptions(): JSX.Element {
  const flood = useSetting('flood')
  return (
    <>
      <Segments
        label="Fill"
        options={{ surface: 'Surface', connected: 'Connected', pour: 'Pour' }}
        {...flood}
      />
      <Note>{FLOODS[flood.value]}</Note>
      <Blocks name="reach" label="Reach" hint="The fill stops this far from the click." />
      <MixAndFilter />
    </>
  )
}
