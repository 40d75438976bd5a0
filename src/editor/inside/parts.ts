import type { Part } from '../../core/inside/parts.ts'
import { sameValue } from '../parameters.ts'
import type { EditorStore } from '../store.ts'

/** The tool is put down and the selection dropped, as both would work on blocks that are not the world's. */
export function showPart(store: EditorStore, part: Part): void {
  const state = store.getState()
  if (sameValue(state.part, part)) return
  state.cancelTool()
  store.setState({ part, tool: 'look', selection: undefined, carried: undefined })
}

export function showWhole(store: EditorStore): void {
  store.setState({ part: undefined, replayed: undefined })
}
