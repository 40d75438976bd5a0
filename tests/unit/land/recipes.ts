import fc from 'fast-check'
import type { WorldInput } from '../../../src/core/document/document.ts'
import { defaultOf, describe, type Param } from '../../../src/core/document/params.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { parseRecipe, recipeSchema, type Recipe } from '../../../src/core/document/recipe/index.ts'
import { landStage } from '../../../src/core/generate/land/index.ts'
import { Pipeline } from '../../../src/core/generate/stage.ts'

export const RECIPE = describe(recipeSchema)

/** A preset with some settings changed, each named by its path: `{ 'water.level': 80 }`. */
export function world(preset: string, changes: Record<string, unknown> = {}): WorldInput {
  const recipe = JSON.parse(JSON.stringify(findPreset(preset)!.recipe))
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split('.')
    keys.slice(0, -1).reduce((group, key) => group[key], recipe)[keys.at(-1)!] = value
  }
  return { recipe: parseRecipe(recipe), villages: {} }
}

export function landOf(input: WorldInput) {
  return new Pipeline().get(landStage, input)
}

function between(min: number, max: number): fc.Arbitrary<number> {
  return fc
    .noBias(fc.integer({ min: 0, max: 200 }))
    .map((step) => Math.min(max, min + ((max - min) * step) / 200))
}

function anyValue(param: Param): fc.Arbitrary<unknown> {
  switch (param.kind) {
    case 'group':
      return fc.record(
        Object.fromEntries(Object.entries(param.fields).map(([key, field]) => [key, oftenDefault(field)])),
      )
    case 'list':
      return fc.array(anyValue(param.item), {
        minLength: param.minItems,
        maxLength: Math.min(param.maxItems, 6),
      })
    case 'number':
      return fc
        .oneof(fc.constantFrom(param.min, param.max), between(param.min, param.max))
        .map((value) => (param.integer ? Math.round(value) + 0 : value))
    case 'toggle':
      return fc.boolean()
    case 'text':
      return fc.string({ maxLength: 8 })
    case 'choice':
      return fc.constantFrom(...Object.keys(param.options))
    case 'curve':
      return fc
        .uniqueArray(
          fc.tuple(between(param.input.min, param.input.max), between(param.output.min, param.output.max)),
          { minLength: 2, maxLength: 6, selector: ([input]) => input },
        )
        .map((points) => points.toSorted(([a], [b]) => a - b))
  }
}

/** With every setting random, most worlds would be all sea or all rock. */
function oftenDefault(param: Param): fc.Arbitrary<unknown> {
  return param.kind === 'group' || param.kind === 'text'
    ? anyValue(param)
    : fc.oneof(fc.constant(defaultOf(param)), anyValue(param))
}

export const anyRecipe: fc.Arbitrary<Recipe> = anyValue(RECIPE).map(parseRecipe)

/** Both ends of every slider under a group, as changes for `world`. Lists stand for their first item. */
export function extremes(param: Param, path: string): Record<string, number>[] {
  if (param.kind === 'number') return [{ [path]: param.min }, { [path]: param.max }]
  if (param.kind === 'list') return extremes(param.item, `${path}.0`)
  if (param.kind !== 'group') return []
  return Object.entries(param.fields).flatMap(([key, field]) =>
    extremes(field, path ? `${path}.${key}` : key),
  )
}
