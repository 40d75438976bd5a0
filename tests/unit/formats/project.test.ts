import { inflateRawSync } from 'node:zlib'
import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { editAt, NO_EDITS, withChanges } from '../../../src/core/document/edits.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { addVillage } from '../../../src/core/document/villageChoices.ts'
import { packDocument } from '../../../src/core/formats/document.ts'
import { readingProject, readProject, writeProject, type Project } from '../../../src/core/formats/project.ts'
import { finish } from '../../../src/core/formats/steps.ts'
import { FORMAT, migrate, type Migration } from '../../../src/core/formats/versions.ts'
import { writeZip } from '../../../src/core/formats/zip.ts'
import { anyCover, anyDocument, anySection, editsOf, meaningOf, sectionOf } from './documents.ts'

const { recipe } = PRESETS.at(-1)!
const blank = createDocument(recipe)
const project: Project = {
  name: '湖 "}\n',
  viewpoint: { position: [1.5, 90, -3], target: [0, 64, 0] },
  document: {
    ...blank,
    villages: addVillage({}, -5, 9),
    edits: withChanges(NO_EDITS, [
      { at: [-1, -64, 0], state: 'minecraft:air' },
      { at: [1_000_000, 319, -1_000_000], state: 'somemod:engine[speed=3]' },
    ]),
  },
}
const file = writeProject(project)
const entries = unzipSync(file)
const manifest = JSON.parse(strFromU8(entries['project.json']))
const REGION = 'edits/-1.0.bin'

const meant = ({ files: _, document, ...cover }: Project) => ({ ...cover, document: meaningOf(document) })
const json = (value: unknown) => strToU8(JSON.stringify(value))
const changed = (others: Record<string, Uint8Array>) => zipSync({ ...entries, ...others })
const renamed = (rename: (name: string) => string) =>
  Object.fromEntries(Object.entries(entries).map(([name, bytes]) => [rename(name), bytes]))

/** As docs/projects.md lays one out. */
function region(sections: number, names: string, ...body: number[]) {
  return Uint8Array.of(sections & 255, sections >> 8, names.length, 0, 0, 0, ...strToU8(names), ...body)
}

test('any project comes back exactly, and saves again as the same file', () => {
  fc.assert(
    fc.property(anyDocument, anyCover, (document, cover) => {
      const written = writeProject({ ...cover, document })
      const read = readProject(written)
      expect(meant(read)).toEqual(meant({ ...cover, document }))
      expect(Buffer.compare(writeProject(read), written)).toBe(0)
    }),
    { seed: 1, numRuns: 40 },
  )
})

test('packing only what changed gives the files that packing everything gives', () => {
  const step = fc.record({ add: fc.array(anySection, { maxLength: 2 }), drop: fc.nat(4) })
  fc.assert(
    fc.property(fc.array(step, { minLength: 4, maxLength: 8 }), (steps) => {
      let packed = finish(packDocument(blank))
      for (const { add, drop } of steps) {
        const kept = [...packed.document.edits.values()].filter((_, i) => i !== drop)
        packed = finish(packDocument({ ...blank, edits: editsOf([...kept, ...add]) }, packed))
      }
      const texts = ({ files }: typeof packed) =>
        Object.entries(files).map(([name, bytes]) => name + Buffer.from(bytes).toString('hex'))
      expect(texts(packed).sort()).toEqual(texts(finish(packDocument(packed.document))).sort())
    }),
    { seed: 1, numRuns: 25 },
  )
})

test('the same blocks give the same file, however they were reached', () => {
  const a = { at: [0, 0, 0], state: 'minecraft:sand' } as const
  const b = { at: [0, 1, 0], state: 'minecraft:stone' } as const
  const c = { at: [40, 0, 0], state: 'minecraft:dirt' } as const
  const fileOf = (...changes: Parameters<typeof withChanges>[1][]) =>
    writeProject({
      document: { ...blank, edits: changes.reduce((edits, list) => withChanges(edits, list), NO_EDITS) },
    })
  expect(fileOf([c], [{ ...a, state: 'minecraft:glass' }], [b, a])).toEqual(fileOf([a, b, c]))
})

test('a region that is written from the manual reads as the manual says', () => {
  // Place 148 is z 1, x 2 and the section at y = 0. Then 17 untouched cells, one of sand, two of air, and 4,076 untouched.
  const bytes = region(1, 'minecraft:sand\nminecraft:air', 0x94, 1, 1, 17, 2, 5, 2, 1, 0xec, 0x1f)
  const { edits } = readProject(changed({ [REGION]: bytes })).document
  const column = [0, 1, 2, 3, 4].map((y) => editAt(edits, -64 + 32 + 1, y, 16))
  expect(column).toEqual([undefined, 'minecraft:sand', 'minecraft:air', 'minecraft:air', undefined])
})

test('zlib reads an entry that was deflated over many steps', () => {
  const parts = Array.from(
    { length: 60 },
    (_, i) => new Uint8Array(sectionOf([0, 0, 0], i, 3, 1 + i * i).cells.buffer),
  )
  const content = Buffer.concat([new Uint8Array(70_000), ...parts])
  const archive = finish(writeZip({ a: content }))
  expect(inflateRawSync(archive.subarray(31)).equals(content)).toBe(true)
})

test('migrations run in order, from the format of the file', () => {
  const append =
    (digit: number): Migration =>
    (files) => ({ log: Uint8Array.of(...files.log, digit) })
  const from = (format: number) => [...migrate({ log: new Uint8Array() }, format, [1, 2, 3].map(append)).log]
  expect([1, 3, 4].map(from)).toEqual([[1, 2, 3], [3], []])
  expect(() => from(5)).toThrow('its format is 5, and this one reads up to 4')
})

