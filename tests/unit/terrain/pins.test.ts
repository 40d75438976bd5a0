import { describe, expect, test, vi } from 'vitest'
import type { BlockChange } from '../../../src/core/document/edits.ts'
import { rerollVillage } from '../../../src/core/document/villageChoices.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { landStage } from '../../../src/core/generate/land/index.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { activeShaping, pinArea } from '../../../src/core/generate/shaping/active.ts'
import { flatten, paint, raise } from '../../../src/core/generate/shaping/brushes.ts'
import { grow, overlaps, type Area } from '../../../src/core/math/geometry.ts'
import { release } from '../../../src/editor/terrain/builds.ts'
import { watchDue, watchFloods } from '../../../src/editor/terrain/watch.ts'
import { changeVillages } from '../../../src/editor/villages.ts'
import { inspect, nameOf, square } from '../land/inspect.ts'
import { inspect as inspectVillage, villageArea } from '../villages/inspector.ts'
import { CONTINENT, PLAIN, riverPoint, sameBlocks, World } from './world.ts'

const HOUSE = { x0: 4, z0: 4, x1: 13, z1: 13 }
const heights = (world: World, area: Area) => [...world.surface(area).height]
const bricks = (count: number, y: number): BlockChange[] =>
  Array.from({ length: count }, (_, i) => ({ at: [i % 8, y, i >> 3], state: 'minecraft:bricks' }))
const treesOf = (world: World, area: Area) => world.generator.stage(plantStage, world.document).within(area)

function withHouse() {
  const world = new World(PLAIN)
  world.shape((shaping) => paint(shaping, { at: [8, 8], radius: 40, strength: 1 }, 'trees', 1))
  return { world, blocks: world.buildHouse(HOUSE.x0, HOUSE.z0) }
}

describe('making pins', () => {
  test('a build pins its ground in the same step, and the generator sees nothing of it', () => {
    const world = new World(PLAIN)
    const before = world.document
    world.buildHouse(HOUSE.x0, HOUSE.z0)
    expect(world.pins.some((pin) => overlaps(pinArea(pin), HOUSE))).toBe(true)
    expect(activeShaping(world.document).key).toBe('')
    world.store.getState().undo()
    expect(world.document).toBe(before)
  })

  test('stray blocks, a mine and a castle in the air pin nothing', () => {
    const world = new World({ ...PLAIN, trees: { ...PLAIN.trees, enabled: false } })
    for (const blocks of [bricks(11, 76), bricks(64, 20), bricks(64, 140)]) world.edit(blocks)
    expect(world.pins).toEqual([])
    world.edit(bricks(12, 76))
    expect(world.pins).not.toEqual([])
  })

  test('reverting every edit releases the pins, and the land goes with them', () => {
    const { world, blocks } = withHouse()
    world.tune((recipe) => (recipe.terrain.groundLevel += 40))
    world.edit(blocks.map(({ at }) => ({ at, state: undefined })))
    expect(world.pins).toEqual([])
    expect(world.groundAt(8, 8)).toBeGreaterThan(105)
  })

  test('a fill too large to pin at once is all pinned before a retune', () => {
    const world = new World(PLAIN)
    const strip = { x0: 0, z0: 0, x1: 400, z1: 2 }
    const before = heights(world, strip)
    world.edit(Array.from({ length: 800 }, (_, i) => ({ at: [i >> 1, 76, i & 1], state: 'minecraft:stone' })))
    expect(world.document.shaping.due).not.toEqual([])
    world.tune((recipe) => (recipe.terrain.groundLevel += 40))
    expect(heights(world, strip)).toEqual(before)
  })

  test('the rest of such a fill is pinned while the editor is idle, in the same step', async () => {
    const world = new World(PLAIN)
    const stop = watchDue(world.store)
    world.edit(Array.from({ length: 800 }, (_, i) => ({ at: [i >> 1, 76, i & 1], state: 'minecraft:stone' })))
    await vi.waitFor(() => expect(world.document.shaping.due).toEqual([]), { timeout: 60_000 })
    stop()
    expect(world.pins.filter(({ chunkZ }) => chunkZ === 0)).toHaveLength(27)
    expect(world.store.getState().history.past).toHaveLength(1)
  })
})

