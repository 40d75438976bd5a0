import type { JSX } from 'react'
import { useEditor } from '../../editor/context.ts'
import type { WalkState } from '../../editor/walk/state.ts'
import styles from './WalkOverlay.module.css'

const ADVICE: Readonly<Record<WalkState['walkPointer'], string>> = {
  locked: 'Esc frees the pointer',
  free: 'Click to look with the mouse. Esc stops walking.',
  refused: 'Drag or use the arrow keys to look. Esc stops walking.',
}

/** What lies over the view during a walk: the crosshair, where the walker is, and how to get the pointer back. */
export function WalkOverlay(): JSX.Element | null {
  const walking = useEditor(({ tool }) => tool === 'walk')
  const pointer = useEditor(({ walkPointer }) => walkPointer)
  const place = useEditor(({ walker }) =>
    walker?.feet.map((at, axis) => `${'xyz'[axis]} ${Math.floor(at)}`).join('  '),
  )
  if (!walking) return null
  return (
    <section aria-label="Walking" className={styles.overlay}>
      <svg viewBox="-10 -10 20 20" className={styles.crosshair} aria-hidden>
        <path d="M-8 0H8M0 -8V8" />
        <path d="M-7 0H7M0 -7V7" />
      </svg>
      <p className={styles.advice}>
        <b>{place ?? 'Finding ground…'}</b> <span role="status">{ADVICE[pointer]}</span>
      </p>
    </section>
  )
}
