import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { builtInBlock } from '../../../src/core/blocks/registry.ts'
import type { WorldInput } from '../../../src/core/document/document.ts'
import type { VillageSettings } from '../../../src/core/document/recipe/villages.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { landStage } from '../../../src/core/generate/land/index.ts'
import { Pipeline } from '../../../src/core/generate/stage.ts'
import { villageStage, type Village } from '../../../src/core/generate/villages/index.ts'
import { findRoute } from '../../../src/core/generate/villages/route.ts'
import { pullTowards } from '../../../src/core/generate/villages/slopes.ts'
import { grow, type Area } from '../../../src/core/math/geometry.ts'
import { villageArea } from './inspector.ts'
import { around, drawn, villagesOf, world } from './worlds.ts'

const base = world('planning')
const villages = villagesOf(base)

function worksOf(input: WorldInput, area: Area, stride = 1) {
  const pipeline = new Pipeline()
  const land = pipeline.get(landStage, input).sample(gridOver(area, stride))
  return { land, ...pipeline.get(villageStage, input).groundworks(land) }
}

const count = (values: ArrayLike<number>) => Array.from(values).filter(Boolean).length
const buildings = (list: readonly Village[]) => list.flatMap((village) => village.buildings)

test('tree and cave settings move no village', () => {
  const { trees, caves, biomes } = base.recipe
  const recipe = {
    ...base.recipe,
    trees: { ...trees, density: 0.1, size: 1 },
    caves: { ...caves, caverns: 1, entrances: 1 },
    biomes: {
      ...biomes,
      list: biomes.list.map((row) => ({ ...row, treeDensity: 1, tree: 'palm' as const })),
    },
  }
  expect(villages.length).toBeGreaterThan(5)
  expect(villagesOf({ ...base, recipe })).toEqual(villages)
  expect(new Pipeline().key(villageStage, { ...base, recipe })).toBe(new Pipeline().key(villageStage, base))
})

test('blocks are the same whatever rectangle they are asked for in, and whatever was asked before', () => {
  const area = grow(villageArea(villages[0]), 16)
  const whole = drawn(base, area)
  const corner = fc.record({
    x: fc.integer({ min: area.x0, max: area.x1 - 40 }),
    z: fc.integer({ min: area.z0, max: area.z1 - 40 }),
  })
  fc.assert(
    fc.property(corner, fc.integer({ min: 1, max: 40 }), ({ x: x0, z: z0 }, side) => {
      const part = drawn(base, { x0, z0, x1: x0 + side, z1: z0 + side })
      for (let z = z0; z < part.z1; z++) {
        for (let x = x0; x < part.x1; x++) {
          for (let y = 30; y < 250; y++) if (part.get(x, y, z) !== whole.get(x, y, z)) return false
        }
      }
      return true
    }),
    { seed: 1, numRuns: 15 },
  )
})

describe('each setting does what it says', () => {
  const tuned = (settings: Partial<VillageSettings>) => villagesOf(world('planning', settings))
  const [largest] = villages.toSorted((a, b) => b.buildings.length - a.buildings.length)
  const blocksOf = (settings: Partial<VillageSettings>, pattern: RegExp) => {
    const tally = new Uint32Array(0x10000)
    const { blocks } = drawn(world('planning', settings), villageArea(largest))
    for (let i = 0; i < blocks.length; i++) tally[blocks[i]]++
    return tally.reduce((sum, n, block) => sum + (n && pattern.test(builtInBlock(block).name) ? n : 0), 0)
  }

  test('by default a village has 10 to 25 buildings, and there are all three sizes', () => {
    const many = villagesOf(base, around(2000))
    const sizes = many.map((village) => village.buildings.length).sort((a, b) => a - b)
    expect(sizes[sizes.length >> 1]).toBeGreaterThanOrEqual(10)
    expect(sizes[sizes.length >> 1]).toBeLessThanOrEqual(25)
    expect(new Set(many.map(({ size }) => size))).toEqual(new Set(['hamlet', 'village', 'town']))
    expect(structuredClone(many)).toEqual(many)
  })

  test('a higher frequency adds villages and keeps the others', () => {
    const more = tuned({ frequency: 1 })
    expect(more.length).toBeGreaterThan(villages.length)
    expect(more).toEqual(expect.arrayContaining([...villages]))
    expect([...tuned({ frequency: 0 }), ...tuned({ enabled: false })]).toEqual([])
  })

  test.each([
    ['size', 36, 76],
    ['density', 0.1, 1],
    ['slopeTolerance', 0.02, 0.5],
    ['farmland', 0, 1],
  ])('more %s gives more buildings', (key, low, high) => {
    expect(buildings(tuned({ [key]: high })).length).toBeGreaterThan(
      1.3 * buildings(tuned({ [key]: low })).length,
    )
  })

  test('wider roads pave more', () => {
    const paved = [1, 2, 3, 5].map((roadWidth) =>
      count(worksOf(world('planning', { roadWidth }), villageArea(largest)).paving),
    )
    expect(paved).toEqual([...new Set(paved)].sort((a, b) => a - b))
  })

  test('full levelling puts a village on one plane, and none follows the hill', () => {
    const levelsOf = (levelling: number) => {
      const input = world('planning', { levelling }, 'alps')
      const inland = villagesOf(input).filter((village) => {
        const { land } = worksOf(input, villageArea(village), 4)
        return land.height.every((height, i) => land.water[i] <= height + 1)
      })
      return inland.map((village) => {
        const { height } = worksOf(input, villageArea(village))
        const { x0, z0, x1 } = villageArea(village)
        const homes = village.buildings.filter(({ doors }) => doors.length > 0)
        return new Set(homes.map(({ doors: [[x, , z]] }) => height[(z - z0) * (x1 - x0) + x - x0])).size
      })
    }
    expect(new Set(levelsOf(1))).toEqual(new Set([1]))
    expect(Math.max(...levelsOf(0))).toBeGreaterThan(4)
  })

  test('walls and lamps can be had or not', () => {
    const stone = /cobblestone$|stone_bricks$|cut_sandstone$|mud_bricks$/
    expect(blocksOf({ edges: 'walls', levelling: 0 }, stone)).toBeGreaterThan(
      blocksOf({ edges: 'blended', levelling: 0 }, stone),
    )
    expect(blocksOf({ lamps: true }, /lantern/)).toBeGreaterThan(blocksOf({ lamps: false }, /lantern/) + 5)
  })
})

