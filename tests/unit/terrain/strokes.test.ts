import { describe, expect, test, vi } from 'vitest'
import type { MapPoint } from '../../../src/core/document/shaping.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver, nodeX, nodeZ } from '../../../src/core/generate/grid.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { Claim } from '../../../src/core/generate/samples.ts'
import { flatten, paint, raise, restore, smooth } from '../../../src/core/generate/shaping/brushes.ts'
import { routeRoad } from '../../../src/core/generate/shaping/routing.ts'
import { surfaceStage } from '../../../src/core/generate/surface/index.ts'
import { contains, grow, type Area } from '../../../src/core/math/geometry.ts'
import { createRandom } from '../../../src/core/math/hash.ts'
import { chunkArea, forEachChunk } from '../../../src/core/voxels/coords.ts'
import { sculptTool } from '../../../src/editor/terrain/brushTools.ts'
import { bordersOf } from '../../../src/editor/terrain/drape.ts'
import { placeSpawn } from '../../../src/editor/terrain/clickTools.ts'
import type { Aim, ToolContext } from '../../../src/editor/tools/tool.ts'
import { draw, inspect, nameOf, square } from '../land/inspect.ts'
import { inspect as inspectVillage, steps, villageArea } from '../villages/inspector.ts'
import { CONTINENT, PLAIN, riverPoint, sameBlocks, World } from './world.ts'

const dab = (radius: number, at: MapPoint = [0, 0]) => ({ at, radius, strength: 1 })

describe('random strokes, rivers and roads', () => {
  test.each([0, 1, 2, 3])('hold their water, in any order of chunks, and undo exactly (%i)', (seed) => {
    const world = new World(CONTINENT)
    const untouched = world.document
    const at = riverPoint(world, seed)
    const area = square(at[0] & ~15, at[1] & ~15, 96)
    const random = createRandom(seed)
    world.buildHouse(at[0] + 20, at[1])
    for (let stroke = 0; stroke < 14; stroke++) {
      world.scribble(random, at, 44)
      if (stroke === 6 && seed % 2 === 1) world.tune((recipe) => (recipe.terrain.groundLevel += 12))
    }
    const whole = world.draw(area)
    expect(inspect(whole).faults).toEqual([])
    expect(inspect(whole).water).toBeGreaterThan(100)

    const chunks: MapPoint[] = []
    forEachChunk(area, (x, z) => chunks.splice(random() * chunks.length, 0, [x, z]))
    const fresh = new Generator()
    for (const chunk of chunks.slice(0, 12)) {
      const part = draw(fresh, world.document, chunkArea(...chunk))
      let differing = 0
      for (let z = part.z0; z < part.z1; z++)
        for (let x = part.x0; x < part.x1; x++)
          for (let y = 0; y < 200; y++) differing += +(part.get(x, y, z) !== whole.get(x, y, z))
      expect(differing).toBe(0)
    }

    while (world.store.getState().history.past.length > 0) world.store.getState().undo()
    expect(world.document).toBe(untouched)
    expect(sameBlocks(world.draw(area), draw(new Generator(), untouched, area))).toBe(true)
  })
})

