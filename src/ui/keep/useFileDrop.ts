import { useEffect } from 'react'
import { useEditorStore } from '../../editor/context.ts'
import { openProject } from '../../editor/project.ts'

/** Opens a file that is dropped anywhere on the page. */
export function useFileDrop(): void {
  const store = useEditorStore()
  useEffect(() => {
    const onDragOver = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
    }
    const onDrop = (event: DragEvent): void => {
      const file = event.dataTransfer?.files[0]
      if (!file) return
      event.preventDefault()
      void openProject(store, file)
    }
    const listening = new AbortController()
    window.addEventListener('dragover', onDragOver, listening)
    window.addEventListener('drop', onDrop, listening)
    return () => listening.abort()
  }, [store])
}
