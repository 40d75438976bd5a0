/** Keeps one open project on the shelf, by writing the files that differ from those that are there. */
import type { WorldDocument } from '../../core/document/document.ts'
import { packDocument, type PackedDocument } from '../../core/formats/document.ts'
import { sameBytes, sizeOf, type Files } from '../../core/formats/files.ts'
import { finish } from '../../core/formats/steps.ts'
import { FORMAT } from '../../core/formats/versions.ts'
import { currentProject, randomSeed } from '../project.ts'
import type { EditorState, EditorStore, Notice } from '../store.ts'
import { replaceable, saveProject } from './saveFile.ts'
import { freeName } from './names.ts'
import { dropPartingWrite, leavePartingWrite } from './parting.ts'
import { causeOf, newProjectId, type Shelf, type Write } from './shelf.ts'
import { createQueue, inSlices } from './slices.ts'

/** A finished step is saved at once. A gesture that goes on is saved this often. */
const MID_GESTURE_MILLISECONDS = 3000

/** A document as the shelf holds it, or is about to. */
export interface Version {
  readonly document: WorldDocument
  readonly files: Files
  readonly revision: string
}

export interface AutosaveOptions {
  readonly store: EditorStore
  readonly shelf: Shelf
  /** None for a project that is not on the shelf yet. */
  readonly stored?: Version
  /** The open document's files, if they are at hand. */
  readonly packed?: PackedDocument
  /** The open document's revision, where two tabs may each make the same one. */
  readonly revision?: string
  /** Opens the version that is on the shelf. */
  readonly reopen: () => void
}

export class Autosave {
  private readonly options: AutosaveOptions
  private readonly visit = randomSeed()
  private readonly revisions = new WeakMap<WorldDocument, string>()
  private readonly queue = createQueue()
  private readonly undoings: (() => void)[]
  private stored: Version | undefined
  private underWay: Version | undefined
  private packed: PackedDocument | undefined
  /** The save that is queued and has not begun. */
  private waiting: Promise<void> | undefined
  private timer: ReturnType<typeof setTimeout> | undefined
  /** The text of the notice about trouble that has not passed. */
  private warning: string | undefined
  /** Another tab has deleted the project. */
  private deleted = false
  private stopped = false

  constructor(options: AutosaveOptions) {
    const { store, shelf, stored, packed, revision } = options
    this.options = options
    this.stored = stored
    this.packed = packed
    if (revision) this.revisions.set(this.document, revision)
    this.undoings = [
      store.subscribe((state, before) => this.onChange(state, before)),
      shelf.watch((id, elsewhere) => {
        if (elsewhere && id === store.getState().project.id)
          this.queue(() => this.compare()).catch(() => undefined)
      }),
    ]
    void this.save()
  }

  /** Whether closing the project now would lose work. */
  get atRisk(): boolean {
    return (this.unsaved || this.deleted) && !replaceable.has(this.document)
  }

  /** Resolves when the document as it is now has been stored, or could not be. */
  save(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    return (this.waiting ??= this.queue(() => {
      this.waiting = undefined
      return this.stopped ? Promise.resolve() : this.unsaved ? this.saveDocument() : this.saveCover()
    }))
  }

  /** For a page that is closing. Returns whether the work is safe. */
  part(): boolean {
    if (!this.unsaved) return !this.atRisk
    const failed = this.options.store.getState().saving === 'failed'
    const version = this.versionOf(finish(packDocument(this.document, this.packed)))
    // The write that is under way may land or not.
    const bases = [this.stored, this.underWay].filter((base) => base !== undefined)
    const over = bases.map((base) => base.revision)
    const left = leavePartingWrite(this.visit, { ...this.writeOf(version, this.stored ? bases : []), over })
    void this.save()
    return (left && !failed) || !this.atRisk
  }

  stop(): void {
    this.stopped = true
    clearTimeout(this.timer)
    dropPartingWrite(this.visit)
    for (const undo of this.undoings) undo()
  }

  private get document(): WorldDocument {
    return this.options.store.getState().history.document
  }

  private get unsaved(): boolean {
    return [this.stored, this.underWay ?? this.stored].some((version) => version?.document !== this.document)
  }

  private onChange(state: EditorState, before: EditorState): void {
    const { history, viewpoint, thumbnail } = state
    if (history === before.history && viewpoint === before.viewpoint && thumbnail === before.thumbnail) return
    // After a failure, only a change of the document is worth another try.
    if (state.saving === 'failed' && history === before.history) return
    if (history.gesture === undefined) void this.save()
    else this.timer ??= setTimeout(() => void this.save(), MID_GESTURE_MILLISECONDS)
    if (state.saving === 'saved' && this.unsaved) this.options.store.setState({ saving: 'saving' })
  }

