/** The resource pack in use, and its keeping in this browser, apart from every project. */
import { openDB, type IDBPDatabase } from 'idb'
import { counted } from '../../core/math/words.ts'
import { asChore } from '../chores.ts'
import type { Opener } from '../imports/open.ts'
import { inSlices, nextTask } from '../keep/slices.ts'
import type { EditorStore } from '../store.ts'
import type { Pack } from './state.ts'

const STORE = 'packs'
const IN_USE = 'in use'

async function inStorage<Result>(work: (database: IDBPDatabase) => Promise<Result>): Promise<Result> {
  const database = await openDB('worldwright-pack', 1, { upgrade: (fresh) => fresh.createObjectStore(STORE) })
  return work(database).finally(() => database.close())
}

/** Where the browser keeps nothing, it is the autosave that says so. */
export async function restorePack(store: EditorStore): Promise<void> {
  const pack = await inStorage<Pack | undefined>((database) => database.get(STORE, IN_USE)).catch(
    () => undefined,
  )
  if (pack) store.setState({ pack })
}

async function setPack(store: EditorStore, pack: Pack | undefined, message: string): Promise<void> {
  const { notify } = store.getState()
  store.setState({ pack })
  try {
    await inStorage<unknown>((database) =>
      pack ? database.put(STORE, pack, IN_USE) : database.delete(STORE, IN_USE),
    )
    notify('info', message)
  } catch (error) {
    notify(
      'error',
      `${message} The browser could not store that, so it lasts for this visit. ${(error as Error).message}`,
    )
  }
}

export const openPack: Opener = async (store, file) => {
  const { skins, unread } = await asChore(store, 'Reading the pack…', async () => {
    const { readResourcePack } = await import('../../core/formats/resourcePack.ts')
    return readResourcePack(file.bytes, inSlices, nextTask)
  })
  const name = file.name.replace(/\.zip$/i, '')
  const used = counted(skins.size, 'texture')
  const flat = store.getState().history.document.recipe.view.flatColours
  const advice = flat ? ' To see them, turn off “Flat colours” in the View panel.' : ''
  await setPack(
    store,
    { name, skins },
    `Using ${used} from ${name}, and our own for the rest. The pack stays on this computer.${advice}`,
  )
  if (unread.length === 0) return
  const more = unread.length > 1 ? ` ${unread.length - 1} more could not be read either.` : ''
  store.getState().notify('error', unread[0] + more)
}

export function removePack(store: EditorStore): Promise<void> {
  return setPack(store, undefined, 'The resource pack is removed.')
}
