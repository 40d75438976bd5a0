import { produce } from 'immer'
import type { Param } from '../core/document/params.ts'
import { parseRecipe, type Recipe } from '../core/document/recipe/index.ts'
import { nameOf, RECIPE, valueAt } from '../editor/parameters.ts'
import { typedValue } from './values.ts'

/** One `--set path=value`. A list's item is named by its position, from 0, or by its name. */
export function withSetting(recipe: Recipe, setting: string): Recipe {
  const [, path, text] = /^([^=]+)=(.*)$/s.exec(setting) ?? []
  if (!path) throw new Error(`--set takes path=value, as in water.level=70, and not "${setting}".`)
  const keys: (string | number)[] = []
  let param: Param = RECIPE
  for (const key of path
    .trim()
    .replace(/\[(\d+)\]/g, '.$1')
    .split('.')) {
    const items = param.kind === 'list' ? (valueAt(recipe, keys) as unknown[]) : undefined
    const names =
      items?.map((item, i) => nameOf(item) ?? String(i)) ??
      Object.keys(param.kind === 'group' ? param.fields : {})
    const index = items && /^\d+$/.test(key) ? Number(key) : names.indexOf(key)
    if (!(index in names)) {
      const there = names.length > 0 ? ` ${keys.join('.') || 'A recipe'} has ${names.join(', ')}.` : ''
      throw new Error(`There is no setting "${path}".${there}`)
    }
    keys.push(items ? index : key)
    param = param.kind === 'list' ? param.item : (param as typeof RECIPE).fields[key]
  }
  const value = typedValue(param, text)
  const changed = produce(recipe, (draft) => {
    Object.assign(valueAt(draft, keys.slice(0, -1)) as object, { [keys.at(-1)!]: value })
  })
  return parseRecipe(changed)
}
