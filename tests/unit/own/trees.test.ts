import { describe, expect, test } from 'vitest'
import { BlockRegistry, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { readProject, writeProject } from '../../../src/core/formats/project.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { modelIdOf } from '../../../src/core/generate/own/models.ts'
import { ownStock } from '../../../src/core/generate/own/tree.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { isWet } from '../../../src/core/generate/samples.ts'
import { villageStage } from '../../../src/core/generate/villages/index.ts'
import { contains, grow } from '../../../src/core/math/geometry.ts'
import { deleteStamp } from '../../../src/editor/build/stamps.ts'
import { setStampUse } from '../../../src/editor/build/stampUse.ts'
import { PLACES } from '../../../src/exports/places.ts'
import { exported } from '../exports/run.ts'
import { inspect } from '../nature/inspector.ts'
import { eachColumn, plain, World as Stages } from '../nature/worlds.ts'
import { CONTINENT, PLAIN, sameBlocks, World } from '../terrain/world.ts'
import { around, drawn } from '../villages/worlds.ts'
import { clipOf, NEST, TREE } from './models.ts'

const everywhere = (recipe) => recipe.biomes.list.map(({ name }) => name)
const planted = (recipe, share = 1, biomes = everywhere(recipe)) => ({
  ...createDocument(recipe),
  stamps: [{ name: 'Nest tree', clip: TREE, use: { as: 'tree', biomes, share } as const }],
})
const treesOf = (document, area) => new Generator().stage(plantStage, document).within(area)
const isOwn = ({ stock }) => stock.kind === modelIdOf(TREE)
const blocksIn = ({ model }) => model.runs.reduce((sum, { bottom, top }) => sum + top - bottom + 1, 0)

test('the list of places calls it by its name', async () => {
  const { trees } = JSON.parse(String(Buffer.from(await exported(PLACES, planted(PLAIN), around(48)))))
  expect(new Set(trees.map(({ kind }) => kind))).toEqual(new Set(['Nest tree']))
})

test('it stands on the ground in every turn, with its own states and their data', () => {
  const document = planted(PLAIN)
  const volume = drawn(document, around(112))
  const trees = treesOf(document, around(96))
  const registry = new BlockRegistry()
  const textAt = (x, y, z) => registry.info(volume.get(x, y, z)).text
  const facings = new Set<string>()
  for (const tree of trees) {
    const { x, y, z, swapped, signX, signZ } = tree
    expect([isOwn(tree), y - 1]).toEqual([true, volume.ground[volume.column(x, z)]])
    expect(textAt(x, y, z)).toBe('minecraft:crimson_stem[axis=y]')
    const [dx, dz] = swapped ? [0, signZ] : [signX, 0]
    const facing = dx ? (dx > 0 ? 'east' : 'west') : dz > 0 ? 'south' : 'north'
    const nest = textAt(x + 12 * dx, y + 7, z + 12 * dz)
    // Another tree's wood may have been there first.
    if (!nest.includes('_stem')) expect(nest).toBe(NEST.replace('east', facing))
    facings.add(facing)
  }
  expect(facings.size).toBe(4)
})

test('it has its share of its biomes, and no part in others', () => {
  const area = around(200)
  const here = new Generator().biomeAt(createDocument(CONTINENT), 0, 0)
  const document = planted(CONTINENT, 0.3, [here])
  const generator = new Generator()
  const trees = treesOf(document, area)
  const inside = trees.filter(({ x, z }) => generator.biomeAt(document, x, z) === here)
  expect(trees.filter(isOwn)).toEqual(inside.filter(isOwn))
  expect(Math.abs(inside.filter(isOwn).length / inside.length - 0.3)).toBeLessThan(0.1)
  expect(treesOf(planted(CONTINENT, 0), area)).toEqual(treesOf(createDocument(CONTINENT), area))
})

describe('it is whole and rooted, and neither floats nor trespasses, as ours', () => {
  const THICK = { trees: { density: 4, clearings: 0 } }
  const REACH = 13
  const mixed = (recipe) => new Stages(THICK, recipe, planted(recipe, 0.6).stamps)
  const ownIn = (world, area) => world.get(plantStage).within(area).filter(isOwn).length

  test.each(['continent', 'alps', 'jungle-delta'])('on the slopes and shores of %s', (preset) => {
    const world = mixed(findPreset(preset)!.recipe)
    const rows = world.recipe.biomes.list
    const isHard = (surface, at) =>
      rows[surface.biome[at]].treeDensity > 0.3 && (surface.slope[at] > 0.5 || isWet(surface, at))
    const areas = [0, 7, 31].map((which) => world.find(80, isHard, which)!)
    expect(areas.flatMap((area) => inspect(world, area, REACH).faults)).toEqual([])
    expect(areas.reduce((sum, area) => sum + ownIn(world, area), 0)).toBeGreaterThan(10)
  })

  test('round a village, where each piece is the same alone', () => {
    const { recipe } = plain({ treeDensity: 1 }, { villages: { enabled: true } })
    const world = mixed(recipe)
    const [{ x, z, radius }] = world.get(villageStage).sites(around(1500))
    const area = around(48, x + Math.round(radius * 0.8), z)
    expect(inspect(world, area, REACH).faults).toEqual([])
    expect(ownIn(world, area)).toBeGreaterThan(10)
    const whole = world.draw(area)
    for (const inset of [21, 33, 40]) {
      const piece = mixed(recipe).draw(grow(area, -inset))
      let differing = 0
      eachColumn(piece, (px, pz) => {
        for (let y = 60; y < 100; y++) differing += +(piece.get(px, y, pz) !== whole.get(px, y, pz))
      })
      expect(differing).toBe(0)
    }
  })
})

test('it shows from afar', () => {
  const document = planted(PLAIN)
  const generator = new Generator()
  const names = new Set<string>()
  generator.props(document, gridOver(around(64), 2), (...box) => names.add(builtInBlock(box[6]).name))
  for (const block of generator.scenery(document, gridOver(around(256), 8)).canopy)
    if (block) names.add(`canopy of ${builtInBlock(block).name}`)
  expect([...names].filter((name) => /crimson|cherry/.test(name)).sort()).toEqual([
    'canopy of minecraft:cherry_leaves',
    'minecraft:cherry_leaves',
    'minecraft:crimson_stem',
  ])
})

test('a tree house keeps it, in the file too, when the stamp is no longer marked; and the stamp must stay', () => {
  const world = new World(planted(PLAIN))
  const [{ x, y, z }] = treesOf(world.document, around(60))
  world.edit([{ at: [x + 1, y + 2, z], state: 'minecraft:oak_planks' }])
  setStampUse(world.store, 'Nest tree', undefined)
  const { document } = readProject(writeProject({ document: world.document }))
  const kept = treesOf(document, around(60)).filter(isOwn)
  expect(kept.some((tree) => tree.x === x && tree.z === z)).toBe(true)
  expect(kept.every((tree) => contains(around(32, x, z), tree.x, tree.z))).toBe(true)
  expect(sameBlocks(drawn(document, around(16, x, z)), world.draw(around(16, x, z)))).toBe(true)
  deleteStamp(world.store, world.document.stamps[0])
  expect(world.document.stamps).toHaveLength(1)
  expect(world.store.getState().notices[0].text).toMatch(/keeps a tree that needs its stamp/)
})

test('it follows a biome that is renamed, and the project carries its use', () => {
  const world = new World(planted(PLAIN, 0.5, [PLAIN.biomes.list[3].name]))
  world.tune(({ biomes }) => (biomes.list[3].name = 'Orchard'))
  const { stamps } = readProject(writeProject({ document: world.document })).document
  expect(stamps[0].use).toEqual({ as: 'tree', biomes: ['Orchard'], share: 0.5 })
})

test('the ground that it was copied with, and loose bits, are left out', () => {
  const copied = clipOf([9, 12, 9], (x, y, z) => {
    if (y < 3) return y === 0 ? 'stone' : 'dirt'
    if (x === 4 && z === 4) return y < 9 ? 'oak_log[axis=y]' : 'oak_leaves'
    return x === 0 && z === 0 ? y === 9 && 'oak_leaves' : y === 3 && 'short_grass'
  })
  expect(blocksIn({ model: ownStock(copied).model() })).toBe(9)
})

test.each([
  [clipOf([1, 70, 1], () => 'oak_log'), /is 70 blocks tall.*be 64 tall/],
  [clipOf([25, 5, 1], (x, y) => (x === 0 || y === 4) && 'oak_log'), /reaches 24 blocks.*may reach 20/],
  [clipOf([100, 2, 100], () => 'oak_log'), /is 100 × 2 × 100 blocks/],
])('one that is too large is refused, and nothing changes', (clip, message) => {
  const world = new World({ ...createDocument(PLAIN), stamps: [{ name: 'Giant', clip }] })
  setStampUse(world.store, 'Giant', { as: 'tree', biomes: [], share: 1 })
  expect(world.store.getState().notices[0].text).toMatch(message)
  expect(world.document.stamps[0].use).toBeUndefined()
})
