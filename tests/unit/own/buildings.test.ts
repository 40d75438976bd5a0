import { describe, expect, test } from 'vitest'
import { builtInBlock } from '../../../src/core/blocks/registry.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { lockVillage } from '../../../src/core/document/villageChoices.ts'
import { orientClip } from '../../../src/core/edit/clips.ts'
import { readModel } from '../../../src/core/formats/models/read.ts'
import { readProject, writeProject } from '../../../src/core/formats/project.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { ownBuilding } from '../../../src/core/generate/own/building.ts'
import { ownBuildings } from '../../../src/core/generate/own/models.ts'
import { setStampUse } from '../../../src/editor/build/stampUse.ts'
import { World as ExportedWorld } from '../../../src/exports/world.ts'
import { sample, withSamples } from '../samples.ts'
import { CONTINENT, sameBlocks, World } from '../terrain/world.ts'
import { inspect, villageArea } from '../villages/inspector.ts'
import { around, drawn } from '../villages/worlds.ts'
import { clipOf, house } from './models.ts'

const mark = (name, clip, share, role: 'home' | 'civic' = 'home') => ({
  name,
  clip,
  use: { as: 'building', role, share } as const,
})
const STAMPS = [
  mark('Hut', house(), 0.3),
  mark('Cellar', orientClip(house({ under: 4 }), 1), 0.2),
  mark('Raised', orientClip(house({ under: 2, steps: true }), 2), 0.2),
  mark('Hall', house({ side: 20 }), 1, 'civic'),
]
const settled = (recipe, stamps = STAMPS) => ({ ...createDocument(recipe), stamps })
const ofKind = (village, name) => village.buildings.filter(({ kind }) => kind === name)

describe('its door and its ground line are found', () => {
  test.each([0, 1, 2, 3])('after %i quarter turns', (quarters) => {
    const { front, ground, door } = ownBuilding(orientClip(house(), quarters))
    expect([front, ground, door]).toEqual([(1 + quarters) & 3, 0, [4, 1, 1]])
  })

  test('a cellar lies in the ground, and steps stay above it', () => {
    expect(ownBuilding(house({ under: 4 })).ground).toBe(4)
    expect(ownBuilding(house({ under: 2, steps: true })).ground).toBe(-1)
  })

  test.each([
    [house({ door: false }), /"Shed" cannot be a building. It has no door/],
    [house({ under: 14 }), /None of its doors can be walked up to/],
    [house({ side: 41 }), /is 41 × 6 × 9 blocks.*40 blocks each way/],
    [clipOf([2, 2, 2], () => false), /only air/],
  ])('or it is refused, and nothing changes', (clip, message) => {
    const world = new World({ ...createDocument(CONTINENT), stamps: [{ name: 'Shed', clip }] })
    setStampUse(world.store, 'Shed', STAMPS[0].use)
    expect(world.store.getState().notices[0].text).toMatch(message)
    expect(world.document.stamps[0].use).toBeUndefined()
  })
})

test.each(['continent', 'archipelago'])(
  'villages of the %s have them, and every door can be walked to',
  (preset) => {
    const document = settled(findPreset(preset)!.recipe)
    const generator = new Generator()
    const villages = generator.villages(document, around(1000)).slice(0, 5)
    for (const village of villages) {
      const volume = drawn(document, villageArea(village), generator)
      expect(inspect(volume, village)).toEqual([])
      expect(ofKind(village, 'Hall').length).toBeLessThanOrEqual(1)
      for (const {
        footprint,
        doors: [[x, y, z]],
      } of ofKind(village, 'Cellar')) {
        const [middleX, middleZ] = [(footprint.x0 + footprint.x1) >> 1, (footprint.z0 + footprint.z1) >> 1]
        expect([volume.get(middleX, y - 3, middleZ), volume.ground[volume.column(x, z)]]).toEqual([0, y - 1])
      }
    }
    for (const { name } of STAMPS)
      expect(villages.flatMap((village) => ofKind(village, name))).not.toEqual([])
  },
)

withSamples('the sample houses', () => {
  test.each(['smallhouse1.schem', 'viking-house1.schematic', 'schematica-9383.schematic'])(
    '%s makes a sound village',
    (name) => {
      const document = settled(CONTINENT, [mark(name, readModel(sample(name)).clip, 0.4)])
      const generator = new Generator()
      const [village] = generator.villages(document, around(700))
      expect(ofKind(village, name).length).toBeGreaterThan(1)
      expect(inspect(drawn(document, villageArea(village), generator), village)).toEqual([])
    },
  )
})

describe('one in a village', () => {
  const document = settled(CONTINENT)
  const generator = new Generator()
  const village = generator.villages(document, around(700)).find((each) => ofKind(each, 'Hut').length > 0)!
  const [hut] = ofKind(village, 'Hut')

  test('is exported with its own states and their data, and is the same in any order', () => {
    const world = new ExportedWorld(document)
    const volume = world.blocks(hut.footprint)
    const chests = [...new Set(volume.blocks)].map((id) => world.gameState(id)).filter(({ data }) => data)
    expect(chests).toMatchObject([{ name: 'minecraft:chest', data: '{CustomName:"mine"}' }])
    drawn(document, around(20, hut.footprint.x0 - 15, hut.footprint.z0), generator)
    expect(sameBlocks(drawn(document, hut.footprint, generator), volume)).toBe(true)
  })

  test.each([
    [4, false],
    [4, true],
    [16, false],
  ])('shows at a stride of %i, rough %s', (stride, rough) => {
    const names = new Set<string>()
    generator.props(document, gridOver(villageArea(village), stride, rough), (...box) =>
      names.add(builtInBlock(box[6]).name),
    )
    expect(names).toContain('minecraft:gold_block')
  })

  test('is kept by an edit in it, when its stamp is no longer marked and the seed changes', () => {
    const world = new World(document)
    const [x, y, z] = hut.doors[0]
    world.edit([{ at: [x, y + 2, z], state: 'minecraft:glass' }])
    setStampUse(world.store, 'Hut', undefined)
    world.tune((recipe) => (recipe.seed = 'other'))
    const volume = drawn(readProject(writeProject({ document: world.document })).document, hut.footprint)
    expect(builtInBlock(volume.get(x, y, z)).name).toBe('minecraft:cherry_door')
  })

  test('stays in a village that is locked, which takes no new one', () => {
    const villages = lockVillage({}, village, document.recipe, ownBuildings(document))
    const stamps = [...STAMPS.map(({ name, clip }) => ({ name, clip })), mark('New', house({ side: 8 }), 1)]
    const [locked] = new Generator().villages({ ...document, villages, stamps }, around(4, ...village.source))
    expect(locked.buildings).toEqual(village.buildings)
  })
})
