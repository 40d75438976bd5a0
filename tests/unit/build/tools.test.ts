import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { copyClip, orientClip } from '../../../src/core/edit/clips.ts'
import { readStamps } from '../../../src/core/formats/models/stamps.ts'
import { readProject, writeProject } from '../../../src/core/formats/project.ts'
import { swung } from '../../../src/core/walk/hinges.ts'
import { forEachCell, spanning, type Cuboid } from '../../../src/core/math/cuboid.ts'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import * as selection from '../../../src/editor/build/selection.ts'
import { carry, carrySelection, renameStamp, saveStamp } from '../../../src/editor/build/stamps.ts'
import { setBuild, type BuildSettings } from '../../../src/editor/build/state.ts'
import { watchTide } from '../../../src/editor/build/tide.ts'
import { addStamps } from '../../../src/editor/imports/models.ts'
import { setParameter } from '../../../src/editor/parameters.ts'
import { createEditorStore } from '../../../src/editor/store.ts'
import { draftOf } from '../../../src/editor/tools/editBlocks.ts'
import { TOOL_FACTORIES, type ToolName } from '../../../src/editor/tools/index.ts'
import type { ToolContext } from '../../../src/editor/tools/tool.ts'
import { createLocalRunner } from '../../../src/engine/runner.ts'
import { steppedEngine, tuned, viewAt } from '../engine/helpers.ts'
import { sponge } from '../models/files.ts'

const HILLS = createDocument(findPreset('first-steps')!.recipe)
/** Level ground whose top block is at y = 5. */
const PLAIN = tuned(HILLS, ({ terrain }) => void (terrain.octaves = []))
const AROUND = spanning([-40, -10, -40], [40, 50, 40])

type Spot = readonly [x: number, z: number]

async function editor(document = PLAIN) {
  const store = createEditorStore(document, { block: 'minecraft:bricks' })
  const { engine, settle } = steppedEngine(document, 1, createLocalRunner)
  engine.setView(viewAt(0, 0), 'low')
  await settle()
  engine.setView(undefined, 'low')
  const { reader } = engine
  const context = { store, reader, drop: () => undefined, swing: () => undefined } as ToolContext
  store.setState({ toolContext: context })
  store.subscribe(({ history }, before) => history !== before.history && engine.setDocument(history.document))

  function aimAt([x, z]: Spot, reversed = false) {
    const ray = { origin: [x + 0.5, 100, z + 0.5], direction: [0, -1, 0] } as const
    return { ray, reversed, block: reader.pickBlock(ray), ground: undefined }
  }
  /** Presses from above at the first spot and drags over the others. Returns the tool and its last aim. */
  function hold(name: ToolName, settings: Partial<BuildSettings>, spots: Spot[], reversed = false) {
    store.setState({ tool: name })
    setBuild(store, settings)
    const tool = TOOL_FACTORIES[name](context)
    tool.press?.(aimAt(spots[0], reversed))
    for (const spot of spots.slice(1)) tool.drag?.(aimAt(spot, reversed))
    return { tool, aim: aimAt(spots.at(-1)!, reversed) }
  }
  function use(...how: Parameters<typeof hold>) {
    const { tool, aim } = hold(...how)
    tool.release?.(aim)
  }
  function count(name: string, box: Cuboid = AROUND) {
    const draft = draftOf(context)
    let found = 0
    forEachCell(box, (x, y, z) => (found += Number(draft.infoAt([x, y, z]).name === `minecraft:${name}`)))
    return found
  }
  return {
    store,
    context,
    aimAt,
    hold,
    use,
    count,
    at: (...place: Vec3) => draftOf(context).infoAt(place),
    select: (a: Vec3, b: Vec3) => store.setState({ selection: spanning(a, b) }),
    steps: () => store.getState().history.past.map(({ label }) => label),
    blocks() {
      const { palette, cells } = copyClip(draftOf(context), AROUND)
      return { palette, cells: createHash('sha1').update(cells).digest('hex') }
    },
  }
}

