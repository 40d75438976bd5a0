import { readProject, type Project } from '../core/formats/project.ts'
import { createEditorStore, type EditorStore } from '../editor/store.ts'
import { readAddress } from './address.ts'
import { shelvePartingWrites, startAutosave } from './autosave.ts'
import { keepPreferences, readPreferences } from './preferences.ts'
import { Shelf, type Revision } from './shelf.ts'

const FIRST_SLOT = 'project=first'
/** A tab stays with its own project across reloads, whatever other tabs have saved since. */
const THIS_TABS_SLOT = 'worldwright.slot'

/** Where the open project is kept. */
export interface Keeping {
  readonly shelf: Shelf
  readonly slot: string
}

interface Restored extends Keeping {
  readonly project?: Project
  readonly revision?: Revision
  readonly problem?: string
}

async function restore(askedSlot: string | undefined): Promise<Restored> {
  const shelf = await Shelf.open()
  await shelvePartingWrites(shelf)
  const slot = askedSlot ?? sessionStorage.getItem(THIS_TABS_SLOT) ?? (await shelf.newestSlot()) ?? FIRST_SLOT
  sessionStorage.setItem(THIS_TABS_SLOT, slot)
  const work = await shelf.get(slot)
  if (!work) return { shelf, slot }
  try {
    return { shelf, slot, project: readProject(work.text), revision: work.revision }
  } catch (error) {
    await shelf.setAside(work)
    const problem = `Your stored work could not be read. ${(error as Error).message} It is kept aside, and you can download it under Presets.`
    return { shelf, slot, problem }
  }
}

/** Makes the store for an address, from the work stored under it if there is any, and keeps it saved. */
export async function startEditor(search: string): Promise<{ store: EditorStore; keeping?: Keeping }> {
  const address = readAddress(search)
  const problems = [...address.problems]
  const restored = await restore(address.slot).catch((error: Error) => {
    problems.push(
      `This browser will not keep your work between visits, so save it as a file. ${error.message}`,
    )
    return undefined
  })
  if (restored?.problem) problems.push(restored.problem)

  const { document, viewpoint }: Project = restored?.project ?? { document: address.fresh }
  const store = createEditorStore(document, {
    ...readPreferences(),
    ...(address.quality && { qualitySetting: address.quality }),
    viewpoint,
    destination: viewpoint ?? 'home',
  })
  for (const problem of problems) store.getState().notify('error', problem)
  keepPreferences(store)
  if (restored) startAutosave(store, restored.shelf, restored.slot, restored.revision)
  return { store, keeping: restored }
}
