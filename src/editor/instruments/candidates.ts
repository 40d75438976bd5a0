/** The worlds that the seed browser offers. The same recipe always gets the same ones. */
import { produce } from 'immer'
import type { NumberParam } from '../../core/document/params.ts'
import type { Recipe } from '../../core/document/recipe/index.ts'
import { createRandom, featureSeed } from '../../core/math/hash.ts'
import { clamp } from '../../core/math/scalar.ts'
import { paramAt, valueAt } from '../parameters.ts'

/** The settings that show on a map, and the most that a variation moves each, in steps of its slider. */
const VARIED: Readonly<Record<string, number>> = {
  'water.level': 6,
  'water.rivers.density': 25,
  'water.rivers.lakes': 25,
  'terrain.continents.landShare': 12,
  'terrain.continents.coastRoughness': 25,
  'terrain.continents.warp': 20,
  'terrain.mountains.height': 50,
  'terrain.mountains.coverage': 18,
  'terrain.hills.height': 25,
  'terrain.plateaus.coverage': 20,
  'biomes.climate.temperature': 12,
  'biomes.climate.humidity': 14,
  'biomes.climate.variety': 20,
  'trees.density': 30,
  'villages.frequency': 25,
}
const MOVED_AT_ONCE = 4

export function otherSeed(seed: string, index: number): string {
  return (featureSeed(seed, `other seed ${index}`) >>> 0).toString(36)
}

/** Whether a setting lies in a part of the recipe that is switched off. */
function isOff(recipe: Recipe, path: readonly string[]): boolean {
  return path.some((_, depth) => valueAt(recipe, [...path.slice(0, depth), 'enabled']) === false)
}

/** The same seed, with a few settings moved a little. */
export function variation(recipe: Recipe, index: number): Recipe {
  const random = createRandom(featureSeed(recipe.seed, `variation ${index}`))
  const paths = Object.keys(VARIED).filter((path) => !isOff(recipe, path.split('.')))
  return produce(recipe, (draft) => {
    for (let moved = 0; moved < MOVED_AT_ONCE; moved++) {
      const [name] = paths.splice(Math.floor(random() * paths.length), 1)
      const path = name.split('.')
      const { min, max, step } = paramAt(path) as NumberParam
      const value = valueAt(recipe, path) as number
      const change = Math.round(VARIED[name] * (0.4 + 0.6 * random())) * step
      const rises = value + change <= max && (value - change < min || random() < 0.5)
      const parent = valueAt(draft, path.slice(0, -1)) as Record<string, number>
      parent[path[path.length - 1]] = clamp(Number((value + (rises ? change : -change)).toFixed(6)), min, max)
    }
  })
}
