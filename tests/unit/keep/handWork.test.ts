import { expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { NO_EDITS, withChanges } from '../../../src/core/document/edits.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { NO_SHAPING } from '../../../src/core/document/shaping.ts'
import { hasHandWork, leftOut } from '../../../src/editor/keep/handWork.ts'
import { applyPreset } from '../../../src/editor/project.ts'
import { createEditorStore } from '../../../src/editor/store.ts'

const blank = createDocument(PRESETS[0].recipe)
const stamps = [
  { name: 'Hut', clip: { size: [1, 1, 1], palette: ['minecraft:sand'], cells: Uint16Array.of(1) } },
] as const
const masked = (layer: string) => ({
  masks: new Map([[0, { tileX: 0, tileZ: 0, layers: { [layer]: Int16Array.of(1) } }]]),
})
const line = new Map([[1, { width: 3, points: [] }]])

test.each([
  ['sculpted ground', masked('offset')],
  ['sculpted ground', masked('weight')],
  ['painted areas', masked('noBuild')],
  ['1 drawn road', { roads: line }],
  ['1 drawn river', { rivers: line }],
  ['your spawn', { spawn: [0, 0] as const }],
])('%s is hand work, which a recipe leaves out', (words, shaping) => {
  const document = { ...blank, shaping: { ...NO_SHAPING, ...shaping } }
  expect(hasHandWork(document)).toBe(true)
  expect(leftOut(document)).toBe(`Left out: ${words}.`)
})

test('a preset that drops the hand work keeps the stamps', () => {
  const edits = withChanges(
    NO_EDITS,
    [0, 1].map((y) => ({ at: [0, y, 0], state: 'minecraft:air' })),
  )
  const store = createEditorStore({ ...blank, edits, stamps, shaping: { ...NO_SHAPING, spawn: [1, 2] } })
  expect(leftOut(store.getState().history.document)).toBe(
    'Left out: 2 edited blocks, your spawn and 1 stamp.',
  )
  applyPreset(store, PRESETS[1], false)
  const { document } = store.getState().history
  expect(document).toEqual({ ...createDocument(PRESETS[1].recipe), stamps })
  expect(hasHandWork(document)).toBe(false)
  expect(leftOut(blank)).toBeUndefined()
})
