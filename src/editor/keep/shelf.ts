/** The projects that this browser keeps, in IndexedDB: an entry for each, and its document's files one by one. */
import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from 'idb'
import type { Files } from '../../core/formats/files.ts'
import type { Cover, PackedProject } from '../../core/formats/project.ts'
import { randomSeed } from '../project.ts'
import { asSentence } from '../words.ts'
import { freeName } from './names.ts'

/** The page copies what it stores, so it takes a breath after this much. */
const BYTES_PER_BREATH = 2_000_000

export interface Entry extends Cover {
  readonly id: string
  readonly name: string
  readonly format: number
  /** Names the version of the document that the files hold. */
  readonly revision: string
  readonly bytes: number
  readonly changedAt: number
  /** When it was last open. */
  readonly usedAt: number
}

/** One step of a project from one revision to another. It is stored whole or not at all. */
export interface Write {
  readonly entry: Entry
  /** The revisions that it may replace. None for a project that is not on the shelf. */
  readonly over: readonly string[]
  /** The names of all the document's files. */
  readonly names: readonly string[]
  /** The files that differ from those of any revision in `over`. */
  readonly changed: Files
}

/** A write is refused if another tab has `changed` or `deleted` the project. */
export type Outcome = 'written' | 'changed' | 'deleted'

interface Schema extends DBSchema {
  entries: { key: string; value: Entry }
  files: { key: [id: string, name: string]; value: Uint8Array }
}

const STORES = ['entries', 'files'] as const
type Transaction<Mode extends IDBTransactionMode> = IDBPTransaction<Schema, typeof STORES, Mode>

export function newProjectId(): string {
  return `project=${randomSeed()}${randomSeed()}`
}

function filesOf(id: string): IDBKeyRange {
  return IDBKeyRange.bound([id], [id, []])
}

async function getFiles(transaction: Transaction<'readonly' | 'readwrite'>, id: string): Promise<Files> {
  const store = transaction.objectStore('files')
  const [keys, contents] = await Promise.all([store.getAllKeys(filesOf(id)), store.getAll(filesOf(id))])
  return Object.fromEntries(keys.map(([, name], i) => [name, contents[i]]))
}

async function putFiles(transaction: Transaction<'readwrite'>, id: string, files: Files): Promise<void> {
  const store = transaction.objectStore('files')
  let bytes = 0
  for (const [name, content] of Object.entries(files)) {
    // A view would be stored with the whole of its buffer.
    const put = store.put(content.length < content.buffer.byteLength ? content.slice() : content, [id, name])
    // Its failure is the transaction's too.
    put.catch(() => undefined)
    bytes += content.length
    if (bytes < BYTES_PER_BREATH) continue
    bytes = 0
    await put
  }
}

export class Shelf {
  private readonly name: string
  private readonly channel: BroadcastChannel
  private readonly listeners = new Set<(id: string, elsewhere: boolean) => void>()
  private database: Promise<IDBPDatabase<Schema>> | undefined

  constructor(name = 'worldwright-projects') {
    this.name = name
    this.channel = new BroadcastChannel(name)
    this.channel.onmessage = ({ data }): void => this.listeners.forEach((listener) => listener(data, true))
  }

  /** Tells of every change to a project, and whether it was made in another tab. Returns its own undoing. */
  watch(listener: (id: string, elsewhere: boolean) => void): () => void {
    this.listeners.add(listener)
    return () => this.listeners.delete(listener)
  }

  /** The last changed first. */
  async list(): Promise<Entry[]> {
    const entries = await (await this.open()).getAll('entries')
    return entries.sort((a, b) => b.changedAt - a.changedAt)
  }

  async entry(id: string): Promise<Entry | undefined> {
    return (await this.open()).get('entries', id)
  }

  async read(id: string): Promise<(Entry & PackedProject) | undefined> {
    const transaction = (await this.open()).transaction(STORES)
    const [entry, files] = await Promise.all([
      transaction.objectStore('entries').get(id),
      getFiles(transaction, id),
      transaction.done,
    ])
    return entry && { ...entry, files }
  }

