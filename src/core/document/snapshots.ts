import type { Recipe } from './recipe/index.ts'

export const MAX_SNAPSHOTS = 50
export const LONGEST_SNAPSHOT_NAME = 60

/** A recipe as it once was, kept to compare with. */
export interface RecipeSnapshot {
  readonly name: string
  readonly recipe: Recipe
}
