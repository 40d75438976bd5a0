/** A project's snapshots as files: a list of their names, and a recipe file for each. */
import { z } from 'zod'
import { LONGEST_SNAPSHOT_NAME, MAX_SNAPSHOTS, type RecipeSnapshot } from '../document/snapshots.ts'
import { jsonFile, readJson, type Files } from './files.ts'
import { readRecipe, writeRecipe } from './recipe.ts'

const INDEX = 'snapshots/index.json'
const indexSchema = z
  .array(z.strictObject({ name: z.string().max(LONGEST_SNAPSHOT_NAME) }))
  .max(MAX_SNAPSHOTS)

export function packSnapshots(snapshots: readonly RecipeSnapshot[]): Files {
  if (snapshots.length === 0) return {}
  return {
    [INDEX]: jsonFile(snapshots.map(({ name }) => ({ name }))),
    ...Object.fromEntries(snapshots.map(({ recipe }, i) => [`snapshots/${i}.json`, writeRecipe(recipe)])),
  }
}

export function unpackSnapshots(files: Files): readonly RecipeSnapshot[] {
  if (!(INDEX in files)) return []
  return readJson(INDEX, files[INDEX], indexSchema).map(({ name }, i) => {
    const path = `snapshots/${i}.json`
    if (!(path in files)) throw new Error(`${path} is missing.`)
    try {
      return { name, recipe: readRecipe(files[path]) }
    } catch (error) {
      throw new Error(`The snapshot "${name}", in ${path}, is damaged. ${(error as Error).message}`, {
        cause: error,
      })
    }
  })
}
