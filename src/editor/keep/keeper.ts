/** Opens, makes and removes projects. Whatever is opened is a project of its own, and the one before is kept. */
import { createDocument, type WorldDocument } from '../../core/document/document.ts'
import { startHistory } from '../../core/document/history.ts'
import { missingHeightmap } from '../../core/document/heightmap.ts'
import { PRESETS } from '../../core/document/presets.ts'
import { unpackDocument } from '../../core/formats/document.ts'
import { PROJECT_EXTENSION, readingProject, zipProject, type Project } from '../../core/formats/project.ts'
import { digest } from '../../core/math/hash.ts'
import { asChore } from '../chores.ts'
import { bytesOf, download } from '../files.ts'
import { randomSeed } from '../project.ts'
import { INSIDE_STATE } from '../inside/state.ts'
import type { EditorStore } from '../store.ts'
import { Autosave, type Version } from './autosave.ts'
import { replaceable, saveProject } from './saveFile.ts'
import { readFragment } from './link.ts'
import { freeName, nameFromFile, tidyName, UNTITLED } from './names.ts'
import { shelvePartingWrites } from './parting.ts'
import { causeOf, newProjectId, type Entry, type Shelf } from './shelf.ts'
import { createQueue, inSlices } from './slices.ts'

/** What an address asks for. */
export interface Wish {
  /** None means the last project. */
  readonly id?: string
  /** The project that this tab had open before a reload. */
  readonly last?: string
  /** The world to make under that id if nothing is stored there. */
  readonly fresh?: { readonly name: string; readonly document: WorldDocument }
  /** A share link's. */
  readonly fragment?: string
}

interface Opening extends Project {
  readonly id: string
  readonly name: string
  readonly revision?: string
  readonly stored?: Version
}

export class Keeper {
  readonly shelf: Shelf
  private readonly store: EditorStore
  private readonly queue = createQueue()
  private autosave: Autosave | undefined

  constructor(store: EditorStore, shelf: Shelf) {
    this.store = store
    this.shelf = shelf
    store.setState({ keeper: this })
  }

  /** Opens the first project. Whatever goes wrong is told in a notice, and some world opens. */
  async start({ id, last, fresh, fragment }: Wish): Promise<void> {
    const { notify } = this.store.getState()
    const { copies, failure } = await shelvePartingWrites(this.shelf).catch(() => ({
      copies: [],
      failure: undefined,
    }))
    if (failure) {
      notify(
        'error',
        `The last changes of an earlier visit are not stored yet, and wait for the next. ${causeOf(failure)}`,
      )
    }
    for (const name of copies)
      notify(
        'error',
        `Two tabs had changed one project. The version of the tab that closed is kept as "${name}".`,
      )

    if (fragment) await this.openLink(fragment)
    if (this.autosave) return
    const entries = await this.entries()
    const asked = entries.find((entry) => entry.id === (id ?? last))
    if (id && !asked && fresh) {
      const revision = digest(JSON.stringify(fresh.document.recipe))
      return this.enter({ id, revision, ...(await this.adopt(fresh.document, fresh.name)) })
    }
    if (id && !asked) {
      notify(
        'error',
        'This browser does not hold the project in the address. To pass a world on, use Share or a file.',
      )
    }
    this.enter(await this.loadOrStartAfresh(asked ?? lastUsed(entries)))
  }

  /** Resolves when the open project is stored as it is now, or could not be. */
  async flush(): Promise<void> {
    await this.autosave?.save()
  }

  /** For a page that is closing. Returns whether the work is safe. */
  part(): boolean {
    return this.autosave?.part() ?? true
  }

  stop(): void {
    this.autosave?.stop()
    this.shelf.close()
  }

  create(): Promise<void> {
    const document = createDocument({ ...PRESETS[0].recipe, seed: randomSeed() })
    return this.switchTo('a new project', async () => ({
      id: newProjectId(),
      ...(await this.adopt(document, UNTITLED)),
    }))
  }

  open({ id, name }: Pick<Entry, 'id' | 'name'>): Promise<void> {
    return this.switchTo(`"${name}"`, () => this.load(id))
  }

  /** A project or a recipe. */
  openFile(file: File): Promise<void> {
    return this.switchTo(file.name, async () => {
      const project = await inSlices(readingProject(await bytesOf(file)))
      const adopted = await this.adopt(project.document, nameFromFile(file.name, project.name))
      return { ...project, ...adopted, id: newProjectId() }
    })
  }

  openLink(fragment: string): Promise<void> {
    return this.switchTo('the link', async () => {
      const recipe = readFragment(fragment)
      return { id: newProjectId(), ...(await this.adopt(createDocument(recipe), 'Shared world')) }
    })
  }