test.each([
  ['fishing', 'dock'],
  ['farming', 'windmill'],
  ['lumber', 'lumber_yard'],
  ['mining', 'mine'],
])('most %s villages have a %s, and no others do', (trade, kind) => {
  const all = ['continent', 'alps'].flatMap((preset) => villagesOf(world('trades', {}, preset), around(1500)))
  const having = all.filter((village) => village.buildings.some((building) => building.kind === kind))
  expect(new Set(having.map((village) => village.trade))).toEqual(new Set([trade]))
  expect(having.length).toBeGreaterThanOrEqual(0.7 * all.filter((village) => village.trade === trade).length)
})

test.each(['alps', 'canyons', 'archipelago'])(
  'on the rough ground of %s, every village has houses',
  (preset) => {
    const all = villagesOf(world('a', { levelling: 0 }, preset), around(2000))
    expect(all.length).toBeGreaterThan(10)
    expect(
      all.filter((village) => village.buildings.filter(({ doors }) => doors.length > 0).length < 3),
    ).toEqual([])
  },
)

test('villages on stilts build over the water', () => {
  const input = world('a', {}, 'jungle-delta')
  const shore = villagesOf(input).filter(({ style, trade }) => style === 'stilts' && trade === 'fishing')
  const land = new Pipeline().get(landStage, input)
  const afloat = buildings(shore).filter(({ kind, footprint }) => {
    const { height, water } = land.sample(gridOver(footprint, 4))
    return /cottage|house/.test(kind) && height.filter((y, i) => water[i] > y + 1).length > height.length / 2
  })
  expect(shore.length).toBeGreaterThan(1)
  expect(afloat.length).toBeGreaterThanOrEqual(shore.length)
})

test('from afar, the ground is what it is near by', () => {
  const area = around(96, ...villages[0].source)
  const near = worksOf(base, area)
  const far = worksOf(base, area, 2)
  const differing = far.height.filter(
    (y, i) => y !== near.height[(i % 96) * 2 + Math.floor(i / 96) * 2 * 192],
  )
  expect(count(far.height.map((y, i) => y - far.land.height[i]))).toBeGreaterThan(100)
  expect(differing.length).toBeLessThan(10)
})

test('on the horizon, houses stand in for a village without a layout', () => {
  const [{ source, radius }] = villages
  const boxes: number[][] = []
  new Generator().props(base, gridOver(around(128, ...source), 16), (...box) => boxes.push(box))
  expect(boxes.length).toBeGreaterThan(7)
  expect(boxes.filter(([x, , z]) => Math.hypot(x - source[0], z - source[1]) > radius)).toEqual([])
})

test('a grade that is pulled towards any targets stays walkable', () => {
  const target = fc.oneof(fc.constant(NaN), fc.integer({ min: -40, max: 40 }))
  fc.assert(
    fc.property(fc.array(fc.array(target, { minLength: 30, maxLength: 30 }), { maxLength: 3 }), (pulls) => {
      const field = new Float32Array(30)
      for (const targets of pulls) pullTowards(field, new Float32Array(targets), 6, 2)
      return field.every(
        (y, i) =>
          (i % 6 === 0 || Math.abs(y - field[i - 1]) <= 2) && (i < 6 || Math.abs(y - field[i - 6]) <= 2),
      )
    }),
    { seed: 1 },
  )
})

describe('A*', () => {
  const rowsOf = (change: (toll: Float32Array, height: Float32Array) => void) => {
    const map = { columns: 15, toll: new Float32Array(75).fill(1), height: new Float32Array(75) }
    change(map.toll, map.height)
    const costs = { slopeCost: 0.3, steepest: 9, turnCost: 0.2, diagonal: Math.SQRT2 }
    return findRoute({ ...map, ...costs }, 30, 44, (node) => node === 44)?.map((node) =>
      Math.floor(node / 15),
    )
  }

  test('runs straight over open ground', () => expect(rowsOf(() => {})).toEqual(Array(15).fill(2)))
  test('goes round a hill', () => expect(rowsOf((_, height) => (height[37] = 6))![7]).not.toBe(2))
  test('joins a road beside it', () => expect(rowsOf((toll) => toll.fill(0.4, 15, 30))![7]).toBe(1))
  test('gives up at a barrier', () => {
    const across = [7, 22, 37, 52, 67]
    expect(rowsOf((toll) => across.forEach((node) => (toll[node] = Infinity)))).toBeUndefined()
    expect(rowsOf((_, height) => across.forEach((node) => (height[node] = 20)))).toBeUndefined()
  })
})
