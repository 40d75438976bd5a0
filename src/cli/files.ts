/** Reading and writing the files that a command names. Every failure is a sentence that names the file. */
import { createWriteStream, existsSync, rmSync } from 'node:fs'
import { readFile, realpath, rename, stat } from 'node:fs/promises'
import { constants } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import { getSystemErrorMap } from 'node:util'
import { refuseOversized } from '../core/formats/project.ts'
import { MAX_RECIPE_BYTES, readRecipe } from '../core/formats/recipe.ts'
import { plain } from './print.ts'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const

function failure(verb: string, path: string, error: unknown): Error {
  const { errno, message } = error as NodeJS.ErrnoException
  const known = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1]
  return new Error(`Could not ${verb} ${path}${known ? `: ${known}.` : `. ${plain(message)}`}`, {
    cause: error,
  })
}

/** `read` makes sense of the file's bytes, or throws a sentence about "it". */
export async function openFile<Result>(
  path: string,
  read: (bytes: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  try {
    refuseOversized((await stat(path)).size)
    const { buffer, byteOffset, length } = await readFile(path)
    return await read(new Uint8Array(buffer, byteOffset, length))
  } catch (error) {
    throw failure('open', path, error)
  }
}

/** Where a path leads, through any links. One that leads to no file stands for itself. */
function followed(path: string): Promise<string> {
  return realpath(path).catch(() => path)
}

/** Throws if writing `out` would replace one of the files that it is made from, under whatever name. */
export async function refuseOverwriting(
  out: string,
  sources: readonly (string | undefined)[],
): Promise<void> {
  const target = await followed(out)
  for (const source of sources) {
    if (source !== undefined && (await followed(source)) === target)
      throw new Error(`That would replace ${source}, which it is made from. Choose another name.`)
  }
}

/** A list of places is a .json as a recipe is, but a recipe cannot be made again. */
export async function refuseReplacingRecipe(out: string): Promise<void> {
  const earlier = await stat(out).catch(() => undefined)
  if (!earlier?.isFile() || earlier.size > MAX_RECIPE_BYTES) return
  if (await openFile(out, readRecipe).catch(() => undefined))
    throw new Error(`That would replace the recipe ${out}. Choose another name.`)
}

/** Writes beside the file and renames at the end, so a failure or an interruption leaves what was there. */
export async function saveFile(
  path: string,
  content: Iterable<Uint8Array> | AsyncIterable<Uint8Array>,
): Promise<void> {
  const target = await followed(path)
  const draft = join(dirname(target), `.${basename(target).slice(0, 60)}.${process.pid}.part`)
  const discard = (): void => void (existsSync(draft) && rmSync(draft))
  const leave = (signal: (typeof SIGNALS)[number]): never => process.exit(128 + constants.signals[signal])
  process.once('exit', discard)
  for (const signal of SIGNALS) process.once(signal, leave)
  try {
    const earlier = await stat(path).catch(() => undefined)
    if (earlier && !earlier.isFile())
      throw new Error(`It is a ${earlier.isDirectory() ? 'folder' : 'pipe or a device'}.`)
    await pipeline(content, createWriteStream(draft, { flush: true }))
    await rename(draft, target)
  } catch (error) {
    throw failure('write', path, error)
  } finally {
    discard()
    process.off('exit', discard)
    for (const signal of SIGNALS) process.off(signal, leave)
  }
}
