/** The projects that this browser keeps, in IndexedDB, each under the query of the address that opens it. */
import { openDB, type DBSchema, type IDBPDatabase } from 'idb'

/** Names one version of a document: the visit to the page that made it, and how many changes in. */
export interface Revision {
  readonly visit: string
  readonly changes: number
}

export interface StoredWork {
  readonly slot: string
  /** The same text as a project file. */
  readonly text: string
  readonly seed: string
  readonly savedAt: number
  /** None if the world has only been looked at. */
  readonly revision?: Revision
  /** Set aside because it would not open. */
  readonly unreadable?: true
}

export interface Write {
  readonly work: StoredWork
  readonly visit: string
  /** What the visit found in the slot. */
  readonly basedOn?: Revision
}

/** Whether stored work has changes that the writer has never seen. */
function isUnseen({ revision }: StoredWork, { visit, basedOn }: Write): boolean {
  if (!revision || revision.visit === visit) return false
  return revision.visit !== basedOn?.visit || revision.changes !== basedOn.changes
}

function asCopy(work: StoredWork): StoredWork {
  return { ...work, slot: `project=copy-${work.revision?.visit}` }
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

  /**
   * Where two tabs have changed one world, the later version gets the slot and the other becomes a copy.
   * A `late` write is from a page that has closed since. Returns whether a copy was made.
   */
  async write(write: Write, late = false): Promise<boolean> {
    const { work, visit } = write
    const { store, done } = this.database.transaction('projects', 'readwrite')
    const replace = async (): Promise<boolean> => {
      const old = await store.get(work.slot)
      const overtaken = late && old !== undefined && old.savedAt >= work.savedAt
      if (!old || !isUnseen(old, write)) {
        if (!overtaken) await store.put(work)
        return false
      }
      // A tab that has only looked around has nothing to put over another's changes.
      if (work.revision?.visit !== visit) return false
      await store.put(asCopy(overtaken ? work : old))
      if (!overtaken) await store.put(work)
      return true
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
