/**
 * A page that is closing cannot wait for IndexedDB. So its last write is also left in localStorage, which is
 * immediate, and the next visit moves it to the shelf.
 */
import { sizeOf } from '../../core/formats/files.ts'
import { fromBase64, toBase64 } from './base64.ts'
import type { Shelf, Write } from './shelf.ts'

const PREFIX = 'worldwright.parting.'
/** localStorage holds about five million characters. */
const MOST_BYTES = 3_000_000

function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  map: (from: From) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value)]))
}

/** Returns whether there was room for it. */
export function leavePartingWrite(visit: string, write: Write): boolean {
  if (sizeOf(write.changed) > MOST_BYTES) return false
  const entry = { ...write.entry, thumbnail: undefined }
  try {
    localStorage.setItem(
      PREFIX + visit,
      JSON.stringify({ ...write, entry, changed: mapValues(write.changed, toBase64) }),
    )
    return true
  } catch {
    return false
  }
}

export function dropPartingWrite(visit: string): void {
  try {
    localStorage.removeItem(PREFIX + visit)
  } catch {
    // Without localStorage there is none.
  }
}

/** Returns the name of the copy that it became, if another tab's work was in its way. */
async function shelve(shelf: Shelf, write: Write): Promise<string | undefined> {
  const outcome = await shelf.write(write)
  if (outcome === 'deleted') await shelf.write({ ...write, over: [] })
  if (outcome !== 'changed') return undefined
  const { id, name, revision } = await shelf.copy(write.entry.id)
  await shelf.write({ ...write, entry: { ...write.entry, id }, over: [revision] })
  return name
}

/** A write that fails stays for the next visit. */
export async function shelvePartingWrites(shelf: Shelf): Promise<{ copies: string[]; failure?: unknown }> {
  const copies: string[] = []
  let failure: unknown
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith(PREFIX))) {
    try {
      const text = localStorage.getItem(key)
      if (!text) continue
      const write = JSON.parse(text) as Omit<Write, 'changed'> & { changed: Record<string, string> }
      const copy = await shelve(shelf, { ...write, changed: mapValues(write.changed, fromBase64) })
      if (copy) copies.push(copy)
      localStorage.removeItem(key)
    } catch (error) {
      failure = error
    }
  }
  return { copies, failure }
}
