import type { JSX } from 'react'
import type { LayerName } from '../../../core/instruments/layers.ts'
import { NO_VALUE } from '../../../core/instruments/paint.ts'
import { cssColour } from '../../../core/math/colour.ts'
import { useEditor, useEditorStore } from '../../../editor/context.ts'
import { LAYERS, paintOf } from '../../../editor/instruments/scales.ts'
import { useBiomes } from '../../../editor/instruments/usePaint.ts'
import styles from './layers.module.css'

export function gradientOf(colours: readonly number[]): string {
  return `linear-gradient(to right, ${colours.map(cssColour).join()})`
}

/** What a layer's colours mean. */
export function Legend({ layer }: { readonly layer: LayerName }): JSX.Element {
  const { label, scale } = LAYERS[layer]
  return (
    <div role="group" aria-label="Legend" className={styles.legend}>
      <p>
        <b>{label}</b>
        {scale?.unit && `, ${scale.unit}`}
      </p>
      {scale ? (
        <>
          <div className={styles.ramp} style={{ background: gradientOf(scale.colours) }} />
          <ul className={styles.stops}>
            {scale.stops.map((stop) => (
              <li key={stop}>{stop}</li>
            ))}
          </ul>
          {scale.none && (
            <p className={styles.entry}>
              <i style={{ background: cssColour(NO_VALUE) }} />
              {scale.none}
            </p>
          )}
        </>
      ) : (
        <BiomeKey />
      )}
    </div>
  )
}

function BiomeKey(): JSX.Element {
  const store = useEditorStore()
  const spotlight = useEditor((state) => state.spotlight)
  const biomes = useBiomes()
  const { colours } = paintOf('biome', biomes, spotlight)
  return (
    <div className={styles.biomes}>
      {biomes.map(({ name }, row) => (
        <button
          key={row}
          type="button"
          className={styles.entry}
          aria-pressed={name === spotlight}
          title="Show it alone"
          onClick={() => store.setState({ spotlight: name === spotlight ? undefined : name })}
        >
          <i style={{ background: cssColour(colours[row]) }} />
          <span>{name || 'Unnamed'}</span>
        </button>
      ))}
    </div>
  )
}
