/** A share link is `#recipe=` and a recipe file, gzipped, in base64. A fragment never reaches a server. */
import { gunzipSync, gzipSync, strToU8 } from 'fflate'
import type { Recipe } from '../../core/document/recipe/index.ts'
import { parseJson } from '../../core/formats/files.ts'
import { MAX_RECIPE_BYTES, readRecipe, writeRecipe } from '../../core/formats/recipe.ts'
import { crc32 } from '../../core/formats/zip.ts'
import { fromBase64, toBase64 } from './base64.ts'

const PREFIX = '#recipe='

export function fragmentOf(recipe: Recipe): string {
  const compact = JSON.stringify(parseJson('The recipe', writeRecipe(recipe)))
  return PREFIX + toBase64(gzipSync(strToU8(compact), { level: 9, mtime: 0 }))
}

export function isShareFragment(fragment: string): boolean {
  return fragment.startsWith(PREFIX)
}

function unpack(text: string): Uint8Array | undefined {
  try {
    // Mail wraps long lines, and a sentence's punctuation sticks to the end of a link.
    const gzip = fromBase64(decodeURIComponent(text).replace(/\s|[^\w-]+$/g, ''))
    const trailer = new DataView(gzip.buffer, gzip.length - 8)
    if (trailer.getUint32(4, true) > MAX_RECIPE_BYTES) return undefined
    const bytes = gunzipSync(gzip)
    return crc32(bytes) === trailer.getUint32(0, true) ? bytes : undefined
  } catch {
    return undefined
  }
}

/** Throws an Error that tells the user what is wrong. */
export function readFragment(fragment: string): Recipe {
  const bytes = unpack(fragment.slice(PREFIX.length))
  if (!bytes)
    throw new Error('It is cut short or damaged. Ask for the whole link, or for the recipe as a file.')
  return readRecipe(bytes)
}
