import { shallow } from 'zustand/shallow'
import type { WorldDocument } from '../../core/document/document.ts'
import { areaAround } from '../../core/generate/plane.ts'
import { plantStage } from '../../core/generate/plants/index.ts'
import { CHUNKS_AT_ONCE } from '../../core/generate/shaping/pinning.ts'
import { survey } from '../../core/generate/shaping/survey.ts'
import { showSketch, type EditorState, type EditorStore } from '../store.ts'
import { floodedSince, viewOfFlood } from './builds.ts'
import { generatorOf } from './generator.ts'
import { terrainMarks } from './overlays.ts'

const REST_MS = 120
const CATCH_UP_MS = 30
/** Each new document costs a frame, so the store gets one only after this many chunks. */
const CHUNKS_PER_DOCUMENT = 300

/** Tells of builds that the sea has risen over, once the slider is let go. There is one notice, while it is true. */
export function watchFloods(store: EditorStore): () => void {
  let settled = store.getState().history.document
  /** The notice, and the level that the sea rose from. */
  let told: { readonly text: string; readonly from: number } | undefined
  return store.subscribe(({ history: { document, gesture }, notices, notify, dismiss }) => {
    if (gesture !== undefined || document === settled) return
    const before = settled
    settled = document
    const { level } = before.recipe.water
    if (before.edits !== document.edits || level === document.recipe.water.level) return
    const standing = notices.find(({ text }) => text === told?.text)
    const from = standing ? Math.min(told!.from, level) : level
    if (standing) dismiss(standing.id)
    const flooded = floodedSince(document, from)
    if (flooded.length === 0) return
    const [[x, , z]] = flooded
    const others = flooded.length > 1 ? `, and ${flooded.length - 1} more` : ''
    told = { text: `The water has flooded your build at ${x}, ${z}${others}.`, from }
    notify('info', told.text, {
      label: 'Go there',
      run: () => store.setState({ destination: viewOfFlood(flooded[0], document.recipe.water.level) }),
    })
  })
}

/** Finishes the pins of a large edit, a little at a time. They belong to the step that is there, and make none. */
export function watchDue(store: EditorStore): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  let work: { readonly from: WorldDocument; readonly document: WorldDocument } | undefined
  const isDue = ({ history }: EditorState): boolean =>
    history.gesture === undefined && history.document.shaping.due.length > 0
  function catchUp(): void {
    timer = undefined
    const state = store.getState()
    if (!isDue(state) || state.engine?.busy) return
    const from = state.history.document
    const document = survey(work?.from === from ? work.document : from, generatorOf(state), CHUNKS_AT_ONCE)
    const left = document.shaping.due.length
    work = left > 0 && from.shaping.due.length - left < CHUNKS_PER_DOCUMENT ? { from, document } : undefined
    if (left > 0) timer = setTimeout(catchUp, CATCH_UP_MS)
    if (!work) store.setState({ history: { ...state.history, document } })
  }
  // The picture comes first.
  const unsubscribe = store.subscribe((state) => {
    // Half-done work would hold on to a document that is no longer wanted.
    if (work?.from !== state.history.document) work = undefined
    if (isDue(state) && !state.engine?.busy) timer ??= setTimeout(catchUp, CATCH_UP_MS)
  })
  return () => {
    clearTimeout(timer)
    unsubscribe()
  }
}

/** Plans the land under the pointer ahead of the first click there, which would otherwise wait for that. */
function warmUp(store: EditorStore): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  function plan(): void {
    const state = store.getState()
    const { hover, history, engine } = state
    if (!hover || engine?.busy || history.gesture !== undefined) return
    generatorOf(state)
      .stage(plantStage, history.document)
      .within(areaAround(hover.at[0], hover.at[2], 8))
  }
  const unsubscribe = store.subscribe(({ hover, tool }, before) => {
    if (hover === before.hover) return
    clearTimeout(timer)
    if (tool !== 'look') timer = setTimeout(plan, REST_MS)
  })
  return () => {
    clearTimeout(timer)
    unsubscribe()
  }
}

function watchMarks(store: EditorStore): () => void {
  let drawn: readonly unknown[] = []
  function refresh(): void {
    const state = store.getState()
    const { engine, history, tool, showPins, showMarkers, hideEdits, viewpoint, paintLayer, status } = state
    const from = [
      history.document.shaping,
      tool,
      showPins,
      showMarkers,
      hideEdits,
      viewpoint,
      paintLayer,
      status?.busy,
    ]
    if (!engine || shallow(from, drawn)) return
    drawn = from
    showSketch(store, 'terrain', terrainMarks(state, engine.reader))
  }
  refresh()
  return store.subscribe(refresh)
}

/** Returns how to stop. */
export function watchTerrain(store: EditorStore): () => void {
  const stops = [watchFloods, watchDue, warmUp, watchMarks].map((watch) => watch(store))
  return () => stops.forEach((stop) => stop())
}
