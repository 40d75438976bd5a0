import { createDocument } from '../core/document/document.ts'
import { PRESETS } from '../core/document/presets.ts'
import { Keeper } from '../editor/keep/keeper.ts'
import { isShareFragment } from '../editor/keep/link.ts'
import { Shelf } from '../editor/keep/shelf.ts'
import { watchThumbnails } from '../editor/keep/thumbnails.ts'
import { watchOwnBlocks } from '../editor/looks/ownBlocks.ts'
import { restorePack } from '../editor/looks/pack.ts'
import { createEditorStore, type EditorStore } from '../editor/store.ts'
import { readAddress, searchFor } from './address.ts'
import { keepPreferences, readPreferences } from './preferences.ts'

/** A reload returns to the tab's own project, whatever other tabs have opened since. */
function showInPage(store: EditorStore, keepAddress: boolean): void {
  const { id, name } = store.getState().project
  const search = keepAddress ? location.search : searchFor(id, location.search)
  history.replaceState({ project: id }, '', location.pathname + search)
  document.title = `${name} · Worldwright`
}

function bindPage(store: EditorStore, keeper: Keeper): void {
  store.subscribe(({ project }, before) => {
    if (project !== before.project) showInPage(store, project.id === before.project.id)
  })
  // A link that is pasted over the editor's own address loads no new page.
  window.addEventListener('hashchange', () => {
    const { hash } = location
    showInPage(store, true)
    if (isShareFragment(hash)) void keeper.openLink(hash)
  })
  // The browser asks before closing only if work would be lost.
  window.addEventListener('beforeunload', (event) => void (keeper.part() || event.preventDefault()))
  window.addEventListener('pagehide', () => keeper.part())
  document.addEventListener('visibilitychange', () => void keeper.flush())
}

/** Makes the store, opens in it the project that the page's address asks for, and keeps that saved. */
export async function startEditor(): Promise<EditorStore> {
  const address = readAddress(location)
  const store = createEditorStore(createDocument(PRESETS[0].recipe), {
    ...readPreferences(),
    ...(address.quality && { qualitySetting: address.quality }),
  })
  for (const problem of address.problems) store.getState().notify('error', problem)
  keepPreferences(store)
  watchThumbnails(store)
  void restorePack(store)

  const keeper = new Keeper(store, new Shelf())
  await keeper.start({ ...address, last: (history.state as { project?: string } | null)?.project })
  const { id } = store.getState().project
  showInPage(store, !address.fragment && id === (address.id ?? id))
  bindPage(store, keeper)
  watchOwnBlocks(store)
  return store
}
