/** What the editor does with a file that is dropped or opened. */
import { kindOf, MODEL_EXTENSIONS, type FileKind } from '../../core/formats/kinds.ts'
import { PROJECT_EXTENSION } from '../../core/formats/project.ts'
import { bytesOf } from '../files.ts'
import { HEIGHTMAP_EXTENSIONS, openHeightmap } from '../heightmap/heightmap.ts'
import { openPack } from '../looks/pack.ts'
import type { EditorStore } from '../store.ts'
import { openModels } from './models.ts'

export interface OpenedFile {
  readonly name: string
  readonly bytes: Uint8Array<ArrayBuffer>
}

/** What it throws is shown after "Could not open <name>.", and the project must then be as it was. */
export type Opener = (store: EditorStore, file: OpenedFile) => Promise<void>

const openProject: Opener = async (store, { name, bytes }) =>
  store.getState().keeper?.openFile(new File([bytes], name))

const OPENERS: Record<FileKind, Opener> = {
  project: openProject,
  recipe: openProject,
  heightmap: openHeightmap,
  model: openModels,
  'zip of models': openModels,
  'resource pack': openPack,
}

const EXTENSIONS = [PROJECT_EXTENSION, '.zip', '.json', ...MODEL_EXTENSIONS, ...HEIGHTMAP_EXTENSIONS]

async function openFile(store: EditorStore, file: File): Promise<void> {
  const bytes = await bytesOf(file)
  await OPENERS[kindOf(bytes, file.name)](store, { name: file.name, bytes })
}

/** One after another. A file that fails is told of in a notice, and does not stop the rest. */
export async function openFiles(store: EditorStore, files: readonly File[]): Promise<void> {
  for (const file of files) {
    await openFile(store, file).catch((error: Error) =>
      store.getState().notify('error', `Could not open ${file.name}. ${error.message}`),
    )
  }
}

/** Shows the browser's file chooser. The extensions only narrow what it offers at first. */
export function chooseFiles(store: EditorStore, extensions: readonly string[] = EXTENSIONS): void {
  const input = document.createElement('input')
  input.type = 'file'
  input.multiple = true
  input.accept = extensions.join()
  input.onchange = (): void => void openFiles(store, [...(input.files ?? [])])
  input.click()
}
