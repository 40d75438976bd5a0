import { scaleLinear } from 'd3-scale'
import { describe, expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { ownColoursOf } from '../../../src/core/instruments/blockColours.ts'
import { takeCensus } from '../../../src/core/instruments/census.ts'
import { readSpot, sampleLayer, type LayerName } from '../../../src/core/instruments/layers.ts'
import { drawMap, findLandmarks } from '../../../src/core/instruments/map.ts'
import { paintSheets } from '../../../src/core/instruments/paint.ts'
import { drawPortrait } from '../../../src/core/instruments/portrait.ts'
import type { Area } from '../../../src/core/math/geometry.ts'
import { MIN_Y } from '../../../src/core/voxels/coords.ts'
import { biomeTableOf } from '../../../src/core/generate/land/biomeTable.ts'
import { landSettings } from '../../../src/core/generate/land/settings.ts'
import { paintOf } from '../../../src/editor/instruments/scales.ts'
import { patchesOf } from '../../../src/ui/instruments/biomes/patches.ts'
import { DEFAULT, tuned } from '../engine/helpers.ts'
import { MARBLE, withBlocks } from '../looks/blocks.ts'
import { around, drawn } from '../villages/worlds.ts'
import { columnsOf, mean, nameAt, pixelAt, share, subjectOf } from './blocks.ts'

const subject = subjectOf(DEFAULT)
const { generator } = subject
/** The spawn's town, with a river, woods and the coast. */
const AREA = { x0: 128, z0: 0, x1: 384, z1: 256 }
const columns = columnsOf(drawn(DEFAULT, AREA, generator))
const SMALL = createDocument(findPreset('first-steps')!.recipe)
const layerOf = (layer: LayerName, area = AREA) => sampleLayer(subject, layer, gridOver(area))
const isBlue = ([red, green, blue]: number[]) => blue > red + 25 && blue > green - 10
const outline = ({ x0, z0, x1, z1 }: Area) =>
  [
    [x0, z0],
    [x1, z0],
    [x1, z1],
    [x0, z1],
  ] as const

describe('the map', () => {
  test.each([
    [1, 0.99],
    [2, 0.93],
    [4, 0.9],
    [16, 0.75],
  ])('at a stride of %d has the colours of the top blocks', (stride, least) => {
    const sheet = drawMap(subject, { grid: gridOver(AREA, stride) })
    const over = (block: RegExp) =>
      columns.filter(({ top }) => block.test(top)).map(({ x, z }) => pixelAt(sheet, x, z))
    const [water, green, sand] = [/^water$/, /^grass_block$|^oak_leaves$/, /^sand$/].map(over)
    expect(Math.min(water.length, green.length, sand.length)).toBeGreaterThan(500)
    expect(share(water, isBlue)).toBeGreaterThan(least)
    expect(share(green, ([r, g, b]) => g > r && g > b)).toBeGreaterThan(least)
    expect(share(sand, ([r, g, b]) => r >= g && g > b)).toBeGreaterThan(least - 0.25)
  })

  test.each([1, 4, 32])('has no seams between tiles at a stride of %d', (stride) => {
    const whole = drawMap(subject, { grid: gridOver(around(32 * stride, 256, 128), stride) })
    const part = { x0: 256, z0: 128, x1: 256 + 32 * stride, z1: 128 + 32 * stride }
    const tile = drawMap(subjectOf(DEFAULT), { grid: gridOver(part, stride) })
    for (let step = 0; step < 32 * stride; step += stride) {
      for (const [x, z] of [
        [256 + step, 128],
        [256, 128 + step],
      ])
        expect(pixelAt(tile, x, z), `${x}, ${z}`).toEqual(pixelAt(whole, x, z))
    }
  })

  test.each([1, 4])('shows placed blocks, the project’s own too, at a stride of %d', (stride) => {
    const roof = (x0: number, state: string) =>
      Array.from({ length: 144 }, (_, i): [number, number, number, string] => [
        x0 + (i % 12),
        40,
        Math.floor(i / 12),
        state,
      ])
    const { edits } = withBlocks(SMALL, [...roof(0, 'minecraft:yellow_wool'), ...roof(16, MARBLE.name)])
    const question = {
      grid: gridOver(around(32), stride),
      edits: [...edits.values()],
      own: ownColoursOf([MARBLE]),
    }
    const sheet = drawMap(subjectOf(SMALL), question)
    const [yellow, red] = [pixelAt(sheet, 6, 6), pixelAt(sheet, 22, 6)]
    expect(Math.min(yellow[0], yellow[1]) - yellow[2]).toBeGreaterThan(80)
    expect(red[0] - Math.max(red[1], red[2])).toBeGreaterThan(130)
  })

  test('ends where a bounded world does', () => {
    const small = subjectOf(SMALL)
    const sheet = drawMap(small, { grid: gridOver(around(64)) })
    for (const { x, z, ground } of columnsOf(drawn(SMALL, around(64)), around(64), 3))
      expect(`${pixelAt(sheet, x, z)}` === '16,19,24').toBe(ground <= MIN_Y)
    expect(readSpot(small, { x: 60, z: 0 })).toBeNull()
  })

  test('marks the villages that are built, and roads where they are laid', () => {
    const area = around(700)
    const { villages, roads } = findLandmarks(subject, area)
    const built = generator
      .villages(DEFAULT, area)
      .filter(({ source }) => source.every((at) => Math.abs(at) < 700))
    expect(villages.length).toBeGreaterThan(3)
    expect(villages.map(({ name, x, z }) => `${name} ${x},${z}`).sort()).toEqual(
      built.map(({ name, source }) => `${name} ${source}`).sort(),
    )
    expect(roads.length).toBeGreaterThan(3)
    const paved = roads.slice(0, 8).map((road) => {
      const [x, z] = road[road.length >> 1].map(Math.round)
      const volume = drawn(DEFAULT, around(6, x, z), generator)
      return columnsOf(volume).some((at) =>
        /path|gravel|planks|cobble/.test(at.top + nameAt(volume, at.x, at.ground, at.z)),
      )
    })
    expect(paved).not.toContain(false)
  })
})

describe('the layers', () => {
  test('height is that of the ground blocks', () => {
    const heights = layerOf('height')
    expect(columns.filter(({ ground }, i) => heights[i] !== ground)).toEqual([])
    const { x, z, ground } = columns[12_345]
    expect(readSpot(subject, { x, z })).toEqual({
      y: ground,
      value: ground,
      biome: generator.biomeAt(DEFAULT, x, z),
    })
  })

  test('slope is the angle of the ground blocks', () => {
    const area = around(32, 300, -420)
    const volume = drawn(DEFAULT, around(36, 300, -420), generator)
    const at = (x: number, z: number) => volume.ground[volume.column(x, z)]
    const angles = columnsOf(volume, area).map(
      ({ x, z }) =>
        (Math.atan(Math.hypot(at(x + 2, z) - at(x - 2, z), at(x, z + 2) - at(x, z - 2)) / 4) * 180) / Math.PI,
    )
    const slopes = layerOf('slope', area)
    expect(mean(angles)).toBeGreaterThan(25)
    expect(mean(angles.map((angle, i) => Math.abs(angle - slopes[i])))).toBeLessThan(6)
  })

  test('the biome layer names the biome whose soil is on top', () => {
    const soils = ['clay', 'mud', 'podzol'] as const
    const document = tuned(SMALL, ({ biomes, water }) => {
      const [row] = biomes.list
      water.level = -20
      Object.assign(biomes.climate, { variety: 1, size: 100 })
      biomes.list = (['frozen', 'mild', 'hot'] as const).map((coldest, i) => ({
        ...row,
        name: coldest,
        coldest,
        top: soils[i],
        patchShare: 0,
      }))
    })
    const volume = drawn(document, around(48))
    const rows = sampleLayer(subjectOf(document), 'biome', gridOver(volume))
    expect(new Set(rows).size).toBeGreaterThan(1)
    const soilAt = columnsOf(volume).map(({ x, z, ground }) => nameAt(volume, x, ground, z))
    expect(soilAt).toEqual(Array.from(rows, (row) => soils[row]))
  })

  test('temperature and humidity put each place in the patch of the chart that has its biome', () => {
    const grid = gridOver(around(6000), 200)
    const [heats, rains, rows, heights] = (['temperature', 'humidity', 'biome', 'height'] as const).map(
      (layer) => sampleLayer(subject, layer, grid),
    )
    const table = biomeTableOf(landSettings(DEFAULT.recipe))
    const within = (value: number, [from, to]: readonly number[]) => value >= from && (value < to || to === 1)
    const agree = [...rows.keys()].map((i) => {
      const patches = patchesOf(table, table.zoneAt(heights[i])).filter(
        ({ temperature, humidity }) => within(heats[i], temperature) && within(rains[i], humidity),
      )
      expect(patches).toHaveLength(1)
      return patches[0].row === rows[i]
    })
    expect(new Set(rows).size).toBeGreaterThan(14)
    expect(share(agree, Boolean)).toBeGreaterThan(0.99)
  })

  test.each([0.4, 1])('tree density foretells the trees that grow, at %d of the usual', (density) => {
    const document = tuned(DEFAULT, ({ trees, villages }) => {
      trees.density = density
      villages.enabled = false
    })
    const wooded = subjectOf(document)
    const area = around(192, 1200, -300)
    const foretold = mean([...sampleLayer(wooded, 'trees', gridOver(area, 2))]) * 24 ** 2
    const grown = wooded.generator.stage(plantStage, document).within(area).length
    expect(grown).toBeGreaterThan(300)
    expect(Math.abs(grown / foretold - 1)).toBeLessThan(0.2)
  })

  test('villages stand on ground that scores well, and water has no score', () => {
    const scores = [...sampleLayer(subject, 'villages', gridOver(around(1500), 48))].filter(Number.isFinite)
    const chosen = findLandmarks(subject, around(1500)).villages.map(
      ({ x, z }) => readSpot(subject, { x, z, layer: 'villages' })!.value,
    )
    expect(chosen.length).toBeGreaterThan(20)
    expect(mean(chosen.map((score) => share(scores, (other) => other < score)))).toBeGreaterThan(0.7)
    const here = layerOf('villages')
    const sea = [...columns.keys()].filter((i) => columns[i].wet && columns[i].ground < 60)
    expect(share(sea, (i) => Number.isNaN(here[i]))).toBe(1)
  })

  test('the terrain is draped with the legend’s colour for each height', () => {
    const paint = paintOf('height', [])
    const [sheet] = paintSheets(subject, { paint, grids: [gridOver(AREA)] })
    const stops = paint.stops!
    const legend = scaleLinear(
      stops,
      stops.map((_, i) => i / (stops.length - 1)),
    )
    for (const { x, z, ground } of columns.filter((_, i) => i % 101 === 0)) {
      const [red, green, blue] = pixelAt(sheet, x, z)
      const along = paint.colours.indexOf((red << 16) | (green << 8) | blue) / (paint.colours.length - 1)
      expect(Math.abs(along - legend(ground))).toBeLessThan(0.01)
    }
  })
})

describe('the counts', () => {
  test('of a small region are those of its blocks', () => {
    const area = around(24)
    const blocks = columnsOf(drawn(SMALL, area))
    const census = takeCensus(subjectOf(SMALL), outline(area))
    expect(census).toMatchObject({
      total: 48 * 48,
      dry: blocks.filter(({ wet }) => !wet).length,
      biomes: [48 * 48],
    })
    expect(census.dry).toBeLessThan(census.total)
    expect(census.heights).toEqual(
      census.heights.map((_, i) => blocks.filter(({ ground }) => ground === i + MIN_Y).length),
    )
  })

  test('of a larger one are near to its shares of water and biomes', () => {
    const { total, dry, biomes } = takeCensus(subject, outline(AREA))
    expect(dry / total).toBeCloseTo(
      share(columns, ({ wet }) => !wet),
      1,
    )
    const names = columns.filter((_, i) => i % 37 === 0).map(({ x, z }) => generator.biomeAt(DEFAULT, x, z))
    DEFAULT.recipe.biomes.list.forEach(({ name }, row) =>
      expect(biomes[row] / total).toBeCloseTo(
        share(names, (other) => other === name),
        1,
      ),
    )
  })

  test('leave out what lies outside the outline or the world', () => {
    const small = subjectOf(SMALL)
    expect(takeCensus(small, outline(around(24)).slice(0, 3)).total / 48 ** 2).toBeCloseTo(0.5, 1)
    expect(takeCensus(small, outline(around(24, 500))).total).toBe(0)
  })
})

describe('a seed’s thumbnail', () => {
  test('has the share of land of that seed’s blocks', () => {
    for (const seed of ['one', 'two']) {
      const other = tuned(SMALL, (recipe) => (recipe.seed = seed))
      const { land } = drawPortrait(subject, { recipe: other.recipe, middle: [900, 900] })
      expect(Math.abs(land - share(columnsOf(drawn(other, around(48))), ({ wet }) => !wet))).toBeLessThan(
        0.02,
      )
    }
  })

  test('has the villages that the seed builds', () => {
    const other = tuned(DEFAULT, (recipe) => (recipe.seed = 'two'))
    const { villages } = drawPortrait(subject, { recipe: other.recipe, middle: [0, 0] })
    const built = generator.villages(other, around(1536)).map(({ source }) => source)
    expect(villages.length).toBeGreaterThan(10)
    expect(villages.map(String).sort()).toEqual(
      built
        .filter((at) => at.every((n) => n >= -1536 && n < 1536))
        .map(String)
        .sort(),
    )
  })
})
