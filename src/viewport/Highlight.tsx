import type { JSX } from 'react'
import { useStore } from 'zustand'
import type { OutlineStore } from './outline.ts'
import styles from './Viewport.module.css'

/** Outlines the block under the pointer and lights its face. It lies over the canvas, so it costs no frame. */
export function Highlight({ outline }: { readonly outline: OutlineStore }): JSX.Element {
  const faces = useStore(outline)
  return (
    <svg className={styles.highlight} viewBox="-1 -1 2 2" preserveAspectRatio="none" aria-hidden>
      {faces.map(({ points }, i) => (
        <polygon key={i} className={styles.edge} points={points} vectorEffect="non-scaling-stroke" />
      ))}
      {faces.map(({ points, hit }, i) => (
        <polygon key={i} points={points} fillOpacity={hit ? 0.35 : 0} vectorEffect="non-scaling-stroke" />
      ))}
    </svg>
  )
}
