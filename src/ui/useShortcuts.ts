import { useEffect } from 'react'
import { useEditorStore } from '../editor/context.ts'
import { goHome, openProject } from '../editor/project.ts'
import type { EditorStore } from '../editor/store.ts'
import { chooseProject, saveProject } from './files.ts'
import { TOOL_NAMES, TOOLS } from './tools.ts'

function commandFor(store: EditorStore, event: KeyboardEvent): (() => void) | undefined {
  if (event.altKey) return undefined
  const target = event.target as Element
  // On a keyboard without Latin letters or plain digits, the key's position stands in for them.
  const key = (
    /^[a-z\d]$/i.test(event.key) ? event.key : event.code.replace(/^(Key|Digit)/, '')
  ).toLowerCase()
  const { undo, redo } = store.getState()

  if (event.ctrlKey || event.metaKey) {
    if (key === 's') return () => saveProject(store)
    if (key === 'o') return () => chooseProject(store)
    // Unfinished typing has its own undo.
    if (target.matches('[data-typing], input[type=search]')) return undefined
    if (key === 'z') return event.shiftKey ? redo : undo
    return key === 'y' ? redo : undefined
  }

  if (target.matches('select, textarea, input:not([type=range], [type=checkbox], [type=radio])'))
    return undefined
  if (key === 'h') return () => goHome(store)
  if (key === 'f') return () => store.setState(({ showPanels }) => ({ showPanels: !showPanels }))
  const tool = TOOL_NAMES.find((name) => TOOLS[name].key === key)
  return tool && (() => store.setState({ tool }))
}

/** The keys that work anywhere in the editor, and dropping a project file on it. */
export function useShortcuts(): void {
  const store = useEditorStore()
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const command = commandFor(store, event)
      if (!command) return
      event.preventDefault()
      command()
    }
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
    window.addEventListener('keydown', onKeyDown, listening)
    window.addEventListener('dragover', onDragOver, listening)
    window.addEventListener('drop', onDrop, listening)
    return () => listening.abort()
  }, [store])
}