describe('a project opens after it has been', () => {
  const junk = strToU8('\0\x05\x16\x07')
  const notepad = (name: string) => strToU8(`\uFEFF${strFromU8(entries[name]).replaceAll('\n', '\r\n')}`)
  test.each([
    [
      'zipped by the Finder',
      zipSync({
        'Baie d’été/': new Uint8Array(),
        ...renamed((name) => `Baie d’été/${name}`),
        ...renamed((name) => `__MACOSX/Baie d’été/${name}`),
        'Baie d’été/edits/.DS_Store': junk,
        'Baie d’été/edits/._-1.0.bin': junk,
      }),
    ],
    ['zipped with backslashes', zipSync(renamed((name) => `a/b/${name}`.replaceAll('/', '\\')))],
    ['put in capitals', zipSync(renamed((name) => name.toUpperCase()))],
    ['zipped without compression', zipSync(entries, { level: 0 })],
    ['zipped once more', zipSync({ 'Bay.WORLDWRIGHT': file, '__MACOSX/._Bay.WORLDWRIGHT': junk })],
    ['given a note', changed({ 'notes.txt': junk })],
    [
      'saved by Notepad',
      changed({ 'project.json': notepad('project.json'), 'recipe.json': notepad('recipe.json') }),
    ],
  ])('%s', (_, bytes) => {
    expect(meant(readProject(bytes))).toEqual(meant(project))
  })
})

test('a flipped bit is refused in plain words, or changes nothing', () => {
  const expected = JSON.stringify(meant(readProject(file)))
  let refused = 0
  for (let at = 0; at < file.length; at += 3) {
    let read: Project
    try {
      read = readProject(file.with(at, file[at] ^ (1 << (at % 7))))
    } catch (error) {
      expect((error as Error).message).toMatch(/^It |is missing from it/)
      refused++
      continue
    }
    expect(JSON.stringify(meant(read)) === expected, `byte ${at}`).toBe(true)
  }
  expect(refused).toBeGreaterThan(file.length / 6)
})

describe('a bad file is refused with its reason', () => {
  const { [REGION]: _, ...lacking } = entries
  const withRegion = (...parts: Parameters<typeof region>) => changed({ [REGION]: region(...parts) })
  const locked = Buffer.from(file)
  locked[locked.indexOf('PK\x01\x02') + 8] |= 1

  test.each([
    ['empty', new Uint8Array(), 'It is empty'],
    ['a picture', strToU8('\x89PNG\r\n'), 'not a Worldwright project or recipe'],
    ['another zip', zipSync({ 'level.dat': file }), 'no project.json'],
    [
      "another program's project",
      zipSync({ 'project.json': json({ targets: [] }) }),
      'not a Worldwright project',
    ],
    ['cut short', file.slice(0, -30), 'cut short'],
    ['locked', locked, 'password'],
    [
      'newer',
      changed({ 'project.json': json({ kind: manifest.kind, format: FORMAT + 1, novel: 1 }) }),
      'newer Worldwright',
    ],
    [
      'two projects',
      zipSync({ ...renamed((name) => `a/${name}`), ...renamed((name) => `b/${name}`) }),
      'holds 2 projects',
    ],
    ['the manifest alone', entries['project.json'], 'one part of a project'],
    ['a file missing', zipSync(lacking), `${REGION} is missing`],
    ['no recipe', changed({ 'project.json': json({ ...manifest, files: [] }) }), 'The recipe is missing'],
    [
      'a bad setting',
      changed({ 'recipe.json': json({ water: { level: 'high' } }) }),
      'water.level: expected a whole number',
    ],
    [
      'a bad village',
      changed({ 'villages.json': json({ '0,0': { style: 'glass' } }) }),
      'villages.json has a fault at 0,0.style',
    ],
    ['a bad block', withRegion(1, 'Not a block', 0, 3, 0x80, 32), '"Not a block" is not a block'],
    ['too few cells', withRegion(1, 'stone', 0, 3, 0xff, 31), 'cut short'],
    ['too many cells', withRegion(1, 'stone', 0, 3, 0x81, 32), 'does not fit'],
    ['a block past the palette', withRegion(1, 'stone', 0, 5, 0x80, 32), 'a block that it does not name'],
    ['a section outside its region', withRegion(1, 'stone', 0x80, 3, 3, 0x80, 32), 'outside the world'],
    ['a section twice', withRegion(2, 'stone', 0, 3, 0x80, 32, 0, 3, 0x80, 32), 'out of order'],
    ['a section too many', withRegion(1, 'stone', 0, 3, 0x80, 32, 1, 3, 0x80, 32), 'goes on after'],
  ])('%s', (_, bytes, reason) => {
    expect(() => readProject(bytes)).toThrow(reason)
  })
})

test('a file that would unpack to too much is refused before any of that is unpacked', () => {
  const archive = Buffer.from(zipSync({ ...entries, [REGION]: [new Uint8Array(2_000_000), { level: 0 }] }))
  const header = archive.lastIndexOf(REGION) - 46
  archive.writeUInt16LE(8, header + 10)
  archive.writeUInt32LE(2_000_000_000, header + 24)
  const steps = readingProject(archive)
  steps.next()
  expect(() => steps.next()).toThrow('It holds 2 GB, and the limit is 1 GB.')
})

test('a small file of too many sections is refused before they are made', () => {
  const full = region(384, 'stone')
  const regions = Object.fromEntries(Array.from({ length: 400 }, (_, x) => [`edits/${x}.9.bin`, full]))
  const files = [...manifest.files, ...Object.keys(regions)]
  expect(() => readProject(changed({ ...regions, 'project.json': json({ ...manifest, files }) }))).toThrow(
    /153,602 sections .* limit is 150,000/,
  )
})
