import { lazy, Suspense, type JSX } from 'react'
import { ErrorBoundary } from 'react-error-boundary'
import { useEditor } from '../editor/context.ts'
import { CommandPalette } from './actions/CommandPalette.tsx'
import { HelpSheet } from './actions/HelpSheet.tsx'
import { useShortcuts } from './actions/useShortcuts.ts'
import { SideBar } from './bars/SideBar.tsx'
import { StatusBar } from './bars/StatusBar.tsx'
import { TopBar } from './bars/TopBar.tsx'
import styles from './Editor.module.css'
import { FileDrop } from './keep/FileDrop.tsx'
import { ProjectsDialog } from './keep/ProjectsDialog.tsx'
import { ShareDialog } from './keep/ShareDialog.tsx'
import { Failure } from './overlays/Failure.tsx'
import { Dock } from './panels/Dock.tsx'
import { WorldView, type WorldViewProps } from './WorldView.tsx'

const ExportDialog = lazy(async () => ({ default: (await import('./export/ExportDialog.tsx')).ExportDialog }))
const OwnBlockDialog = lazy(async () => ({
  default: (await import('./looks/OwnBlockDialog.tsx')).OwnBlockDialog,
}))

/** The whole screen, for the store of the EditorContext around it. */
export function Editor({ createWorker }: WorldViewProps): JSX.Element {
  useShortcuts()
  const dialog = useEditor((state) => state.dialog)
  const showPanels = useEditor((state) => state.showPanels)
  const exportOpen = useEditor((state) => state.exportOpen)
  return (
    <div className={styles.editor} data-panels={showPanels} data-exporting={exportOpen}>
      <ErrorBoundary
        fallbackRender={({ error, resetErrorBoundary }) => (
          <Failure title="The editor has stopped" reason={error} onRetry={resetErrorBoundary} />
        )}
      >
        <TopBar />
        <SideBar />
        <WorldView createWorker={createWorker} />
        <Dock />
        <Suspense>{exportOpen && <ExportDialog />}</Suspense>
        <StatusBar />
        <Suspense>{dialog === 'block' && <OwnBlockDialog />}</Suspense>
        {dialog === 'commands' && <CommandPalette />}
        {dialog === 'help' && <HelpSheet />}
        {dialog === 'projects' && <ProjectsDialog />}
        {dialog === 'share' && <ShareDialog />}
      </ErrorBoundary>
      <FileDrop />
    </div>
  )
}
