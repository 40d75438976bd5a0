import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { AIR, blockId } from '../../../src/core/blocks/registry.ts'
import type { WorldInput } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { WORLD_HEIGHT } from '../../../src/core/voxels/coords.ts'
import { draw, inspect, square, troubleSpots } from './inspect.ts'
import { anyRecipe, extremes, RECIPE, world } from './recipes.ts'

const generator = new Generator()

function check(inputs: WorldInput[], side: number, label = '') {
  const total = { water: 0, flowing: 0, sand: 0 }
  for (const input of inputs) {
    for (const [x, z] of troubleSpots(generator, input)) {
      const found = inspect(draw(generator, input, square(x, z, side)))
      expect(found.faults, `${label} seed "${input.recipe.seed}"`).toEqual([])
      for (const key of ['water', 'flowing', 'sand'] as const) total[key] += found[key]
    }
  }
  return total
}

describe('water is held, sand is supported and the bedrock is whole', { timeout: 120_000 }, () => {
  it('the inspection finds a leak and hanging sand', () => {
    const volume = draw(generator, world('first-steps'), square(0, 0, 8))
    volume.set(0, 20, 0, blockId('water'))
    volume.set(1, 30, 1, blockId('sand'))
    volume.set(2, -62, 2, AIR)
    expect(inspect(volume).faults).toEqual([
      'water at 0, 20, 0 is not held',
      'sand at 1, 30, 1 is not supported',
      'air at 2, -62, 2 breaks the five layers of bedrock',
    ])
  })

  it.each(PRESETS.map(({ id }) => id))('in %s', (id) => {
    const found = check([world(id), ...['a', 'b', 'c'].map((seed) => world(id, { seed }))], 48)
    expect(found.water).toBeGreaterThan(100)
    expect(found.sand).toBeGreaterThan(100)
    if (id === 'continent') expect(found.flowing).toBeGreaterThan(50)
  })

  it('in random recipes', () => {
    let flowing = 0
    fc.assert(
      fc.property(anyRecipe, (recipe) => {
        flowing += check([{ recipe, villages: {} }], 24).flowing
      }),
      { seed: 4, numRuns: 40, endOnFailure: true },
    )
    expect(flowing).toBeGreaterThan(100)
  })

  it('at both ends of every slider of the land', () => {
    const changes = extremes(RECIPE, '').filter((change) =>
      /^(terrain|water|biomes)/.test(Object.keys(change)[0]),
    )
    expect(changes.length).toBeGreaterThan(100)
    for (const change of changes) {
      check([world('continent', { ...change, 'villages.enabled': false })], 12, JSON.stringify(change))
    }
  })

  it('where the edge of a square cuts through rivers', () => {
    const [, , z] = generator
      .rivers(world('continent'), square(0, 0, 1200))
      .flatMap(({ points }) => points)
      .find(([x, y, z]) => y > 70 && Math.abs(z) > Math.abs(x) + 40)!
    const input = world('continent', {
      'terrain.bounds': { shape: 'square', size: Math.abs(z) * 2 },
      'villages.enabled': false,
    })
    const found = inspect(draw(generator, input, { x0: -Math.abs(z), x1: Math.abs(z), z0: z - 4, z1: z + 4 }))
    expect(found.faults).toEqual([])
    expect(found.water).toBeGreaterThan(0)
  })
})

describe('blocks depend on position alone', { timeout: 120_000 }, () => {
  /** Draws a square whole, then with a fresh generator as four uneven parts in the given order. */
  function compare(input: WorldInput, x: number, z: number, cutX: number, cutZ: number, order: number[]) {
    const area = square(x, z, 32)
    const whole = draw(generator, input, area)
    const fresh = new Generator()
    for (const quarter of order) {
      const [x0, x1] = quarter & 1 ? [area.x0 + cutX, area.x1] : [area.x0, area.x0 + cutX]
      const [z0, z1] = quarter & 2 ? [area.z0 + cutZ, area.z1] : [area.z0, area.z0 + cutZ]
      const part = draw(fresh, input, { x0, z0, x1, z1 })
      for (let row = z0; row < z1; row++) {
        const from = whole.column(x0, row)
        const to = part.column(x0, row)
        const expected = whole.blocks.subarray(from * WORLD_HEIGHT, (from + part.width) * WORLD_HEIGHT)
        const differs = expected.findIndex((block, i) => block !== part.blocks[to * WORLD_HEIGHT + i])
        expect(differs, `row ${row} from x = ${x0}`).toBe(-1)
        expect([...part.tint.subarray(to, to + part.width)]).toEqual([
          ...whole.tint.subarray(from, from + part.width),
        ])
      }
    }
  }

  const cut = fc.integer({ min: 1, max: 31 })
  const order = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 4 })
  const anyPreset = fc
    .tuple(fc.constantFrom(...PRESETS), fc.string())
    .map(([{ recipe }, seed]) => ({ ...recipe, seed }))

  it.each([
    ['presets', anyPreset],
    ['random recipes', anyRecipe],
  ])('whatever the order and size of the rectangles, in %s', (_, recipes) => {
    fc.assert(
      fc.property(recipes, fc.nat(2), cut, cut, order, (recipe, spot, cutX, cutZ, quarters) => {
        const input = { recipe, villages: {} }
        compare(input, ...troubleSpots(generator, input)[spot], cutX, cutZ, quarters)
      }),
      { seed: 7, numRuns: 20, endOnFailure: true },
    )
  })

  it('at the far corners of the world', () => {
    compare(world('continent'), 999_970, -999_970, 16, 16, [3, 2, 1, 0])
    compare(world('alps'), -999_970, 999_970, 5, 27, [2, 0, 3, 1])
  })
})