describe.each([40, -40])('after the land has moved by %i', (move) => {
  test('a house stands on its ground, and the land blends to it over three times the difference', () => {
    const { world } = withHouse()
    const before = heights(world, grow(HOUSE, 4))
    world.tune((recipe) => (recipe.terrain.groundLevel += move))
    expect(heights(world, grow(HOUSE, 4))).toEqual(before)
    const row = { x0: 0, z0: 8, x1: 200, z1: 9 }
    const blended = heights(world, row)
    const free = heights(new World(world.document.recipe), row)
    expect(Math.max(...blended.slice(1).map((y, i) => Math.abs(y - blended[i])))).toBe(1)
    expect(blended.findLastIndex((y, i) => y !== free[i])).toBeGreaterThan(HOUSE.x1 + 100)
    expect(blended.at(-1)).toBe(free.at(-1))
    release(world.store, [8, 8])
    expect(heights(world, row)).toEqual(free)
  })

  test('the same holds when the recipe is changed outside the editor', () => {
    const { world } = withHouse()
    const { recipe } = world.document
    const terrain = { ...recipe.terrain, groundLevel: recipe.terrain.groundLevel + move }
    expect(heights(new World({ ...world.document, recipe: { ...recipe, terrain } }), HOUSE)).toEqual(
      heights(world, HOUSE),
    )
  })

  test.each([0, 1, 2])('water is held round a house beside river %i', (index) => {
    const world = new World(CONTINENT)
    const [x, z] = riverPoint(world, index)
    const around = world.surface(square(x, z, 64))
    const bank = around.height.findIndex((y, i) => i > 32 * 64 + 32 && y >= around.water[i])
    const [houseX, houseZ] = [x - 32 + (bank % 64), z - 32 + (bank >> 6)]
    const house = square(houseX + 4, houseZ + 4, 10)
    world.buildHouse(houseX, houseZ)
    const before = heights(world, house)
    world.tune((recipe) => {
      recipe.terrain.groundLevel += move
      // Lowered, the land would be under the sea.
      recipe.water.level += Math.min(move, 0)
    })
    expect(heights(world, house)).toEqual(before)
    const { faults, water } = inspect(world.draw(square(houseX, houseZ, 128)))
    expect(faults).toEqual([])
    expect(water).toBeGreaterThan(100)
  })

  test.each([1, 2, 3])('village %i goes round a build, and its doors can be reached', (index) => {
    const world = new World(CONTINENT)
    // The house is built where a village will stand once the land has moved.
    const moved = new World(CONTINENT)
    moved.tune((recipe) => {
      recipe.terrain.groundLevel += move
      recipe.water.level += Math.min(move, 0)
    })
    const [x, z] = moved.generator.villages(moved.document, square(0, 0, 1200))[index].source
    const house = square(x + 64, z + 4, 10)
    world.buildHouse(x + 60, z)
    const before = heights(world, house)
    world.tune((recipe) => Object.assign(recipe, moved.document.recipe))
    expect(heights(world, house)).toEqual(before)
    const villages = world.generator.villages(world.document, square(x, z, 420))
    expect(villages).not.toEqual([])
    for (const village of villages) {
      expect(inspectVillage(world.draw(villageArea(village)), village)).toEqual([])
      expect(village.buildings.filter(({ footprint }) => overlaps(footprint, house))).toEqual([])
    }
  })
})

