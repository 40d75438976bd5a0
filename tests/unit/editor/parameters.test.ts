import { expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { NO_EDITS, withChanges } from '../../../src/core/document/edits.ts'
import type { ListParam } from '../../../src/core/document/params.ts'
import { findPreset, PRESETS } from '../../../src/core/document/presets.ts'
import { nameOf, newItem, paramAt, setParameter } from '../../../src/editor/parameters.ts'
import { applyPreset, changeSeed } from '../../../src/editor/project.ts'
import { resetValueAt } from '../../../src/editor/reset.ts'
import { createEditorStore, type EditorStore } from '../../../src/editor/store.ts'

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

test.each(PRESETS)('a retuned $name resets to its own settings', (preset) => {
  const { store, history } = editor()
  applyPreset(store, preset)
  changeSeed(store, 'another')
  const changes = [
    [['water', 'level'], 99],
    [['terrain', 'mountains', 'height'], 7],
    [['terrain', 'octaves', 0, 'scale'], 77],
    [['biomes', 'climate', 'temperature'], 0.01],
  ] as const
  for (const [path, value] of changes) expect(setParameter(store, path, value)).toBeUndefined()
  const { water, terrain, biomes } = preset.recipe
  expect(changes.map(([path]) => resetValueAt(history().document.recipe, path))).toEqual([
    water.level,
    terrain.mountains.height,
    terrain.octaves[0].scale,
    biomes.climate.temperature,
  ])
})

test("a biome resets to its preset's version of it", () => {
  const islands = findPreset('archipelago')!.recipe
  const jungle = islands.biomes.list.findIndex(({ name }) => name === 'Jungle')
  expect(resetValueAt(islands, ['biomes', 'list', jungle, 'tree'])).toBe('palm')
})

const viewFrom = (x: number) => ({ position: [x, 99, 0], target: [x, 60, 50] }) as const

test.each<[string, (store: EditorStore) => unknown]>([
  ['a preset', (store) => applyPreset(store, PRESETS[1])],
  ['a seed', (store) => changeSeed(store, 'another')],
])('undoing and redoing %s takes the camera back to where it was in each world', async (_, enter) => {
  const { store } = editor()
  const restAt = (x: number) => store.setState({ viewpoint: viewFrom(x), destination: undefined })
  const { undo, redo } = store.getState()
  restAt(1)
  await enter(store)
  expect(store.getState().destination).toBe('home')
  restAt(2)
  setParameter(store, ['water', 'level'], 99)
  undo()
  expect(store.getState().destination).toBeUndefined()
  undo()
  expect(store.getState().destination).toEqual(viewFrom(1))
  restAt(3)
  redo()
  expect(store.getState().destination).toEqual(viewFrom(2))
  restAt(4)
  redo()
  redo()
  expect(store.getState().destination).toBeUndefined()
})

test('the camera goes home when the world shrinks away from what it looks at, and not before', () => {
  const { store } = editor()
  store.setState({ viewpoint: { position: [300, 120, 300], target: [200, 70, 180] } })
  setParameter(store, ['terrain', 'bounds', 'shape'], 'square')
  setParameter(store, ['terrain', 'bounds', 'size'], 512)
  expect(store.getState().destination).toBeUndefined()
  setParameter(store, ['terrain', 'bounds', 'size'], 192)
  expect(store.getState().destination).toBe('home')
})

test('added biomes get names of their own', () => {
  const list = paramAt(['biomes', 'list']) as ListParam
  const items: unknown[] = []
  for (let i = 0; i < 3; i++) items.push(newItem(list, items))
  expect(new Set(items.map(nameOf)).size).toBe(3)
})

test('each added octave is half as wide and high as the last, down to the narrowest', () => {
  const list = paramAt(['terrain', 'octaves']) as ListParam
  const items = [newItem(list, [])]
  while (items.length < 6) items.push(newItem(list, items))
  expect(items).toEqual(
    [
      [40, 3],
      [20, 1.5],
      [10, 0.8],
      [5, 0.4],
      [3, 0.2],
      [2, 0.1],
    ].map(([scale, amplitude]) => ({ enabled: true, scale, amplitude })),
  )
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
