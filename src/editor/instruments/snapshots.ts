/** Keeping recipes under names, and looking at one without changing the document. */
import { withHeightmapSettings } from '../../core/document/heightmap.ts'
import type { HeightmapSettings } from '../../core/document/recipe/heightmap.ts'
import type { Recipe } from '../../core/document/recipe/index.ts'
import { LONGEST_SNAPSHOT_NAME, MAX_SNAPSHOTS, type RecipeSnapshot } from '../../core/document/snapshots.ts'
import type { EditorStore } from '../store.ts'
import { counting, numbered, shortened } from '../words.ts'

/** Room for the number that sets a name apart. */
const NUMBER_ROOM = 3

function change(
  store: EditorStore,
  label: string,
  changed: (snapshots: readonly RecipeSnapshot[]) => readonly RecipeSnapshot[],
): void {
  store
    .getState()
    .transact({ label, change: (document) => ({ ...document, snapshots: changed(document.snapshots) }) })
}

function nameAmong(others: readonly RecipeSnapshot[], typed: string): string {
  const stem = shortened(typed.trim().replace(/\s+/g, ' '), LONGEST_SNAPSHOT_NAME - NUMBER_ROOM)
  const taken = others.map(({ name }) => name)
  return stem ? numbered(stem, taken) : counting('Snapshot', taken)
}

export function keepSnapshot(store: EditorStore, typed: string): void {
  const { recipe } = store.getState().history.document
  change(store, 'Keep a snapshot', (snapshots) => {
    if (snapshots.length >= MAX_SNAPSHOTS)
      throw new Error(`A project can keep ${MAX_SNAPSHOTS} snapshots. Delete one first.`)
    return [...snapshots, { name: nameAmong(snapshots, typed), recipe }]
  })
}

export function renameSnapshot(store: EditorStore, index: number, typed: string): void {
  change(store, 'Rename a snapshot', (snapshots) =>
    snapshots.with(index, { ...snapshots[index], name: nameAmong(snapshots.toSpliced(index, 1), typed) }),
  )
}

export function deleteSnapshot(store: EditorStore, index: number): void {
  change(store, 'Delete a snapshot', (snapshots) => snapshots.toSpliced(index, 1))
}

/** A project holds the pixels of one heightmap. They stay, whichever a snapshot was taken with. */
export function fittedTo(now: HeightmapSettings, kept: Recipe): Recipe {
  const then = kept.terrain.heightmap
  if (now.image === then.image) return kept
  return withHeightmapSettings(kept, now.image !== '' && then.image === '' ? { ...now, enabled: false } : now)
}

/**
 * Shows the world as another recipe makes it. The document and its history stay as they are. Any change to the
 * document, or taking up a tool, ends that: the blocks on show are not the ones to edit.
 */
export function showRecipe(store: EditorStore, recipe: Recipe | undefined): void {
  if (!recipe) return store.setState({ shownRecipe: undefined })
  store.getState().cancelTool()
  store.setState({ shownRecipe: recipe, tool: 'look', selection: undefined, part: undefined })
  const stop = store.subscribe(({ shownRecipe, history, tool, selection, part }, before) => {
    if (shownRecipe !== recipe) stop()
    else if (history.document !== before.history.document || tool !== 'look' || selection || part)
      showRecipe(store, undefined)
  })
}
