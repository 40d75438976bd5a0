import { useEffect, useState, type JSX } from 'react'
import { STEP_NAMES, STEPS, stepsOf, type StepName } from '../../core/inside/parts.ts'
import { useEditor, useEditorStore } from '../../editor/context.ts'
import { endCut } from '../../editor/inside/cut.ts'
import { showPart, showWhole } from '../../editor/inside/parts.ts'
import type { EditorStore } from '../../editor/store.ts'
import { flyToVillage } from '../../editor/villages.ts'
import styles from './stages.module.css'
import { Scrubber } from './Scrubber.tsx'
import { VillageReplay } from './VillageReplay.tsx'

/** While playing, a step stays this long once it is drawn, and waits no longer than that for its detail. */
const STEP_MS = 2500
const LONGEST_WAIT_MS = 7000

/** The world built step by step, or the planning of one village. Closing it shows the whole world again. */
export function StagesPanel(): JSX.Element {
  const store = useEditorStore()
  const nearby = useEditor((state) => state.nearbyVillages)
  const replayed = useEditor((state) => state.replayed)
  const villages = nearby?.filter(({ refusal }) => !refusal) ?? []
  const [chosen, setChosen] = useState<(typeof villages)[number]>()
  // The camera may have left it behind.
  const village = replayed && (villages.find(({ id }) => id === replayed) ?? chosen)
  useEffect(() => () => showWhole(store), [store])

  function choose(id: string): void {
    const next = villages.find((each) => each.id === id)
    if (!next) return showWhole(store)
    endCut(store)
    setChosen(next)
    store.setState({ replayed: id })
    flyToVillage(store, next)
  }

  return (
    <>
      {village ? <VillageReplay key={village.id} source={village.source} /> : <WorldSteps />}
      <label className={styles.subject}>
        Replay
        <select value={village ? village.id : ''} onChange={(event) => choose(event.target.value)}>
          <option value="">The whole world</option>
          {(village && !villages.includes(village) ? [village, ...villages] : villages).map(
            ({ id, name, size }) => (
              <option key={id} value={id}>
                The {size} of {name}
              </option>
            ),
          )}
        </select>
      </label>
    </>
  )
}

function showStep(store: EditorStore, steps: readonly StepName[], index: number): void {
  if (index < steps.length - 1) showPart(store, { step: steps[index] })
  else showWhole(store)
}

function WorldSteps(): JSX.Element {
  const store = useEditorStore()
  const steps = stepsOf(useEditor((state) => state.history.document))
  const shown = useEditor(({ part }) => (part && 'step' in part ? STEP_NAMES.indexOf(part.step) : Infinity))
  const busy = useEditor((state) => state.status?.busy === true)
  const [started, setStarted] = useState(false)
  const index = steps.findLastIndex((name) => STEP_NAMES.indexOf(name) <= shown)
  const playing = started && shown !== Infinity

  useEffect(() => {
    if (!playing) return
    const next = (): void => showStep(store, stepsOf(store.getState().history.document), index + 1)
    const timer = setTimeout(next, busy ? LONGEST_WAIT_MS : STEP_MS)
    return () => clearTimeout(timer)
  }, [store, playing, index, busy])

  return (
    <>
      <Scrubber
        label="Stage"
        stops={steps.map((name, start) => ({ label: STEPS[name].label, start }))}
        value={index}
        playing={playing}
        onChange={(to) => showStep(store, steps, to)}
        onPlay={(on) => {
          if (on && shown === Infinity) showStep(store, steps, 0)
          setStarted(on)
        }}
      />
      <p className={styles.sentence} aria-live="polite">
        {STEPS[steps[index]].sentence}
      </p>
    </>
  )
}
