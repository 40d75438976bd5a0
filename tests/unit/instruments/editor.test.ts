import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { parseRecipe } from '../../../src/core/document/recipe/index.ts'
import { LONGEST_SNAPSHOT_NAME, MAX_SNAPSHOTS } from '../../../src/core/document/snapshots.ts'
import { readProject, writeProject } from '../../../src/core/formats/project.ts'
import { packSnapshots, unpackSnapshots } from '../../../src/core/formats/snapshots.ts'
import { Atlas } from '../../../src/editor/instruments/atlas.ts'
import { otherSeed, variation } from '../../../src/editor/instruments/candidates.ts'
import { differences } from '../../../src/editor/instruments/differences.ts'
import { flyTo } from '../../../src/editor/instruments/flyTo.ts'
import { keepSnapshot, renameSnapshot, showRecipe } from '../../../src/editor/instruments/snapshots.ts'
import { Surveyor } from '../../../src/editor/instruments/surveyor.ts'
import { applyPreset } from '../../../src/editor/project.ts'
import type { Viewpoint } from '../../../src/editor/store.ts'
import type { Engine } from '../../../src/engine/engine.ts'
import { createLocalRunner, type Runner } from '../../../src/engine/runner.ts'
import { areaShown, panned, zoomed } from '../../../src/ui/instruments/map/mapView.ts'
import { DEFAULT, hollowRunner, tuned } from '../engine/helpers.ts'
import { CONTINENT, PLAIN, World } from '../terrain/world.ts'
import { around } from '../villages/worlds.ts'
import { pixelAt } from './blocks.ts'

describe('a map’s sheets', () => {
  function openMap(fails = () => false) {
    const world = new World(PLAIN)
    const asked: string[] = []
    const surveyor = new Surveyor(world.store, () => {
      const runner = createLocalRunner()
      const ask: Runner['ask'] = async (name, question) => {
        if (fails()) throw new Error('A simulated crash')
        asked.push(name)
        return runner.ask(name, question)
      }
      return { ...runner, ask }
    })
    const atlas = new Atlas(world.store, surveyor, () => undefined)
    onTestFinished(() => [atlas, surveyor].forEach((each) => each.close()))
    atlas.show({ area: around(200), scale: 2, patience: 0 })
    /** The colour on top at a place, once the map is done. */
    const colourAt = async (x: number, z: number) => {
      await vi.waitUntil(() => !atlas.busy, { timeout: 60_000 })
      const sheet = atlas.sheets.findLast(({ grid }) => grid.x0 === 0 && grid.z0 === 0)
      return sheet && pixelAt(sheet, x, z)
    }
    return { world, atlas, asked, colourAt }
  }

  test('follow a slider, and an edit redraws only its tile', async () => {
    const { world, asked, colourAt } = openMap()
    const dry = (await colourAt(100, 100))!
    expect(dry[1]).toBeGreaterThan(dry[2])
    world.tune(({ water }) => (water.level = 100))
    const wet = (await colourAt(100, 100))!
    expect(wet[2]).toBeGreaterThan(wet[1])
    asked.length = 0
    world.edit([{ at: [101, 200, 101], state: 'minecraft:red_wool' }])
    const red = (await colourAt(100, 100))!
    expect(red[0]).toBeGreaterThan(red[2] + 40)
    expect(asked).toEqual(['map'])
  })

  test('tell of a crashed worker, and come back with the next change', async () => {
    let broken = true
    const { world, atlas, colourAt } = openMap(() => broken)
    expect([await colourAt(0, 0), atlas.error]).toEqual([
      undefined,
      'A background worker stopped (A simulated crash).',
    ])
    broken = false
    world.tune(({ water }) => water.level++)
    expect([await colourAt(0, 0), atlas.error]).toEqual([expect.any(Array), undefined])
  })
})

test('while the preview lags, only quick queries go ahead, in turn and with rests', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] })
  onTestFinished(() => void vi.useRealTimers())
  const { store } = new World(PLAIN)
  const engine = { shownKey: 'old', wantedKey: 'new' }
  store.setState({ engine: engine as Engine })
  const started: string[] = []
  const surveyor = new Surveyor(store, () => ({
    ...hollowRunner(),
    ask: (name) => new Promise((resolve) => [started.push(name), setTimeout(resolve, 100)]),
  }))
  void surveyor.ask('landmarks', around(1))
  void surveyor.ask('census', [], { patience: 0 })
  void surveyor.ask('census', [], { patience: 0 })
  void surveyor.ask('spawn', null, { patience: 0 })
  await vi.advanceTimersByTimeAsync(550)
  expect(started).toEqual(['census'])
  await vi.advanceTimersByTimeAsync(5000)
  expect(started).toEqual(['census', 'spawn', 'census'])
  engine.shownKey = 'new'
  await vi.advanceTimersByTimeAsync(50)
  expect(started.at(-1)).toBe('landmarks')
})

