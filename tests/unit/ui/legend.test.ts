import { expect, test } from 'vitest'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { paintOf } from '../../../src/editor/instruments/scales.ts'
import { legendOf, linesOf } from '../../../src/ui/instruments/map/legend.ts'

const biomes = PRESETS[0].recipe.biomes.list
const textsOf = (paint) => legendOf(paint, biomes).map((group) => group.map(({ text }) => text))

test("a saved map's legend names the layer's colours and every mark but the camera", () => {
  expect(textsOf(undefined)).toEqual([['Spawn', 'Village', 'Road', 'Edits']])
  expect(textsOf(paintOf('villages', biomes))[0]).toEqual([
    'Village suitability, points',
    'No village can start here',
  ])
  expect(textsOf(paintOf('biome', biomes))[0]).toEqual(biomes.map(({ name }) => name))
  expect(textsOf(paintOf('biome', biomes, 'Desert'))[0]).toEqual(['Desert'])
})

test('its entries wrap, and one that is too wide has a line to itself', () => {
  const entries = ['four', 'six ..', 'much too wide', 'a'].map((text) => ({ text }))
  const lines = linesOf(entries, ({ text }) => text.length, 10)
  expect(lines.map((line) => line.map(({ x }) => x))).toEqual([[0, 4], [0], [0]])
})
