import { expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { withChanges } from '../../../src/core/document/edits.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { setParameter } from '../../../src/editor/parameters.ts'
import { createEditorStore } from '../../../src/editor/store.ts'
import { applyTool } from '../../../src/editor/tools/blockTools.ts'
import { createLocalRunner } from '../../../src/engine/runner.ts'
import { steppedEngine, tuned, viewAt } from '../engine/helpers.ts'

/** Level ground whose top block is at y = 5. */
const PLAIN = tuned(createDocument(findPreset('first-steps')!.recipe), ({ terrain }) => {
  terrain.octaves = []
})

async function editor() {
  const store = createEditorStore(PLAIN)
  const { engine, settle } = steppedEngine(PLAIN, 1, createLocalRunner)
  engine.setView(viewAt(0, 0), 'low')
  await settle()
  store.subscribe(({ history }) => engine.setDocument(history.document))
  /** Clicks straight down on the origin. */
  function click(tool: 'place' | 'break', block = 'minecraft:bricks') {
    store.setState({ tool, block })
    const ray = { origin: [0.5, 40, 0.5], direction: [0, -1, 0] } as const
    const aim = { ray, block: engine.reader.pickBlock(ray), ground: undefined, reversed: false }
    applyTool({ store, reader: engine.reader, drop: () => undefined }, tool, aim)
  }
  const column = (...heights: number[]) =>
    heights.map((y) => engine.blockAt(0, y, 0).replace(/^minecraft:|\[.*/g, ''))
  return { store, engine, click, column }
}

test('a block that is placed and broken again leaves no bubble when the water rises', async () => {
  const { store, click, column } = await editor()
  click('place')
  expect(column(5, 6)).toEqual(['grass_block', 'bricks'])
  click('break')
  expect(store.getState().history.document.edits.size).toBe(0)
  setParameter(store, ['water', 'level'], 9)
  expect(column(6)).toEqual(['water'])
})

test('water that was placed by hand can be broken', async () => {
  const { click, column } = await editor()
  click('place', 'minecraft:water')
  expect(column(5, 6)).toEqual(['grass_block', 'water'])
  click('break')
  expect(column(5, 6)).toEqual(['grass_block', 'air'])
})

test('from inside rock, the pointer finds the far wall of a cave and not the rock around it', async () => {
  const { store, engine } = await editor()
  const cave = [5, 6].map((x) => ({ at: [x, -20, 0] as const, state: 'minecraft:air' }))
  store.getState().transact({
    label: 'Dig',
    change: (document) => ({ ...document, edits: withChanges(document.edits, cave) }),
  })
  const pick = (y: number) => engine.reader.pickBlock({ origin: [-20.5, y, 0.5], direction: [1, 0, 0] })?.at
  expect(pick(-19.5)).toEqual([7, -20, 0])
  expect(pick(-18.5)).toBeUndefined()
})

test('a click that changes nothing leaves no undo step', async () => {
  const { store, click } = await editor()
  setParameter(store, ['water', 'level'], 9)
  click('place', 'minecraft:water')
  expect(store.getState().history.past.map(({ label }) => label)).toEqual(['Water level'])
})
