import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { COVER_KINDS, TREE_KINDS, type TreeKind } from '../../../src/core/document/recipe/trees.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import type { Tree } from '../../../src/core/generate/plants/forest.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { NURSERY, SIZES, VARIANTS } from '../../../src/core/generate/plants/nursery.ts'
import { isWet } from '../../../src/core/generate/samples.ts'
import { mouthStage } from '../../../src/core/generate/underground/mouths.ts'
import { ravineStage } from '../../../src/core/generate/underground/ravines.ts'
import { villageStage } from '../../../src/core/generate/villages/index.ts'
import { contains } from '../../../src/core/math/geometry.ts'
import { MAX_Y, MIN_Y } from '../../../src/core/voxels/coords.ts'
import { cellsOf, inspect } from './inspector.ts'
import { anyWorld, census, eachColumn, nameOf, plain, square, worldOf } from './worlds.ts'

const KINDS = Object.keys(TREE_KINDS) as TreeKind[]
const THICK = { density: 4, clearings: 0, size: 0.8, oldGrowth: 1, cover: 3 }

describe('every tree is whole and rooted, and no plant floats or trespasses', () => {
  test('on the slopes and shores of any world', () => {
    let trees = 0
    fc.assert(
      fc.property(anyWorld, fc.nat(), (spec, which) => {
        const world = worldOf(spec)
        const rows = world.recipe.biomes.list
        const area = world.find(
          56,
          (surface, at) =>
            rows[surface.biome[at]].treeDensity > 0.1 && (surface.slope[at] > 0.5 || isWet(surface, at)),
          which,
        )
        const result = inspect(world, area ?? square(0, 0, 56))
        trees += result.trees
        expect(result.faults).toEqual([])
      }),
      { seed: 2, numRuns: 30 },
    )
    expect(trees).toBeGreaterThan(200)
  })

  test.each(KINDS)('%s on broken ground', (tree) => {
    const terrain = { octaves: [{ scale: 22, amplitude: 9 }], slopes: { rockSlope: 20 } }
    const world = plain({ tree, treeDensity: 0.15, secondCover: 'boulders' }, { terrain, trees: THICK })
    const { faults, trees } = inspect(world, square(-500, 300, 56))
    expect(faults).toEqual([])
    expect(trees).toBeGreaterThan(8)
  })

  test('round villages', () => {
    const world = plain({ treeDensity: 1 }, { trees: THICK, villages: { enabled: true } })
    const sites = world
      .get(villageStage)
      .sites(square(0, 0, 3000))
      .slice(0, 2)
    expect(sites).toHaveLength(2)
    for (const { x, z, radius } of sites) {
      const { faults, trees } = inspect(world, square(x + Math.round(radius * 0.8), z, 80))
      expect(faults).toEqual([])
      expect(trees).toBeGreaterThan(20)
    }
  })

  test('round ravines and cave mouths', () => {
    const world = plain({ treeDensity: 1, secondCover: 'boulders' }, { trees: THICK })
    const [x, , z] = world.get(mouthStage).near(square(0, 0, 200))[0].centre
    const { x0, x1, z0, z1 } = world.get(ravineStage).within(square(0, 0, 1000))[0].area
    expect(inspect(world, square(x, z, 48)).faults).toEqual([])
    expect(inspect(world, square((x0 + x1) >> 1, (z0 + z1) >> 1, 64)).faults).toEqual([])
  })
})

test('any rectangle holds the same blocks as a larger one round it', () => {
  const inset = fc.integer({ min: 0, max: 22 })
  fc.assert(
    fc.property(
      anyWorld,
      fc.nat(),
      fc.tuple(inset, inset, inset, inset),
      (spec, which, [west, north, east, south]) => {
        const world = worldOf(spec)
        const rows = world.recipe.biomes.list
        const whole =
          world.find(48, ({ biome }, at) => rows[biome[at]].treeDensity > 0.3, which) ?? square(0, 0, 48)
        const area = { x0: whole.x0 + west, z0: whole.z0 + north, x1: whole.x1 - east, z1: whole.z1 - south }
        const [large, small] = [world.draw(whole), worldOf(spec).draw(area)]
        let differing = 0
        eachColumn(area, (x, z) => {
          for (let y = MIN_Y; y <= MAX_Y; y++) if (large.get(x, y, z) !== small.get(x, y, z)) differing++
        })
        expect(differing).toBe(0)
      },
    ),
    { seed: 3, numRuns: 25 },
  )
})

test.each(KINDS)('%s comes in many shapes, each with a solid outline', (kind) => {
  const models = Array.from({ length: SIZES * VARIANTS }, (_, i) =>
    NURSERY[kind].model(Math.floor(i / VARIANTS) / (SIZES - 1), i % VARIANTS),
  )
  expect(new Set(models.map(({ runs }) => JSON.stringify(runs))).size).toBeGreaterThanOrEqual(30)
  for (const { outline } of models) {
    for (const box of outline.crown)
      expect(Math.min(box.x1 - box.x0, box.y1 - box.y0, box.z1 - box.z0)).toBeGreaterThan(0)
  }
})

