import { produce } from 'immer'
import { describe, expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { missingHeightmap } from '../../../src/core/document/heightmap.ts'
import { findPreset, PRESETS } from '../../../src/core/document/presets.ts'
import { packDocument } from '../../../src/core/formats/document.ts'
import { importHeightmap, withHeightmap } from '../../../src/core/formats/fitHeightmap.ts'
import { readHeightmap } from '../../../src/core/formats/heightmaps.ts'
import { readProject, writeProject } from '../../../src/core/formats/project.ts'
import { writeRecipe } from '../../../src/core/formats/recipe.ts'
import { finish } from '../../../src/core/formats/steps.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { generatedFrom } from '../../../src/core/generate/input.ts'
import { layHeightmap, removeHeightmap } from '../../../src/editor/heightmap/heightmap.ts'
import { leftOut } from '../../../src/editor/keep/handWork.ts'
import { applyPreset } from '../../../src/editor/project.ts'
import { inputPatch, patched } from '../../../src/engine/inputPatch.ts'
import { HEIGHTMAP_PNG, HEIGHTMAP_RAW } from '../../../src/exports/maps/heightmap.ts'
import { exported } from '../exports/run.ts'
import { CONTINENT, PLAIN, sameBlocks, World } from '../terrain/world.ts'
import { inspect, villageArea } from '../villages/inspector.ts'
import { around, drawn } from '../villages/worlds.ts'
import { HILLS, imported, laid, tuned } from './pictures.ts'

const BARE = produce(CONTINENT, (recipe) => {
  recipe.water.rivers.enabled = recipe.caves.enabled = recipe.villages.enabled = false
})
const heightsOf = (document, area, stride = 1, rough = false) =>
  new Generator().scenery(document, gridOver(area, stride, rough)).height
const flat = (value) => imported(64, 64, 16, () => value)

describe('our own export comes back as the same ground', () => {
  const source = createDocument(produce(CONTINENT, (recipe) => void (recipe.caves.enabled = false)))
  const elsewhere = { ...BARE, seed: 'another' }

  test('a PNG, in its place', async () => {
    const area = { x0: -733, z0: 401, x1: -600, z1: 498 }
    const file = await exported(HEIGHTMAP_PNG, source, area)
    const back = laid(elsewhere, importHeightmap(await readHeightmap(file)))
    expect(heightsOf(back, area)).toEqual(heightsOf(source, area))
    expect(await exported(HEIGHTMAP_PNG, back, area)).toEqual(file)
  })

  test("a PNG at an engine's size that has a sample for each block", async () => {
    const area = { x0: -733, z0: 401, x1: -669, z1: 465 }
    const file = await exported(HEIGHTMAP_PNG, source, area, { size: 65 })
    const back = laid(elsewhere, importHeightmap(await readHeightmap(file)))
    expect(heightsOf(back, area)).toEqual(heightsOf(source, area))
  })

  test('a raw file, round the origin', async () => {
    const file = await exported(HEIGHTMAP_RAW, source, around(32, 500, -300))
    const back = laid(elsewhere, importHeightmap(await readHeightmap(file)))
    expect(heightsOf(back, around(32))).toEqual(heightsOf(source, around(32, 500, -300)))
  })

  test.each(PRESETS.map(({ id, recipe }) => [id, recipe] as const))(
    'in blocks, from and into %s',
    async (_, recipe) => {
      const bare = produce(recipe, ({ water, caves, villages }) => {
        water.rivers.enabled = caves.enabled = villages.enabled = false
      })
      const area = { x0: -40, z0: -24, x1: 40, z1: 24 }
      const file = await exported(HEIGHTMAP_RAW, createDocument(recipe), area)
      const name = `${HEIGHTMAP_RAW.suffix!({ name: '', area, options: { size: 0 } })}.r16`
      const back = laid({ ...bare, seed: 'another' }, importHeightmap(await readHeightmap(file, name)))
      expect(await exported(HEIGHTMAP_RAW, back, area)).toEqual(file)
    },
  )

  test('every height, with sheer cliffs, is solid to its top, in the land of terraces and overhangs', () => {
    const top = (x, z) => -59 + ((((x >> 2) + 20 * (z >> 2)) * 37) % 365)
    const picture = imported(80, 80, 16, (x, z) => Math.round(((top(x, z) + 65) / 384) * 65535))
    const recipe = produce(BARE, ({ terrain, trees }) => {
      Object.assign(terrain.plateaus, { coverage: 1, terraces: 1, overhangs: 1 })
      trees.enabled = false
    })
    const volume = drawn(laid(recipe, picture, { x: 40, z: 40, edge: 0 }), around(40, 40, 40))
    const wrong = [...volume.ground.keys()].filter((column) => {
      const [x, z] = [column % 80, Math.floor(column / 80)]
      return (
        volume.ground[column] !== top(x, z) ||
        volume.blocks.subarray(column * 384, column * 384 + top(x, z) + 65).includes(0)
      )
    })
    expect(wrong).toEqual([])
  })
})

describe('its settings', () => {
  const range = { low: 100, high: 200, stretch: false, scale: 1 }

  test('position, scale and range place it', () => {
    const ramp = imported(11, 11, 16, (x) => Math.round(x * 6553.5))
    const row = heightsOf(laid(BARE, ramp, { ...range, scale: 5, x: 1027, z: -50 }), {
      x0: 1002,
      z0: -50,
      x1: 1053,
      z1: -49,
    })
    expect([...row]).toEqual(
      Array.from(row, (_, x) => expect.closeTo(99 + 2 * x, x < 5 || x > 45 ? -0.5 : 1)),
    )
  })

  test('strength blends it in, and adding piles it on', () => {
    const area = around(24)
    const land = heightsOf(createDocument(BARE), area)
    const off = (settings, wanted) =>
      Math.max(
        ...heightsOf(laid(BARE, flat(65535), { ...range, ...settings }), area).map((y, i) =>
          Math.abs(y - wanted(land[i])),
        ),
      )
    expect(off({ strength: 0.5 }, (y) => Math.round((y + 199) / 2))).toBeLessThanOrEqual(1)
    expect(off({ mode: 'add' }, (y) => y + 100)).toBe(0)
  })

  test('the soft edge leads to the same land as before, or to the sea', () => {
    const strip = { x0: 0, z0: 0, x1: 400, z1: 1 }
    const document = laid(BARE, flat(40001), { ...range, edge: 300 })
    const row = heightsOf(document, strip)
    expect(Math.max(...row.slice(1).map((y, i) => Math.abs(y - row[i])))).toBeLessThanOrEqual(2)
    expect(row.slice(340)).toEqual(heightsOf(createDocument(BARE), strip).slice(340))
    expect(
      Math.max(...heightsOf(tuned(document, { around: 'sea' }), around(2000, 2400, 0), 64)),
    ).toBeLessThan(60)
  })

  test('far tiles and previews show it', () => {
    const document = laid(BARE, HILLS, { scale: 1 })
    const exact = heightsOf(document, around(96))
    for (const [stride, rough] of [
      [2, false],
      [16, false],
      [4, true],
      [32, true],
    ] as const) {
      const side = 192 / stride
      const wanted = Int16Array.from(
        { length: side * side },
        (_, i) => exact[(Math.floor(i / side) * 192 + (i % side)) * stride],
      )
      expect(heightsOf(document, around(96), stride, rough)).toEqual(wanted)
    }
  })

  test('a picture that uses little of its range, or is of islands, is fitted', () => {
    const { terrain } = laid(
      BARE,
      imported(600, 600, 16, (x, y) => Math.max(500, 900 - Math.hypot(x - 300, y - 300) * 2)),
    ).recipe
    expect(terrain.heightmap).toMatchObject({ stretch: true, around: 'sea', scale: 1, low: 60, high: 144 })
  })

  test('a rough picture gets less height than a gentle one, so that it is not all cliffs', () => {
    const reliefOf = (slopeWidth: number) => {
      const ridges = (x: number) => (Math.abs((x % (2 * slopeWidth)) - slopeWidth) / slopeWidth) * 65535
      const { low, high } = laid(BARE, imported(600, 600, 16, ridges)).recipe.terrain.heightmap
      return high - low
    }
    expect([reliefOf(300), reliefOf(50)]).toEqual([84, 60])
  })
})

test.each([
  [
    'a square world that cuts it off',
    findPreset('first-steps')!.recipe,
    HILLS,
    { terrain: { bounds: { shape: 'endless' } } },
  ],
  [
    'what would reshape an export',
    CONTINENT,
    flat(32768),
    { caves: { enabled: false }, villages: { enabled: false } },
  ],
])('importing tells of %s, and offers the cure', (_, recipe, picture, cured) => {
  const world = new World(createDocument(recipe))
  layHeightmap(world.store, picture, 'hills.png')
  world.store.getState().notices[0].offer!.run()
  expect(world.document.recipe).toMatchObject(cured)
})

describe('the rest of the generator works on it', () => {
  const document = laid(CONTINENT, HILLS, { scale: 8, low: 40, high: 170, stretch: true })
  const generator = new Generator()

  test('rivers fall all the way, in beds that are cut and not built up', () => {
    const rivers = generator.rivers(document, around(900))
    expect(rivers.length).toBeGreaterThan(2)
    const dry = tuned({ ...document, recipe: BARE }, document.recipe.terrain.heightmap)
    const bare = new Generator()
    const lifts = rivers.flatMap(({ points }) => {
      expect(points.map(([, y]) => y)).toEqual(points.map(([, y]) => y).sort((a, b) => b - a))
      return points.map(([x, y, z]) => y + 1 - bare.standAt(dry, x, z)[1])
    })
    expect(lifts.filter((lift) => lift > 3).length / lifts.length).toBeLessThan(0.05)
  })

  test('villages can be walked, and home is on it', () => {
    const moved = tuned(document, { x: 9000 })
    const [village] = generator.villages(moved, around(900, 9000))
    expect(inspect(drawn(moved, villageArea(village), generator), village)).toEqual([])
    expect(Math.abs(generator.home(moved).spawn[0] - 9000)).toBeLessThan(1024)
  })

  test('any piece has the same blocks alone', () => {
    const area = around(16, 1030, 0)
    generator.scenery(document, gridOver(around(50, 1000, 9)))
    expect(sameBlocks(drawn(document, area, generator), drawn(document, area))).toBe(true)
  })

  test('a build keeps its ground when the heightmap moves, and when it goes', () => {
    const world = new World(laid(PLAIN, HILLS))
    world.buildHouse(4, 4)
    const yard = { x0: 0, z0: 0, x1: 16, z1: 16 }
    const [kept, far] = [world.surface(yard).height, world.groundAt(300, 300)]
    world.tune(({ terrain }) => (terrain.heightmap.x = 120))
    expect(world.surface(yard).height).toEqual(kept)
    expect(world.groundAt(300, 300)).not.toBe(far)
    removeHeightmap(world.store)
    expect(world.surface(yard).height).toEqual(kept)
  })
})

describe('its pixels', () => {
  const document = laid(PLAIN, HILLS)
  const moved = tuned(document, { x: 77 })

  test('are in the project, and are packed once', () => {
    expect(readProject(writeProject({ document })).document).toEqual(document)
    const before = finish(packDocument(document))
    const name = `heightmaps/${HILLS.pixels.hash}.bin`
    expect(finish(packDocument(moved, before)).files[name]).toBe(before.files[name])
    expect(before.files[name]).toHaveLength(8 + 2 * 256 * 256)
  })

  test('reach a worker once', () => {
    const [first, second] = [document, moved].map(generatedFrom)
    const patch = inputPatch(first, second)
    expect(Object.keys(patch.changed)).toEqual(['recipe'])
    expect(patched(patched(undefined, inputPatch(undefined, first)), patch).heightmap).toBe(HILLS.pixels)
  })

  test('are missed in a lone recipe, whose settings apply once they come', () => {
    expect(leftOut(moved)).toMatch(/heightmap/)
    const lone = readProject(writeRecipe(moved.recipe)).document
    expect(missingHeightmap(lone)).toMatch(/"hills.png"/)
    expect(heightsOf(lone, around(8))).toEqual(heightsOf(createDocument(PLAIN), around(8)))
    expect(withHeightmap(lone, HILLS, 'renamed.png')).toEqual(moved)
  })

  test('stay through a preset, with the other hand work', () => {
    const world = new World(moved)
    applyPreset(world.store, findPreset('continent')!)
    expect([world.document.heightmap, world.document.recipe.terrain.heightmap.x]).toEqual([HILLS.pixels, 77])
  })
})
