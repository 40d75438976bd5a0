import { setImmediate } from 'node:timers/promises'
import { expect, test, vi } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import type { Village } from '../../../src/core/generate/villages/village.ts'
import { changeStamps } from '../../../src/editor/build/stamps.ts'
import { setStampUse } from '../../../src/editor/build/stampUse.ts'
import { setParameter } from '../../../src/editor/parameters.ts'
import { createEditorStore } from '../../../src/editor/store.ts'
import { addVillageAt, watchVillages } from '../../../src/editor/villages.ts'
import type { Engine } from '../../../src/engine/engine.ts'
import { house } from '../own/models.ts'

const villageAt = (id: string, x: number) => ({ id, source: [x, 0] }) as unknown as Village

/** An editor whose engine answers only when told to. */
function watched() {
  const answers: ((villages: Village[]) => void)[] = []
  const engine = { villages: () => new Promise((resolve) => answers.push(resolve)) } as unknown as Engine
  const viewpoint = { position: [0, 100, 50], target: [0, 64, 0] } as const
  const store = createEditorStore(createDocument(PRESETS[0].recipe), { engine, viewpoint })
  watchVillages(store)
  const listed = () => store.getState().nearbyVillages?.map(({ id }) => id)
  return { store, answers, listed }
}

test('changes made while the engine is busy lead to one more question, and the list is nearest first', async () => {
  const { store, answers, listed } = watched()
  addVillageAt(store, 10, 0)
  addVillageAt(store, 20, 0)
  await setImmediate()
  expect(answers).toHaveLength(1)
  answers[0]([])
  await vi.waitFor(() => expect(answers).toHaveLength(2))
  answers[1]([villageAt('added-2', 20), villageAt('added-1', 10)])
  await vi.waitFor(() => expect(listed()).toEqual(['added-1', 'added-2']))
  expect(answers).toHaveLength(2)
})

test('a slider drag asks nothing until it ends', async () => {
  const { store, answers, listed } = watched()
  answers[0]([])
  await vi.waitFor(() => expect(listed()).toEqual([]))
  setParameter(store, ['water', 'level'], 70, { gesture: 'drag' })
  await setImmediate()
  expect(answers).toHaveLength(1)
  store.getState().endGesture('drag')
  await setImmediate()
  expect(answers).toHaveLength(2)
})

test('a stamp leads to a new question once villages build it, and not before', async () => {
  const { store, answers, listed } = watched()
  answers[0]([])
  await vi.waitFor(() => expect(listed()).toEqual([]))
  changeStamps(store, 'Import', () => [{ name: 'Hut', clip: house() }])
  await setImmediate()
  expect(answers).toHaveLength(1)
  setStampUse(store, 'Hut', { as: 'building', role: 'home', share: 1 })
  await setImmediate()
  expect(answers).toHaveLength(2)
})

test('no village is added while villages are switched off', () => {
  const { store } = watched()
  setParameter(store, ['villages', 'enabled'], false)
  addVillageAt(store, 0, 0)
  expect(store.getState().history.document.villages).toEqual({})
  expect(store.getState().notices[0].text).toContain('switched off')
})