describe('the settings', () => {
  const area = square(0, 0, 320)
  const forest = (trees: object, more = {}) =>
    plain({ treeDensity: 0.5 }, { trees, ...more })
      .get(plantStage)
      .within(area)
  const meanHeight = (trees: readonly Tree[]) =>
    trees.reduce((sum, { model }) => sum + Math.max(...model.runs.map(({ top }) => top)), 0) / trees.length

  test('density adds trees and moves none', () => {
    const [thin, thick] = [0.5, 1.5].map((density) => forest({ density }).map(({ x, z }) => `${x},${z}`))
    expect(thick.length).toBeGreaterThan(thin.length * 2.5)
    expect(new Set([...thin, ...thick]).size).toBe(thick.length)
    expect(forest({ density: 0 })).toEqual([])
  })

  test('a high density grows a forest on open country', () => {
    const open = plain({ treeDensity: 0.05 }, { trees: { density: 3 } })
      .get(plantStage)
      .within(area)
    expect(open.length).toBeGreaterThan(forest({}).length * 0.9)
  })

  test('size and climate make trees larger and smaller', () => {
    expect(meanHeight(forest({ size: 0.9 }))).toBeGreaterThan(meanHeight(forest({})) + 3)
    const [harsh, mild] = [0.1, 0.8].map((level) =>
      forest({}, { biomes: { climate: { temperature: level, humidity: level } } }),
    )
    expect(harsh.length).toBeLessThan(mild.length * 0.7)
    expect(meanHeight(harsh)).toBeLessThan(meanHeight(mild) - 1.5)
  })

  test('trees thin out towards the tree line and stop at it', () => {
    const near = forest({ treeLine: 95 }).length
    expect(near).toBeGreaterThan(0)
    expect(near).toBeLessThan(forest({}).length * 0.5)
    expect(forest({ treeLine: 69 })).toEqual([])
  })

  test('clearings leave open ground', () => {
    const wooded = (clearings: number) =>
      new Set(forest({ clearings }).map(({ x, z }) => `${x >> 5},${z >> 5}`)).size
    expect(wooded(0)).toBe(100)
    expect(wooded(1)).toBeLessThan(92)
  })
})

describe('from afar', () => {
  const area = square(0, 0, 256)

  test.each(KINDS)('%s covers as much ground as boxes and as a canopy as it does in blocks', (tree) => {
    const plants = plain({ tree, treeDensity: 0.6 }).get(plantStage)
    const [blocks, boxes] = [new Uint8Array(256 * 256), new Uint8Array(256 * 256)]
    const mark = (map: Uint8Array, x: number, z: number) => {
      if (contains(area, x, z)) map[(z - area.z0) * 256 + x - area.x0] = 1
    }
    for (const planned of plants.within(area)) for (const [x, , z] of cellsOf(planned)) mark(blocks, x, z)
    plants.props(gridOver(area, 4), (x0, _y0, z0, x1, _y1, z1) =>
      eachColumn({ x0, z0, x1, z1 }, (x, z) => mark(boxes, x, z)),
    )
    const { canopy } = plants.canopy(plain({ tree, treeDensity: 0.6 }).surface(area, 8))
    const share = (map: Uint8Array | Uint16Array) => map.filter(Boolean).length / map.length
    expect(share(blocks)).toBeGreaterThan(0.35)
    expect(Math.abs(share(boxes) - share(blocks))).toBeLessThan(0.08)
    expect(Math.abs(share(canopy) - share(blocks))).toBeLessThan(0.08)
  })

  test('trunks stand where they do in blocks', () => {
    const plants = plain({ tree: 'birch', treeDensity: 0.6 }, { caves: { entrances: 0 } }).get(plantStage)
    const trunks = new Set<string>()
    plants.props(gridOver(area, 2), (x, y, z, _x1, _y1, _z1, block) => {
      if (nameOf(block) === 'birch_log') trunks.add(`${x},${y},${z}`)
    })
    const roots = plants.within(area).map(({ x, y, z }) => `${x},${y},${z}`)
    expect(roots.length).toBeGreaterThan(500)
    expect(trunks.size / new Set([...trunks, ...roots]).size).toBeGreaterThan(0.99)
    expect(trunks.size / roots.length).toBeLessThan(1.01)
  })
})

describe('ground cover', () => {
  const SIGNS: Record<keyof typeof COVER_KINDS, RegExp> = {
    grass: /short_grass/,
    ferns: /fern/,
    flowers: /poppy|dandelion|daisy|cornflower|allium|bluet|tulip/,
    dead_bushes: /dead_bush/,
    cactus: /cactus/,
    reeds: /sugar_cane/,
    boulders: /cobblestone/,
    mushrooms: /mushroom/,
    lily_pads: /lily_pad/,
  }
  const marsh = {
    terrain: { octaves: [{ scale: 40, amplitude: 5 }] },
    water: { level: 69 },
    caves: { enabled: false },
  }
  const names = (cover: string) => {
    const world = plain({ cover, secondCover: 'none', coverDensity: 0.6, tree: 'none' }, marsh)
    return Object.keys(census(world.draw(square(0, 0, 80)))).join()
  }
  const bare = names('none')

  test.each(Object.entries(SIGNS))('%s grows where a biome names it', (cover, sign) => {
    expect(names(cover)).toMatch(sign)
    expect(bare).not.toMatch(sign)
  })

  test('snow lies only on trees that stand in snow', () => {
    const snowOn = (top: string) =>
      census(plain({ top, tree: 'spruce', treeDensity: 1 }).draw(square(0, 0, 48))).snow
    expect(snowOn('snow_block')).toBeGreaterThan(100)
    expect(snowOn('grass_block')).toBeUndefined()
  })
})
