import { isHidden, type GroupParam } from '../../core/document/params.ts'
import type { Recipe } from '../../core/document/recipe/index.ts'
import { nameOf, RECIPE, valueAt, type ParamPath } from '../../editor/parameters.ts'
import { STAGES } from './stages.ts'

/** The fields of one group that match a search. */
export interface Match {
  readonly path: ParamPath
  /** The titles that lead to the group. */
  readonly trail: readonly string[]
  readonly names: readonly string[]
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().split(/[^\p{L}\p{N}]+/u)
}

/** Whether each word of the query begins some word of the texts: "tree" finds trees, but not streets. */
export function mentions(texts: readonly string[], query: string): boolean {
  const words = wordsOf(texts.join(' '))
  return wordsOf(query).every((start) => words.some((word) => word.startsWith(start)))
}

/** Finds the fields that have every word of the query in their label, their hint or a title above them. */
export function findSettings(recipe: Recipe, query: string): Match[] {
  function search(group: GroupParam, path: ParamPath, trail: readonly string[]): Match[] {
    const names: string[] = []
    const deeper = Object.entries(group.fields).flatMap(([name, param]) => {
      if (isHidden(param) || (name === 'heightmap' && recipe.terrain.heightmap.image === '')) return []
      if (param.kind === 'group') return search(param, [...path, name], [...trail, param.label])
      if (param.kind === 'list') {
        return (valueAt(recipe, [...path, name]) as unknown[]).flatMap((item, index) =>
          search(
            param.item,
            [...path, name, index],
            [...trail, nameOf(item) || `${param.item.label} ${index + 1}`],
          ),
        )
      }
      if (mentions([...trail, param.label, param.hint], query)) names.push(name)
      return []
    })
    return names.length > 0 ? [{ path, trail, names }, ...deeper] : deeper
  }

  const matches = STAGES.flatMap((stage) =>
    search(RECIPE.fields[stage] as GroupParam, [stage], [RECIPE.fields[stage].label]),
  )
  // A list repeats its fields once per item, which would bury the world-wide settings.
  const inList = ({ path }: Match): number => Number(path.some((key) => typeof key === 'number'))
  return matches.sort((a, b) => inList(a) - inList(b))
}
