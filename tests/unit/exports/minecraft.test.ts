import { hash } from 'node:crypto'
import { beforeAll, describe, expect, it } from 'vitest'
import { fitted, isJointed } from '../../../src/core/blocks/joints.ts'
import { BlockRegistry } from '../../../src/core/blocks/registry.ts'
import { formatState, parseState } from '../../../src/core/blocks/state.ts'
import { toward } from '../../../src/core/edit/traits.ts'
import { offset } from '../../../src/core/math/cuboid.ts'
import { grow } from '../../../src/core/math/geometry.ts'
import { gameBlocks } from '../../../src/core/minecraft/game.ts'
import { forGame } from '../../../src/core/minecraft/states.ts'
import { MINECRAFT_WORLD } from '../../../src/exports/minecraft/worldZip.ts'
import { runJob } from '../../../src/exports/run.ts'
import { World } from '../../../src/exports/world.ts'
import { joinBytes } from '../../../src/core/formats/files.ts'
import { game, gameText, openSave } from './anvil.ts'
import { collect, exported } from './run.ts'
import { built, presetWorld, villageArea } from './worlds.ts'

const save = async (...args) => openSave(await exported(MINECRAFT_WORLD, ...args))
const textOf = ({ name, properties }) => formatState({ name, properties })

function* columns({ x0, z0, x1, z1 }) {
  for (let z = z0; z < z1; z++) for (let x = x0; x < x1; x++) yield [x, z]
}