describe('sculpting', () => {
  test('a hill rides on the land, flat ground stays where it is, and both show from afar', () => {
    const world = new World(PLAIN)
    const before = world.groundAt(0, 0)
    world.shape((shaping) => flatten(raise(shaping, dab(80), 1), dab(40, [200, 0]), 90))
    expect(world.groundAt(0, 0)).toBe(before + 5)
    world.tune((recipe) => (recipe.terrain.groundLevel += 30))
    expect(world.groundAt(0, 0)).toBe(before + 35)
    expect(new Set(world.surface(square(200, 0, 32)).height)).toEqual(new Set([90]))
    for (const rough of [false, true]) {
      const grid = { x0: 136, z0: -64, stride: 32, columns: 5, rows: 5, rough }
      expect(world.generator.scenery(world.document, grid).height[12]).toBe(90)
    }
  })

  test('a hollow below the water level fills, and gets a bed', () => {
    const world = new World({ ...PLAIN, water: { ...PLAIN.water, level: 60 } })
    world.shape((shaping) => flatten(shaping, dab(20), 55))
    const volume = world.draw(square(0, 0, 2))
    expect([55, 56, 59, 60].map((y) => nameOf(volume.get(0, y, 0)))).toEqual([
      'sand',
      'water',
      'water',
      'air',
    ])
  })

  test('smoothing wears a spike down, and restoring leaves no mask', () => {
    const world = new World(PLAIN)
    world.shape((shaping) => flatten(shaping, dab(3), 110))
    world.shape((_, document) => smooth(document, Array(6).fill(dab(16)), world.generator))
    expect(world.groundAt(0, 0)).toBeLessThan(80)
    world.shape((shaping) => restore(shaping, dab(40)))
    expect(world.document.shaping.masks.size).toBe(0)
  })

  test('a stroke goes on while the pointer rests, is one step, and Escape takes it back', () => {
    vi.useFakeTimers()
    const world = new World(PLAIN)
    const tool = sculptTool({ store: world.store } as ToolContext)
    const aim = { ground: { at: [0, 70, 0] }, reversed: true } as unknown as Aim
    const before = world.groundAt(0, 0)
    tool.press!(aim)
    vi.advanceTimersByTime(700)
    tool.release!(aim)
    const after = world.document
    expect(world.groundAt(0, 0)).toBe(before - 11)
    tool.press!(aim)
    vi.advanceTimersByTime(700)
    expect(tool.cancel!()).toBe(true)
    vi.advanceTimersByTime(700)
    vi.useRealTimers()
    expect(world.document).toBe(after)
    expect(world.store.getState().history.past.map(({ label }) => label)).toEqual(['Lower the land'])
  })
})

describe('paint', () => {
  test('a biome outlasts reordering, renaming and removing rows', () => {
    const world = new World(PLAIN)
    const biome = () => world.generator.biomeAt(world.document, 0, 0)
    const natural = biome()
    world.paintBiome([0, 0], 20, 'Desert')
    expect(nameOf(world.surface(square(0, 0, 2)).top[0])).toMatch(/^sand/)
    world.tune(({ biomes }) => biomes.list.reverse())
    world.tune(({ biomes }) => biomes.list.shift())
    expect(biome()).toBe('Desert')
    world.tune(({ biomes }) => (biomes.list.find(({ name }) => name === 'Desert')!.name = 'Dunes'))
    expect(biome()).toBe('Dunes')
    world.tune(({ biomes }) => (biomes.list = PLAIN.biomes.list.filter(({ name }) => name !== 'Desert')))
    expect(biome()).toBe(natural)
  })

  test('trees are cleared and planted, near and far, on pinned ground too', () => {
    const world = new World(PLAIN)
    world.buildHouse(4, 4)
    const area = square(0, 0, 64)
    const count = () => world.generator.stage(plantStage, world.document).within(area).length
    const canopy = () =>
      world.generator.scenery(world.document, gridOver(area, 8)).canopy.filter(Boolean).length
    world.shape((shaping) => paint(shaping, dab(60), 'trees', 101))
    expect([count() > 60, canopy() > 32]).toEqual([true, true])
    world.edit([...world.buildHouse(4, 4)].map(({ at }) => ({ at, state: undefined })))
    world.shape((shaping) => paint(shaping, dab(60), 'trees', 1))
    expect([count(), canopy()]).toEqual([0, 0])
  })

  test('a village keeps out of a no-build area, and leaves one that covers its square', () => {
    const world = new World(CONTINENT)
    const [{ source, buildings }] = world.generator.villages(world.document, square(0, 0, 1200))
    const away = ({ footprint }: (typeof buildings)[number]) =>
      Math.hypot(footprint.x0 - source[0], footprint.z0 - source[1])
    const { footprint } = buildings.toSorted((a, b) => away(b) - away(a))[0]
    world.shape((shaping) => paint(shaping, dab(12, [footprint.x0, footprint.z0]), 'noBuild', 1))
    const [village] = world.generator.villages(world.document, square(...source, 2))
    expect(world.surface(square(footprint.x0, footprint.z0, 16)).claim).not.toContain(Claim.Built)
    expect(inspectVillage(world.draw(villageArea(village)), village)).toEqual([])
    world.shape((shaping) => paint(shaping, dab(12, source), 'noBuild', 1))
    expect(world.generator.villages(world.document, square(...source, 40))).toEqual([])
  })
})

