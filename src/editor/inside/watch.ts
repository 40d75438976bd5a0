import type { EditorStore } from '../store.ts'
import { showWhole } from './parts.ts'

/** Ends a view that would mislead what the user turns to next. Returns how to stop. */
export function watchInside(store: EditorStore): () => void {
  return store.subscribe(({ cut, part, tool, destination, history: { document } }, before) => {
    // A walker would stand on ground that is not drawn, and the spawn may be cut away.
    if (cut && (tool === 'walk' || destination === 'home')) store.setState({ cut: undefined })
    if (!part) return
    const old = before.history.document
    const byHand = document.edits !== old.edits || document.shaping.masks !== old.shaping.masks
    const gone =
      'octave' in part && document.recipe.terrain.octaves.length < old.recipe.terrain.octaves.length
    if (tool !== 'look' || byHand || gone) showWhole(store)
  })
}
