import type { WorldDocument } from './document.ts'

/** The oldest steps are forgotten past this many. */
const MAX_UNDO_STEPS = 500

interface Step {
  readonly label: string
  /** The document on the far side of the step. It shares everything with this side but the difference. */
  readonly document: WorldDocument
}

export interface History {
  readonly document: WorldDocument
  readonly past: readonly Step[]
  readonly future: readonly Step[]
  /** The gesture that made the last step, while more of it may follow. */
  readonly gesture?: string
  /** The history before that gesture, to go back to if it is cancelled. */
  readonly beforeGesture?: History
}

export interface Transaction {
  /** What Undo will call it: "Water level", "Place stone". */
  readonly label: string
  /** Transactions in a row that name the same gesture are one step, until `endGesture`. */
  readonly gesture?: string
  readonly change: (document: WorldDocument) => WorldDocument
}

export function startHistory(document: WorldDocument): History {
  return { document, past: [], future: [] }
}

function settled({ document, past, future }: History): History {
  return { document, past, future }
}

/** The one way in which a document changes. A change that returns the same document leaves no step. */
export function commit(history: History, { label, gesture, change }: Transaction): History {
  const document = change(history.document)
  if (document === history.document) return history
  if (gesture !== undefined && gesture === history.gesture) return { ...history, document }
  const past = [...history.past, { label, document: history.document }].slice(-MAX_UNDO_STEPS)
  const beforeGesture = gesture === undefined ? undefined : settled(history)
  return { document, past, future: [], gesture, beforeGesture }
}

/** Gestures can overlap, as when a drag starts while a field has the focus, so each ends only itself. */
export function endGesture(history: History, gesture: string): History {
  return history.gesture === gesture ? settled(history) : history
}

export function cancelGesture(history: History, gesture: string): History {
  return history.gesture === gesture ? history.beforeGesture! : history
}

export function undo(history: History): History {
  const step = history.past.at(-1)
  if (!step) return history
  const future = [...history.future, { label: step.label, document: history.document }]
  return { document: step.document, past: history.past.slice(0, -1), future }
}

export function redo(history: History): History {
  const step = history.future.at(-1)
  if (!step) return history
  const past = [...history.past, { label: step.label, document: history.document }]
  return { document: step.document, past, future: history.future.slice(0, -1) }
}