describe('shapes and brushes', () => {
  it.each([
    ['shape', { shape: 'box', height: 3 }, 5 * 4 * 3],
    ['shape', { shape: 'box', height: 3, hollow: true }, 5 * 4 * 3 - 3 * 2],
    ['shape', { shape: 'wall', height: 3 }, 8 * 3],
    ['shape', { shape: 'line' }, 5],
  ] as const)('%s %o lays the blocks that it showed, as one step', async (name, settings, blocks) => {
    const { hold, count, steps, at } = await editor()
    const { tool, aim } = hold(name, settings, [
      [-2, -1],
      [2, 2],
    ])
    const ghost = tool.preview!(aim).find((mark) => mark.kind === 'ghost')!
    expect([count('bricks'), ghost.clip.cells.filter(Boolean).length, ghost.low]).toEqual([
      0,
      blocks,
      [-2, 6, -1],
    ])
    tool.release!(aim)
    expect([count('bricks'), steps().length, at(2, 6, 2).name]).toEqual([blocks, 1, 'minecraft:bricks'])
  })

  it('lays logs along a line, joins a fence that runs aslant, and stands a wall on the bottom of a pit', async () => {
    const { store, use, at, count } = await editor()
    store.setState({ block: 'minecraft:oak_log' })
    use('shape', { shape: 'line' }, [
      [0, -9],
      [0, -4],
    ])
    expect(at(0, 6, -6).properties.axis).toBe('z')
    store.setState({ block: 'minecraft:oak_fence' })
    use('shape', { shape: 'line' }, [
      [0, 0],
      [3, 3],
    ])
    expect([count('oak_fence'), at(1, 6, 1).properties]).toEqual([
      7,
      { north: 'true', east: 'true', south: 'false', west: 'false' },
    ])
    store.setState({ block: 'minecraft:bricks' })
    use(
      'shape',
      { shape: 'box', height: 2 },
      [
        [12, 9],
        [13, 11],
      ],
      true,
    )
    use('shape', { shape: 'wall', height: 1 }, [
      [10, 10],
      [15, 10],
    ])
    expect(count('bricks')).toBe(6 + 2 * 2)
  })

  it.each([
    ['cube', 125],
    ['cylinder', 21 * 5],
    ['sphere', 57],
  ] as const)('a %s brush five wide erases its own shape', async (brushShape, cells) => {
    const { use, select, store, count } = await editor()
    select([-8, 6, -8], [8, 20, 8])
    selection.fillSelection(store)
    const before = count('bricks')
    use('brush', { brushShape, brushMode: 'erase' }, [[0, 0]])
    const middle = { cube: 25, cylinder: 21, sphere: 21 }[brushShape]
    expect(before - count('bricks')).toBe((cells + middle) / 2)
  })

  it('makes a stroke one step that does not climb itself, and Escape takes it back with the redo kept', async () => {
    const { store, use, hold, count, steps } = await editor()
    use('brush', { brushShape: 'cube', brushWidth: 3 }, [
      [0, 0],
      [1, 0],
      [2, 0],
      [10, 0],
    ])
    expect([count('bricks'), steps()]).toEqual([13 * 3 * 2, ['Brush on']])
    store.getState().undo()
    const { history } = store.getState()
    expect(
      hold('brush', {}, [
        [0, 0],
        [4, 4],
      ]).tool.cancel!(),
    ).toBe(true)
    expect(store.getState().history).toEqual(history)
  })

  it('lays a mix by its weights, and only over what the filter names', async () => {
    const { store, select, count } = await editor()
    const mix = [
      { state: 'minecraft:bricks', weight: 3 },
      { state: 'minecraft:andesite', weight: 1 },
    ]
    setBuild(store, { mix, only: ['minecraft:grass_block'] })
    select([-20, 3, -20], [19, 9, 19])
    selection.fillSelection(store)
    const box = store.getState().selection
    expect(count('bricks', box) + count('andesite', box)).toBe(1600)
    expect(count('bricks', box) / 1600).toBeCloseTo(0.75, 1)
  })

  it('floods a surface to its reach, and pours no higher than the click', async () => {
    const { use, count, store } = await editor()
    use('fill', { flood: 'surface', reach: 2 }, [[20, 20]])
    expect(count('bricks')).toBe(21)
    use(
      'shape',
      { shape: 'box', height: 2 },
      [
        [0, 0],
        [2, 3],
      ],
      true,
    )
    store.setState({ block: 'minecraft:gold_block' })
    use('fill', { flood: 'pour', reach: 20 }, [[1, 1]])
    expect(count('gold_block')).toBe(12)
  })
})