describe('an area across four regions, with negative coordinates and 1,500 states', () => {
  const area = { x0: -48, z0: -16, x1: 16, z1: 32 }
  const states = Array.from({ length: 1500 }, (_, i) => gameText(1 + i * 17))
  // Sections of 1,025, 257, 129, 33 and 17 states need 11, 9, 8, 6 and 5 bits.
  const blocks = [1500, 1024, 256, 128, 32, 16].flatMap((count, section) =>
    states
      .slice(0, count)
      .map((state, i) => [-32 + (i % 16), 208 + section * 16 + (i >> 8), -16 + ((i >> 4) % 16), state]),
  )
  const chest = 'chest[facing=west]{Items:[{Slot:3b,id:"minecraft:apple",count:7}],CustomName:\'"Zoë 🍎"\'}'
  const document = built(presetWorld('continent'), [
    ...blocks,
    [-47, -64, 31, 'gold_block'],
    [15, 319, -16, 'diamond_block'],
    [-1, 190, -1, chest],
    [0, 190, 0, 'oak_leaves'],
  ])
  let saved, read
  beforeAll(async () => {
    saved = await save(document, area)
    read = await saved.load(area)
  })

  it('has the files of a save, in one folder', () => {
    const regions = ['-1.-1', '0.-1', '-1.0', '0.0'].map((place) => `Test world/region/r.${place}.mca`)
    expect(saved.paths).toEqual([...regions, 'Test world/level.dat'])
  })

  it('agrees with the world block for block', () => {
    const world = new World(document)
    const volume = world.blocks(area)
    const texts: string[] = []
    const wrong: string[] = []
    for (const [x, z] of columns(area)) {
      for (let y = -64; y < 320; y++) {
        const id = volume.get(x, y, z)
        if (read.blockAt(x, y, z) !== (texts[id] ??= textOf(world.gameState(id))))
          wrong.push(`${x} ${y} ${z}`)
      }
    }
    expect(wrong.slice(0, 5)).toEqual([])
    expect(new Set(texts.filter(Boolean)).size).toBeGreaterThan(1500)
  })

  it('holds what was built, as it was written', () => {
    expect(blocks.filter(([x, y, z, state]) => read.blockAt(x, y, z) !== state)).toEqual([])
    expect(read.blockAt(-47, -64, 31)).toBe('minecraft:gold_block')
    expect(read.blockAt(15, 319, -16)).toBe('minecraft:diamond_block')
    expect(read.blockAt(0, 190, 0)).toContain('persistent=true')
  })

  it('keeps what a block entity holds, and lists it in its own chunk', () => {
    const chunk = saved.tags('region').find(({ xPos, zPos }) => xPos === -1 && zPos === -1)
    expect(chunk.block_entities.filter(({ y }) => y === 190)).toMatchObject([
      { id: 'minecraft:chest', x: -1, z: -1, Items: [{ Slot: 3, id: 'minecraft:apple', count: 7 }] },
    ])
    // NBT's own UTF-8 writes each half of a surrogate pair in three bytes.
    expect(chunk.block_entities.find(({ y }) => y === 190).CustomName).toMatch(/^"Zoë /)
  })

  it('has chunks that the game relights and does not generate over', () => {
    const chunks = saved.tags('region')
    expect(chunks).toHaveLength(12)
    for (const chunk of chunks) {
      expect(chunk).toMatchObject({ DataVersion: 3955, Status: 'minecraft:full', isLightOn: 0, yPos: -4 })
      expect(chunk.sections.map(({ Y }) => Y)).toEqual(Array.from({ length: 24 }, (_, i) => i - 4))
    }
  })
})

describe('block states', () => {
  it('are all valid in 1.21.1, with every property', () => {
    const valid = new Set(Object.keys(game.blocksByStateId).map((id) => gameText(Number(id))))
    const registry = new BlockRegistry()
    const ours = registry.met.map((id) => textOf(forGame(registry.info(id))))
    expect(ours.length).toBeGreaterThan(1000)
    expect(ours.filter((state) => !valid.has(state))).toEqual([])
  })

  it('keep every property that we give them', () => {
    const registry = new BlockRegistry()
    for (const info of registry.met.map((id) => registry.info(id)))
      expect(forGame(info).properties, info.text).toMatchObject(info.properties)
  })

  it("that are given bare take the game's defaults", () => {
    expect(gameBlocks().size).toBe(game.blocksArray.length)
    for (const { name, defaultState } of game.blocksArray)
      expect(textOf(forGame(parseState(name)))).toBe(
        gameText(defaultState).replace('persistent=false', 'persistent=true'),
      )
  })

  it('lose a value that the game would refuse', () => {
    expect(textOf(forGame(parseState('oak_log[axis=w,colour=red]')))).toBe('minecraft:oak_log[axis=y]')
  })
})

describe.each(['continent', 'frozen-north', 'savanna'])('a village of the preset %s', (id) => {
  it('has its fences, panes, walls and stairs joined, its turf right, and no leaves that decay', () => {
    const document = presetWorld(id)
    const world = new World(document)
    const area = villageArea(document, 48)!
    const volume = world.blocks(grow(area, 1))
    const infoAt = (at) => world.registry.info(volume.get(...at))
    const [right, wrong]: string[][] = [[], []]
    for (const [x, z] of columns(area)) {
      for (let y = volume.ground[volume.column(x, z)] - 8; y < volume.ceiling[volume.column(x, z)]; y++) {
        const { name, properties } = world.gameState(volume.get(x, y, z))
        if (properties.persistent === 'false') wrong.push(name)
        if (!isJointed(infoAt([x, y, z]))) continue
        const fit = fitted(infoAt([x, y, z]), (side) => infoAt(offset([x, y, z], toward(side))))
        const list = Object.keys(fit).every((key) => fit[key] === properties[key]) ? right : wrong
        list.push(name)
      }
    }
    // A lamp post or a railing is drawn alone, so it does not join a bank or a building that happens to touch it.
    const isRailing = (name) => /_fence$|_wall$/.test(name)
    expect(wrong.filter((name) => !isRailing(name))).toEqual([])
    expect(wrong.length).toBeLessThan(right.filter(isRailing).length / 15)
  })
})

describe('a village', () => {
  const document = presetWorld('continent')
  const area = villageArea(document)!
  let saved, read
  beforeAll(async () => {
    saved = await save(document, area, { villagers: true, gameMode: 'survival' }, "Zoë's <isle>/../x")
    read = await saved.load(area)
  })

  function blocksLike(pattern: RegExp) {
    const found: number[][] = []
    for (const [x, z] of columns(area))
      for (let y = 50; y < 130; y++) if (pattern.test(read.blockAt(x, y, z))) found.push([x, y, z])
    return found
  }

  it('has a block entity on each bed, chest and bell, and on nothing else', () => {
    const entities = saved.tags('region').flatMap(({ block_entities }) => block_entities)
    const wanted = blocksLike(/_bed\[|:(chest|bell|barrel|furnace|smoker|blast_furnace|lectern|campfire)\[/)
    expect(wanted.length).toBeGreaterThan(5)
    expect(entities.map(({ x, y, z }) => [x, y, z].join()).sort()).toEqual(wanted.map(String).sort())
    for (const { id, x, y, z } of entities) expect(read.blockAt(x, y, z)).toContain(`${id.split(':')[1]}[`)
  })

  it('has a villager for each bed, with room to stand', () => {
    const villagers = saved
      .tags('entities')
      .flatMap(({ Position, Entities }) => Entities.map((entity) => ({ ...entity, Position })))
    expect(villagers).toHaveLength(blocksLike(/part=head/).length)
    expect(new Set(villagers.map(({ UUID }) => String(UUID))).size).toBe(villagers.length)
    for (const { id, Pos, Position } of villagers) {
      const [x, y, z] = Pos.map(Math.floor)
      expect([id, Position]).toEqual(['minecraft:villager', [x >> 4, z >> 4]])
      expect(read.blockAt(x, y + 1, z)).toMatch(/:air|torch/)
      expect(read.blockAt(x, y - 1, z)).not.toBe('minecraft:air')
    }
  })

  it("has each column's biome at every height", () => {
    const { generator } = new World(document)
    const met = new Set()
    for (const [x, z] of columns(area)) {
      if ((x & 3) !== 2 || (z & 3) !== 2) continue
      const { exportAs } = document.recipe.biomes.list.find(
        ({ name }) => name === generator.biomeAt(document, x, z),
      )!
      expect([-64, 70, 319].map((y) => read.biomeAt(x, y, z))).toEqual([exportAs, exportAs, exportAs])
      met.add(exportAs)
    }
    expect(met.size).toBeGreaterThan(1)
  })

  it('starts the player on firm ground under the open sky, in the mode asked for', () => {
    const { SpawnX: x, SpawnY: y, SpawnZ: z, ...level } = saved.level()
    expect(level).toMatchObject({
      DataVersion: 3955,
      GameType: 0,
      initialized: 1,
      GameRules: { spawnRadius: '0' },
    })
    const boxOf = (up) => game.blocksByName[parseState(read.blockAt(x, y + up, z)).name.slice(10)].boundingBox
    expect([-1, 0, 1, 2].map(boxOf)).toEqual(['block', 'empty', 'empty', 'empty'])
    expect(read.blockAt(x, y, z)).not.toContain('water')
  })

  it('keeps its name as text, and in one folder', () => {
    expect(saved.level().LevelName).toBe("Zoë's <isle>/../x")
    for (const path of saved.paths)
      expect(path).toMatch(/^Zoë's[^/<>]*\/(level\.dat|(region|entities)\/r[-.\d]+mca)$/)
  })

  it('marks its names as UTF-8 and from Unix, or unzip would garble them', async () => {
    const area = { x0: 0, z0: 0, x1: 16, z1: 16 }
    const zip = Buffer.from(await exported(MINECRAFT_WORLD, presetWorld('first-steps'), area, {}, '城'))
    const entry = zip.subarray(zip.lastIndexOf('PK\x01\x02'))
    expect([entry[5], entry.readUInt16LE(8) & 0x800, entry.readUInt16LE(40)]).toEqual([3, 0x800, 0o100644])
  })
})

describe('the surround', () => {
  const flat = (saved) => saved.level().WorldGenSettings.dimensions['minecraft:overworld'].generator.settings
  const area = { x0: 0, z0: 0, x1: 16, z1: 16 }

  it.each([40, 63, 100])('is an ocean that meets a sea at %i', async (level) => {
    const { layers, biome } = flat(await save(presetWorld('first-steps', { water: { level } }), area))
    expect(layers.reduce((top, { height }) => top + height, -64)).toBe(level)
    expect([biome, layers.at(-1).block]).toEqual(['minecraft:ocean', 'minecraft:water'])
  })

  it('can be void, and there are no villagers unless asked for', async () => {
    const saved = await save(presetWorld('first-steps'), area, { surround: 'void' })
    expect(flat(saved)).toMatchObject({ biome: 'minecraft:the_void', layers: [] })
    expect(Object.keys(saved.files)).toEqual(['region/r.0.0.mca', 'level.dat'])
  })

  it('begins at the edge of a bounded world', async () => {
    const document = presetWorld('first-steps', { terrain: { bounds: { shape: 'square', size: 512 } } })
    const far = { x0: 9000, z0: 0, x1: 9001, z1: 1 }
    const read = await (await save(document, far)).load(far)
    const { level } = document.recipe.water
    expect([-64, level - 1, level].map((y) => read.blockAt(9000, y, 0))).toEqual([
      'minecraft:bedrock',
      'minecraft:water[level=0]',
      'minecraft:air',
    ])
  })
})

describe('shards', () => {
  it('hold every region file once between them, as one zip would', async () => {
    const document = presetWorld('first-steps')
    const area = { x0: -16, z0: -16, x1: 16, z1: 16 }
    const whole = await save(document, area)
    const shards = []
    for (const number of [1, 2, 3, 4, 5]) {
      const options = { ...MINECRAFT_WORLD.options.parse({}), shard: { number, count: 5 } }
      const order = { name: 'Test world', area, options }
      shards.push(openSave(joinBytes(await collect(runJob(MINECRAFT_WORLD, order, new World(document))))))
    }
    expect(shards.map(({ paths }) => paths.length)).toEqual([2, 2, 2, 2, 1])
    const regions = ({ files }) => Object.entries(files).filter(([path]) => path !== 'level.dat')
    const hex = (entries) => entries.map(([path, bytes]) => [path, hash('sha1', bytes)])
    expect(hex(shards.flatMap(regions))).toEqual(hex(regions(whole)))
  })

  it('are offered for an area that one zip cannot hold', () => {
    const order = {
      name: '',
      area: { x0: 0, z0: 0, x1: 16_384, z1: 16_384 },
      options: MINECRAFT_WORLD.options.parse({}),
    }
    expect(MINECRAFT_WORLD.refusal(order)).toMatch(/at most 8,192 x 8,192.*as 4 zips/)
    expect(
      MINECRAFT_WORLD.refusal({ ...order, options: { ...order.options, shard: { number: 1, count: 4 } } }),
    ).toBeUndefined()
  })
})
