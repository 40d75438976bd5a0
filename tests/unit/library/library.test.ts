import { describe, expect, it } from 'vitest'
import { writeProject } from '../../../src/core/formats/project.ts'
import { MINECRAFT_WORLD } from '../../../src/exports/minecraft/worldZip.ts'
import * as library from '../../../src/library/index.ts'
import { openSave } from '../exports/anvil.ts'
import { exported } from '../exports/run.ts'
import { built, presetWorld } from '../exports/worlds.ts'
import { LAMP } from '../looks/blocks.ts'

const { createWorld, openWorld, preset } = library

describe('the library', () => {
  it('exports only what is supported', () => {
    expect(Object.keys(library).sort()).toEqual(['createWorld', 'openWorld', 'preset'])
  })

  it('gives the chunks of the Minecraft export', async () => {
    const chunk = createWorld(preset('Continent')).chunk(-3, 2)
    expect(chunk.area).toEqual({ x0: -48, z0: 32, x1: -32, z1: 48 })
    const document = presetWorld('continent')
    const read = await openSave(await exported(MINECRAFT_WORLD, document, chunk.area)).load(chunk.area)
    const place = (i) => [-48 + (i % 16), (i >> 8) - 64, 32 + ((i >> 4) % 16)]
    expect(chunk.blocks).toHaveLength(16 * 16 * 384)
    expect(chunk.blocks.findIndex((at, i) => chunk.palette[at] !== read.blockAt(...place(i)))).toBe(-1)
    expect(chunk.blocks.findIndex((at, i) => chunk.palette[at] !== chunk.blockAt(...place(i)))).toBe(-1)
    const { exportAs } = document.recipe.biomes.list.find(({ name }) => name === chunk.biomes[6 * 16 + 10])!
    expect(read.biomeAt(-38, 64, 38)).toBe(exportAs)
    expect([chunk.blockAt(-48, 320, 32), chunk.blockAt(-47.5, -65, 32)]).toEqual([
      'minecraft:air',
      'minecraft:air',
    ])
    expect(() => chunk.blockAt(-32, 0, 32)).toThrow(RangeError)
  })

  it("tells a project's own block from the one that it becomes in Minecraft", () => {
    const edits = [
      [1, 200, 1, LAMP.name],
      [2, 200, 1, LAMP.exportsAs],
    ]
    const document = built({ ...presetWorld('first-steps'), ownBlocks: [LAMP] }, edits)
    const chunk = openWorld(writeProject({ document })).chunk(0, 0)
    expect(chunk.blockAt(1, 200, 1)).toBe(LAMP.name)
    expect(chunk.blockAt(2, 200, 1)).toMatch(/^minecraft:(?!air)/)
  })

  it('says whether the spawn is on safe ground', () => {
    const isSafe = (level) =>
      createWorld({ ...preset('first-steps'), water: { level } }).survey({ x0: 0, z0: 0, x1: 32, z1: 32 })
        .spawnIsSafe
    expect([isSafe(-50), isSafe(200)]).toEqual([true, false])
  })

  it('gives a chunk that a worker can post', () => {
    const { area, palette, blocks, biomes } = createWorld(preset('first-steps')).chunk(-0, 1)
    const posted = structuredClone(createWorld(preset('first-steps')).chunk(0, 1))
    expect({ ...posted, blocks: posted.blocks.join() }).toEqual({
      area,
      palette,
      biomes,
      blocks: blocks.join(),
    })
  })

  it('gives each caller a preset of its own', () => {
    preset('alps').water.level = 200
    expect(preset('alps').water.level).toBe(63)
  })

  it('follows the seed and the settings, and fills in the rest', () => {
    const blocks = (recipe) => createWorld(recipe).chunk(0, 0).blocks.join()
    expect(blocks({ seed: 'a' })).toBe(blocks({ seed: 'a', water: {} }))
    expect(blocks({ seed: 'a' })).not.toBe(blocks({ seed: 'b' }))
    expect(
      createWorld({ water: { level: 200 } })
        .chunk(0, 0)
        .blockAt(0, 190, 0),
    ).toContain('water')
  })

  it("meshes a project's edits where they are, facing outward", () => {
    const document = built(presetWorld('first-steps'), [[-5, 250, 9, 'gold_block']])
    const world = openWorld(writeProject({ document }))
    const meshes = world.meshes({ x0: -20, z0: 3, x1: 4, z1: 17 })
    const { positions, normals, indices, colours, uvs, texture, ...gold } = meshes.find(
      ({ texture }) => texture.name === 'gold_block',
    )!
    expect(gold).toEqual({ kind: 'blocks', alpha: 'opaque', glow: 0 })
    expect([positions, normals, colours, uvs, indices].map(({ length }) => length)).toEqual([
      72, 72, 72, 48, 36,
    ])
    expect(texture.pixels).toHaveLength(texture.size ** 2 * 4)
    expect(new Set(colours)).toEqual(new Set([1]))
    const centre = [15.5, 250.5, 6.5]
    for (let i = 0; i < 36; i += 3) {
      const [p, q, r] = [0, 1, 2].map((k) => [
        ...positions.subarray(indices[i + k] * 3, indices[i + k] * 3 + 3),
      ])
      const cross = [0, 1, 2].map((k) => {
        const [u, v] = [(k + 1) % 3, (k + 2) % 3]
        return (q[u] - p[u]) * (r[v] - p[v]) - (q[v] - p[v]) * (r[u] - p[u]) + 0
      })
      expect([...normals.subarray(indices[i] * 3, indices[i] * 3 + 3)]).toEqual(cross)
      expect(p.map((value, k) => Math.abs(value - centre[k]))).toEqual([0.5, 0.5, 0.5])
      expect(cross.reduce((sum, value, k) => sum + value * (p[k] - centre[k]), 0)).toBe(0.5)
    }
  })

  it('has the same faces in two areas side by side as in both at once', () => {
    const world = createWorld(preset('continent'))
    const faceArea = (area) =>
      world
        .meshes(area)
        .filter(({ alpha }) => alpha === 'opaque')
        .reduce((sum, { positions: p }) => {
          const side = (i, j) => Math.hypot(p[i] - p[j], p[i + 1] - p[j + 1], p[i + 2] - p[j + 2])
          for (let i = 0; i < p.length; i += 12) sum += side(i, i + 3) * side(i, i + 9)
          return sum
        }, 0)
    const [whole, west, east] = [
      [-20, 30],
      [-20, 7],
      [7, 30],
    ].map(([x0, x1]) => faceArea({ x0, z0: 5, x1, z1: 45 }))
    expect(whole).toBeGreaterThan(2000)
    expect(west + east).toBe(whole)
  })

  it('gives a survey that is the caller’s to change', () => {
    const world = createWorld(preset('continent'))
    const area = { x0: 0, z0: 0, x1: 400, z1: 400 }
    const first = world.survey(area)
    const text = JSON.stringify(first)
    first.rivers[0].points.length = 0
    first.villages[0].centre[0] = 0
    expect(JSON.stringify(world.survey(area))).toBe(text)
  })

  it.each([
    [() => createWorld({ water: { levle: 3 } }), /levle/],
    [() => createWorld({ water: { level: 999 } }), /water\.level/],
    [() => createWorld('alps'), /recipe/],
    [() => createWorld({ format: 99 }), /newer/],
    [() => preset('atlantis'), /The presets are .*alps/],
    [() => preset(), /The presets are .*alps/],
    [() => createWorld().survey(), /An area is/],
    [() => createWorld().meshes(null), /An area is/],
    [() => openWorld(Uint8Array.of(1, 2, 3)), /not a Worldwright project/],
    [() => openWorld('isles.worldwright'), /takes a file's bytes/],
    [() => createWorld().chunk(0.5, 0), /whole numbers/],
    [() => createWorld().chunk(1e6, 0), /reaches 1,000,000/],
    [() => createWorld().meshes({ x0: 0, z0: 0, x1: 513, z1: 1 }), /at most 512/],
    [() => createWorld().survey({ x0: 0, z0: 0, x1: 0, z1: 1 }), /empty/],
  ])('names the cause of a bad call, case %#', (call, message) => {
    expect(call).toThrow(message)
  })
})
