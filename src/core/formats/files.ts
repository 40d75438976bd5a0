import { strFromU8, strToU8 } from 'fflate'
import type { z } from 'zod'
import { jsonFault } from './jsonFault.ts'

/** Contents by path, such as `edits/0.-1.bin`. The contents are never written to. */
export type Files = Readonly<Record<string, Uint8Array>>

export function filesUnder(folder: string, files: Files): Files {
  return Object.fromEntries(Object.entries(files).filter(([name]) => name.startsWith(folder)))
}

export function sizeOf(files: Files): number {
  return Object.values(files).reduce((sum, bytes) => sum + bytes.length, 0)
}

export function sameBytes(a: Uint8Array, b: Uint8Array | undefined): boolean {
  return a === b || (a.length === b?.length && a.every((byte, i) => byte === b[i]))
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((sum, piece) => sum + piece.length, 0))
  pieces.reduce((at, piece) => (whole.set(piece, at), at + piece.length), 0)
  return whole
}

export function showSize(bytes: number): string {
  if (bytes < 999_500) return `${Math.ceil(bytes / 1e3)} kB`
  const [amount, unit] = bytes < 999_500_000 ? [bytes / 1e6, 'MB'] : [bytes / 1e9, 'GB']
  return `${Number(amount.toPrecision(3))} ${unit}`
}

/** Indented for reading, with each list of numbers on one line. */
export function jsonFile(value: unknown): Uint8Array {
  const text = JSON.stringify(value, undefined, 2)
  return strToU8(
    `${text.replace(/\[\n[-+.,\de\s]+\]/g, (list) => list.replace(/\s/g, '').replaceAll(',', ', '))}\n`,
  )
}

/** `subject` begins the error's sentence: a file's name, or "It". */
export function parseJson(subject: string, bytes: Uint8Array | undefined): unknown {
  if (!bytes) throw new Error(`${subject} is missing.`)
  const text = strFromU8(bytes)
  let data: unknown
  try {
    data = JSON.parse(text)
  } catch (error) {
    throw new Error(`${subject} is not valid JSON: ${jsonFault(text) ?? (error as Error).message}.`, {
      cause: error,
    })
  }
  // Bytes that are not UTF-8 have become this mark, and a seed with it would give another world.
  if (text.includes('\ufffd') && !strFromU8(bytes, true).includes('\xef\xbf\xbd'))
    throw new Error(`${subject} is text in an older encoding. Save it as UTF-8.`)
  return data
}

/** One of a project's JSON files, checked. */
export function readJson<Value>(
  name: string,
  bytes: Uint8Array | undefined,
  schema: z.ZodType<Value>,
): Value {
  return checked(name, schema, parseJson(name, bytes))
}

export function checked<Value>(name: string, schema: z.ZodType<Value>, data: unknown): Value {
  const result = schema.safeParse(data)
  if (result.success) return result.data
  const [{ path, message }] = result.error.issues
  throw new Error(
    `${name} has a fault at ${path.join('.') || 'its top level'}: ${message.replace(/\.$/, '')}.`,
  )
}
