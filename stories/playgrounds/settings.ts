/** A stage's settings as Storybook's args and controls, from the schema. */
import { defaultOf, type Param } from '../../src/core/document/params.ts'
import { parseRecipe, type Recipe } from '../../src/core/document/recipe/index.ts'
import { RECIPE, valueAt, type ParamPath } from '../../src/editor/parameters.ts'
import type { StageName } from '../../src/ui/panels/stages.ts'
import { oneOf, range, type Control } from '../support/controls.ts'

/** A longer list is edited as data. */
const MOST_ITEMS = 8
const DEFAULTS = defaultOf(RECIPE)

interface Setting {
  readonly path: ParamPath
  readonly param: Param
  readonly category: string
}

function settingsIn(param: Param, path: ParamPath, category: string): Setting[] {
  // Its settings do nothing without an image.
  if (path.at(-1) === 'heightmap') return []
  if (param.kind === 'list' && param.maxItems <= MOST_ITEMS)
    return param.default.flatMap((_, i) =>
      settingsIn({ ...param.item, label: `${param.item.label} ${i + 1}` }, [...path, i], category),
    )
  if (param.kind !== 'group') return [{ path, param, category }]
  return Object.entries(param.fields).flatMap(([key, field]) =>
    settingsIn(field, [...path, key], param.label),
  )
}

function settingsOf(stage: StageName): Setting[] {
  return [...settingsIn(RECIPE.fields.seed, ['seed'], ''), ...settingsIn(RECIPE.fields[stage], [stage], '')]
}

/** Storybook keeps no arg with a dot in the page's address. */
const argOf = ({ path }: Setting) => path.join('-')

function controlOf(param: Param): Control {
  switch (param.kind) {
    case 'number':
      return range(...(param.slider ?? ([param.min, param.max] as const)), param.step)
    case 'choice':
      return oneOf(param.options)
    case 'toggle':
      return { control: 'boolean' }
    case 'text':
      return { control: 'text' }
    default:
      return { control: 'object' }
  }
}

export function stageControls(stage: StageName) {
  const args: Record<string, unknown> = {}
  const argTypes: Record<string, Control> = {}
  for (const setting of settingsOf(stage)) {
    const { path, param, category } = setting
    args[argOf(setting)] = valueAt(DEFAULTS, path)
    argTypes[argOf(setting)] = {
      ...controlOf(param),
      name: param.kind === 'number' && param.unit ? `${param.label}, ${param.unit}` : param.label,
      description: `${param.hint} \`${path.join('.')}\``,
      table: { category: category || undefined },
    }
  }
  return { args, argTypes }
}

/** The default recipe with a story's settings. It throws if the schema refuses one. */
export function recipeWith(stage: StageName, args: Readonly<Record<string, unknown>>): Recipe {
  const recipe = structuredClone(DEFAULTS)
  for (const setting of settingsOf(stage)) {
    const parent = valueAt(recipe, setting.path.slice(0, -1)) as Record<string, unknown>
    parent[setting.path.at(-1)!] = args[argOf(setting)]
  }
  return parseRecipe(recipe)
}
