import { expect, test } from 'vitest'
import { BlockRegistry, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { readProject, writeProject } from '../../../src/core/formats/project.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { modelIdOf } from '../../../src/core/generate/own/models.ts'
import { ownStock } from '../../../src/core/generate/own/tree.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { Claim } from '../../../src/core/generate/samples.ts'
import { contains, grow } from '../../../src/core/math/geometry.ts'
import { deleteStamp } from '../../../src/editor/build/stamps.ts'
import { setStampUse } from '../../../src/editor/build/stampUse.ts'
import { CONTINENT, PLAIN, sameBlocks, World } from '../terrain/world.ts'
import { villageArea } from '../villages/inspector.ts'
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
  expect(inside.filter(isOwn).length / inside.length).toBeCloseTo(0.3, 0.7)
  expect(treesOf(planted(CONTINENT, 0), area)).toEqual(treesOf(createDocument(CONTINENT), area))
})

test('round a village it keeps off water, roads and houses, and each chunk is the same alone', () => {
  const world = new World(planted(CONTINENT))
  const [village] = world.generator.villages(world.document, around(700))
  const area = villageArea(village)
  const volume = world.draw(area)
  const { claim, water, height } = world.surface(area)
  const holds = (column, pattern) =>
    volume.blocks
      .subarray(column * 384 + 64, column * 384 + 64 + volume.ceiling[column])
      .some((id) => id > 0 && pattern.test(builtInBlock(id).name))
  expect(
    [...claim.keys()].filter((i) => claim[i] === Claim.Built && holds(i, /crimson|cherry_leaves|nest/)),
  ).toEqual([])
  const trees = treesOf(world.document, grow(area, -30)).filter(isOwn)
  expect(trees.length).toBeGreaterThan(3)
  for (const { x, z } of trees)
    expect(water[volume.column(x, z)]).toBeLessThanOrEqual(height[volume.column(x, z)] + 1)
  for (const { x, z } of trees.slice(0, 4)) {
    const piece = drawn(world.document, { x0: x + 5, z0: z - 8, x1: x + 21, z1: z + 8 })
    const differing = [...piece.blocks.keys()].filter((i) => {
      const column = Math.floor(i / 384)
      return (
        piece.blocks[i] !== volume.get(piece.x0 + (column % 16), (i % 384) - 64, piece.z0 + (column >> 4))
      )
    })
    expect(differing).toEqual([])
  }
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
