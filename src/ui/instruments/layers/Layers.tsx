import type { JSX } from 'react'
import type { LayerName } from '../../../core/instruments/layers.ts'
import { useEditor, useEditorStore } from '../../../editor/context.ts'
import { biomeColours, LAYERS } from '../../../editor/instruments/scales.ts'
import { useBiomes } from '../../../editor/instruments/usePaint.ts'
import { Note, Switch } from '../../controls/options.tsx'
import styles from './layers.module.css'
import { gradientOf, Legend } from './Legend.tsx'

const NATURAL = [0x1b4a85, 0x62b6d2, 0xe8dba4, 0x6aa63e, 0x2f6b2c, 0x8a8a8a, 0xffffff]

/** Chooses what the map and the terrain are coloured by. */
export function Layers(): JSX.Element {
  const store = useEditorStore()
  const layer = useEditor((state) => state.layer)
  const onTerrain = useEditor((state) => state.layerOnTerrain)
  const showMinimap = useEditor((state) => state.showMinimap)
  const biomes = useBiomes()
  const choice = (name: LayerName | undefined, label: string, colours: readonly number[]): JSX.Element => (
    <button
      key={label}
      type="button"
      aria-pressed={name === layer}
      onClick={() => store.setState({ layer: name })}
    >
      <i style={{ background: gradientOf(colours) }} />
      {label}
    </button>
  )
  return (
    <div className={styles.panel}>
      <div role="group" aria-label="Colour by" className={styles.choices}>
        {choice(undefined, 'Natural', NATURAL)}
        {Object.entries(LAYERS).map(([name, { label, scale }]) =>
          choice(name as LayerName, label, scale?.colours ?? biomeColours(biomes).slice(-9)),
        )}
      </div>
      {layer && (
        <div>
          <Legend layer={layer} />
          <Note>{LAYERS[layer].hint}</Note>
          <Switch
            label="On the terrain"
            hint="Off colours only the map."
            default
            value={onTerrain}
            onChange={(layerOnTerrain) => store.setState({ layerOnTerrain })}
          />
          <Switch
            label="Minimap"
            hint="A small map in the corner, in the same colours."
            default={false}
            value={showMinimap}
            onChange={(on) => store.setState({ showMinimap: on })}
          />
        </div>
      )}
    </div>
  )
}
