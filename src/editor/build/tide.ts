import { followSea } from '../../core/edit/tide.ts'
import type { EditorStore } from '../store.ts'
import { draftOf } from '../tools/editBlocks.ts'

/** Lets dug harbours follow the water level once its slider is let go. That belongs to the slider's step, and makes none. */
export function watchTide(store: EditorStore): () => void {
  const followed = new WeakSet<object>()

  function follow(): void {
    const { history, toolContext, hideEdits, part } = store.getState()
    const { document, past, future, gesture } = history
    const before = past.at(-1)?.document
    if (!before || !toolContext || hideEdits || part || gesture !== undefined || future.length > 0) return
    const [from, to] = [before, document].map(({ recipe }) => recipe.water.level)
    if (from === to || followed.has(document.recipe)) return
    followed.add(document.recipe)
    const draft = draftOf(toolContext)
    followSea(draft, document.edits, from, to)
    const edits = draft.finish()
    if (edits !== document.edits)
      store.setState({ history: { ...history, document: { ...document, edits } } })
  }

  // The engine, whose blocks are read, must hear of the change first.
  return store.subscribe((state, before) => {
    if (
      state.history !== before.history ||
      state.hideEdits !== before.hideEdits ||
      state.part !== before.part
    )
      queueMicrotask(follow)
  })
}