describe('the selection', () => {
  it('is filled, hollowed, replaced, deleted and reverted', async () => {
    const { store, select, count, steps, at } = await editor()
    select([0, 5, 0], [4, 9, 4])
    selection.fillSelection(store)
    selection.hollowSelection(store)
    expect(count('bricks')).toBe(125 - 27)
    store.setState({ block: 'minecraft:glass' })
    selection.replaceInSelection(store)
    expect([count('bricks'), count('glass')]).toEqual([0, 98])
    selection.deleteSelection(store)
    expect(at(2, 5, 2).type.label).toBe('Air')
    selection.revertSelection(store)
    expect([steps().length, store.getState().history.document.edits.size]).toEqual([5, 0])
  })

  it('keeps the way that stairs face when they are repainted', async () => {
    const { store, select, at } = await editor()
    select([0, 6, 0], [0, 6, 0])
    store.setState({ block: 'minecraft:oak_stairs[facing=west,half=top]' })
    selection.fillSelection(store)
    store.setState({ block: 'minecraft:brick_stairs' })
    selection.replaceInSelection(store)
    expect(at(0, 6, 0)).toMatchObject({
      name: 'minecraft:brick_stairs',
      properties: { facing: 'west', half: 'top' },
    })
  })

  it('comes back whole after four turns, and moves in one step', async () => {
    const { store, select, use, blocks, at, steps } = await editor()
    for (const [x, block] of ['oak_door', 'red_bed', 'oak_stairs', 'oak_fence', 'oak_fence'].entries()) {
      store.setState({ block: `minecraft:${block}` })
      use('place', {}, [[x, 1]])
    }
    select([0, 6, 0], [4, 7, 3])
    const before = blocks()
    selection.orient(store, 1, false)
    expect(blocks()).not.toEqual(before)
    for (let turn = 0; turn < 3; turn++) selection.orient(store, 1, false)
    expect(blocks()).toEqual(before)

    carrySelection(store)
    use('stamp', {}, [[22, 22]])
    expect([at(0, 7, 1).type.label, at(20, 7, 21).type.label, steps().at(-1)]).toEqual([
      'Air',
      'Oak door',
      'Move',
    ])
    expect(store.getState()).toMatchObject({ tool: 'select', selection: { low: [20, 6, 20] } })
  })

  it('goes back and forth with its blocks when a move is undone and redone', async () => {
    const { store, select, use } = await editor()
    const { undo, redo } = store.getState()
    select([0, 6, 0], [4, 7, 1])
    selection.fillSelection(store)
    const boxes = [store.getState().selection]
    for (const move of [
      () => selection.shiftSelection(store, [1, 0, 0]),
      () => selection.orient(store, 1, false),
      () => (carrySelection(store), use('stamp', {}, [[22, 22]])),
    ]) {
      move()
      boxes.push(store.getState().selection)
    }
    setParameter(store, ['water', 'level'], 1)
    const seen = [undo, undo, undo, undo, undo, redo, redo, redo, redo].map((step) => {
      step()
      return store.getState().selection
    })
    expect(seen).toEqual([3, 2, 1, 0, 0, 0, 1, 2, 3].map((i) => boxes[i]))
  })

  it('holds no edit after a revert, though water stands beside it', async () => {
    const { store, select, at } = await editor()
    store.setState({ block: 'minecraft:water' })
    select([0, 6, 0], [3, 6, 0])
    selection.fillSelection(store)
    select([2, 6, 0], [3, 6, 0])
    selection.revertSelection(store)
    expect([1, 2, 3].map((x) => at(x, 6, 0).type.label)).toEqual(['Water', 'Air', 'Air'])
  })

  it('becomes a stamp that sinks the ground that was copied with it', async () => {
    const { store, select, use, at } = await editor()
    use('place', {}, [[1, 1]])
    select([0, 4, 0], [2, 6, 2])
    saveStamp(store)
    const stamps = () => store.getState().history.document.stamps
    renameStamp(store, stamps()[0], ' <b>Post</b> ')
    renameStamp(store, stamps()[0], '')
    use('stamp', {}, [[-9, -9]])
    expect([stamps()[0].name, at(-9, 6, -9).type.label, at(-8, 6, -9).type.label]).toEqual([
      '<b>Post</b>',
      'Bricks',
      'Air',
    ])
  })

  it.each([
    [[255, 70, 255], '4,259,840 blocks'],
    [[512, 6, 0], '513 blocks long'],
  ] as const)('is refused when it reaches to %o, before any block is read', async (corner, reason) => {
    const { store, select, steps, context } = await editor()
    context.reader.chunkAt = () => expect.unreachable()
    select([0, 6, 0], corner)
    for (const run of [selection.fillSelection, selection.copySelection, saveStamp]) {
      store.setState({ notices: [] })
      run(store)
      expect([steps(), store.getState().notices[0].text]).toEqual([[], expect.stringContaining(reason)])
    }
  })

  it('cannot be changed while the hand work is hidden', async () => {
    const { store, select, steps } = await editor()
    store.setState({ hideEdits: true })
    select([0, 6, 0], [1, 6, 1])
    selection.fillSelection(store)
    expect([steps(), store.getState().notices[0].offer?.label]).toEqual([[], 'Show it'])
  })

  it('copies only what is shown, lifts nothing hidden, and shows the work that is undone', async () => {
    const { store, select } = await editor()
    select([0, 8, 0], [1, 8, 1])
    selection.fillSelection(store)
    setParameter(store, ['water', 'level'], 1)
    store.setState({ hideEdits: true })
    carrySelection(store)
    expect([selection.selectedClip(store)!.palette, store.getState().carried]).toEqual([[], undefined])
    const hidden = [1, 2].map(() => (store.getState().undo(), store.getState().hideEdits))
    expect(hidden).toEqual([true, false])
  })
})

