import type { JSX } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { useEditor } from '../editor/context.ts'
import type { PresetPickerProps } from './bars/PresetPicker.tsx'
import { SideBar } from './bars/SideBar.tsx'
import { StatusBar } from './bars/StatusBar.tsx'
import { TopBar } from './bars/TopBar.tsx'
import styles from './Editor.module.css'
import { Failure } from './overlays/Failure.tsx'
import { Dock } from './panels/Dock.tsx'
import { useShortcuts } from './useShortcuts.ts'
import { WorldView, type WorldViewProps } from './WorldView.tsx'

/** The whole screen, for the store of the EditorContext around it. */
export function Editor({ createWorker, otherWork }: WorldViewProps & PresetPickerProps): JSX.Element {
  useShortcuts()
  const showPanels = useEditor((state) => state.showPanels)
  return (
    <div className={styles.editor} data-panels={showPanels}>
      <ErrorBoundary
        fallbackRender={({ error, resetErrorBoundary }) => (
          <Failure title="The editor has stopped" reason={error} onRetry={resetErrorBoundary} />
        )}
      >
        <TopBar otherWork={otherWork} />
        <SideBar />
        <WorldView createWorker={createWorker} />
        <Dock />
        <StatusBar />
      </ErrorBoundary>
    </div>
  )
}
