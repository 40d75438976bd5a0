import { createDocument, type WorldDocument } from '../../../src/core/document/document.ts'
import { presetNamed } from '../../../src/core/document/presets.ts'
import { parseRecipe } from '../../../src/core/document/recipe/index.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { withBlocks } from '../looks/blocks.ts'

export function presetWorld(name: string, changes: Record<string, object> = {}) {
  const { recipe } = presetNamed(name)
  const changed = Object.entries(changes).map(([key, values]) => [key, { ...recipe[key], ...values }])
  return createDocument(parseRecipe({ ...recipe, ...Object.fromEntries(changed) }))
}

export function built(document: WorldDocument, blocks: (readonly [number, number, number, string])[]) {
  return withBlocks(
    document,
    blocks.map(([x, y, z, state]) => [x, y, z, /^\w+:/.test(state) ? state : `minecraft:${state}`]),
  )
}

/** The whole chunks round the village that is nearest the origin. */
export function villageArea(document: WorldDocument, reach = 64) {
  const [village] = new Generator()
    .villages(document, { x0: -768, z0: -768, x1: 768, z1: 768 })
    .filter(({ refusal }) => !refusal)
    .sort((a, b) => Math.hypot(a.centre[0], a.centre[2]) - Math.hypot(b.centre[0], b.centre[2]))
  if (!village) return undefined
  const [x, z] = [village.centre[0] & ~15, village.centre[2] & ~15]
  return { x0: x - reach, z0: z - reach, x1: x + reach, z1: z + reach }
}
