import { useEffect, useState, type JSX } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { watchTide } from '../editor/build/tide.ts'
import { useEditor, useEditorStore } from '../editor/context.ts'
import { watchInside } from '../editor/inside/watch.ts'
import { Surveyor } from '../editor/instruments/surveyor.ts'
import { watchTerrain } from '../editor/terrain/watch.ts'
import { watchVillages } from '../editor/villages.ts'
import { createWorkerRunner } from '../engine/workerRunner.ts'
import { Viewport } from '../viewport/Viewport.tsx'
import { HiddenWork } from './build/HiddenWork.tsx'
import { SelectionMarks } from './build/SelectionMarks.ts'
import styles from './Editor.module.css'
import { InsideMarks } from './inside/InsideMarks.tsx'
import { ViewBanner } from './inside/ViewBanner.tsx'
import { Instruments } from './instruments/Instruments.tsx'
import { Failure } from './overlays/Failure.tsx'
import { Notices } from './overlays/Notices.tsx'
import { Statistics } from './overlays/Statistics.tsx'
import { Hotbar } from './tools/Hotbar.tsx'
import { showsHotbar } from './tools/table.ts'
import { VillageMarkers } from './villages/VillageMarkers.tsx'
import { WalkOverlay } from './walk/WalkOverlay.tsx'

export interface WorldViewProps {
  readonly createWorker: () => Worker
}

const CANNOT_DRAW = 'The world cannot be drawn'
const CONTEXT_LOST =
  'The graphics card was reset, or ran out of room. If it happens again, choose a lower quality.'

/** The viewport and all that lies over it. If it fails, the rest of the editor goes on working. */
export function WorldView({ createWorker }: WorldViewProps): JSX.Element {
  const store = useEditorStore()
  const failure = useEditor(({ contextLost, status }) => (contextLost ? CONTEXT_LOST : status?.failure))
  const showStats = useEditor((state) => state.showStats)
  const building = useEditor(showsHotbar)
  const [attempt, setAttempt] = useState(0)
  useEffect(() => watchVillages(store), [store])
  useEffect(() => watchTerrain(store), [store])
  useEffect(() => watchTide(store), [store])
  useEffect(() => watchInside(store), [store])
  useEffect(() => {
    const surveyor = new Surveyor(store, () => createWorkerRunner(createWorker()))
    return () => surveyor.close()
  }, [store, createWorker])

  const restart = (): void => {
    store.setState(({ viewpoint }) => ({ status: undefined, destination: viewpoint ?? 'home' }))
    setAttempt(attempt + 1)
  }

  return (
    <main className={styles.world}>
      <ErrorBoundary
        key={attempt}
        fallbackRender={({ error }) => <Failure title={CANNOT_DRAW} reason={error} onRetry={restart} />}
      >
        <div className={styles.viewport}>
          <Viewport createWorker={createWorker}>
            <VillageMarkers />
            <InsideMarks />
          </Viewport>
        </div>
        {failure && <Failure title={CANNOT_DRAW} reason={failure} onRetry={restart} />}
      </ErrorBoundary>
      {showStats && <Statistics />}
      <SelectionMarks />
      <HiddenWork />
      <ViewBanner />
      <WalkOverlay />
      {building && <Hotbar />}
      <Instruments />
      <Notices />
    </main>
  )
}
