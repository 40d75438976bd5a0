import { useEffect, useMemo, useState, type JSX } from 'react'
import { useStore } from 'zustand'
import { createDocument } from '../../src/core/document/document.ts'
import { PRESETS } from '../../src/core/document/presets.ts'
import type { Recipe } from '../../src/core/document/recipe/index.ts'
import { STEPS, type StepName } from '../../src/core/inside/parts.ts'
import { EditorContext, useEditor } from '../../src/editor/context.ts'
import { RECIPE } from '../../src/editor/parameters.ts'
import { createEditorStore, type EditorState } from '../../src/editor/store.ts'
import type { StageName } from '../../src/ui/panels/stages.ts'
import { Viewport } from '../../src/viewport/Viewport.tsx'
import { createWorldWorker } from '../../src/workers/create.ts'
import styles from './playground.module.css'
import { recipeWith } from './settings.ts'

export interface Scene extends Partial<Pick<EditorState, 'destination' | 'cut'>> {
  readonly stage: StageName
  /** The last step of generation that belongs to the stage. */
  readonly step: StepName
}

interface PlaygroundProps {
  readonly scene: Scene
  readonly args: Readonly<Record<string, unknown>>
}

function Progress(): JSX.Element {
  const status = useEditor((state) => state.status)
  const share = status?.busy === false ? 1 : (status?.progress ?? 0)
  if (status?.failure) return <p role="alert">{status.failure}</p>
  return <progress aria-label="World built" value={share} />
}

/** It has a store of its own, so that the camera and the workers outlast a change of the controls. */
export function Playground({ scene: { stage, step, ...state }, args }: PlaygroundProps): JSX.Element {
  const { recipe, refusal } = useMemo((): { recipe?: Recipe; refusal?: string } => {
    try {
      return { recipe: recipeWith(stage, args) }
    } catch (error) {
      return { refusal: (error as Error).message }
    }
  }, [stage, args])
  const part = useMemo(() => (args.laterStages ? undefined : { step }), [args.laterStages, step])
  const [store] = useState(() => createEditorStore(createDocument(recipe ?? PRESETS[0].recipe), state))

  // A new engine starts with the whole world.
  const engine = useStore(store, (state) => state.engine)
  useEffect(() => store.setState({ part }), [store, part, engine])
  const partial = useStore(store, (state) => state.part !== undefined)
  useEffect(() => {
    if (!recipe) return
    const { transact, history, cut } = store.getState()
    transact({ label: 'Change a control', change: (document) => ({ ...document, recipe }) })
    if (recipe.seed !== history.document.recipe.seed && !cut) store.setState({ destination: 'home' })
  }, [store, recipe])

  return (
    <EditorContext value={store}>
      <main className={styles.playground}>
        <Viewport createWorker={createWorldWorker} />
        <footer>
          <h1>{RECIPE.fields[stage].label}</h1>
          {refusal ? (
            <p role="alert">{refusal}</p>
          ) : (
            <p>
              {STEPS[step].sentence} {partial && 'Later stages are left out.'}
            </p>
          )}
          <Progress />
        </footer>
      </main>
    </EditorContext>
  )
}
