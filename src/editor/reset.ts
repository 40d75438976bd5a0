/** What a setting's Reset button restores. */
import { defaultOf, type ListParam, type Param } from '../core/document/params.ts'
import { PRESETS } from '../core/document/presets.ts'
import type { Recipe } from '../core/document/recipe/index.ts'
import { nameOf, paramAt, RECIPE, sameValue, valueAt, type ParamPath } from './parameters.ts'

/** How many settings differ. A list counts by its length alone, since its items are many and may have moved. */
function differences(param: Param, a: unknown, b: unknown): number {
  if (param.kind === 'list') return Number((a as unknown[]).length !== (b as unknown[]).length)
  if (param.kind !== 'group') return Number(!sameValue(a, b))
  return Object.entries(param.fields).reduce(
    (sum, [name, field]) => sum + differences(field, valueAt(a, [name]), valueAt(b, [name])),
    0,
  )
}

const nearest = new WeakMap<Recipe, Recipe>()

/** A project does not record its preset, so this stands for it: the one that differs in the fewest settings. */
function nearestPreset(recipe: Recipe): Recipe {
  if (!nearest.has(recipe)) {
    const counts = PRESETS.map((preset) => differences(RECIPE, preset.recipe, recipe))
    nearest.set(recipe, PRESETS[counts.indexOf(Math.min(...counts))].recipe)
  }
  return nearest.get(recipe)!
}

/** The value in the world's preset. A list's item follows the one of its name or position, so a desert stays a desert. */
export function resetValueAt(recipe: Recipe, path: ParamPath): unknown {
  const preset = nearestPreset(recipe)
  const position = path.findLastIndex((key) => typeof key === 'number')
  if (position < 0) return valueAt(preset, path)
  const listPath = path.slice(0, position)
  const items = valueAt(preset, listPath) as readonly unknown[]
  const name = nameOf(valueAt(recipe, path.slice(0, position + 1)))
  const original =
    name === undefined
      ? items[path[position] as number]
      : [...items, ...(paramAt(listPath) as ListParam).default].find((item) => nameOf(item) === name)
  return original ? valueAt(original, path.slice(position + 1)) : defaultOf(paramAt(path))
}
