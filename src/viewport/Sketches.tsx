import type { JSX } from 'react'
import { useStore } from 'zustand'
import type { FlatMark, OverlayStore } from './overlay.ts'
import styles from './Sketches.module.css'

/** Draws the tools' sketches over the canvas. */
export function Sketches({ overlay }: { readonly overlay: OverlayStore }): JSX.Element {
  return (
    <svg className={styles.overlay} aria-hidden>
      {useStore(overlay).map((flat, i) => (
        <Shape key={i} {...flat} />
      ))}
    </svg>
  )
}

function Shape({ mark, runs }: FlatMark): JSX.Element {
  const [x, y] = runs[0][0]
  const look = { 'data-tone': mark.tone, 'data-kind': mark.kind }
  if (mark.kind === 'dot')
    return (
      <circle
        {...look}
        cx={x}
        cy={y}
        r={mark.large ? 8 : mark.faint ? 4 : 6}
        opacity={mark.faint ? 0.55 : 1}
      />
    )
  if (mark.kind === 'label') {
    return (
      <text {...look} x={x} y={y - 14}>
        {mark.text}
      </text>
    )
  }
  const path = runs.map((run) => `M${run.map((point) => point.map((at) => at.toFixed(1))).join('L')}`)
  const faint = mark.kind === 'line' && mark.faint
  return (
    <>
      {mark.kind === 'line' && !faint && <path className={styles.edge} d={path.join('')} />}
      <path {...look} data-faint={faint} d={path.join('')} />
    </>
  )
}