it('a harbour follows the sea up and down in the step of the slider, and a pool that is shut off does not', async () => {
  const bay = tuned(HILLS, ({ water }) => void (water.level = 5))
  const { store, select, at, steps, blocks } = await editor(bay)
  watchTide(store)
  const shore = Array.from({ length: 900 }, (_, i): Spot => [(i % 30) - 15, Math.floor(i / 30) - 15])
  const [x, z] = shore.find(
    ([x, z]) => at(x, 2, z).type.label === 'Water' && at(x + 6, 6, z).type.label !== 'Air',
  )!
  select([x, 0, z], [x + 6, 12, z])
  selection.deleteSelection(store)
  select([30, -3, 30], [32, 4, 32])
  selection.fillSelection(store)
  store.setState({ block: 'minecraft:water' })
  select([31, 3, 31], [31, 3, 31])
  selection.fillSelection(store)
  const before = blocks()
  async function depthAt(level: number) {
    setParameter(store, ['water', 'level'], level)
    await Promise.resolve()
    return Array.from({ length: 12 }, (_, y) => at(x + 6, y, z).type.label).filter(
      (label) => label === 'Water',
    ).length
  }
  expect([await depthAt(7), await depthAt(3), at(31, 3, 31).type.label]).toEqual([7, 3, 'Water'])
  expect(steps().slice(3)).toEqual(['Water level', 'Water level'])
  store.getState().undo()
  store.getState().undo()
  await Promise.resolve()
  expect(blocks()).toEqual(before)
})

it('any 200 operations, all undone, restore the exact world, and redone the edited one', async () => {
  const near = fc.integer({ min: -24, max: 24 })
  const spot = fc.tuple(near, near)
  const block = fc.constantFrom(
    'bricks',
    'sand',
    'water',
    'air',
    'oak_door',
    'oak_fence',
    'oak_stairs',
    'torch',
    'tall_grass',
    'red_bed',
  )
  const settings = fc.record({
    shape: fc.constantFrom('line', 'wall', 'box'),
    hollow: fc.boolean(),
    brushMode: fc.constantFrom('add', 'erase', 'paint'),
    brushWidth: fc.integer({ min: 1, max: 7 }),
    flood: fc.constantFrom('surface', 'connected', 'pour'),
    reach: fc.integer({ min: 1, max: 5 }),
    pasteAir: fc.boolean(),
  })
  const operations = fc.array(fc.tuple(fc.nat(17), block, settings, spot, spot, fc.boolean()), {
    minLength: 200,
    maxLength: 200,
  })
  const tools = ['place', 'break', 'shape', 'brush', 'fill', 'stamp'] as const
  await fc.assert(
    fc.asyncProperty(operations, async (list) => {
      const { store, use, select, blocks, steps } = await editor(HILLS)
      const before = blocks()
      for (const [kind, name, chosen, [x, z], to, reversed] of list) {
        store.setState({ block: `minecraft:${name}`, tool: 'select' })
        setBuild(store, chosen)
        select([x, 2, z], [x + (to[0] >> 2), 9, z + (to[1] >> 2)])
        const others = [
          selection.fillSelection,
          selection.replaceInSelection,
          selection.hollowSelection,
          selection.deleteSelection,
          selection.revertSelection,
          selection.cutSelection,
          saveStamp,
          carrySelection,
          () => carry(store, 'Paste', selection.selectedClip(store)!),
          () => selection.orient(store, to[0] & 3, reversed),
          () => selection.shiftSelection(store, [1, Number(reversed), 0]),
          () => setParameter(store, ['water', 'level'], 2 + (x & 3)),
        ]
        if (kind < tools.length)
          use(
            tools[kind],
            {},
            [
              [x, z],
              [x + (to[0] >> 1), z + (to[1] >> 1)],
            ],
            reversed,
          )
        else others[kind - tools.length](store)
      }
      const [after, count] = [blocks(), steps().length]
      expect(count).toBeGreaterThan(100)
      for (let step = 0; step < count; step++) store.getState().undo()
      expect(store.getState().history.document).toBe(HILLS)
      expect(blocks()).toEqual(before)
      for (let step = 0; step < count; step++) store.getState().redo()
      expect(blocks()).toEqual(after)
    }),
    { seed: 1, numRuns: 3, endOnFailure: true },
  )
})

