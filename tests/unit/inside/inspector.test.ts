import { describe, expect, test } from 'vitest'
import { AIR, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { createDocument, type WorldInput } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { raise } from '../../../src/core/generate/shaping/brushes.ts'
import { explainBiome } from '../../../src/core/inside/biomeRule.ts'
import { explainHeight } from '../../../src/core/inside/heights.ts'
import { inspect } from '../../../src/core/inside/inspect.ts'
import { explainBlock } from '../../../src/core/inside/origin.ts'
import { octaveProfiles } from '../../../src/core/inside/profiles.ts'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { createRandom } from '../../../src/core/math/hash.ts'
import { Face } from '../../../src/core/mesh/quads.ts'
import { MIN_Y } from '../../../src/core/voxels/coords.ts'
import { DEFAULT, tuned } from '../engine/helpers.ts'
import { HILLS, laid } from '../heightmaps/pictures.ts'
import { TREE } from '../own/models.ts'
import { CONTINENT, PLAIN, World } from '../terrain/world.ts'
import { around, drawn } from '../villages/worlds.ts'

const subjectOf = (input: WorldInput) => ({ generator: new Generator(), input })
const partsAt = (input: WorldInput, x: number, z: number) =>
  Object.fromEntries(explainHeight(subjectOf(input), x, z).parts.map(({ label, blocks }) => [label, blocks]))
const groundAt = (input: WorldInput, x: number, z: number) => drawn(input, around(1, x + 1, z + 1)).ground[0]

describe('the parts of the height', () => {
  test.each(PRESETS.slice(0, 4))(
    'add up to the drawn ground of $id, with little unexplained',
    ({ recipe }) => {
      const subject = subjectOf(createDocument(recipe))
      const random = createRandom(3)
      for (let i = 0; i < 8; i++) {
        const [x, z] = [random(), random()].map((share) => Math.round(share * 240 - 120))
        const { base, parts } = explainHeight(subject, x, z)
        const total = parts.reduce((sum, { blocks }) => sum + blocks, base)
        expect(total).toBeCloseTo(drawn(subject.input, around(1, x + 1, z + 1), subject.generator).ground[0])
        for (const { label, blocks } of parts) {
          expect(label).not.toMatch(/Pinned|sculpting|Heightmap/)
          if (label.startsWith('Rounding')) expect(Math.abs(blocks)).toBeLessThanOrEqual(0.5)
        }
      }
    },
  )

  const octaves = tuned(createDocument(PLAIN), ({ terrain }) => {
    terrain.smoothing = 0
    terrain.octaves = [90, 30, 7].map((scale) => ({ ...terrain.octaves[0], scale, amplitude: scale / 3 }))
  })

  test('an octave has what the ground loses without it, and its profile says the same', () => {
    const line = { x0: -40, z0: 13, stride: 1, columns: 80, rows: 1 }
    const profiles = octaveProfiles(subjectOf(octaves), line)
    for (const x of [-37, 2, 31]) {
      const parts = partsAt(octaves, x, 13)
      for (const index of [0, 1, 2]) {
        const lacking = tuned(octaves, ({ terrain }) => (terrain.octaves[index].enabled = false))
        const part = parts[`Octave ${index + 1}`]
        expect(Math.abs(groundAt(octaves, x, 13) - groundAt(lacking, x, 13) - part)).toBeLessThan(1)
        expect(profiles.octaves[index][x + 40]).toBeCloseTo(part)
      }
    }
    const { ground } = drawn(octaves, { x0: -40, z0: 13, x1: 40, z1: 14 })
    expect(profiles.sum.map((rise) => Math.round(70 + rise))).toEqual([...ground])
    expect(new Set(ground).size).toBeGreaterThan(8)
  })

  test('a heightmap leaves the octaves what it does not replace', () => {
    const own = partsAt(octaves, 5, 9)['Octave 1']
    const under = (settings: object) => laid(octaves.recipe, HILLS, settings)
    const replaced = partsAt(under({}), 5, 9)
    expect(Object.keys(replaced)).toEqual(['Heightmap', 'Rounding to a block'])
    expect(Math.round(70 + replaced.Heightmap)).toBe(groundAt(under({}), 5, 9))
    expect(partsAt(under({ strength: 0.75 }), 5, 9)['Octave 1']).toBeCloseTo(own / 4)
    expect(partsAt(under({ mode: 'add' }), 5, 9)['Octave 1']).toBeCloseTo(own)
    expect(partsAt(under({}), 2000, 9)).toEqual(partsAt(octaves, 2000, 9))
    expect(partsAt(laid(CONTINENT, HILLS), 5, 9)).not.toHaveProperty('Continent')
  })

  test('sculpting and pins have theirs', () => {
    const world = new World(PLAIN)
    const before = world.groundAt(100, 0)
    world.shape((shaping) => raise(shaping, { at: [100, 0], radius: 30, strength: 1 }, 1))
    const raised = partsAt(world.document, 100, 0)['Your sculpting']
    expect(raised).toBeGreaterThan(0)
    expect(Math.abs(world.groundAt(100, 0) - before - raised)).toBeLessThan(1)
    world.buildHouse(2, 2)
    world.tune(({ terrain }) => (terrain.groundLevel += 6))
    expect(Math.abs(partsAt(world.document, 5, 5)['Pinned ground'] + 6)).toBeLessThan(1)
  })
})

describe('the rule of the biome', () => {
  test('names the generated biome, and says that it claims the climate only where its row does', () => {
    const subject = subjectOf(DEFAULT)
    const random = createRandom(5)
    const met = new Set<string>()
    for (let i = 0; i < 60; i++) {
      const [x, z] = [random(), random()].map((share) => Math.round(share * 8000))
      const { name, rule, temperature, humidity, zone } = explainBiome(subject, x, z)
      met.add(name)
      expect(name).toBe(subject.generator.biomeAt(DEFAULT, x, z))
      for (const { band, claimed, value, limits } of [temperature, humidity]) {
        expect(band).toBe(limits.filter((limit) => value >= limit).length)
        expect(band >= claimed[0] && band <= claimed[1]).toBe(!rule.includes('nearest'))
      }
      expect(rule.startsWith(`${name} claims`)).toBe(
        zone.band === zone.claimed[0] && !rule.includes('nearest'),
      )
    }
    expect(met.size).toBeGreaterThan(5)
  })

  test('tells of paint', () => {
    const world = new World(PLAIN)
    world.paintBiome([0, 0], 20, 'Desert')
    expect(explainBiome(subjectOf(world.document), 0, 0).rule).toMatch(/^You painted Desert here/)
    expect(explainBiome(subjectOf(world.document), 90, 0).rule).not.toMatch(/painted/)
  })
})

describe('the stage that placed a block', () => {
  const subject = subjectOf(DEFAULT)
  const { generator } = subject
  const { spawn } = generator.home(DEFAULT)
  const area = around(64, spawn[0], spawn[2])
  const volume = drawn(DEFAULT, area, generator)

  test('is the one without which the block is not there, for every kind of block round the spawn', () => {
    const firstOfEach = new Map<string, Vec3>()
    for (let z = area.z0; z < area.z1; z += 2) {
      for (let x = area.x0; x < area.x1; x += 2) {
        const column = volume.column(x, z)
        for (let y = MIN_Y; y <= volume.ceiling[column]; y++) {
          const kind = `${builtInBlock(volume.get(x, y, z)).name} ${Math.sign(y - volume.ground[column])}`
          if (!firstOfEach.has(kind)) firstOfEach.set(kind, [x, y, z])
        }
      }
    }
    const lacking = (stage: 'caves' | 'trees' | 'villages') =>
      subjectOf(tuned(DEFAULT, (recipe) => (recipe[stage].enabled = false)))
    const [caves, trees, villages] = [lacking('caves'), lacking('trees'), lacking('villages')]
    const needs = { cave: caves, ore: caves, tree: trees, cover: trees, building: villages, road: villages }
    const sources = new Set<string>()
    for (const [kind, at] of firstOfEach) {
      const { block, source } = explainBlock(subject, at)
      sources.add(source)
      expect(block).toBe(builtInBlock(volume.get(...at)).type.label)
      if (kind.includes('_ore')) expect(source).toBe('ore')
      if (kind.includes('_door')) expect(source).toBe('building')
      const other = needs[source]
      if (!other) continue
      const left = drawn(other.input, around(1, at[0], at[2]), other.generator).get(...at)
      expect(left, `${kind} from ${source}`).not.toBe(volume.get(...at))
    }
    expect([...sources]).toEqual(
      expect.arrayContaining([...Object.keys(needs), 'terrain', 'soil', 'strata', 'sky']),
    )
  })

  test('tells of the cave in front of a wall', () => {
    const ys = Array.from({ length: 70 }, (_, i) => i - 40)
    const floors = [...Array(60).keys()].flatMap((dx) =>
      ys
        .map((y): Vec3 => [spawn[0] + dx, y, spawn[2]])
        .filter(([x, y, z]) => volume.get(x, y + 1, z) === AIR),
    )
    expect(inspect(subject, { at: floors[0], face: Face.Up }).hollow).toMatch(/cave|ravine/)
    expect(inspect(subject, { at: floors[0], face: Face.Down }).hollow).toBeUndefined()
  })

  test("names the designer's own tree, out to its farthest branch", () => {
    const biomes = PLAIN.biomes.list.map(({ name }) => name)
    const stamps = [{ name: 'Nest tree', clip: TREE, use: { as: 'tree', biomes, share: 1 } as const }]
    const planted = subjectOf({ ...createDocument(PLAIN), stamps })
    const [{ x, y, z, swapped, signX, signZ }] = planted.generator
      .stage(plantStage, planted.input)
      .within(around(60))
    const [dx, dz] = swapped ? [0, signZ] : [signX, 0]
    expect(explainBlock(planted, [x + 12 * dx, y + 7, z + 12 * dz]).reason).toContain('your tree “Nest tree”')
    expect(explainBlock(planted, [x, y, z]).reason).toContain(`rooted at ${x}, ${y}, ${z}`)
  })
})
