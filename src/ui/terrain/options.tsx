/** The settings of the terrain tools. */
import { House, PinOff, RotateCcw, Trash2 } from 'lucide-react'
import type { JSX } from 'react'
import { WIDEST_RIVER, WIDEST_ROAD } from '../../core/document/shaping.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { goHome } from '../../editor/project.ts'
import { biomeInHand } from '../../editor/terrain/brushTools.ts'
import { buildsOf, release } from '../../editor/terrain/builds.ts'
import { removeLines } from '../../editor/terrain/lineTools.ts'
import {
  LARGEST_LAND_BRUSH,
  SMALLEST_LAND_BRUSH,
  TERRAIN_STATE,
  type PaintLayer,
  type SculptMode,
  type TerrainState,
} from '../../editor/terrain/state.ts'
import { placeSpawn } from '../../editor/terrain/clickTools.ts'
import { Button } from '../Button.tsx'
import { ChoiceControl } from '../controls/simpleControls.tsx'
import { Amount, Note, Segments, Switch } from '../controls/options.tsx'

/** The props that tie a control to one setting. */
function useSetting<Name extends keyof TerrainState>(
  name: Name,
): {
  value: TerrainState[Name]
  default: TerrainState[Name]
  onChange: (value: TerrainState[Name]) => undefined
} {
  const store = useEditorStore()
  const value = useEditor((state) => (state as TerrainState)[name])
  return { value, default: TERRAIN_STATE[name], onChange: (next) => void store.setState({ [name]: next }) }
}

const WHOLE = { step: 1, integer: true } as const

function BrushSize(): JSX.Element {
  return (
    <Amount
      label="Size"
      unit="blocks"
      hint="The width of the brush."
      min={SMALLEST_LAND_BRUSH}
      max={LARGEST_LAND_BRUSH}
      {...WHOLE}
      {...useSetting('landBrushSize')}
    />
  )
}

const SCULPT_NOTES: Readonly<Record<SculptMode, string>> = {
  raise: 'The hill rides on the land when you retune it. Rivers keep their course through it.',
  lower: 'Ground below the water level fills with water.',
  smooth: 'Evens out bumps and softens cliffs.',
  flatten: 'Levels the ground to the height where you press. It stays there when you retune.',
  restore: 'Rubs out sculpting, and leaves the generated land.',
}

export function SculptOptions(): JSX.Element {
  const mode = useSetting('sculptMode')
  return (
    <>
      <Segments<string>
        label="Direction"
        options={{ raise: 'Raise', lower: 'Lower' }}
        value={mode.value}
        onChange={(value) => mode.onChange(value as SculptMode)}
      />
      <Segments<string>
        label="Finish"
        options={{ smooth: 'Smooth', flatten: 'Flatten', restore: 'Restore' }}
        value={mode.value}
        onChange={(value) => mode.onChange(value as SculptMode)}
      />
      <BrushSize />
      <Amount
        label="Strength"
        unit="%"
        hint="How fast the brush works."
        min={1}
        max={100}
        {...WHOLE}
        {...useSetting('landBrushStrength')}
      />
      <Note>{SCULPT_NOTES[mode.value]}</Note>
    </>
  )
}

const PAINT_NOTES: Readonly<Record<PaintLayer, string>> = {
  biome: 'A biome brings its ground, its trees and its climate.',
  trees: 'The biome chooses the kinds. 0% clears a wood.',
  noBuild: 'Villages and roads keep out.',
}

function BiomeChoice(): JSX.Element {
  const list = useEditor((state) => state.history.document.recipe.biomes.list)
  const value = useEditor(biomeInHand)
  const options = Object.fromEntries(list.map(({ name }) => [name, name]))
  return (
    <ChoiceControl
      param={{ kind: 'choice', label: 'Biome', hint: 'A row of the biome list.', default: value, options }}
      value={value}
      onChange={useSetting('paintBiome').onChange}
    />
  )
}

export function PaintOptions(): JSX.Element {
  const layer = useSetting('paintLayer')
  const trees = useSetting('paintTrees')
  return (
    <>
      <Segments
        label="What to paint"
        options={{ biome: 'Biome', trees: 'Trees', noBuild: 'No-build' }}
        {...layer}
      />
      {layer.value === 'biome' && <BiomeChoice />}
      {layer.value === 'trees' && (
        <Amount
          label="Cover"
          unit="%"
          hint="How much ground lies under crowns."
          min={0}
          max={100}
          {...WHOLE}
          {...trees}
        />
      )}
      <BrushSize />
      <Switch label="Erase" hint="Rubs out this kind of paint." {...useSetting('paintErases')} />
      <Note>{PAINT_NOTES[layer.value]}</Note>
    </>
  )
}

function LineOptions({
  kind,
  note,
}: {
  readonly kind: 'road' | 'river'
  readonly note: string
}): JSX.Element {
  const store = useEditorStore()
  const lines = useEditor((state) => state.history.document.shaping[`${kind}s`])
  const erases = useSetting('linesErase')
  return (
    <>
      <Segments
        label="Use"
        options={{ draw: 'Draw', remove: 'Remove' }}
        value={erases.value ? 'remove' : 'draw'}
        onChange={(use) => erases.onChange(use === 'remove')}
      />
      <Amount
        label="Width"
        unit="blocks"
        hint={`The width of the next ${kind}.`}
        min={kind === 'road' ? 1 : 2}
        max={kind === 'road' ? WIDEST_ROAD : WIDEST_RIVER}
        {...WHOLE}
        {...useSetting(`${kind}Width`)}
      />
      <Note>{note}</Note>
      <Button
        icon={Trash2}
        label={`Remove all drawn ${kind}s`}
        disabled={lines.size === 0}
        onClick={() => removeLines(store, kind, [...lines.keys()])}
      />
    </>
  )
}

export function RoadOptions(): JSX.Element {
  return (
    <LineOptions kind="road" note="Click both ends. The road seeks easy ground, and bridges what it must." />
  )
}

export function RiverOptions(): JSX.Element {
  return (
    <LineOptions kind="river" note="It springs at the higher end, and cuts through what rises in its way." />
  )
}

export function SpawnOptions(): JSX.Element {
  const store = useEditorStore()
  const spawn = useEditor((state) => state.history.document.shaping.spawn)
  return (
    <>
      <Note>
        {spawn
          ? `The spawn is at ${spawn.join(', ')}.`
          : 'The spawn is chosen for you, near the origin. Click to place it.'}
      </Note>
      <Button icon={House} label="Fly to the spawn" onClick={() => goHome(store)} />
      <Button
        icon={RotateCcw}
        label="Reset the spawn"
        disabled={!spawn}
        onClick={() => placeSpawn(store, undefined)}
      />
    </>
  )
}

export function PinsOptions(): JSX.Element {
  const store = useEditorStore()
  const count = useEditor((state) => buildsOf(state.history.document.shaping.pins).length)
  return (
    <>
      <Note>A build pins its ground. When you retune, that ground stays and the land blends to it.</Note>
      <Note>{`${['No build is', '1 build is'][count] ?? `${count} builds are`} pinned.`}</Note>
      <Switch label="Always show" hint="Outlines pinned ground with any tool." {...useSetting('showPins')} />
      <Button icon={PinOff} label="Release all pins" disabled={count === 0} onClick={() => release(store)} />
    </>
  )
}
