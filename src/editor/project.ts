/** Changes to the project as a whole. Each is one undo step. */
import { createDocument } from '../core/document/document.ts'
import type { Preset } from '../core/document/presets.ts'
import { readProject, type Project } from '../core/formats/project.ts'
import { sameValue, setParameter } from './parameters.ts'
import type { EditorStore } from './store.ts'

export function goHome(store: EditorStore): void {
  store.setState({ destination: 'home' })
}

export function applyPreset(store: EditorStore, { name, recipe }: Preset, keepHandWork = true): void {
  store.getState().transact({
    label: `Preset ${name}`,
    change(document) {
      if (!keepHandWork) return createDocument(recipe)
      return sameValue(document.recipe, recipe) ? document : { ...document, recipe }
    },
  })
  goHome(store)
}

/** Another seed is another land, in which the camera may be underground, so it goes home. Returns any refusal. */
export function changeSeed(store: EditorStore, seed: string): string | undefined {
  const refusal = setParameter(store, ['seed'], seed)
  if (!refusal) goHome(store)
  return refusal
}

export function randomSeed(): string {
  return crypto.getRandomValues(new Uint32Array(1))[0].toString(36)
}

export function currentProject(store: EditorStore): Project {
  const { history, viewpoint, destination } = store.getState()
  // On the way home, the last viewpoint may belong to another world.
  return {
    document: history.document,
    viewpoint: destination === 'home' ? undefined : (destination ?? viewpoint),
  }
}

/** Replaces the document with a project file's. A bad file changes nothing, and a notice says what is wrong. */
export async function openProject(store: EditorStore, file: File): Promise<void> {
  const { transact, notify } = store.getState()
  try {
    const { document, viewpoint } = readProject(await file.text())
    transact({ label: `Open ${file.name}`, change: () => document })
    store.setState({ destination: viewpoint ?? 'home' })
    notify('info', `Opened ${file.name}. Undo brings back what was here.`)
  } catch (error) {
    notify('error', `Could not open ${file.name}. ${(error as Error).message}`)
  }
}
