/** How two recipes differ, in the panels' words. */
import type { CurvePoint, GroupParam, ListParam, Param } from '../../core/document/params.ts'
import type { Recipe } from '../../core/document/recipe/index.ts'
import { nameOf, RECIPE, sameValue, valueAt } from '../parameters.ts'

export interface Difference {
  /** The titles that lead to the setting. */
  readonly trail: readonly string[]
  readonly label: string
  readonly unit?: string
  readonly values: readonly [string, string]
}

function inWords(param: Param, value: unknown): string {
  if (param.kind === 'toggle') return value ? 'On' : 'Off'
  if (param.kind === 'choice') return param.options[value as string]
  return value === '' ? 'None' : String(value)
}

/** Each curve by the points that the other lacks. */
function curveChanges(...curves: (readonly CurvePoint[])[]): Difference['values'] {
  const [a, b] = curves.map((curve, side) => {
    const own = curve.filter((point) => !curves[1 - side].some((other) => sameValue(point, other)))
    return own.map((point) => `(${point.join(', ')})`).join(' ') || `${curve.length} points`
  })
  return [a, b]
}

/** Items are matched by name where they have one, and else by position. */
function inList(
  { item, label }: ListParam,
  lists: (readonly unknown[])[],
  trail: readonly string[],
): Difference[] {
  const [a, b] = lists.map((list) => {
    const titled = new Map<string, unknown>()
    list.forEach((entry, i) => {
      const name = nameOf(entry)
      titled.set(name && !titled.has(name) ? name : `${name || item.label} ${i + 1}`, entry)
    })
    return titled
  })
  const found = [...new Set([...a.keys(), ...b.keys()])].flatMap((title): Difference[] =>
    a.has(title) && b.has(title)
      ? inGroup(item, a.get(title), b.get(title), [...trail, title])
      : [
          {
            trail: [...trail, label],
            label: title,
            values: a.has(title) ? ['Present', 'Absent'] : ['Absent', 'Present'],
          },
        ],
  )
  const [first, second] = [a, b].map((titled) =>
    [...titled.keys()].filter((title) => a.has(title) && b.has(title)),
  )
  const moved = first.findIndex((title, i) => title !== second[i])
  if (moved < 0) return found
  const values = [
    `${first[moved]} before ${second[moved]}`,
    `${second[moved]} before ${first[moved]}`,
  ] as const
  return [...found, { trail: [...trail, label], label: 'Order', values }]
}

function inGroup({ fields }: GroupParam, a: unknown, b: unknown, trail: readonly string[]): Difference[] {
  const groups = Object.entries(fields).map(([name, param]): Difference[] => {
    const [first, second] = [valueAt(a, [name]), valueAt(b, [name])]
    if (sameValue(first, second)) return []
    if (param.kind === 'group') return inGroup(param, first, second, [...trail, param.label])
    if (param.kind === 'list') return inList(param, [first, second] as unknown[][], trail)
    const values =
      param.kind === 'curve'
        ? curveChanges(first as CurvePoint[], second as CurvePoint[])
        : ([inWords(param, first), inWords(param, second)] as const)
    return [{ trail, label: param.label, unit: param.kind === 'number' ? param.unit : undefined, values }]
  })
  return groups.flat()
}

export function differences(a: Recipe, b: Recipe): Difference[] {
  return inGroup(RECIPE, a, b, [])
}
