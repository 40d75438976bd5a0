/** A recipe as JSON: `kind` and `format`, then the settings. It is a file of its own, and a part of a project. */
import { z } from 'zod'
import { parseRecipe, type Recipe } from '../document/recipe/index.ts'
import { checked, jsonFile, parseJson, showSize } from './files.ts'
import { FORMAT, migrate } from './versions.ts'

export const RECIPE_FILE = 'recipe.json'
export const MAX_RECIPE_BYTES = 1_000_000
const KIND = 'worldwright-recipe'
/** The other .json that we write. */
export const PLACES_KIND = 'worldwright-places'

/** A recipe that was typed by hand need have neither. */
const headerSchema = z.looseObject({
  kind: z.string().default(KIND),
  format: z.int({ error: 'expected a whole number' }).positive().default(FORMAT),
})

/** It holds every setting, so that a later change of a default does not alter the world. */
export function writeRecipe(recipe: Recipe): Uint8Array {
  return jsonFile({ kind: KIND, format: FORMAT, ...recipe })
}

/** For a recipe that is of the present format. */
export function decodeRecipe(bytes: Uint8Array | undefined): Recipe {
  const { kind, format, ...settings } = checked('The recipe', headerSchema, parseJson('The recipe', bytes))
  if (typeof settings.seed !== 'number') return parseRecipe(settings)
  // JSON rounds a longer number, and so two seeds would give one world.
  if (Number.isSafeInteger(settings.seed)) return parseRecipe({ ...settings, seed: String(settings.seed) })
  throw new Error('Bad value for seed: put so long a number, or a fraction, in double quotes.')
}

/** Settings that it leaves out get their defaults. Throws an Error that tells the user what is wrong. */
export function readRecipe(bytes: Uint8Array): Recipe {
  if (bytes.length > MAX_RECIPE_BYTES)
    throw new Error(
      `It is ${showSize(bytes.length)}, and a recipe may be ${showSize(MAX_RECIPE_BYTES)} at most.`,
    )
  const { kind, format } = checked('The recipe', headerSchema, parseJson('It', bytes))
  if (kind === 'worldwright-project')
    throw new Error('It is one part of a project. Open the whole zip instead.')
  if (kind === PLACES_KIND) throw new Error('It is an exported list of places, not a recipe.')
  if (kind !== KIND) throw new Error('It is not a Worldwright recipe.')
  return decodeRecipe(migrate({ [RECIPE_FILE]: bytes }, format)[RECIPE_FILE])
}
