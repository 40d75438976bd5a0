/** Hands projects and recipes to the browser's downloads. */
import type { WorldDocument } from '../../core/document/document.ts'
import { PROJECT_EXTENSION, writingProject } from '../../core/formats/project.ts'
import { writeRecipe } from '../../core/formats/recipe.ts'
import { asChore } from '../chores.ts'
import { download } from '../files.ts'
import { currentProject } from '../project.ts'
import type { EditorStore } from '../store.ts'
import { inSlices } from './slices.ts'

/** Documents that can be had again without the autosave: from a file, a link or a preset. */
export const replaceable = new WeakSet<WorldDocument>()

/** Leaving a field commits what was typed in it, which belongs in the file. */
function commitTyping(): void {
  const field = document.querySelector<HTMLElement>('[data-typing]')
  field?.blur()
  field?.focus()
}

export async function saveProject(store: EditorStore): Promise<void> {
  commitTyping()
  const project = currentProject(store)
  try {
    const bytes = await asChore(store, 'Zipping…', () => inSlices(writingProject(project)))
    download(project.name, PROJECT_EXTENSION, bytes)
    replaceable.add(project.document)
  } catch (error) {
    store.getState().notify('error', `Could not save ${project.name} as a file. ${(error as Error).message}`)
  }
}

export function saveRecipe(store: EditorStore): void {
  commitTyping()
  const { name, document } = currentProject(store)
  download(name, '.json', writeRecipe(document.recipe))
}
