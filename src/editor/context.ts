import { createContext, useContext } from 'react'
import { useStore } from 'zustand'
import type { EditorActions, EditorState, EditorStore } from './store.ts'

export const EditorContext = createContext<EditorStore | undefined>(undefined)

export function useEditorStore(): EditorStore {
  const store = useContext(EditorContext)
  if (!store) throw new Error('This component must be inside an EditorContext.')
  return store
}

export function useEditor<Selected>(select: (state: EditorState & EditorActions) => Selected): Selected {
  return useStore(useEditorStore(), select)
}