test('a house on a mountain stays on its ground when the peaks rise or fall by 40', () => {
  const world = new World(CONTINENT)
  const map = world.generator.scenery(world.document, {
    x0: -1024,
    z0: -1024,
    stride: 64,
    columns: 32,
    rows: 32,
  })
  const peak = map.height.indexOf(Math.max(...map.height))
  const [x, z] = [(peak % 32) * 64 - 1024, (peak >> 5) * 64 - 1024]
  const house = square(x + 4, z + 4, 10)
  world.buildHouse(x, z)
  const before = heights(world, house)
  for (const height of [180, 250]) {
    world.tune((recipe) => (recipe.terrain.mountains.height = height))
    expect(heights(new World(world.document.recipe), house)).not.toEqual(before)
    expect(heights(world, house)).toEqual(before)
  }
})

test('a second house on blended ground changes no block, and both outlast the next retune', () => {
  const { world } = withHouse()
  world.tune((recipe) => (recipe.terrain.groundLevel += 40))
  const area = { x0: 0, z0: 0, x1: 96, z1: 32 }
  const second = { x0: 60, z0: 4, x1: 69, z1: 13 }
  const blocks = world.draw(area)
  world.buildHouse(second.x0, second.z0)
  expect(sameBlocks(world.draw(area), blocks)).toBe(true)
  const before = [HOUSE, second].map((house) => heights(world, house))
  world.tune((recipe) => (recipe.terrain.groundLevel -= 70))
  expect([HOUSE, second].map((house) => heights(world, house))).toEqual(before)
})

test('brushes work on pinned ground, and what they leave is what the pin keeps', () => {
  const { world } = withHouse()
  world.tune((recipe) => (recipe.terrain.groundLevel += 40))
  const before = world.groundAt(8, 8)
  world.shape((shaping) => raise(shaping, { at: [8, 8], radius: 20, strength: 1 }, 1))
  expect(world.groundAt(8, 8)).toBe(before + 2)
  world.shape((shaping) => flatten(shaping, { at: [2, 2], radius: 5, strength: 1 }, 80))
  const sculpted = heights(world, square(8, 8, 16))
  world.tune((recipe) => (recipe.terrain.groundLevel -= 60))
  expect(heights(world, square(8, 8, 16))).toEqual(sculpted)
})

test('a pin keeps its biome', () => {
  const { world } = withHouse()
  const before = world.generator.biomeAt(world.document, 8, 8)
  world.tune((recipe) => Object.assign(recipe.biomes.climate, { temperature: 0.95, humidity: 0.4 }))
  expect(world.generator.biomeAt(world.document, 80, 8)).toBe('Desert')
  expect(world.generator.biomeAt(world.document, 8, 8)).toBe(before)
})

test('a tree with one torch on it is kept whole, and no new tree grows in a house', () => {
  const world = new World(PLAIN)
  const [tree] = treesOf(world, square(200, 200, 64))
  world.edit([{ at: [tree.x + 1, tree.y + 1, tree.z], state: 'minecraft:torch' }])
  world.buildHouse(HOUSE.x0, HOUSE.z0)
  const inHouse = treesOf(world, HOUSE)
  world.tune((recipe) => {
    Object.assign(recipe.trees, { density: 2, size: 1, clearings: 0 })
    recipe.terrain.groundLevel += 40
    recipe.seed = 'another'
  })
  expect(treesOf(world, square(tree.x, tree.z, 2))).toEqual([tree])
  expect(nameOf(world.draw(square(tree.x, tree.z, 2)).get(tree.x, tree.y + 1, tree.z))).toMatch(/_log$/)
  expect(treesOf(world, HOUSE)).toEqual(inHouse)
  world.tune((recipe) => (recipe.trees.enabled = false))
  expect(nameOf(world.draw(square(tree.x, tree.z, 2)).get(tree.x, tree.y + 1, tree.z))).toMatch(/_log$/)
})

test('no ravine opens under a house when caves are switched on', () => {
  const caves = { ...CONTINENT.caves, ravines: { ...CONTINENT.caves.ravines, amount: 1 } }
  const cut = new World({ ...PLAIN, caves })
  const depths = (world: World, area: Area) => [
    ...world.generator.scenery(world.document, gridOver(area, 2)).height,
  ]
  const map = depths(cut, square(256, 256, 512))
  const deepest = map.indexOf(map.reduce((a, b) => Math.min(a, b)))
  const house = square((deepest % 256) * 2, (deepest >> 8) * 2, 8)
  const world = new World(PLAIN)
  const before = depths(world, house)
  world.buildHouse(house.x0, house.z0)
  world.tune((recipe) => (recipe.caves = caves))
  expect(depths(cut, house)).not.toEqual(before)
  expect(depths(world, house)).toEqual(before)
})

