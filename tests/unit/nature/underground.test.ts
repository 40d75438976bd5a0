import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { drawReference } from '../../../bench/referenceGenerator.ts'
import { AIR, blockId, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { Claim, isWet } from '../../../src/core/generate/samples.ts'
import { surfaceStage } from '../../../src/core/generate/surface/index.ts'
import { undergroundStage } from '../../../src/core/generate/underground/index.ts'
import { mouthStage } from '../../../src/core/generate/underground/mouths.ts'
import { ravineStage } from '../../../src/core/generate/underground/ravines.ts'
import { villageStage } from '../../../src/core/generate/villages/index.ts'
import { contains, FACE_NORMALS, grow, type Area } from '../../../src/core/math/geometry.ts'
import { MIN_Y } from '../../../src/core/voxels/coords.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'
import { anyWorld, census, eachColumn, nameOf, plain, square, World, worldOf } from './worlds.ts'

const LAVA = blockId('lava')
const BEDROCK = blockId('bedrock')
const RIDDLED = {
  caverns: 1,
  tunnelWidth: 12,
  tunnelSpacing: 48,
  entrances: 1,
  ravines: { amount: 1, width: 24 },
}
const NO_NOISE = { caverns: 0, tunnelWidth: 0 }

/** Compares the ground before and after the underground stage, and lists what breaks a rule. */
function inspect(world: World, area: Area): { faults: string[]; hollowed: number } {
  const bare = world.draw(area, surfaceStage)
  const dug = world.draw(area, undergroundStage)
  const { claim } = world.surface(area)
  const faults: string[] = []
  let hollowed = 0
  eachColumn(grow(area, -1), (x, z) => {
    const column = dug.column(x, z)
    for (let y = MIN_Y; y < bare.ceiling[column]; y++) {
      const [was, now] = [bare.get(x, y, z), dug.get(x, y, z)]
      if (was === now) continue
      const fault = (what: string) => faults.push(`${what} at ${x},${y},${z}`)
      if (was === BEDROCK || nameOf(was) === 'water') fault(`lost ${nameOf(was)}`)
      if (builtInBlock(now).type.falls && [AIR, LAVA].includes(dug.get(x, y - 1, z))) fault('loose gravel')
      if (now !== AIR && now !== LAVA) continue
      hollowed++
      if (builtInBlock(dug.get(x, y + 1, z)).type.falls) fault('hanging sand')
      if (claim[column] !== Claim.None && y > dug.ground[column] - 10) fault('cave under a village')
      for (const [dx, dy, dz] of FACE_NORMALS) {
        const beside = dug.get(x + dx, y + dy, z + dz)
        if (nameOf(beside) === 'water') fault('water by a cave')
        if (now === LAVA && beside === AIR && dy < 1) fault('loose lava')
      }
    }
  })
  return { faults: faults.slice(0, 5), hollowed }
}

describe('water and lava stay held, sand supported, bedrock whole and villages firm', () => {
  test('on the shores of any world', () => {
    let hollowed = 0
    fc.assert(
      fc.property(anyWorld, fc.nat(), (spec, which) => {
        const world = worldOf(spec)
        const shore = world.find(48, (surface, at) => isWet(surface, at) && !isWet(surface, at + 1), which)
        const result = inspect(world, shore ?? square(0, 0, 48))
        hollowed += result.hollowed
        expect(result.faults).toEqual([])
      }),
      { seed: 1, numRuns: 30 },
    )
    expect(hollowed).toBeGreaterThan(100_000)
  })

  test('under villages', () => {
    const world = new World({ caves: RIDDLED })
    const sites = world
      .get(villageStage)
      .sites(square(0, 0, 3000))
      .slice(0, 2)
    expect(sites).toHaveLength(2)
    for (const { x, z } of sites) expect(inspect(world, square(x + 30, z, 64)).faults).toEqual([])
  })

  test('where caves break through deep sand', () => {
    const world = plain(
      { top: 'sand', soil: 'sand' },
      { caves: RIDDLED, terrain: { slopes: { soilDepth: 12 } } },
    )
    const [x, , z] = world.get(mouthStage).near(square(0, 0, 100))[0].centre
    expect(inspect(world, square(x, z, 48)).faults).toEqual([])
  })

  test('where the land lies below the lava', () => {
    const caves = { ...RIDDLED, lavaLevel: 0 }
    const terrain = { groundLevel: -5, octaves: [{ scale: 20, amplitude: 40 }] }
    const world = plain({}, { caves, terrain, water: { level: -30 } })
    const { faults, hollowed } = inspect(world, square(0, 0, 96))
    expect(faults).toEqual([])
    expect(hollowed).toBeGreaterThan(1000)
  })
})

test('there are dry caves under the sea, and lava at the bottom', () => {
  const world = new World()
  const sea = world.find(96, ({ water, height }, at) => water[at] - height[at] > 15)!
  const dug = world.draw(sea, undergroundStage)
  expect(census(dug).air - census(world.draw(sea, surfaceStage)).air).toBeGreaterThan(5000)
  expect(census(plain({}).draw(square(0, 0, 160))).lava).toBeGreaterThan(100)
})

test('interpolated caves differ from the exact field by less than 15%', () => {
  const world = new World()
  const area = square(40, -24, 128)
  const exact = new Volume(area)
  const { caveAir } = drawReference(world.input, exact)
  const { blocks } = world.draw(area)
  const differing = exact.blocks.filter((block, i) => block !== blocks[i]).length
  expect(caveAir).toBeGreaterThan(20_000)
  expect(differing / caveAir).toBeLessThan(0.15)
})

describe('ravines', () => {
  const world = plain({}, { caves: { ...NO_NOISE, entrances: 0 } })
  const ravine = world.get(ravineStage).within(square(0, 0, 1000))[0]
  const surface = world.surface(ravine.area)
  const lowered = world.get(ravineStage).lower(surface)

  test('are long, narrow and deep', () => {
    const cut: number[][] = []
    eachColumn(ravine.area, (x, z, at) => lowered[at] < surface.height[at] && cut.push([x, z]))
    const length = Math.hypot(cut[0][0] - cut.at(-1)![0], cut[0][1] - cut.at(-1)![1])
    expect(length).toBeGreaterThan(60)
    expect(cut.length / length).toBeLessThan(10)
    expect(Math.max(...lowered.map((floor, at) => surface.height[at] - floor))).toBeGreaterThan(25)
  })

  test('are the same from afar as in the blocks', () => {
    const dug = world.draw(ravine.area, undergroundStage)
    const tops = new Int16Array(lowered.length)
    eachColumn(ravine.area, (x, z, at) => {
      for (tops[at] = dug.ceiling[at]; dug.get(x, tops[at], z) === AIR;) tops[at]--
    })
    expect(tops).toEqual(lowered)
  })
})

test('entrances lead from the surface deep into the rock', () => {
  const world = plain({}, { caves: { ravines: { amount: 0 } } })
  const mouths = world
    .get(mouthStage)
    .near(square(0, 0, 400))
    .slice(0, 8)
  expect(mouths).toHaveLength(8)
  for (const [x, ground, z] of mouths.map(({ centre }) => centre)) {
    const dug = world.draw(square(x, z, 48), undergroundStage)
    const queue = [[x, ground, z]]
    for (const [px, py, pz] of queue) {
      if (!contains(dug, px, pz) || py > ground || py < ground - 12 || dug.get(px, py, pz) !== AIR) continue
      dug.set(px, py, pz, BEDROCK)
      for (const [dx, dy, dz] of FACE_NORMALS) queue.push([px + dx, py + dy, pz + dz])
    }
    expect(queue.some(([, y]) => y < ground - 12)).toBe(true)
  }
})

describe('ores', () => {
  const area = square(0, 0, 96)
  const dug = plain({}).draw(area)

  test('are enough to play with', () => {
    const counts = census(dug)
    const perChunk = (ore: string) =>
      ((counts[`${ore}_ore`] ?? 0) + (counts[`deepslate_${ore}_ore`] ?? 0)) / 36
    const least = { coal: 60, iron: 45, copper: 45, gold: 15, redstone: 20, lapis: 12, diamond: 8 }
    for (const [ore, count] of Object.entries(least)) {
      expect(perChunk(ore), ore).toBeGreaterThan(count)
      expect(perChunk(ore), ore).toBeLessThan(count * 3)
    }
  })

  test('lie at their own depths', () => {
    const heights: Record<string, number[]> = { diamond: [], coal: [] }
    eachColumn(area, (x, z) => {
      for (let y = MIN_Y; y < 70; y++)
        heights[
          nameOf(dug.get(x, y, z))
            .split('_')
            .at(-2)!
        ]?.push(y)
    })
    expect(Math.max(...heights.diamond)).toBeLessThan(16)
    expect(Math.min(...heights.coal)).toBeGreaterThanOrEqual(0)
  })
})

test('switched off, the rock stays whole', () => {
  const world = plain({}, { caves: { ...RIDDLED, enabled: false } })
  const area = square(0, 0, 48)
  expect(census(world.draw(area, undergroundStage))).toEqual(census(world.draw(area, surfaceStage)))
})

test('a setting redoes only the stages that show it', () => {
  const base = new World()
  const changed = (changes: object) =>
    [ravineStage, undergroundStage, plantStage]
      .filter((stage) => new World(changes).key(stage) !== base.key(stage))
      .map(({ name }) => name)
  expect(changed({ trees: { density: 2, size: 1 } })).toEqual(['plants'])
  const deep = {
    ...NO_NOISE,
    cavernSize: 30,
    tunnelSpacing: 50,
    lavaLevel: 0,
    minerals: { ores: 2, pockets: 0 },
  }
  expect(changed({ caves: deep })).toEqual(['underground'])
  expect(changed({ caves: { entrances: 1 } })).toEqual(['underground', 'plants'])
})
