/** Changes to the project as a whole. Each is one undo step. */
import { createDocument } from '../core/document/document.ts'
import { withHeightmapSettings } from '../core/document/heightmap.ts'
import type { Preset } from '../core/document/presets.ts'
import type { Project } from '../core/formats/project.ts'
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
        const { stamps, ownBlocks, snapshots } = document
        if (!keepHandWork) return { ...createDocument(recipe), stamps, ownBlocks, snapshots }
        const kept = withHeightmapSettings(recipe, document.recipe.terrain.heightmap)
        return sameValue(document.recipe, kept) ? document : { ...document, recipe: kept }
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

export function currentProject(store: EditorStore): Project & { readonly name: string } {
  const { project, history, viewpoint, destination, thumbnail } = store.getState()
  // On the way home, the last viewpoint may belong to another world.
  return {
    name: project.name,
    thumbnail,
    document: history.document,
    viewpoint: destination === 'home' ? undefined : (destination ?? viewpoint),
  }
}
