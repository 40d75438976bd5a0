import { strFromU8, strToU8 } from 'fflate'
import { expect, test } from 'vitest'
import { NO_SHAPING } from '../../../src/core/document/shaping.ts'
import { readProject, writeProject } from '../../../src/core/formats/project.ts'
import { packShaping, unpackShaping } from '../../../src/core/formats/shaping.ts'
import { activeShaping } from '../../../src/core/generate/shaping/active.ts'
import { raise } from '../../../src/core/generate/shaping/brushes.ts'
import { createRandom } from '../../../src/core/math/hash.ts'
import { placeSpawn } from '../../../src/editor/terrain/clickTools.ts'
import { square } from '../land/inspect.ts'
import { CONTINENT, sameBlocks, World } from './world.ts'

const world = new World(CONTINENT)
const [village] = world.generator.villages(world.document, square(0, 0, 1200))
const [x, y, z] = village.buildings.find(({ doors }) => doors.length > 0)!.doors[0]
world.edit([{ at: [x, y + 2, z], state: 'minecraft:glass' }])
world.buildHouse(-30, -30)
world.tune((recipe) => (recipe.terrain.groundLevel += 9))
const random = createRandom(1)
for (let stroke = 0; stroke < 30; stroke++) world.scribble(random, [-20, -20], 60)
world.buildHouse(2000, 0)
placeSpawn(world.store, [3, -4])
const { shaping } = world.document
const files = packShaping(shaping)

test('saving and loading is exact, and wakes no pin', () => {
  expect([shaping.masks.size, shaping.roads.size, shaping.rivers.size]).not.toContain(0)
  expect(world.pins.flatMap(({ houses }) => houses)).not.toEqual([])
  const { document } = readProject(writeProject({ document: world.document }))
  const bytes = (all: typeof files) =>
    Object.entries(all).map(([name, data]) => [name, Buffer.from(data).toString('base64')])
  expect(bytes(packShaping(document.shaping)).filter(([name]) => !name.includes('pins'))).toEqual(
    bytes(files).filter(([name]) => !name.includes('pins')),
  )
  expect(document.shaping.pins).toEqual(shaping.pins)
  expect(activeShaping(document).key).toBe(activeShaping(world.document).key)
  const area = square(-20, -20, 64)
  expect(sameBlocks(new World(document).draw(area), world.draw(area))).toBe(true)
})

test('no shaping has no files, and a stroke packs only its own tiles anew', () => {
  expect(packShaping(NO_SHAPING)).toEqual({})
  expect(unpackShaping({ 'recipe.json': new Uint8Array() })).toBe(NO_SHAPING)
  const later = packShaping(raise(shaping, { at: [16, 16], radius: 4, strength: 1 }, 1))
  expect(Object.keys(later).filter((name) => later[name] !== files[name])).toEqual([
    'shaping/index.json',
    'shaping/masks/0_0.bin',
  ])
})

const mask = Object.keys(files).find((name) => name.includes('masks'))!
const index = (change: object) => ({
  'shaping/index.json': strToU8(
    JSON.stringify({ ...JSON.parse(strFromU8(files['shaping/index.json'])), ...change }),
  ),
})

test.each([
  [{ [mask]: files[mask].subarray(0, 900) }, /masks\/.*cut short/],
  [{ [mask]: new Uint8Array() }, /masks\/.*cut short/],
  [{ 'shaping/masks/here.bin': files[mask] }, /expected a name like/],
  [index({ biomes: [] }), /biome layer to hold numbers from 0 to 0/],
  [index({ spawn: [1e9, 0] }), /index\.json has a fault at spawn\.0/],
  [
    index({
      rivers: [
        {
          id: 1,
          width: 4,
          points: [
            [0, 0],
            [90000, 0],
          ],
        },
      ],
    }),
    /at most 2048 blocks/,
  ],
])('a damaged file is named (%#)', (damage, message) => {
  expect(() => unpackShaping({ ...files, ...damage })).toThrow(message)
})
