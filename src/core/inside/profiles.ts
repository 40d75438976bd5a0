import type { Grid } from '../generate/grid.ts'
import type { Subject } from '../instruments/subject.ts'
import { octaveAlone } from './features.ts'
import { Trials, withRecipe } from './trials.ts'

/** How far each octave lifts or lowers the ground along a line, in blocks. */
export interface Profiles {
  /** One for each in the recipe's list, even if it is switched off. */
  readonly octaves: readonly (readonly number[])[]
  /** Of those that are on. */
  readonly sum: readonly number[]
}

const trials = new Trials()

/** `line` is one row or one column, at a stride of 4 or less. */
export function octaveProfiles({ input }: Subject, line: Grid): Profiles {
  const recipe = { ...input.recipe, terrain: { ...input.recipe.terrain, groundLevel: 0 } }
  const listed = recipe.terrain.octaves
  const octaves = trials.heights(
    listed.map((_, index) => withRecipe(input, octaveAlone(recipe, index))),
    line,
  )
  const heard = octaves.filter((_, index) => listed[index].enabled)
  const sum = Array.from({ length: line.columns * line.rows }, (_, i) =>
    heard.reduce((total, profile) => total + profile[i], 0),
  )
  return { octaves, sum }
}
