/** Changes to the project as a whole. Each is one undo step. */
import { createDocument } from '../core/document/document.ts'
import type { Preset } from '../core/document/presets.ts'
import { readProject, type Project } from '../core/formats/project.ts'
import { sameValue, setParameter } from './parameters.ts'
import type { Destination, EditorStore } from './store.ts'

export function goHome(store: EditorStore): void {
  store.setState({ destination: 'home' })
}

/** In another land the camera may be underground, so a step that brings one also says where to go. */
function enterWorld<Result>(store: EditorStore, destination: Destination, step: () => Result): Result {
  const before = store.getState().history
  const result = step()
  if (store.getState().history !== before) store.getState().arrive(destination)
  return result
}

export function applyPreset(store: EditorStore, { name, recipe }: Preset, keepHandWork = true): void {
  enterWorld(store, 'home', () =>
    store.getState().transact({
      label: `Preset ${name}`,
      change(document) {
        if (!keepHandWork) return createDocument(recipe)
        return sameValue(document.recipe, recipe) ? document : { ...document, recipe }
      },
    }),
  )
}

/** Returns any refusal. */
export function changeSeed(store: EditorStore, seed: string): string | undefined {
  return enterWorld(store, 'home', () => setParameter(store, ['seed'], seed))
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
    enterWorld(store, viewpoint ?? 'home', () =>
      transact({ label: `Open ${file.name}`, change: () => document }),
    )
    notify('info', `Opened ${file.name}. Undo brings back what was here.`)
  } catch (error) {
    notify('error', `Could not open ${file.name}. ${(error as Error).message}`)
  }
}