  /** A project that is there already keeps its name. */
  write({ entry, over, names, changed }: Write): Promise<Outcome> {
    const { id } = entry
    return this.change(id, async (transaction) => {
      const entries = transaction.objectStore('entries')
      const files = transaction.objectStore('files')
      const [old, keys] = await Promise.all([entries.get(id), files.getAllKeys(filesOf(id))])
      if (!old && over.length > 0) return 'deleted'
      if (old && old.revision !== entry.revision && !over.includes(old.revision)) return 'changed'
      const kept = new Set(names)
      await Promise.all([
        ...keys.filter(([, name]) => !kept.has(name)).map((key) => files.delete(key)),
        entries.put({
          ...entry,
          name: old?.name ?? entry.name,
          thumbnail: entry.thumbnail ?? old?.thumbnail,
        }),
        putFiles(transaction, id, changed),
      ])
      return 'written'
    })
  }

  /** Changes an entry and no file. Given a revision, it changes only an entry that is still at that one. */
  amend(id: string, fields: Cover & { readonly usedAt?: number }, revision?: string): Promise<void> {
    return this.change(id, async (transaction) => {
      const entries = transaction.objectStore('entries')
      const old = await entries.get(id)
      if (old && old.revision === (revision ?? old.revision)) await entries.put({ ...old, ...fields })
    })
  }

  /** Returns the copy's entry. */
  copy(id: string): Promise<Entry> {
    const copyId = newProjectId()
    return this.change(copyId, async (transaction) => {
      const entries = transaction.objectStore('entries')
      const all = await entries.getAll()
      const old = all.find((entry) => entry.id === id)
      if (!old) throw new Error('It has been deleted.')
      const name = freeName(`${old.name} copy`, all)
      const entry = { ...old, id: copyId, name, changedAt: Date.now(), usedAt: 0 }
      await entries.put(entry)
      await putFiles(transaction, copyId, await getFiles(transaction, id))
      return entry
    })
  }

  remove(id: string): Promise<void> {
    return this.change(id, async (transaction) => {
      await transaction.objectStore('entries').delete(id)
      await transaction.objectStore('files').delete(filesOf(id))
    })
  }

  close(): void {
    this.channel.close()
    this.disconnect()
  }

  private disconnect(): void {
    this.database?.then((database) => database.close()).catch(() => undefined)
    this.database = undefined
  }

  /** The connection is made again after it is lost, as it is when the site's data is cleared. */
  private async open(): Promise<IDBPDatabase<Schema>> {
    try {
      return await (this.database ??= openDB<Schema>(this.name, 1, {
        upgrade(fresh) {
          fresh.createObjectStore('entries', { keyPath: 'id' })
          fresh.createObjectStore('files')
        },
        blocking: () => this.disconnect(),
        terminated: () => this.disconnect(),
      }))
    } catch (error) {
      this.disconnect()
      throw error
    }
  }

  /** One transaction. If any of it fails, none of it is kept. */
  private async change<Result>(
    id: string,
    job: (transaction: Transaction<'readwrite'>) => Promise<Result>,
  ): Promise<Result> {
    const transaction = (await this.open()).transaction(STORES, 'readwrite')
    try {
      const [result] = await Promise.all([job(transaction), transaction.done])
      this.listeners.forEach((listener) => listener(id, false))
      this.channel.postMessage(id)
      return result
    } catch (error) {
      try {
        transaction.abort()
      } catch {
        // The browser has aborted it already.
      }
      throw transaction.error ?? error
    }
  }
}

/** Why the shelf failed, as a sentence. */
export function causeOf(error: unknown): string {
  const { name, message } = error as Error
  if (name === 'QuotaExceededError')
    return 'The disk, or the space that the browser gives this site, is full.'
  return asSentence(message)
}
