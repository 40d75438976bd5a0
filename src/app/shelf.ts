/** The projects that this browser keeps, in IndexedDB, each under the query of the address that opens it. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb'

export interface StoredWork {
  readonly slot: string
  /** The same text as a project file. */
  readonly text: string
  readonly seed: string
  readonly savedAt: number
  /** The visit to the page that wrote it. */
  readonly visit: string
  /** Set aside because it would not open. */
  readonly unreadable?: true
}

/** A write, with the `savedAt` of the work that its visit started from. */
export interface Write {
  readonly work: StoredWork
  readonly basedOn: number | undefined
}

interface Schema extends DBSchema {
  projects: { key: string; value: StoredWork; indexes: { savedAt: number } }
}

export class Shelf {
  private readonly database: IDBPDatabase<Schema>

  private constructor(database: IDBPDatabase<Schema>) {
    this.database = database
  }

  static async open(): Promise<Shelf> {
    const database = await openDB<Schema>('worldwright', 1, {
      upgrade(fresh) {
        fresh.createObjectStore('projects', { keyPath: 'slot' }).createIndex('savedAt', 'savedAt')
      },
    })
    return new Shelf(database)
  }

  get(slot: string): Promise<StoredWork | undefined> {
    return this.database.get('projects', slot)
  }

  /** The newest first. */
  async list(): Promise<StoredWork[]> {
    return (await this.database.getAllFromIndex('projects', 'savedAt')).reverse()
  }

  async newestSlot(): Promise<string | undefined> {
    let cursor = await this.database.transaction('projects').store.index('savedAt').openCursor(null, 'prev')
    while (cursor?.value.unreadable) cursor = await cursor.continue()
    return cursor?.primaryKey
  }

  /** Work that another tab has put in the slot meanwhile is kept as a copy. Returns whether there was any. */
  async write({ work, basedOn }: Write): Promise<boolean> {
    const { store, done } = this.database.transaction('projects', 'readwrite')
    const replace = async (): Promise<boolean> => {
      const old = await store.get(work.slot)
      if (old?.visit === work.visit && old.savedAt > work.savedAt) return false
      const foreign = old !== undefined && old.visit !== work.visit && old.savedAt !== basedOn
      if (foreign) await store.put({ ...old, slot: `project=copy-${old.visit}` })
      await store.put(work)
      return foreign
    }
    return (await Promise.all([replace(), done]))[0]
  }

  /** Frees the slot of work that cannot be read, and keeps that work as it is. */
  async setAside(work: StoredWork): Promise<void> {
    const { store, done } = this.database.transaction('projects', 'readwrite')
    const aside = { ...work, slot: `project=unreadable-${Date.now()}`, unreadable: true } as const
    await Promise.all([store.put(aside), store.delete(work.slot), done])
  }

  remove(slot: string): Promise<void> {
    return this.database.delete('projects', slot)
  }
}
