import { PROJECT_EXTENSION, writeProject } from '../core/formats/project.ts'
import { currentProject, openProject } from '../editor/project.ts'
import type { EditorStore } from '../editor/store.ts'

/** Hands a project's text to the browser's downloads, under a name made from any title. */
export function downloadProject(title: string, text: string): void {
  const name =
    title
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, 48)
      .replace(/^-|-$/g, '') || 'world'
  const link = document.createElement('a')
  link.download = name + PROJECT_EXTENSION
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  link.click()
  // The browser reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}

export function saveProject(store: EditorStore): void {
  // Leaving a field commits what was typed in it, which belongs in the file.
  const field = document.querySelector<HTMLElement>('[data-typing]')
  field?.blur()
  field?.focus()
  const project = currentProject(store)
  downloadProject(project.document.recipe.seed, writeProject(project))
}

export function chooseProject(store: EditorStore): void {
  const input = document.createElement('input')
  input.type = 'file'
  input.accept = PROJECT_EXTENSION
  input.onchange = (): void => {
    if (input.files?.[0]) void openProject(store, input.files[0])
  }
  input.click()
}
