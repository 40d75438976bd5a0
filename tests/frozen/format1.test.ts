/**
 * What users stored with the first release. Never change or remake a file in format-1: if a test here fails, the
 * product has broken a user's world. Add a migration, or a new version of the stage beside the old one.
 */
import 'fake-indexeddb/auto'
import { readdirSync, readFileSync } from 'node:fs'
import { openDB } from 'idb'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { readPreferences } from '../../src/app/preferences.ts'
import { createDocument } from '../../src/core/document/document.ts'
import { PRESETS } from '../../src/core/document/presets.ts'
import { readProject } from '../../src/core/formats/project.ts'
import { readRecipe } from '../../src/core/formats/recipe.ts'
import { Keeper } from '../../src/editor/keep/keeper.ts'
import { readFragment } from '../../src/editor/keep/link.ts'
import { Shelf } from '../../src/editor/keep/shelf.ts'
import { createEditorStore } from '../../src/editor/store.ts'
import { localStorageOf } from '../unit/keep/localStorage.ts'
import { hashesOf } from './blocks.ts'

const FOLDER = new URL('format-1/', import.meta.url)
const read = (name) => new Uint8Array(readFileSync(new URL(name, FOLDER)))
const text = (name) => readFileSync(new URL(name, FOLDER), 'utf8')
const EXPECTED = JSON.parse(text('expected.json'))

function expectBlocks(document, { areas, hashes }) {
  expect(hashesOf(document, areas)).toEqual(hashes)
}

it('has figures for every project', () => {
  const projects = readdirSync(FOLDER).filter((name) => name.endsWith('.worldwright'))
  expect(
    Object.keys(EXPECTED)
      .map((id) => `${id}.worldwright`)
      .sort(),
  ).toEqual(projects.sort())
})

describe.each(Object.entries(EXPECTED))('%s', (id, { recipe, project }) => {
  it('the recipe gives the same blocks, and the link the same recipe', () => {
    expectBlocks(createDocument(readRecipe(read(`${id}.json`))), recipe)
    expect(readFragment(text(`${id}.link`).trim())).toEqual(readRecipe(read(`${id}.json`)))
  })

  it('the project opens whole, with the same blocks', () => {
    const { name, viewpoint, document } = readProject(read(`${id}.worldwright`))
    expectBlocks(document, project)
    expect({
      name,
      viewpoint,
      stamps: document.stamps.map(({ name, use }) => [name, use?.as ?? null]),
      ownBlocks: document.ownBlocks.map(({ label, exportsAs, faces }) => [
        label,
        exportsAs,
        faces.side.pixels[4],
      ]),
      snapshots: document.snapshots.map(({ name, recipe }) => [name, recipe.seed]),
    }).toEqual(project.holds)
  })
})

it("a browser's storage opens, with the write that the closing page left", async () => {
  const { entries, files, local, expected } = JSON.parse(text('browser.json'))
  const database = await openDB('worldwright-projects', 1, {
    upgrade(fresh) {
      fresh.createObjectStore('entries', { keyPath: 'id' })
      fresh.createObjectStore('files')
    },
  })
  for (const entry of entries) await database.put('entries', entry)
  for (const [key, bytes] of files)
    await database.put('files', new Uint8Array(Buffer.from(bytes, 'base64')), key)
  database.close()
  vi.stubGlobal('localStorage', localStorageOf(local))

  const store = createEditorStore(createDocument(PRESETS[0].recipe))
  const keeper = new Keeper(store, new Shelf())
  onTestFinished(() => keeper.stop())
  await keeper.start({})
  expect(store.getState().project.name).toBe(expected.name)
  expectBlocks(store.getState().history.document, expected)
  expect(readPreferences()).toMatchObject(expected.preferences)
})
