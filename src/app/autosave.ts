/**
 * Keeps the document and the viewpoint on the shelf. A page that is closing cannot wait for IndexedDB, so
 * its last change also goes to localStorage, which is immediate, and the next visit moves it to the shelf.
 */
import { writeProject } from '../core/formats/project.ts'
import { currentProject, randomSeed } from '../editor/project.ts'
import type { EditorStore } from '../editor/store.ts'
import type { Revision, Shelf, Write } from './shelf.ts'

const SAVE_DELAY_MILLISECONDS = 400
const PARTING_WRITE = 'worldwright.parting.'

export async function shelvePartingWrites(shelf: Shelf): Promise<void> {
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PARTING_WRITE))) {
    try {
      await shelf.write(JSON.parse(localStorage.getItem(key)!) as Write, true)
      localStorage.removeItem(key)
    } catch (error) {
      // It stays for the next visit, and must not keep this one from the rest of the shelf.
      console.error(`Could not store ${key}.`, error)
    }
  }
}

export function startAutosave(
  store: EditorStore,
  shelf: Shelf,
  slot: string,
  basedOn: Revision | undefined,
): void {
  const visit = randomSeed()
  const { notify } = store.getState()
  let revision = basedOn
  let changes = 0
  let changesSaved = 0
  let timer: ReturnType<typeof setTimeout> | undefined

  function snapshot(): Write {
    const project = currentProject(store)
    const { seed } = project.document.recipe
    return {
      work: { slot, text: writeProject(project), seed, savedAt: Date.now(), revision },
      visit,
      basedOn,
    }
  }

  async function save(write: Write): Promise<void> {
    clearTimeout(timer)
    timer = undefined
    const changesWritten = changes
    try {
      if (await shelf.write(write)) {
        notify(
          'info',
          'Another tab has also worked on this world. Its version is kept as a copy, under Presets.',
        )
      }
      changesSaved = changesWritten
      if (changesSaved === changes) localStorage.removeItem(PARTING_WRITE + visit)
    } catch (error) {
      notify(
        'error',
        `This browser could not keep your work, so save it as a file. ${(error as Error).message}`,
      )
    }
  }

  function saveOnParting(): void {
    if (changesSaved === changes) return
    const write = snapshot()
    void save(write)
    try {
      localStorage.setItem(PARTING_WRITE + visit, JSON.stringify(write))
    } catch {
      // Too large for localStorage: the write to the shelf is under way.
    }
  }

  store.subscribe((state, before) => {
    if (state.history.document === before.history.document && state.viewpoint === before.viewpoint) return
    changes++
    if (state.history.document !== before.history.document) revision = { visit, changes }
    timer ??= setTimeout(() => void save(snapshot()), SAVE_DELAY_MILLISECONDS)
  })
  window.addEventListener('pagehide', saveOnParting)
  document.addEventListener('visibilitychange', saveOnParting)
}
