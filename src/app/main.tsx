import '../ui/theme.css'
import { createRoot } from 'react-dom/client'
import { EditorContext } from '../editor/context.ts'
import type { EditorStore } from '../editor/store.ts'
import { Editor } from '../ui/Editor.tsx'
import { createExportWorker, createHeightmapWorker, createModelWorker } from '../workers/create.ts'
import { workersWithHeadStart } from './headStart.ts'
import { startEditor } from './startEditor.ts'

declare global {
  interface Window {
    /** For scripts and tests. */
    worldwright: { readonly store: EditorStore }
  }
}

const store = await startEditor()
window.worldwright = { store }
store.setState({ createHeightmapWorker, createExportWorker, createModelWorker })
const createWorker = workersWithHeadStart(store.getState().history.document)

// React's boundaries do not see what goes wrong in an event handler or a promise.
function report(error: unknown): void {
  if (error instanceof Error) store.getState().notify('error', `Something went wrong: ${error.message}`)
}
window.addEventListener('error', (event) => report(event.error))
window.addEventListener('unhandledrejection', (event) => report(event.reason))

createRoot(document.getElementById('root')!).render(
  <EditorContext value={store}>
    <Editor createWorker={createWorker} />
  </EditorContext>,
)
