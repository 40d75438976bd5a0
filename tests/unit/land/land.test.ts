import { describe, expect, it } from 'vitest'
import { AIR } from '../../../src/core/blocks/registry.ts'
import type { WorldInput } from '../../../src/core/document/document.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { draw, inspect, nameOf, square } from './inspect.ts'
import { extremes, landOf, RECIPE, world } from './recipes.ts'

const generator = new Generator()
const WIDE = gridOver(square(0, 0, 16384), 128)

function biomeNames(input: WorldInput, grid = WIDE): string[] {
  return Array.from(landOf(input).sample(grid).biome, (row) => input.recipe.biomes.list[row].name)
}

describe('height', () => {
  const heights = (octaves: object[]) => [
    ...landOf(world('first-steps', { 'terrain.octaves': octaves, 'water.level': -50 })).sample(
      gridOver(square(0, 0, 64)),
    ).height,
  ]

  it('is the sum of the octaves that are on', () => {
    const first = { scale: 20, amplitude: 5 }
    const second = { scale: 70, amplitude: 12 }
    expect(new Set(heights([]))).toEqual(new Set([5]))
    expect(heights([first, { ...second, enabled: false }])).toEqual(heights([first]))
    const [a, b, both] = [[first], [{ ...first, enabled: false }, second], [first, second]].map(heights)
    expect(both).not.toEqual(a)
    expect(Math.max(...both.map((y, i) => Math.abs(y - 5 - (a[i] - 5) - (b[i] - 5))))).toBeLessThanOrEqual(1)
  })

  it('is the same from afar as from near, to within a few blocks', () => {
    const land = landOf(world('continent'))
    const area = square(400, 400, 768)
    const near = land.sample(gridOver(area)).height
    for (const [stride, tolerance] of [
      [2, 0.02],
      [4, 0.02],
      [16, 1],
      [64, 3],
    ]) {
      const { grid, height } = land.sample(gridOver(area, stride))
      const error = height.reduce(
        (sum, y, i) =>
          sum + Math.abs(y - near[(Math.floor(i / grid.columns) * 768 + (i % grid.columns)) * stride]),
        0,
      )
      expect(error / height.length, `stride ${stride}`).toBeLessThan(tolerance)
    }
  })

  it('is the same at any stride, whatever was sampled before', () => {
    const used = landOf(world('continent'))
    for (const [x, z, stride] of [
      [0, 0, 1],
      [37, 2, 4],
      [-21, 45, 2],
      [50, -33, 3],
      [-61, -7, 1],
    ]) {
      const grid = gridOver(square(x, z, 96), stride)
      expect(used.sample(grid)).toEqual(landOf(world('continent')).sample(grid))
    }
  })

  it('raising the water drowns land', () => {
    const wet = (level: number) => {
      const { height, water } = landOf(world('continent', { 'water.level': level })).sample(WIDE)
      return water.filter((y, i) => y > height[i] + 1).length
    }
    expect(wet(80)).toBeGreaterThan(wet(63) * 1.2)
  })
})

describe('controls', { timeout: 60_000 }, () => {
  it('every slider of the land changes the land', () => {
    const look = (changes: Record<string, unknown>) => {
      const input = world('continent', { 'villages.enabled': false, ...changes })
      const { height, water, top, tint } = generator.scenery(input, {
        x0: -1200,
        z0: -1200,
        stride: 28,
        columns: 100,
        rows: 100,
      })
      return [height, water, top, tint].map((values) => Buffer.from(values.buffer).toString('latin1')).join()
    }
    const untried = /heightmap|list|bounds|overhangs|soilDepth/
    const ends = extremes(RECIPE, '').filter(
      (change) =>
        /^(terrain|water|biomes)/.test(Object.keys(change)[0]) && !untried.test(Object.keys(change)[0]),
    )
    const idle = ends.filter((low, i) => i % 2 === 0 && look(low) === look(ends[i + 1]))
    expect(idle).toEqual([])
  })
})