describe('lines', () => {
  test('a river springs at its higher end and cuts through a hill, whichever way it is drawn', () => {
    const world = new World(PLAIN)
    world.shape((shaping) => flatten(flatten(shaping, dab(40, [60, 0]), 95), dab(20, [0, 0]), 85))
    world.line(
      'rivers',
      [
        [140, 0],
        [0, 0],
      ],
      6,
    )
    const [{ points, mouth }] = world.generator.rivers(world.document, square(0, 0, 64))
    expect([points[0][0], points.length, mouth]).toEqual([0, 29, 'lake'])
    expect(points.filter(([, y], i) => i > 0 && y > points[i - 1][1])).toEqual([])
    expect(inspect(world.draw({ x0: -16, z0: -24, x1: 160, z1: 24 })).faults).toEqual([])
  })

  test('a road goes round a no-build area, bridges a river and can be walked', () => {
    const world = new World(PLAIN)
    world.line(
      'rivers',
      [
        [70, -90],
        [70, 90],
      ],
      8,
    )
    world.shape((shaping) => paint(shaping, dab(14, [30, 0]), 'noBuild', 1))
    const routed = routeRoad(world.generator, world.document, [0, 0], [100, 0], 3)
    if ('refusal' in routed) throw new Error(routed.refusal)
    expect(Math.min(...routed.points.map(([x, z]) => Math.hypot(x - 30, z)))).toBeGreaterThan(14)
    world.line('roads', routed.points, 3)
    const area = { x0: -8, z0: -40, x1: 108, z1: 40 }
    const volume = world.draw(area)
    const { claim } = world.surface(area)
    const reached = new Map([['0,0', world.generator.standAt(world.document, 0, 0)]])
    for (const cell of reached.values()) {
      for (const [x, y, z] of steps(volume, cell)) {
        const onRoad = contains(grow(area, -1), x, z) && claim[volume.column(x, z)] === Claim.Built
        if (onRoad && !reached.has(`${x},${z}`)) reached.set(`${x},${z}`, [x, y, z])
      }
    }
    expect(reached.has('100,0')).toBe(true)
    expect(inspect(volume).faults).toEqual([])
    expect(routeRoad(world.generator, world.document, [0, 0], [30, 0], 3)).toEqual({
      refusal: 'Nothing may be built here',
    })
    expect(routeRoad(world.generator, world.document, [0, 0], [1100, 0], 3)).toHaveProperty('refusal')
  })

  test('a country road stays under a small stroke, and goes round a no-build area', () => {
    const world = new World(CONTINENT)
    const map = square(0, 0, 1024)
    const villages = world.generator.villages(world.document, grow(map, 128))
    const paved = (area: Area) => {
      const grid = gridOver(area, 4)
      const { claim } = world.generator.stage(surfaceStage, world.document).sample(grid)
      return [...claim.keys()]
        .filter((i) => claim[i] === Claim.Built)
        .map((i): MapPoint => [nodeX(grid, i), nodeZ(grid, i)])
    }
    const at = paved(grow(map, -200)).find(([x, z]) =>
      villages.every(({ source, radius }) => Math.hypot(x - source[0], z - source[1]) > radius + 70),
    )!
    const before = paved(square(...at, 96))
    world.shape((shaping) => raise(raise(shaping, dab(30, at), 1), dab(20, at), 1))
    expect(paved(square(...at, 96))).toEqual(before)
    world.shape((shaping) => paint(shaping, dab(12, at), 'noBuild', 1))
    expect(paved(square(...at, 16))).toEqual([])
  })

  test('a road through a village leaves its doors in reach', () => {
    const world = new World(CONTINENT)
    const [village] = world.generator.villages(world.document, square(0, 0, 1200))
    const [x, z] = village.source
    const routed = routeRoad(world.generator, world.document, [x - 90, z - 30], [x + 90, z + 20], 3)
    if ('refusal' in routed) throw new Error(routed.refusal)
    world.line('roads', routed.points, 3)
    expect(inspectVillage(world.draw(villageArea(village)), village)).toEqual([])
  })
})

test('home is the spawn, on its ground after a retune', () => {
  const world = new World(PLAIN)
  placeSpawn(world.store, [5000, -300])
  world.tune((recipe) => (recipe.terrain.groundLevel += 40))
  expect(world.generator.home(world.document).spawn).toEqual([5000, world.groundAt(5000, -300) + 1, -300])
})

test('a ring of cells has a border outside and one inside', () => {
  const ring = [0, 1, 2, 3, 5, 6, 7, 8].map((i): MapPoint => [i % 3, Math.floor(i / 3)])
  expect(
    bordersOf(ring, 1)
      .map((border) => border.length - 1)
      .sort((a, b) => a - b),
  ).toEqual([4, 12])
})