  private versionOf(packed: PackedDocument): Version {
    const revision = this.revisions.get(packed.document) ?? randomSeed() + randomSeed()
    this.revisions.set(packed.document, revision)
    this.packed = packed
    return { ...packed, revision }
  }

  /** A write that gives the version, over any one of the bases. */
  private writeOf({ files, revision }: Version, bases: readonly Version[]): Write {
    const { store } = this.options
    const { name, viewpoint, thumbnail } = currentProject(store)
    const { id } = store.getState().project
    const now = Date.now()
    // The JSON at the top always goes, so that a parting write opens even if the project has gone meanwhile.
    const differs = ([path, bytes]: [string, Uint8Array]): boolean =>
      bases.length === 0 || !path.includes('/') || bases.some((base) => !sameBytes(bytes, base.files[path]))
    return {
      entry: {
        id,
        name,
        viewpoint,
        thumbnail,
        revision,
        format: FORMAT,
        bytes: sizeOf(files),
        changedAt: now,
        usedAt: now,
      },
      over: bases.map((base) => base.revision),
      names: Object.keys(files),
      changed: Object.fromEntries(Object.entries(files).filter(differs)),
    }
  }

  private async saveDocument(): Promise<void> {
    const { store, shelf } = this.options
    try {
      const version = this.versionOf(await inSlices(packDocument(this.document, this.packed)))
      if (this.stopped) return
      this.underWay = version
      const whole = this.writeOf(version, [])
      const outcome = await shelf.write(this.stored ? this.writeOf(version, [this.stored]) : whole)
      let news =
        store.getState().saving === 'failed' ? 'Your work is saved in this browser again.' : undefined
      let { project } = store.getState()
      if (outcome !== 'written') {
        const { name } = project
        if (outcome === 'changed')
          project = { id: newProjectId(), name: freeName(`${name} copy`, await shelf.list()) }
        if ((await shelf.write({ ...whole, entry: { ...whole.entry, ...project } })) !== 'written')
          throw new Error('Another tab is saving it too.')
        news =
          outcome === 'changed'
            ? `Another tab has changed "${name}", so your work here goes on as "${project.name}". Both are kept.`
            : `"${name}" had been deleted from this browser. It is kept again, with your change.`
      }
      this.stored = version
      this.underWay = undefined
      this.deleted = false
      if (this.stopped) return
      if (!this.unsaved) dropPartingWrite(this.visit)
      store.setState({ saving: this.unsaved ? 'saving' : 'saved', ...(outcome === 'changed' && { project }) })
      this.warn(undefined)
      const projects = { label: 'Projects', run: () => store.setState({ dialog: 'projects' }) }
      if (news) store.getState().notify('info', news, outcome === 'changed' ? projects : undefined)
    } catch (error) {
      this.underWay = undefined
      if (this.stopped) return
      store.setState({ saving: 'failed' })
      const earlier = this.stored && !this.deleted ? ' What was saved before is unharmed.' : ''
      this.warn(`This browser will not keep your work. ${causeOf(error)}${earlier}`, {
        label: 'Save as a file',
        run: () => void saveProject(store),
      })
    }
  }

  /** The viewpoint and the picture are not worth a notice, nor a copy if another tab has moved on. */
  private async saveCover(): Promise<void> {
    const { store, shelf } = this.options
    const { viewpoint, thumbnail } = currentProject(store)
    dropPartingWrite(this.visit)
    if (!this.deleted && store.getState().saving !== 'saved') {
      store.setState({ saving: 'saved' })
      this.warn(undefined)
    }
    const cover = { viewpoint, thumbnail, usedAt: Date.now() }
    await shelf.amend(store.getState().project.id, cover, this.stored?.revision).catch(() => undefined)
  }

  /** Looks at what another tab has done to the project. */
  private async compare(): Promise<void> {
    const { store, shelf, reopen } = this.options
    const { id, name } = store.getState().project
    const entry = await shelf.entry(id)
    if (this.stopped || !this.stored) return
    if (!entry) {
      this.deleted = true
      store.setState({ saving: 'failed' })
      return this.warn('Another tab has deleted this project. If you change it here, it is kept again.')
    }
    if (entry.name !== name) store.setState({ project: { id, name: entry.name } })
    if (entry.revision === this.stored.revision) return
    this.warn(
      'Another tab has changed this project. If you change it here too, your version becomes a copy.',
      {
        label: 'Show that version',
        run: reopen,
      },
    )
  }

  /** One warning at a time, and each only once, so that one which is dismissed stays away. */
  private warn(text: string | undefined, offer?: Notice['offer']): void {
    if (text === this.warning) return
    const { notices, notify, dismiss, saving } = this.options.store.getState()
    for (const notice of notices) if (notice.text === this.warning) dismiss(notice.id)
    this.warning = text
    if (text) notify(saving === 'failed' ? 'error' : 'info', text, offer)
  }
}
