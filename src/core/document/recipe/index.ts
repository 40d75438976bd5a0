import type { z } from 'zod'
import { describe, group, text, type GroupParam } from '../params.ts'
import { biomes } from './biomes.ts'
import { caves } from './caves.ts'
import { terrain } from './terrain.ts'
import { trees } from './trees.ts'
import { view } from './view.ts'
import { villages } from './villages.ts'
import { water } from './water.ts'

export const recipeSchema = group(
  { label: 'Recipe', hint: 'All that a world is generated from.' },
  {
    seed: text({
      label: 'Seed',
      hint: 'Any text. Each gives another world from the same settings.',
      default: 'quill',
      maxLength: 200,
    }),
    terrain,
    water,
    biomes,
    caves,
    trees,
    villages,
    view,
  },
)

export type Recipe = z.output<typeof recipeSchema>

/** The names of the settings in the group at a path. */
function settingsAt(path: readonly string[]): string[] {
  let param = describe(recipeSchema)
  for (const key of path) param = param.kind === 'list' ? param.item : (param as GroupParam).fields[key]
  return Object.keys((param as GroupParam).fields)
}

function explain(issue: z.core.$ZodIssue): string {
  const path = issue.path.map(String)
  if (issue.code === 'unrecognized_keys')
    return `There is no setting "${[...path, issue.keys[0]].join('.')}". Expected one of ${settingsAt(path).join(', ')}.`
  const expected =
    issue.code === 'invalid_type' && issue.expected === 'object'
      ? 'expected a group of settings'
      : issue.message
  return path.length > 0 ? `Bad value for ${path.join('.')}: ${expected}.` : `Bad recipe: ${expected}.`
}

/** Checks a recipe and fills in whatever it leaves out. The error names the first bad setting. */
export function parseRecipe(data: unknown): Recipe {
  const result = recipeSchema.safeParse(data)
  if (!result.success) throw new Error(explain(result.error.issues[0]))
  return result.data
}
