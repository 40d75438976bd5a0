import type { JSX } from 'react'
import { useEditor } from '../../editor/context.ts'
import { CAMERA_USES, TOOLS } from '../tools/table.ts'
import styles from './bars.module.css'

export function StatusBar(): JSX.Element {
  const drawing = useEditor((state) => state.status !== undefined)
  return (
    <footer className={styles.status}>
      <Pointed />
      <MouseHints />
      {drawing && <Progress />}
    </footer>
  )
}

function Pointed(): JSX.Element {
  const hover = useEditor((state) => state.hover)
  if (!hover) return <p className={styles.pointed}>Point at the world to read a block</p>
  return (
    <p className={styles.pointed}>
      {['x', 'y', 'z'].map((axis, i) => (
        <span key={axis}>
          {axis} <b>{hover.at[i]}</b>{' '}
        </span>
      ))}
      <b className={styles.fact}>{hover.block}</b> <span className={styles.fact}>{hover.biome}</span>
    </p>
  )
}

function MouseHints(): JSX.Element {
  const tool = useEditor((state) => state.tool)
  return (
    <ul className={styles.hints}>
      {[...TOOLS[tool].uses, ...(tool === 'walk' ? [] : CAMERA_USES)].map(([gesture, effect]) => (
        <li key={gesture}>
          <kbd>{gesture}</kbd> {effect}
        </li>
      ))}
    </ul>
  )
}

function Progress(): JSX.Element {
  const failed = useEditor((state) => state.status?.failure !== undefined)
  const busy = useEditor((state) => state.status?.busy ?? true)
  const percent = useEditor(({ status }) =>
    status?.busy === false ? 100 : Math.min(Math.floor(100 * (status?.progress ?? 0)), 99),
  )
  return (
    <p className={styles.progress}>
      {failed ? 'Stopped' : busy ? `Building ${percent}%` : 'Up to date'}
      <progress aria-label="World built" max={100} value={failed ? 0 : percent} />
    </p>
  )
}