describe('in a village', () => {
  function withEditedHome() {
    const world = new World(CONTINENT)
    const [village] = world.generator.villages(world.document, square(0, 0, 1200))
    const home = village.buildings.findLast(({ doors }) => doors.length > 0)!
    const [x, y, z] = home.doors[0]
    const standing = () => {
      const volume = world.draw(home.footprint)
      const blocks: number[] = []
      for (let z = volume.z0; z < volume.z1; z++)
        for (let x = volume.x0; x < volume.x1; x++)
          for (let up = 0; up < 12; up++) blocks.push(volume.get(x, y + up, z))
      return blocks
    }
    const before = standing()
    world.edit([{ at: [x, y + 2, z], state: 'minecraft:glass' }])
    return { world, village, home, before, standing }
  }

  test('a retune that leaves the village as it was changes no block of it', () => {
    const { world, village } = withEditedHome()
    world.tune((recipe) => (recipe.biomes.climate.peakHeight += 1))
    const land = world.generator.stage(landStage, world.document)
    expect(land.pins.on(villageArea(village))).not.toEqual([])
    const area = villageArea(village)
    expect(sameBlocks(world.draw(area), new World(world.document.recipe).draw(area))).toBe(true)
  })

  test('an edited house is kept whole through a reroll, a retune and the end of all villages', () => {
    const { world, village, home, before, standing } = withEditedHome()
    changeVillages(world.store, 'Reroll', (choices) => rerollVillage(choices, village.id))
    expect(standing()).toEqual(before)
    const [rerolled] = world.generator.villages(world.document, square(...village.source, 2))
    expect(rerolled.buildings.filter(({ footprint }) => overlaps(footprint, home.footprint))).toEqual([])
    expect(inspectVillage(world.draw(villageArea(rerolled)), rerolled)).toEqual([])
    world.tune((recipe) => (recipe.terrain.groundLevel += 40))
    expect(standing()).toEqual(before)
    world.tune((recipe) => (recipe.villages.enabled = false))
    expect(standing()).toEqual(before)
  })
})

test('a flood is told of once the slider is let go, with a way there', () => {
  const { world } = withHouse()
  const { store } = world
  watchFloods(store)
  world.tune((recipe) => (recipe.water.level = 50))
  world.tune((recipe) => (recipe.water.level = 90), 'drag')
  expect(store.getState().notices).toEqual([])
  store.getState().endGesture('drag')
  const [{ text, offer }] = store.getState().notices
  expect(text).toMatch(/flooded your build at \d+, \d+\.$/)
  offer!.run()
  expect(store.getState().destination).toMatchObject({
    target: [expect.closeTo(8, -1.2), 90, expect.closeTo(8, -1.2)],
  })
  store.setState({ notices: [] })
  world.tune((recipe) => (recipe.water.level = 100))
  expect(store.getState().notices).toEqual([])
})

test('there is one notice of a flood, for as long as it is true', () => {
  const { world } = withHouse()
  watchFloods(world.store)
  const counts = [90, 100, 95, 50].map((level) => {
    world.tune((recipe) => (recipe.water.level = level))
    return world.store.getState().notices.length
  })
  expect(counts).toEqual([1, 1, 1, 0])
})

test('the sea over a dug pool floods no build', () => {
  const world = new World(PLAIN)
  world.edit(bricks(64, 76).map(({ at }) => ({ at, state: 'minecraft:water[level=0]' })))
  watchFloods(world.store)
  world.tune((recipe) => (recipe.water.level = 90))
  expect([world.pins.length > 0, world.store.getState().notices]).toEqual([true, []])
})
