import type { EditorState, EditorStore } from '../store.ts'

/** A picture costs a frame, so it waits for a lull, and a busy hand gets one only now and then. */
const LULL_MILLISECONDS = 1000
const LEAST_INTERVAL_MILLISECONDS = 10_000

function sameScene(a: EditorState, b: EditorState | undefined): boolean {
  return a.history.document === b?.history.document && a.viewpoint === b.viewpoint
}

/** Whether the viewport shows the project as it is, and has finished. */
function isSettled(state: EditorState): boolean {
  const { status, destination, history, cut, part, drape, shownRecipe, hideEdits } = state
  if (cut || part || drape || shownRecipe || hideEdits) return false
  return status?.busy === false && !status.failure && !destination && history.gesture === undefined
}

/** Keeps the store's thumbnail a picture of the finished view. Returns its own undoing. */
export function watchThumbnails(store: EditorStore): () => void {
  let pictured: EditorState | undefined
  let takenAt = -Infinity
  let timer: ReturnType<typeof setTimeout> | undefined

  async function take(): Promise<void> {
    const state = store.getState()
    pictured = state
    takenAt = performance.now()
    const thumbnail = await state.takeThumbnail?.()
    if (thumbnail && store.getState().project.id === state.project.id) store.setState({ thumbnail })
  }

  const unsubscribe = store.subscribe((state, before) => {
    if (sameScene(state, before) && isSettled(state) === isSettled(before) && state.dialog === before.dialog)
      return
    clearTimeout(timer)
    if (!isSettled(state) || sameScene(state, pictured)) return
    const wanted = state.dialog === 'projects' || !state.thumbnail
    const wait = Math.max(LULL_MILLISECONDS, takenAt + LEAST_INTERVAL_MILLISECONDS - performance.now())
    timer = setTimeout(() => void take(), wanted ? 0 : wait)
  })
  return () => {
    clearTimeout(timer)
    unsubscribe()
  }
}
