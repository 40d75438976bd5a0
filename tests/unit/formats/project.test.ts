import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { editAt, NO_EDITS, withChanges } from '../../../src/core/document/edits.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { addVillage, lockVillage, restyleVillage } from '../../../src/core/document/villageChoices.ts'
import { readProject, writeProject, type Project } from '../../../src/core/formats/project.ts'

const { recipe } = PRESETS[0]
const project: Project = {
  document: {
    recipe: { ...recipe, seed: '湖 "}\n 18446744073709551617' },
    villages: lockVillage(
      restyleVillage(addVillage({}, -5, 9), 'added-1', 'snow'),
      { id: '1,-2', source: [7, 8] },
      recipe,
    ),
    edits: withChanges(NO_EDITS, [
      { at: [-1, -64, 0], state: 'minecraft:air' },
      { at: [1_000_000, 319, -1_000_000], state: 'somemod:engine[speed=3]' },
    ]),
  },
  viewpoint: { position: [1.5, 90, -3], target: [0, 64, 0] },
}

const text = writeProject(project)

test('a project comes back as it was saved', () => {
  expect(readProject(text)).toEqual(project)
})

test.each(PRESETS)('the file of $name holds every parameter', ({ recipe }) => {
  const written = writeProject({ document: createDocument(recipe) })
  expect(JSON.parse(written)).toMatchObject({ format: 1, recipe })
  expect(readProject(written).document).toEqual(createDocument(recipe))
})

test('any edits come back, and untouched cells stay untouched', () => {
  const near = fc.integer({ min: -17, max: 17 })
  const state = fc.constantFrom('minecraft:air', 'minecraft:sand', 'minecraft:oak_log[axis=x]', undefined)
  const changes = fc.array(fc.record({ at: fc.tuple(near, near, near), state }), {
    maxLength: 60,
    size: 'max',
  })
  fc.assert(
    fc.property(changes, (list) => {
      const edits = withChanges(NO_EDITS, list)
      const read = readProject(writeProject({ document: { ...project.document, edits } })).document.edits
      for (const {
        at: [x, y, z],
      } of list) {
        for (const dy of [-1, 0, 1]) expect(editAt(read, x, y + dy, z)).toBe(editAt(edits, x, y + dy, z))
      }
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('the same blocks give the same file, however they were reached', () => {
  const a = { at: [0, 0, 0], state: 'minecraft:sand' } as const
  const b = { at: [0, 1, 0], state: 'minecraft:stone' } as const
  const c = { at: [40, 0, 0], state: 'minecraft:dirt' } as const
  const fileOf = (...changes: Parameters<typeof withChanges>[1][]) =>
    writeProject({ document: { ...project.document, edits: changes.reduce(withChanges, NO_EDITS) } })
  expect(fileOf([c], [{ ...a, state: 'minecraft:glass' }], [b, a])).toBe(fileOf([a, b, c]))
})

test('a byte-order mark and CRLF make no difference', () => {
  expect(readProject(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(project)
})

describe('a bad file is refused with its reason', () => {
  const data = JSON.parse(text)
  const [section] = data.edits
  const changed = (fields: object) => JSON.stringify({ ...data, ...fields })
  const withSection = (fields: object) => changed({ edits: [{ ...section, ...fields }] })

  test.each([
    ['empty', '', 'not a Worldwright project'],
    ['other JSON', '[1, 2]', 'not a Worldwright project'],
    ['cut short', text.slice(0, -20), 'cut short'],
    ['newer', changed({ format: 2 }), 'newer Worldwright'],
    ['no recipe', changed({ recipe: undefined }), 'recipe: it is missing'],
    ['no edits', changed({ edits: undefined }), 'edits'],
    ['an unknown part', changed({ masks: [] }), 'masks'],
    [
      'a bad value',
      changed({ recipe: { water: { level: 'high' } } }),
      'recipe.water.level: expected a whole number',
    ],
    ['a bad village', changed({ villages: { '0,0': { style: 'glass' } } }), 'villages.0,0.style'],
    [
      'a bad viewpoint',
      changed({ viewpoint: { position: [1e99, 0, 0], target: [0, 0, 0] } }),
      'viewpoint.position.0',
    ],
    ['a bad block', withSection({ palette: ['Not a block'] }), '"Not a block" is not a block'],
    ['too few cells', withSection({ runs: [4095, 1] }), 'cover 4096 cells'],
    ['a block past the palette', withSection({ runs: [4096, 2] }), 'blocks of the palette'],
    ['a section in the sky', withSection({ section: [0, 20, 0] }), 'inside the world'],
    ['a section twice', changed({ edits: [section, section] }), 'each section once'],
  ])('%s', (_, file, reason) => {
    expect(() => readProject(file)).toThrow(reason)
  })
})
