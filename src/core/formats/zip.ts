/** Zip archives, a little at a time. fflate does the work, but leaves checksums unchecked. */
import { unzipSync, Zip, ZipDeflate, ZipPassThrough } from 'fflate'
import { joinBytes, type Files } from './files.ts'
import type { Steps } from './steps.ts'

const DEFLATED_PER_STEP = 1 << 17
const INFLATED_PER_STEP = 1 << 19
/** Each step of reading goes through the whole directory, so a huge archive takes larger steps. */
const MOST_READING_STEPS = 200
/** The same for every entry, so that the same files give the same archive. */
const ENTRY_DATE = new Date(2000, 0, 1)

const END_SIGNATURE = 0x06054b50
const SEE_ZIP64 = 0xffffffff
const SHADOW = /(^|[/\\])(__macosx[/\\]|\._)/i

export interface ZipEntry {
  readonly name: string
  /** Unpacked. */
  readonly size: number
  readonly checksum: number
}

export function crc32(bytes: Uint8Array): number {
  const entry = new ZipPassThrough('')
  entry.ondata = (): void => undefined
  entry.push(bytes, true)
  return entry.crc >>> 0
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9
}

export function* writeZip(files: Files): Steps<Uint8Array<ArrayBuffer>> {
  const pieces: Uint8Array[] = []
  const zip = new Zip((error, piece) => {
    if (error) throw error
    pieces.push(piece)
  })
  for (const [name, bytes] of Object.entries(files)) {
    const entry = new ZipDeflate(name, { level: 4, mem: 5 })
    entry.mtime = ENTRY_DATE
    zip.add(entry)
    for (let start = 0; start === 0 || start < bytes.length; start += DEFLATED_PER_STEP) {
      const end = start + DEFLATED_PER_STEP
      entry.push(bytes.subarray(start, end), end >= bytes.length)
      yield
    }
  }
  zip.end()
  return joinBytes(pieces)
}

/** Where the central directory starts. */
function directoryOf(view: DataView): number {
  let end = view.byteLength - 22
  while (view.getUint32(end, true) !== END_SIGNATURE) end--
  const start = view.getUint32(end + 16, true)
  return start === SEE_ZIP64 ? view.getUint32(view.getUint32(end - 12, true) + 48, true) : start
}

/** Without the shadows that macOS adds. It unpacks nothing, so it is quick whatever the archive holds. */
export function listZip(archive: Uint8Array): ZipEntry[] {
  const view = new DataView(archive.buffer, archive.byteOffset, archive.length)
  const entries: ZipEntry[] = []
  let refusal: string | undefined
  try {
    let at: number | undefined
    unzipSync(archive, {
      filter({ name, size, originalSize, compression }) {
        const header = (at ??= directoryOf(view))
        const field = (offset: number): number => view.getUint16(header + offset, true)
        if (field(8) & 1) refusal ??= 'It is locked with a password.'
        if (compression !== 0 && compression !== 8)
          refusal ??= 'It was zipped by a method other than Deflate.'
        const checksum = view.getUint32(header + 16, true)
        if (!SHADOW.test(name)) entries.push({ name, size: compression ? originalSize : size, checksum })
        at += 46 + field(28) + field(30) + field(32)
        return false
      },
    })
  } catch {
    refusal = 'It is cut short or damaged.'
  }
  if (refusal) throw new Error(refusal)
  return entries
}

/** The contents of some of `listZip`'s entries, each checked against its checksum. */
export function* readZip(archive: Uint8Array, entries: readonly ZipEntry[]): Steps<Files> {
  const total = entries.reduce((sum, { size }) => sum + size, 0)
  const perStep = Math.max(INFLATED_PER_STEP, total / MOST_READING_STEPS)
  const files: Record<string, Uint8Array> = Object.create(null)
  const damage = (name: string): Error => new Error(`It is damaged in ${name}.`)
  for (let next = 0; next < entries.length;) {
    const batch = new Map<string, ZipEntry>()
    for (let size = 0; size < perStep && next < entries.length; size += entries[next++].size)
      batch.set(entries[next].name, entries[next])
    let reading = ''
    try {
      Object.assign(files, unzipSync(archive, { filter: ({ name }) => batch.has((reading = name)) }))
    } catch {
      throw damage(reading)
    }
    for (const { name, checksum } of batch.values()) if (crc32(files[name]) !== checksum) throw damage(name)
    yield
  }
  return files
}