  async rename(id: string, text: string): Promise<void> {
    const name = tidyName(text)
    await this.flush()
    await this.shelf.amend(id, { name })
    if (this.isOpen(id)) this.store.setState({ project: { id, name } })
  }

  async duplicate(id: string): Promise<void> {
    await this.flush()
    await this.shelf.copy(id)
  }

  /** The open project gives way to the one that was used before it. */
  remove(id: string): Promise<void> {
    return this.queue(async () => {
      if (this.isOpen(id)) {
        await this.flush()
        const others = (await this.entries()).filter((entry) => entry.id !== id)
        this.enter(await this.loadOrStartAfresh(lastUsed(others)))
      }
      await this.shelf.remove(id)
      // There may be room now for what did not fit.
      await this.flush()
    })
  }

  /** The stored files go out as they are, so this works even for a project that will not open. */
  async download(id: string): Promise<void> {
    if (this.isOpen(id)) return saveProject(this.store)
    const project = await this.shelf.read(id)
    if (!project) throw new Error('It has been deleted.')
    download(
      project.name,
      PROJECT_EXTENSION,
      await asChore(this.store, 'Zipping…', () => inSlices(zipProject(project))),
    )
  }

  private isOpen(id: string): boolean {
    return this.store.getState().project.id === id
  }

  /** If the shelf is out of order, it is the autosave that says so. */
  private entries(): Promise<Entry[]> {
    return this.shelf.list().catch(() => [])
  }

  /** Takes in a document from outside the shelf. */
  private async adopt(document: WorldDocument, name: string): Promise<Pick<Opening, 'document' | 'name'>> {
    replaceable.add(document)
    return { document, name: freeName(name, await this.entries()) }
  }

  private async load(id: string): Promise<Opening> {
    const project = await this.shelf.read(id)
    if (!project) throw new Error('It has been deleted.')
    const { document, files } = await inSlices(unpackDocument(project.files, project.format))
    return {
      ...project,
      document,
      files,
      stored: { document, files: project.files, revision: project.revision },
    }
  }

  private async loadOrStartAfresh(entry: Entry | undefined): Promise<Opening> {
    try {
      if (entry) return await this.load(entry.id)
    } catch (error) {
      const text = `"${entry?.name}" could not be read. ${causeOf(error)} It is left as it is, and you can download it under Projects.`
      this.store.getState().notify('error', text)
    }
    return { id: newProjectId(), ...(await this.adopt(createDocument(PRESETS[0].recipe), UNTITLED)) }
  }

  /** The open project stays unless the other has been read, and its own work is safe or has been given up. */
  private switchTo(what: string, read: () => Promise<Opening>, regardless = false): Promise<void> {
    const { store } = this
    const { notify } = store.getState()
    store.setState({ dialog: undefined })
    return this.queue(async () => {
      try {
        const opening = await asChore(store, 'Opening…', read)
        store.getState().cancelTool()
        do await this.flush()
        while (this.autosave?.atRisk && store.getState().saving !== 'failed')
        const left = this.autosave && store.getState().project.name
        if (this.autosave?.atRisk && !regardless) {
          const text = `"${left}" has changes that this browser could not keep. Save it as a file before you open ${what}.`
          return notify('error', text, {
            label: 'Discard them',
            run: () => void this.switchTo(what, read, true),
          })
        }
        const kept = left && store.getState().saving === 'saved' ? ` "${left}" is kept under Projects.` : ''
        this.enter(opening)
        if (!opening.stored) notify('info', `"${opening.name}" is a new project.${kept}`)
      } catch (error) {
        notify('error', `Could not open ${what}. ${causeOf(error)}`)
      }
    })
  }

  private enter({ id, name, document, viewpoint, thumbnail, files, stored, revision }: Opening): void {
    const { store, shelf } = this
    this.autosave?.stop()
    store.setState(({ notices }) => ({
      project: { id, name },
      history: startHistory(document),
      saving: stored ? 'saved' : 'saving',
      thumbnail,
      viewpoint,
      destination: viewpoint ?? 'home',
      selection: undefined,
      exportArea: undefined,
      exportOpen: false,
      carried: undefined,
      selectedVillage: undefined,
      hideEdits: false,
      ...INSIDE_STATE,
      // What they offer is about the project that is left.
      notices: notices.filter(({ offer }) => !offer),
    }))
    const missing = missingHeightmap(document)
    if (missing) store.getState().notify('error', `${missing} Drop that file on the page to have its ground.`)
    const reopen = (): void => void this.open({ id: store.getState().project.id, name })
    this.autosave = new Autosave({
      store,
      shelf,
      stored,
      revision,
      reopen,
      packed: files && { document, files },
    })
  }
}

function lastUsed(entries: readonly Entry[]): Entry | undefined {
  return entries.toSorted((a, b) => b.usedAt - a.usedAt)[0]
}
