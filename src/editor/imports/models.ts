/** Models come in as stamps, and stamps go out as models. A worker does the reading and the writing. */
import type { Remote } from 'comlink'
import type { OwnBlock } from '../../core/blocks/own.ts'
import { LONGEST_STAMP_NAME, type Stamp } from '../../core/document/stamps.ts'
import type { Imported } from '../../core/formats/models/stamps.ts'
import { counted } from '../../core/math/words.ts'
import { carryStamp, changeStamps } from '../build/stamps.ts'
import { asChore, inWorker, readForProject } from '../chores.ts'
import { download } from '../files.ts'
import { freeName } from '../keep/names.ts'
import type { EditorStore } from '../store.ts'
import { shortened } from '../words.ts'
import type { Opener } from './open.ts'

export interface ModelWork {
  read(name: string, bytes: Uint8Array): Imported
  write(stamp: Stamp, extension: string, ownBlocks: readonly OwnBlock[]): Promise<Uint8Array>
}

/** Leaves room for a number after a name. */
const LONGEST_STEM = LONGEST_STAMP_NAME - 6

function stemOf(name: string): string {
  return shortened(name.replace(/\p{Cc}/gu, ' '), LONGEST_STEM) || 'Model'
}

/** One undo step. The first of them is taken in hand. */
export function addStamps(store: EditorStore, fileName: string, { stamps, notes, failures }: Imported): void {
  const { history, toolContext, notify } = store.getState()
  toolContext?.reader.registry.checkRoom(stamps[0].clip.palette)
  const all = [...history.document.stamps]
  for (const stamp of stamps) all.push({ ...stamp, name: freeName(stemOf(stamp.name), all) })
  const first = all[all.length - stamps.length]
  if (
    !changeStamps(
      store,
      `Import ${stamps.length > 1 ? counted(stamps.length, 'model') : first.name}`,
      () => all,
    )
  )
    return
  store.getState().cancelTool()
  store.setState({ dialog: undefined, showPanels: true })
  carryStamp(store, first)
  const news =
    stamps.length > 1
      ? `${fileName} gave ${counted(stamps.length, 'stamp')}.`
      : `"${first.name}" is a stamp of ${first.clip.size.join(' × ')} blocks.`
  notify('info', [news, ...notes].join(' '))
  if (failures.length > 0)
    notify('error', `${counted(failures.length, 'model')} in ${fileName} could not be read. ${failures[0]}`)
}

export const openModels: Opener = async (store, { name, bytes }) => {
  const read = (work: Remote<ModelWork>): Promise<Imported> => work.read(name, bytes)
  addStamps(
    store,
    name,
    await readForProject(store, () => inWorker(store.getState().createModelWorker, read)),
  )
}

export async function saveStampAs(store: EditorStore, stamp: Stamp, extension: string): Promise<void> {
  const { history, createModelWorker } = store.getState()
  const write = (work: Remote<ModelWork>): Promise<Uint8Array> =>
    work.write(stamp, extension, history.document.ownBlocks)
  try {
    const file = await asChore(store, 'Writing…', () => inWorker(createModelWorker, write))
    download(stamp.name, extension, file)
  } catch (error) {
    store.getState().notify('error', `Could not save ${stamp.name} as a file. ${(error as Error).message}`)
  }
}
