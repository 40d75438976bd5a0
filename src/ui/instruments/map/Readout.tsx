import type { JSX } from 'react'
import { useEditor } from '../../../editor/context.ts'
import { LAYERS } from '../../../editor/instruments/scales.ts'
import { useQuery } from '../../../editor/instruments/useQuery.ts'
import { MARKS } from './drawMap.ts'
import styles from './map.module.css'

/** What is at a place of the map, and what its marks mean. */
export function Readout({
  place,
}: {
  readonly place: { readonly x: number; readonly z: number }
}): JSX.Element {
  const layer = useEditor((state) => state.layer)
  const [x, z] = [Math.floor(place.x), Math.floor(place.z)]
  const { answer: spot, busy } = useQuery('spot', { x, z, layer })
  const { label, scale } = LAYERS[layer ?? 'height']
  const value =
    spot && layer !== undefined && layer !== 'height' && scale
      ? Number.isNaN(spot.value)
        ? scale.none
        : `${label} ${spot.value.toFixed(scale.decimals)} ${scale.unit ?? ''}`
      : undefined
  return (
    <>
      <p className={styles.readout}>
        <span>
          x {x}, z {z}
        </span>
        <span data-stale={busy}>
          {spot
            ? [`y ${spot.y}`, spot.biome, value].filter(Boolean).join(' · ')
            : spot === null && 'Beyond the world'}
        </span>
      </p>
      <ul className={styles.key}>
        {Object.entries(MARKS).map(([name, [shape, ink]]) => (
          <li key={name}>
            <svg width={14} height={14} aria-hidden>
              <path d={shape} fill={ink} />
            </svg>
            {name}
          </li>
        ))}
      </ul>
    </>
  )
}
