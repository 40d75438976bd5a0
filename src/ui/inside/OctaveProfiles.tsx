import { Minus, Plus } from 'lucide-react'
import { useEffect, useMemo, type JSX } from 'react'
import type { ListParam } from '../../core/document/params.ts'
import { nodeX, nodeZ, type Grid } from '../../core/generate/grid.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { showPart, showWhole } from '../../editor/inside/parts.ts'
import { useQuery } from '../../editor/instruments/useQuery.ts'
import { newItem, paramAt, setParameter } from '../../editor/parameters.ts'
import { showSketch, type Viewpoint } from '../../editor/store.ts'
import { drape } from '../../editor/terrain/drape.ts'
import { Button } from '../Button.tsx'
import { Problem } from '../instruments/Problem.tsx'
import styles from './inside.module.css'
import { ProfileChart } from './ProfileChart.tsx'

const PATH = ['terrain', 'octaves']
const LIST = paramAt(PATH) as ListParam
const SAMPLES = 192
const PATIENCE_MS = 50
const ORIGIN: Viewpoint = { position: [0, 100, 100], target: [0, 0, 0] }

/** A line through the middle of the view, along x or z, whichever lies more nearly across it. */
function lineThrough({ position, target }: Viewpoint): { grid: Grid; mirrored: boolean } {
  const [east, up, south] = target.map((value, axis) => value - position[axis])
  const distance = Math.hypot(east, up, south)
  const stride = distance < 200 ? 1 : distance < 400 ? 2 : 4
  const [x, z, half] = [Math.round(target[0]), Math.round(target[2]), (SAMPLES * stride) / 2]
  return Math.abs(south) >= Math.abs(east)
    ? { grid: { x0: x - half, z0: z, stride, columns: SAMPLES, rows: 1 }, mirrored: south > 0 }
    : { grid: { x0: x, z0: z - half, stride, columns: 1, rows: SAMPLES }, mirrored: east < 0 }
}

/** The octaves' profiles beside their sum, each with a button that shows the world with it alone. */
export function OctaveProfiles(): JSX.Element {
  const store = useEditorStore()
  const octaves = useEditor((state) => state.history.document.recipe.terrain.octaves)
  const solo = useEditor(({ part }) => (part && 'octave' in part ? part.octave : undefined))
  const viewpoint = useEditor((state) => state.viewpoint)
  const reader = useEditor((state) => (state.status?.busy ? undefined : state.engine?.reader))
  const { grid, mirrored } = useMemo(() => lineThrough(viewpoint ?? ORIGIN), [viewpoint])
  const { answer, error } = useQuery('profiles', grid, PATIENCE_MS)

  useEffect(() => () => showWhole(store), [store])
  useEffect(() => {
    if (!reader || octaves.length === 0) return
    const points = drape(
      reader,
      Array.from({ length: SAMPLES }, (_, i) => [nodeX(grid, i), nodeZ(grid, i)]),
    )
    if (points.length > 1) showSketch(store, 'profile', [{ kind: 'line', points, tone: 'plain' }])
    return () => showSketch(store, 'profile', undefined)
  }, [store, reader, grid, octaves.length])

  if (error !== undefined) return <Problem reason={error} />
  const change = (label: string, to: readonly unknown[]): void => {
    showWhole(store)
    setParameter(store, PATH, to, { label })
  }
  return (
    <>
      <div className={styles.line}>
        <Button
          icon={Plus}
          look="filled"
          label="Add a finer octave"
          disabled={octaves.length >= LIST.maxItems}
          onClick={() => change('Add octave', [...octaves, newItem(LIST, octaves)])}
        />
        <Button
          icon={Minus}
          look="filled"
          label="Remove"
          title="Remove the last octave"
          disabled={octaves.length === 0}
          onClick={() => change(`Remove Octave ${octaves.length}`, octaves.slice(0, -1))}
        />
      </div>
      {octaves.length === 0 ? (
        <p className={styles.quiet}>This world has no octaves.</p>
      ) : (
        <>
          <ProfileChart
            {...{ octaves, solo, mirrored }}
            profiles={answer}
            onSolo={(octave) => (octave === solo ? showWhole(store) : showPart(store, { octave }))}
          />
          <p className={styles.quiet}>
            Along the white line, {SAMPLES * grid.stride} blocks long, all at one scale. “Calm lowlands” then
            fades the sum on plains and boosts it on peaks.
          </p>
        </>
      )}
    </>
  )
}