describe('a model from a file', () => {
  const SIGN = `{front_text:{messages:['"城 🏰"','"a\\\\nb"','""','""']}}`
  /** Its lower layer is air, so nothing in it is held up. */
  const LOOSE = [
    'sand',
    'poppy',
    'oak_door[half=upper]',
    'oak_fence[east=true]',
    'oak_sign[rotation=0]',
    'works:safe_door[open=false]',
  ]
  const imported = async () => {
    const more = `{DataVersion:3955,Metadata:{WEOffsetX:2,WEOffsetY:3,WEOffsetZ:-4},
      BlockEntities:[{Id:"minecraft:sign",Pos:[I;4,1,0],${SIGN.slice(1)},{Id:"works:safe",Pos:[I;5,1,0],Code:7}]}`
    return readStamps('Ledge.SCHEM', await sponge([6, 2, 1], [...Array(6).fill('air'), ...LOOSE], more))
  }

  it('is taken in hand, and keeps every block and its data when turned, placed, opened and saved', async () => {
    const { store, use, at, steps } = await editor()
    addStamps(store, 'Ledge.SCHEM', await imported())
    expect(store.getState().notices[0].text).toMatch(
      /^"Ledge" is a stamp of 6 × 2 × 1 blocks. .*stand-ins.*oak_sign/,
    )
    selection.orient(store, 1, false)
    use('stamp', {}, [[0, 0]])
    const placed = LOOSE.map((_, i) => at(0, 7, i - 3))
    expect(placed.map(({ name }) => name.replace('minecraft:', ''))).toEqual(
      LOOSE.map((text) => text.split('[')[0]),
    )
    expect(placed[3].properties.south).toBe('true')
    expect(placed[4].text).toBe(`minecraft:oak_sign[rotation=4]${SIGN}`)
    expect(swung(placed[5], true, [0, 0, 1])).toBe('works:safe_door[open=true]{id:"works:safe",Code:7}')
    expect(steps()).toEqual(['Import Ledge', 'Place Ledge'])
    const { document } = store.getState().history
    const { stamps, edits } = readProject(writeProject({ document })).document
    expect({ stamps, edits }).toEqual({ stamps: document.stamps, edits: document.edits })
  })

  it('can be held by its offset, which turns with it', async () => {
    const { store, use, at } = await editor()
    addStamps(store, 'Ledge.schem', await imported())
    use('stamp', { useOffset: true }, [[0, 0]])
    selection.orient(store, 1, false)
    use('stamp', { useOffset: true }, [[0, 0]])
    expect([at(2, 10, -4).name, at(4, 10, 2).name]).toEqual(['minecraft:sand', 'minecraft:sand'])
    const { source } = store.getState().carried!
    expect(orientClip(source, 0, true).offset).toEqual([-7, 3, -4])
  })

  it('gets a name that is free, and is refused whole if its states would not fit', async () => {
    const { store, context } = await editor()
    const model = await imported()
    for (let i = 0; i < 2; i++) addStamps(store, 'Ledge.schem', model)
    const palette = Array.from({ length: 30_000 }, (_, i) => `minecraft:chest{Lock:"${i}"}`)
    const stamps = [{ name: 'Vault', clip: { ...model.stamps[0].clip, palette } }]
    const { size } = context.reader.registry
    expect(() => addStamps(store, 'Vault.schem', { ...model, stamps })).toThrow(
      '24,576 different block states',
    )
    expect(context.reader.registry.size).toBe(size)
    expect(store.getState().history.document.stamps.map(({ name }) => name)).toEqual(['Ledge', 'Ledge 2'])
  })
})
