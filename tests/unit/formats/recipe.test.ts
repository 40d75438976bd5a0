import { gunzipSync, gzipSync } from 'node:zlib'
import fc from 'fast-check'
import { strFromU8, strToU8 } from 'fflate'
import { expect, test } from 'vitest'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { readProject } from '../../../src/core/formats/project.ts'
import { writeRecipe } from '../../../src/core/formats/recipe.ts'
import { FORMAT } from '../../../src/core/formats/versions.ts'
import { fragmentOf, readFragment } from '../../../src/editor/keep/link.ts'
import { anyRecipe } from './documents.ts'

const { recipe } = PRESETS[0]
const text = strFromU8(writeRecipe(recipe))
const read = (json: string) => readProject(strToU8(json)).document.recipe
const linkOf = (json: string) => `#recipe=${gzipSync(json).toString('base64url')}`

test('any recipe comes back from its file and from its link', () => {
  fc.assert(
    fc.property(anyRecipe, (any) => {
      expect(readProject(writeRecipe(any)).document.recipe).toEqual(any)
      expect(readFragment(fragmentOf(any))).toEqual(any)
    }),
    { seed: 1, numRuns: 60 },
  )
})

test.each(PRESETS)('the file and the link of $name hold every setting, so no default matters', (preset) => {
  const whole = { kind: 'worldwright-recipe', format: FORMAT, ...preset.recipe }
  const fragment = fragmentOf(preset.recipe)
  expect(JSON.parse(strFromU8(writeRecipe(preset.recipe)))).toEqual(whole)
  expect(JSON.parse(gunzipSync(Buffer.from(fragment.slice(8), 'base64url')).toString())).toEqual(whole)
  expect(fragment).toMatch(/^#recipe=[\w-]{500,4000}$/)
})

test('a recipe has a setting to a line and a point of a curve to a line, and text stays as it is', () => {
  expect(text).toContain(`\n    "level": ${recipe.water.level},\n`)
  expect(text).toMatch(/\n +\[-?[\d.]+, -?[\d.]+\],\n/)
  const seed = '[\n 1,\n 2\n]'
  expect(readProject(writeRecipe({ ...recipe, seed })).document.recipe.seed).toBe(seed)
})

test('a byte-order mark and CRLF make no difference, and what is left out gets its default', () => {
  expect(read(`\uFEFF\r\n${text.replaceAll('\n', '\r\n')}`)).toEqual(recipe)
  expect(read('{ "water": { "level": 70 } }')).toEqual({ ...recipe, water: { ...recipe.water, level: 70 } })
})

test('a seed that is typed as a number is that text', () => {
  expect(read('{ "seed": -42 }')).toEqual({ ...recipe, seed: '-42' })
})

test.each([
  ['{ "water": { "levle": 70 } }', 'There is no setting "water.levle". Expected one of level, '],
  ['{ "biomes": { "list": [{ "nmae": "a" }] } }', '"biomes.list.0.nmae". Expected one of name, '],
  ['{ "Seed": "a" }', 'There is no setting "Seed".'],
  ['{ "water": { "level": 7000 } }', /water\.level: expected a whole number from -?\d+ to \d+/],
  ['{ "seed": true }', 'seed: expected a text'],
  ['{ "seed": 12345678901234567890 }', 'seed: put so long a number, or a fraction, in double quotes'],
  ['{ "seed": "a",\r\n}', 'not valid JSON: line 2 closes a group that ends in a comma.'],
  ['// Mine\n{}', 'not valid JSON: line 1 has a comment'],
  ['{ "seed": "a"\n\n"water": {} }', 'line 3 lacks a comma'],
  ['{\n"seed": “a” }', 'line 2 has "“a”", where a number or a text in double quotes was expected.'],
  ['{ "water": { "level": NaN } }', 'line 1 has "NaN"'],
  ['{}\n{}', 'line 2 goes on after the end'],
  ['[1, 2]', 'not a Worldwright project or recipe'],
  ['{ "kind": "Deployment" }', 'not a Worldwright recipe'],
  ['{ "format": "one" }', 'format: expected a whole number'],
  [`{ "format": ${FORMAT + 1}, "novel": 1 }`, 'newer Worldwright'],
])('%s is refused with its reason', (json, reason) => {
  expect(() => read(json)).toThrow(reason)
})

test('the order of keys makes no difference, and a recipe that is cut anywhere is said to be', () => {
  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
  expect(writeRecipe(read(JSON.stringify(recipe, backwards)))).toEqual(writeRecipe(recipe))
  for (let end = 1; end < text.length - 2; end += 53)
    expect(() => read(text.slice(0, end)), `${end}`).toThrow('it is cut short')
})

test('a recipe in UTF-16, or a huge one, is refused as that', () => {
  expect(() => readProject(Buffer.from(`\uFEFF${text}`, 'utf16le'))).toThrow('Save it as UTF-8')
  expect(() => read(text.padEnd(3_000_000))).toThrow('It is 3 MB, and a recipe may be 1 MB at most.')
})

test('a recipe in Windows-1252 is refused, since its seed would give another world', () => {
  expect(() => readProject(Buffer.from('{ "seed": "café" }', 'latin1'))).toThrow('Save it as UTF-8')
  expect(read('{ "seed": "café \ufffd" }').seed).toBe('café \ufffd')
})

test('a link survives line breaks and the end of a sentence', () => {
  const fragment = fragmentOf(recipe)
  expect(readFragment(`${fragment.slice(0, 70)}%0D%0A%20${fragment.slice(70)}).`)).toEqual(recipe)
})

test('a link that is cut or altered anywhere is refused', () => {
  const fragment = fragmentOf(recipe)
  for (let at = 30; at < fragment.length - 8; at += 37) {
    const altered = fragment.slice(0, at) + (fragment[at] === 'A' ? 'B' : 'A') + fragment.slice(at + 1)
    for (const bad of [fragment.slice(0, at), altered])
      expect(() => readFragment(bad)).toThrow('cut short or damaged')
  }
  expect(() => readFragment('#recipe=')).toThrow('cut short or damaged')
  expect(() => readFragment(linkOf(`{ "format": ${FORMAT + 1} }`))).toThrow('newer Worldwright')
})
