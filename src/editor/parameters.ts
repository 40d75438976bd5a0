/** Reading and changing one parameter of the recipe, by its path. */
import { produce } from 'immer'
import type { Transaction } from '../core/document/history.ts'
import { defaultOf, describe, type GroupParam, type ListParam, type Param } from '../core/document/params.ts'
import { recipeSchema, type Recipe } from '../core/document/recipe/index.ts'
import { worldBounds } from '../core/generate/land/settings.ts'
import { contains, type Vec3 } from '../core/math/geometry.ts'
import type { EditorStore } from './store.ts'
import { asSentence, numbered } from './words.ts'

/** Field names and list positions, from the top of the recipe: `['terrain', 'octaves', 0, 'scale']`. */
export type ParamPath = readonly (string | number)[]

type Branch = Record<string | number, unknown>

export const RECIPE = describe(recipeSchema) as GroupParam

export function valueAt(root: unknown, path: ParamPath): unknown {
  return path.reduce((branch, key) => (branch as Branch | undefined)?.[key], root)
}

export function paramAt(path: ParamPath): Param {
  return path.reduce<Param>(
    (param, key) => (param.kind === 'list' ? param.item : (param as GroupParam).fields[key]),
    RECIPE,
  )
}

export function sameValue(a: unknown, b: unknown): boolean {
  return a === b || (typeof a === 'object' && JSON.stringify(a) === JSON.stringify(b))
}

export function nameOf(item: unknown): string | undefined {
  const name = valueAt(item, ['name'])
  return typeof name === 'string' ? name : undefined
}

/** An item to add to a list, under a name that no other item has. */
export function newItem({ item, following }: ListParam, items: readonly unknown[]): unknown {
  const last = items.at(-1) as never
  const values = { ...(defaultOf(item) as Branch), ...(items.length > 0 && following?.(last)) }
  const stem = nameOf(values)
  return stem === undefined ? values : { ...values, name: numbered(stem, items.map(nameOf)) }
}

function reaches({ terrain }: Recipe, [x, , z]: Vec3): boolean {
  const bounds = worldBounds(terrain.bounds)
  return !bounds || contains(bounds, x, z)
}

/** Sets one parameter. If the value is refused, nothing changes and the reason is returned. */
export function setParameter(
  store: EditorStore,
  path: ParamPath,
  value: unknown,
  { label = paramAt(path).label, gesture }: Partial<Omit<Transaction, 'change'>> = {},
): string | undefined {
  const before = store.getState().history.document.recipe
  if (sameValue(valueAt(before, path), value)) return undefined
  // The parsed copy is only a check: the draft shares every branch that did not change.
  const recipe = produce(before, (draft) => {
    const parent = valueAt(draft, path.slice(0, -1)) as Branch
    parent[path[path.length - 1]] = value
  })
  const { error } = recipeSchema.safeParse(recipe)
  if (error) return asSentence(error.issues[0].message)
  store.getState().transact({ label, gesture, change: (document) => ({ ...document, recipe }) })
  // A world that has shrunk away from the camera would leave it looking at the sky.
  const target = store.getState().viewpoint?.target
  if (target && reaches(before, target) && !reaches(recipe, target)) store.setState({ destination: 'home' })
  return undefined
}
