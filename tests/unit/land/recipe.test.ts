import { describe, expect, it } from 'vitest'
import { findPreset, PRESETS } from '../../../src/core/document/presets.ts'
import { parseRecipe } from '../../../src/core/document/recipe/index.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { MAX_Y, MIN_Y } from '../../../src/core/voxels/coords.ts'
import { draw, nameOf, square } from './inspect.ts'
import { landOf, world } from './recipes.ts'

const generator = new Generator()

describe('parseRecipe', () => {
  it('fills in what is left out, and keeps a whole recipe as it is', () => {
    expect(parseRecipe({})).toEqual(PRESETS[0].recipe)
    for (const { recipe } of PRESETS) expect(parseRecipe(JSON.parse(JSON.stringify(recipe)))).toEqual(recipe)
  })

  it.each([
    [{ water: { level: 1000 } }, 'Bad value for water.level: expected a whole number from -58 to 280.'],
    [{ terrain: { octaves: [{ scale: 'wide' }] } }, /terrain\.octaves\.0\.scale: expected a whole number/],
    [{ water: { levle: 3 } }, 'There is no setting "water.levle".'],
    [{ water: 3 }, 'Bad value for water: expected a group of settings.'],
    [null, 'Bad recipe: expected a group of settings.'],
  ])('says what is wrong with %j', (data, message) => {
    expect(() => parseRecipe(data)).toThrow(message)
  })
})

describe('presets', { timeout: 60_000 }, () => {
  it('are found by id or name', () => {
    for (const preset of PRESETS)
      expect([findPreset(preset.id), findPreset(preset.name.toUpperCase())]).toEqual([preset, preset])
    expect(findPreset('nowhere')).toBeUndefined()
  })

  it('First steps is the textbook world', () => {
    const input = world('first-steps', { 'terrain.bounds.size': 128 })
    expect(input.recipe.terrain.octaves.map(({ scale }) => 1 / scale)).toEqual([0.05])
    expect(input.recipe.view.flatColours).toBe(true)
    expect(generator.bounds(input)).toEqual(square(0, 0, 128))
    const volume = draw(generator, input, square(0, 0, 132))
    const heights = new Set<number>()
    const blocks = new Set<string>()
    let columns = 0
    for (let z = volume.z0; z < volume.z1; z++) {
      for (let x = volume.x0; x < volume.x1; x++) {
        if (volume.ceiling[volume.column(x, z)] === MIN_Y) continue
        const ground = volume.ground[volume.column(x, z)]
        columns++
        heights.add(ground)
        expect(nameOf(volume.get(x, ground, z))).toBe(ground < 4 ? 'sand' : 'grass_block')
        expect(nameOf(volume.get(x, 3, z)) === 'water').toBe(ground < 3)
        expect(volume.ceiling[volume.column(x, z)]).toBe(Math.max(ground + 1, 4))
        for (let y = ground - 3; y <= Math.max(ground, 3); y++) blocks.add(nameOf(volume.get(x, y, z)))
      }
    }
    expect(columns).toBe(128 * 128)
    expect([Math.min(...heights), Math.max(...heights)]).toEqual([0, 10])
    expect([...blocks].sort()).toEqual(['dirt', 'grass_block', 'sand', 'water'])
  })

  it.each(PRESETS.map(({ id }) => id))('%s opens on dry ground, with the camera in the air', (id) => {
    for (const input of [world(id), world(id, { seed: 'another' })]) {
      const { spawn, position } = generator.home(input)
      const [x, y, z] = spawn
      const here = draw(generator, input, square(x, z, 2))
      expect(here.ground[here.column(x, z)]).toBe(y - 1)
      expect(nameOf(here.get(x, y, z))).not.toMatch(/water|ice/)
      const below = draw(generator, input, square(position[0], position[2], 2))
      expect(position[1]).toBeGreaterThan(Math.max(...below.ceiling))
    }
  })

  it('a drowned world still has a home', () => {
    const { spawn, position } = generator.home(world('canyons', { 'water.level': 280 }))
    expect(spawn[1]).toBe(280)
    expect(position[1]).toBeGreaterThan(280)
  })

  it('an island has only sea beyond its width', () => {
    for (const seed of ['a', 'b', 'c']) {
      const land = landOf(world('continent', { seed, 'terrain.bounds': { shape: 'island', size: 800 } }))
      const { height } = land.sample({ x0: -800, z0: -800, stride: 8, columns: 201, rows: 201 })
      const dry = [...height.keys()].filter((i) => height[i] >= land.waterLevel - 1)
      expect(dry.length * 64).toBeGreaterThan(100_000)
      expect(
        Math.max(...dry.map((i) => Math.hypot((i % 201) - 100, Math.floor(i / 201) - 100) * 8)),
      ).toBeLessThan(400)
    }
  })

  it('the highest settings stay under the top of the world', () => {
    const { height } = landOf(
      world('alps', { 'terrain.groundLevel': 200, 'terrain.octaves.0.amplitude': 128 }),
    ).sample(gridOver(square(0, 0, 2048), 32))
    expect(Math.max(...height)).toBeGreaterThan(290)
    expect(Math.max(...height)).toBeLessThan(MAX_Y)
  })
})

describe('keys', () => {
  const changed = (changes: Record<string, unknown>) => {
    const before = generator.keys(world('continent'))
    const after = generator.keys(world('continent', changes))
    return (['ground', 'near', 'far'] as const).filter((name) => before[name] !== after[name])
  }

  it('change only where a setting matters', () => {
    expect(changed({ 'view.haze': 0.9, 'biomes.list.0.name': 'The deep' })).toEqual([])
    expect(changed({ 'trees.density': 0.31 })).toEqual(['near', 'far'])
    expect(changed({ 'biomes.list.5.treeDensity': 0.1, 'biomes.list.5.cover': 'ferns' })).toEqual([
      'near',
      'far',
    ])
    expect(changed({ 'water.level': 70 })).toEqual(['ground', 'near', 'far'])
    expect(changed({ seed: 'another' })).toEqual(['ground', 'near', 'far'])
  })
})
