import { PNG } from 'pngjs'
import { beforeAll, describe, expect, it } from 'vitest'
import { BIOME_MASK } from '../../../src/exports/maps/biomeMask.ts'
import { HEIGHTMAP_PNG, HEIGHTMAP_RAW } from '../../../src/exports/maps/heightmap.ts'
import { PLACES } from '../../../src/exports/places.ts'
import { World } from '../../../src/exports/world.ts'
import { exported } from './run.ts'
import { built, presetWorld, villageArea } from './worlds.ts'

const picture = async (...args) => PNG.sync.read(Buffer.from(await exported(...args)), { skipRescale: true })
const firstChannel = ({ data }) => Array.from({ length: data.length / 4 }, (_, i) => data[i * 4])
const levelOf = (value: number) => (value / 65535) * 384 - 64

describe('a heightmap', () => {
  const document = presetWorld('continent', { caves: { enabled: false } })
  const area = { x0: -141, z0: -7, x1: 9, z1: 133 }
  const [width, height] = [150, 140]
  let png
  beforeAll(async () => (png = await picture(HEIGHTMAP_PNG, document, area)))

  it('is the top of the ground in 16 bits, under the water and the trees, with north at the top', () => {
    expect(png).toMatchObject({ width, height, depth: 16, colorType: 0 })
    const world = new World(document)
    const volume = world.blocks(area)
    const nameAt = (i, y) =>
      world.registry.info(volume.get(area.x0 + (i % width), y, area.z0 + Math.floor(i / width))).name
    const levels = firstChannel(png).map(levelOf)
    const EARTH = /grass_block|dirt|sand|gravel|stone|clay|mud|podzol|snow_block|_ore|ite$/
    expect(levels.filter((level) => Math.abs(level - Math.round(level)) > 0.003)).toEqual([])
    const tops = levels.map((level, i) => [nameAt(i, Math.round(level) - 1), nameAt(i, Math.round(level))])
    expect(
      tops.filter(([under, over]) => !EARTH.test(under) || /grass_block|dirt$|:sand$|:stone$/.test(over)),
    ).toEqual([])
    for (const cover of [/water/, /_log/]) expect(tops.some(([, over]) => cover.test(over))).toBe(true)
  })

  it('has the same numbers raw, low byte first', async () => {
    const raw = Buffer.from(await exported(HEIGHTMAP_RAW, document, area))
    expect(Array.from({ length: raw.length / 2 }, (_, i) => raw.readUInt16LE(2 * i))).toEqual(
      firstChannel(png),
    )
  })

  it('follows digging and piled earth, but not a building', async () => {
    const small = { x0: area.x0, z0: area.z0, x1: area.x0 + 3, z1: area.z0 + 1 }
    const before = firstChannel(png).slice(0, 3).map(levelOf).map(Math.round)
    const edited = built(document, [
      ...[1, 2].map((down) => [area.x0, before[0] - down, area.z0, 'air']),
      [area.x0 + 1, before[1], area.z0, 'dirt'],
      [area.x0 + 2, before[2], area.z0, 'oak_planks'],
    ])
    const after = firstChannel(await picture(HEIGHTMAP_PNG, edited, small))
      .map(levelOf)
      .map(Math.round)
    expect(after).toEqual([before[0] - 2, before[1] + 1, before[2]])
  })

  it("at an engine's size has a sample on every edge, and blends between blocks", async () => {
    const square = { x0: area.x0, z0: area.z0, x1: area.x0 + 128, z1: area.z0 + 128 }
    const source = (x, z) => png.data[(z * width + x) * 4]
    for (const size of [33, 129, 257]) {
      const { data, width: side } = await picture(HEIGHTMAP_PNG, document, square, { size })
      expect([side, data.length]).toEqual([size, size * size * 4])
      const step = (size - 1) / 32
      for (let i = 0; i < 33 * 33; i++) {
        const [x, z] = [i % 33, Math.floor(i / 33)]
        expect(data[(z * step * size + x * step) * 4]).toBe(source(x * 4, z * 4))
      }
      for (let x = 0; size === 257 && x < 128; x++)
        expect(data[(2 * x + 1) * 4]).toBe(Math.round((source(x, 0) + source(x + 1, 0)) / 2))
    }
  })

  it('is refused past its limit', () => {
    const order = { name: '', area: { x0: 0, z0: 0, x1: 32_769, z1: 1 }, options: { size: 0 } }
    expect(HEIGHTMAP_PNG.refusal(order)).toMatch(/at most 32,768 blocks a side/)
  })
})

describe('the places and the biome mask', () => {
  const document = presetWorld('continent')
  const area = villageArea(document, 176)!
  const world = new World(document)
  let places, volume
  const nameAt = ([x, y, z], up = 0) => world.registry.info(volume.get(x, y + up, z)).text
  const inside = ([x, , z]) => x >= area.x0 && x < area.x1 && z >= area.z0 && z < area.z1
  beforeAll(async () => {
    places = JSON.parse(Buffer.from(await exported(PLACES, document, area)).toString())
    volume = world.blocks(area)
  })

  it('agree on the colours and shares of the biomes', async () => {
    const { data, width } = await picture(BIOME_MASK, document, area)
    const names = new Map(places.maskColours.map(({ biome, colour }) => [String(colour), biome]))
    expect(names.size).toBe(document.recipe.biomes.list.length)
    const biomes = Array.from({ length: data.length / 4 }, (_, i) =>
      names.get(data.subarray(i * 4, i * 4 + 3).join()),
    )
    for (let i = 0; i < biomes.length; i += 997)
      expect(biomes[i]).toBe(
        world.generator.biomeAt(document, area.x0 + (i % width), area.z0 + Math.floor(i / width)),
      )
    expect(Object.keys(places.biomes).sort()).toEqual([...new Set(biomes)].sort())
    for (const [name, share] of Object.entries(places.biomes))
      expect(share).toBe(biomes.filter((biome) => biome === name).length / biomes.length)
  })

  it('lists doors, squares and a spawn where the blocks have them', () => {
    const doors = places.villages
      .flatMap(({ buildings }) => buildings.flatMap(({ doors }) => doors))
      .filter(inside)
    expect(doors.length).toBeGreaterThan(3)
    for (const door of doors) expect(nameAt(door)).toMatch(/_door\[.*half=lower/)
    for (const at of [places.spawn, ...places.villages.map(({ centre }) => centre)])
      expect(
        [-1, 0, 1].map(
          (up) => world.registry.info(volume.get(at[0], at[1] + up, at[2])).type.passable ?? false,
        ),
      ).toEqual([false, true, true])
  })

  it('lists trees at their trunks, rivers on their water and roads on their paving', () => {
    const points = (lines) => lines.flatMap(({ points }) => points).filter(inside)
    const share = (list, test) => list.filter(test).length / list.length
    expect(places.trees.length).toBeGreaterThan(100)
    expect(
      places.trees
        .filter(({ at }) => !/_log|cactus|_stem|_wood/.test(nameAt(at)))
        .map(({ kind, at }) => kind + nameAt(at)),
    ).toEqual([])
    expect(
      share(points(places.rivers), (at) => /water|ice/.test(nameAt(at)) && !/water/.test(nameAt(at, 1))),
    ).toBe(1)
    expect(
      share(points(places.roads), (at) => !/:air|water|grass_block/.test(nameAt(at, -1))),
    ).toBeGreaterThan(0.95)
  })
})
