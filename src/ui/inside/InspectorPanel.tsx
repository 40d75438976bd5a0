import { Pin } from 'lucide-react'
import { useEffect, useMemo, type JSX } from 'react'
import { editAt } from '../../core/document/edits.ts'
import type { Spot } from '../../core/inside/inspect.ts'
import { offset, vector } from '../../core/math/cuboid.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { useQuery } from '../../editor/instruments/useQuery.ts'
import { showSketch, type Viewpoint } from '../../editor/store.ts'
import { boxSketch } from '../../editor/tools/sketch.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import { Button } from '../Button.tsx'
import { Problem } from '../instruments/Problem.tsx'
import styles from './inside.module.css'
import { Reading } from './Reading.tsx'

/** A reading may plan a village again, so in a drag it leaves most of the time to the preview. */
const PATIENCE_MS = 500

function middleOf(reader: WorldReader, { position, target }: Viewpoint): Spot | undefined {
  const ahead = offset(target, position, -1)
  const ray = { origin: position, direction: vector((axis) => ahead[axis] / Math.hypot(...ahead)) }
  return reader.pickBlock(ray) ?? reader.pickGround(ray)
}

/** The block that is held, or else the one under the pointer, or else the one in the middle of the view. */
function useSpot(): Spot | undefined {
  const pointed = useEditor(({ heldSpot, hover }) => heldSpot ?? hover)
  const reader = useEditor((state) => state.engine?.reader)
  // While the world is being redone, picking would generate it on this thread.
  const viewpoint = useEditor((state) => (state.status?.busy || pointed ? undefined : state.viewpoint))
  const middle = useMemo(() => reader && viewpoint && middleOf(reader, viewpoint), [reader, viewpoint])
  return pointed ?? middle
}

export function InspectorPanel(): JSX.Element {
  const store = useEditorStore()
  const spot = useSpot()
  const held = useEditor((state) => state.heldSpot !== undefined)
  const pointing = useEditor((state) => state.hover !== undefined)
  const eye = useEditor((state) => state.viewpoint?.position)
  const { answer, error } = useQuery('inspection', spot && { at: spot.at, face: spot.face }, PATIENCE_MS)
  const edit = useEditor(({ history, engine, hideEdits }) => {
    const state = answer && !hideEdits ? editAt(history.document.edits, ...answer.at) : undefined
    return state && engine?.reader.registry.info(engine.reader.registry.id(state)).type.label
  })

  useEffect(() => {
    // A click is to hold a block, and not to change it.
    store.setState({ tool: 'look' })
    return () => store.setState({ heldSpot: undefined })
  }, [store])
  const marked = held || !pointing ? answer?.at : undefined
  useEffect(() => {
    if (!marked || !eye) return
    const top = offset(marked, [0.5, 1, 0.5])
    showSketch(store, 'inspector', [
      ...boxSketch(marked, offset(marked, [1, 1, 1]), eye, 'select'),
      { kind: 'label', at: top, text: held ? 'Held' : 'Middle of the view', tone: 'select' },
    ])
    return () => showSketch(store, 'inspector', undefined)
  }, [store, marked, eye, held])

  if (error !== undefined) return <Problem reason={error} />
  if (!answer) {
    return (
      <p className={styles.quiet} role="status">
        {spot ? 'Reading the block…' : 'Point at a block to read why it is there.'}
      </p>
    )
  }
  return (
    <Reading inspection={answer} edit={edit}>
      <Button
        icon={Pin}
        look="filled"
        label="Hold"
        title="Stay on this block. A click in the world holds one too."
        aria-pressed={held}
        onClick={() => store.setState({ heldSpot: held ? undefined : (spot ?? answer) })}
      />
    </Reading>
  )
}
