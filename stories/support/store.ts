import type { StoryContext } from '@storybook/react-vite'
import type { WorldDocument } from '../../src/core/document/document.ts'
import type { EditorStore } from '../../src/editor/store.ts'

type Loaded = StoryContext['loaded']

export const storeOf = (loaded: Loaded): EditorStore => loaded.store
export const stateOf = (loaded: Loaded) => storeOf(loaded).getState()
export const documentOf = (loaded: Loaded) => stateOf(loaded).history.document
export const recipeOf = (loaded: Loaded) => documentOf(loaded).recipe

export function changeDocument(loaded: Loaded, parts: Partial<WorldDocument>): void {
  stateOf(loaded).transact({ label: 'Set the scene', change: (document) => ({ ...document, ...parts }) })
}