describe('biomes', { timeout: 60_000 }, () => {
  it('all of the default ones occur', () => {
    const found = new Set(['a', 'b', 'c'].flatMap((seed) => biomeNames(world('continent', { seed }))))
    expect(found).toEqual(new Set(world('continent').recipe.biomes.list.map(({ name }) => name)))
    expect(found.size).toBeGreaterThanOrEqual(14)
  })

  it('a threshold dragged past its neighbour trades places with it', () => {
    const crossed = world('continent', { 'biomes.thresholds.mild': 0.7, 'biomes.thresholds.warm': 0.3 })
    const sorted = world('continent', { 'biomes.thresholds.mild': 0.3, 'biomes.thresholds.warm': 0.7 })
    expect(biomeNames(crossed)).toEqual(biomeNames(sorted))
  })

  it('an added row takes its climate, with its own ground', () => {
    const input = world('continent', {
      'biomes.list.19': { name: 'Clay flats', top: 'clay' },
      'villages.enabled': false,
    })
    const names = biomeNames(input)
    const { top } = generator.scenery(input, WIDE)
    const tops = [...top].filter((_, i) => names[i] === 'Clay flats').map(nameOf)
    expect(tops.length).toBeGreaterThan(500)
    expect(tops.filter((name) => name === 'clay').length / tops.length).toBeGreaterThan(0.9)
  })

  it('a gap goes to the nearest row', () => {
    const list = [
      { name: 'North', coldest: 'frozen', hottest: 'frozen' },
      { name: 'South', coldest: 'warm', hottest: 'warm' },
    ]
    const at = (temperature: number) =>
      generator.biomeAt(
        world('first-steps', { 'biomes.list': list, 'biomes.climate.temperature': temperature }),
        0,
        0,
      )
    expect([0.1, 0.3, 0.5, 0.9].map(at)).toEqual(['North', 'North', 'South', 'South'])
  })

  it('peaks carry snow and cold water freezes', () => {
    const { height, top } = generator.scenery(world('continent'), gridOver(square(0, 0, 6144), 32))
    const summits = [...top].filter((_, i) => height[i] > 250).map(nameOf)
    expect(summits.filter((name) => name === 'snow_block').length).toBeGreaterThan(summits.length / 3)
    expect(summits).not.toContain('grass_block')
    const pond = (temperature: number) =>
      new Set(
        Array.from(
          draw(
            generator,
            world('first-steps', { 'biomes.climate.temperature': temperature }),
            square(0, 0, 48),
          ).blocks,
          (id) => id,
        ),
      )
    expect([...pond(0.1)].map(nameOf)).toContain('ice')
    expect([...pond(0.3)].map(nameOf)).not.toContain('ice')
  })

  it('tints blend from block to block', () => {
    const { tint, height } = generator.scenery(world('continent'), {
      x0: -4000,
      z0: 300,
      stride: 1,
      columns: 8000,
      rows: 1,
    })
    const reds = Array.from(tint, (colour) => colour >> 16)
    expect(Math.max(...reds) - Math.min(...reds)).toBeGreaterThan(35)
    const jumps = reds.map((red, i) =>
      i > 0 && Math.abs(height[i] - height[i - 1]) < 2 ? Math.abs(red - reds[i - 1]) : 0,
    )
    expect(Math.max(...jumps)).toBeLessThan(25)
  })
})

describe('columns', { timeout: 60_000 }, () => {
  it('are grass, then dirt to the chosen depth, then rock', () => {
    const input = world('first-steps', {
      'terrain.octaves': [],
      'terrain.groundLevel': 40,
      'terrain.slopes.soilDepth': 5,
    })
    const volume = draw(generator, input, square(0, 0, 2))
    const column = [41, 40, 39, 35].map((y) => nameOf(volume.get(0, y, 0)))
    expect(column).toEqual(['air', 'grass_block', 'dirt', 'dirt'])
    const rock = (from: number, to: number) =>
      Array.from({ length: to - from }, (_, i) => nameOf(volume.get(0, from + i, 0)))
    expect(rock(5, 35)).not.toContain('dirt')
    expect(rock(5, 35).filter((name) => name === 'stone').length).toBeGreaterThan(20)
    expect(rock(-55, -15).filter((name) => name === 'deepslate').length).toBeGreaterThan(30)
  })

  it('cliffs overhang unless that is switched off', () => {
    const hollows = (overhangs: number) => {
      const input = world('canyons', { 'terrain.plateaus.overhangs': overhangs, 'caves.enabled': false })
      const { grid, height } = generator.scenery(input, gridOver(square(0, 0, 1024), 16))
      const steps = Array.from(height, (y, i) => (i % 64 === 63 ? 0 : Math.abs(y - height[i + 1])))
      const i = steps.indexOf(Math.max(...steps))
      const volume = draw(generator, input, square(grid.x0 + (i % 64) * 16, grid.z0 + (i >> 6) * 16, 96))
      expect(inspect(volume).faults).toEqual([])
      let air = 0
      for (let z = volume.z0; z < volume.z1; z++) {
        for (let x = volume.x0; x < volume.x1; x++) {
          for (let y = 60; y < volume.ground[volume.column(x, z)]; y++) if (volume.get(x, y, z) === AIR) air++
        }
      }
      return air
    }
    expect(hollows(0.8)).toBeGreaterThan(500)
    expect(hollows(0)).toBe(0)
  })
})
