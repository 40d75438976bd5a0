import { expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { NO_EDITS, withChanges } from '../../../src/core/document/edits.ts'
import type { ListParam } from '../../../src/core/document/params.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { nameOf, newItem, paramAt, resetValueAt, setParameter } from '../../../src/editor/parameters.ts'
import { applyPreset, openProject } from '../../../src/editor/project.ts'
import { createEditorStore } from '../../../src/editor/store.ts'

const { recipe } = PRESETS[0]
const edits = withChanges(NO_EDITS, [{ at: [0, 70, 0], state: 'minecraft:bricks' }])

function editor() {
  const store = createEditorStore({ ...createDocument(recipe), edits }, { destination: undefined })
  return { store, history: () => store.getState().history }
}

test('a change shares every branch that it does not touch', () => {
  const { store, history } = editor()
  setParameter(store, ['terrain', 'octaves', 0, 'scale'], 99)
  const after = history().document.recipe
  expect(after.terrain.octaves[0].scale).toBe(99)
  expect(after.terrain.octaves[1]).toBe(recipe.terrain.octaves[1])
  expect(after.biomes).toBe(recipe.biomes)
})

test.each([1e9, 62.5, NaN, Infinity, '62'])('a water level of %s is refused and changes nothing', (level) => {
  const { store, history } = editor()
  const before = history()
  expect(setParameter(store, ['water', 'level'], level)).toMatch(/^Expected a whole number from .* to .*\.$/)
  expect(history()).toBe(before)
})

test('setting the value that is there leaves no undo step', () => {
  const { store, history } = editor()
  setParameter(store, ['water', 'level'], recipe.water.level)
  setParameter(store, ['terrain', 'octaves'], structuredClone(recipe.terrain.octaves))
  expect(history().past).toEqual([])
})

test("a biome's field resets to that biome's own value, wherever it is in the list", () => {
  const list = recipe.biomes.list.toReversed()
  const reversed = { ...recipe, biomes: { ...recipe.biomes, list } }
  const resets = list.map((_, index) => resetValueAt(reversed, ['biomes', 'list', index, 'treeDensity']))
  expect(resets).toEqual(list.map((biome) => biome.treeDensity))
})

test('added biomes get names of their own', () => {
  const list = paramAt(['biomes', 'list']) as ListParam
  const items: unknown[] = []
  for (let i = 0; i < 3; i++) items.push(newItem(list, items))
  expect(new Set(items.map(nameOf)).size).toBe(3)
})

test('a preset is one step that keeps hand edits, unless told not to', () => {
  const { store, history } = editor()
  applyPreset(store, PRESETS[1])
  expect(history().document).toMatchObject({ recipe: PRESETS[1].recipe, edits })
  expect(store.getState().destination).toBe('home')
  applyPreset(store, PRESETS[1], false)
  expect(history().document.edits.size).toBe(0)
  expect(history().past).toHaveLength(2)
})

test('a bad project file loses nothing', async () => {
  const { store, history } = editor()
  const before = history()
  await openProject(store, new File(['hello'], 'notes.txt'))
  expect(history()).toBe(before)
  expect(store.getState().notices).toMatchObject([
    { level: 'error', text: 'Could not open notes.txt. It is not a Worldwright project.' },
  ])
})