test('the map zooms about the pointer, out to 16 km', () => {
  const [view, size] = [
    { x: 40, z: -7, scale: 4 },
    { width: 800, height: 512 },
  ]
  expect(panned(zoomed(view, size, 0.5, [90, -30]), [90, -30])).toEqual({
    ...panned(view, [90, -30]),
    scale: 2,
  })
  const { z0, z1 } = areaShown(zoomed(view, size, 1000), size)
  expect(z1 - z0).toBe(16_384)
})

test('flying to a peak ends above the ground, looking at it', () => {
  const world = new World(CONTINENT)
  flyTo(world.store, 300, -420)
  const { position, target } = world.store.getState().destination as Viewpoint
  expect(target).toEqual([300, world.groundAt(300, -420) + 1, -420])
  expect(position[1]).toBeGreaterThan(world.groundAt(Math.floor(position[0]), Math.floor(position[2])) + 10)
})

describe('the seed browser', () => {
  test('offers different seeds', () => {
    expect(new Set(Array.from({ length: 200 }, (_, i) => otherSeed('quill', i))).size).toBe(200)
  })

  test.each(PRESETS)('varies four settings of $id, within their ranges', ({ recipe }) => {
    for (let i = 1; i < 20; i++) {
      const varied = variation(recipe, i)
      expect(parseRecipe(varied)).toEqual(varied)
      expect(varied.seed).toBe(recipe.seed)
      expect(differences(recipe, varied)).toHaveLength(4)
    }
  })
})

describe('snapshots', () => {
  const names = ({ document }: World) => document.snapshots.map(({ name }) => name)

  test('differ in the panels’ words', () => {
    const { recipe } = tuned(DEFAULT, ({ water, caves, terrain, biomes }) => {
      water.level = 70
      caves.enabled = false
      terrain.octaves[1].scale = 99
      biomes.list = biomes.list.filter(({ name }) => name !== 'Desert')
    })
    const found = differences(DEFAULT.recipe, recipe).map(
      ({ trail, label, values }) => `${trail.at(-1)}: ${label} ${values}`,
    )
    expect(found.sort()).toEqual([
      'Biome list: Desert Present,Absent',
      'Caves: Caves On,Off',
      'Octave 2: Bump width 56,99',
      'Water: Water level 63,70',
    ])
    expect(differences(recipe, structuredClone(recipe))).toEqual([])
  })

  test('get names of their own, and last through a new preset and a saved file', () => {
    const world = new World(PLAIN)
    for (const name of ['', ' ', ' Low  sea ', 'Low sea']) keepSnapshot(world.store, name)
    renameSnapshot(world.store, 1, '<b>"湖"</b>')
    applyPreset(world.store, PRESETS[1], false)
    expect(names(world)).toEqual(['Snapshot 1', '<b>"湖"</b>', 'Low sea', 'Low sea 2'])
    const { snapshots } = readProject(writeProject({ document: world.document })).document
    expect(snapshots).toEqual(names(world).map((name) => ({ name, recipe: PLAIN })))
  })

  test('keep no half of an emoji where a long name is cut', () => {
    const world = new World(PLAIN)
    const start = 'x'.repeat(LONGEST_SNAPSHOT_NAME - 4)
    keepSnapshot(world.store, `${start}🌋`)
    expect(names(world)).toEqual([start])
  })

  test('are refused past the limit, and a damaged one is named', () => {
    const world = new World(PLAIN)
    for (let i = 0; i <= MAX_SNAPSHOTS; i++) keepSnapshot(world.store, 'x'.repeat(60))
    expect(new Set(names(world)).size).toBe(MAX_SNAPSHOTS)
    expect(world.store.getState().notices.at(-1)!.text).toContain('Delete one first')
    const files = packSnapshots(world.document.snapshots)
    expect(unpackSnapshots(files)).toHaveLength(MAX_SNAPSHOTS)
    expect(() => unpackSnapshots({ ...files, 'snapshots/3.json': new Uint8Array([123]) })).toThrow(
      /x 4".*damaged/,
    )
  })

  test('are shown without a change to the project, until it is edited or a tool is taken up', () => {
    const world = new World(PLAIN)
    const { history } = world.store.getState()
    showRecipe(world.store, CONTINENT)
    expect(world.store.getState().history).toBe(history)
    expect(world.store.getState().shownRecipe).toBe(CONTINENT)
    world.tune(({ water }) => water.level++)
    expect(world.store.getState().shownRecipe).toBeUndefined()
    showRecipe(world.store, CONTINENT)
    world.store.setState({ tool: 'break' })
    expect(world.store.getState().shownRecipe).toBeUndefined()
  })
})
