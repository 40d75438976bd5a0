import { describe, expect, test } from 'vitest'
import { blockId, builtInBlock } from '../../../src/core/blocks/registry.ts'
import type { WorldInput } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import type { VillageSettings } from '../../../src/core/document/recipe/villages.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { plantStage } from '../../../src/core/generate/plants/index.ts'
import { Claim } from '../../../src/core/generate/samples.ts'
import { Pipeline } from '../../../src/core/generate/stage.ts'
import { surfaceStage } from '../../../src/core/generate/surface/index.ts'
import { undergroundStage } from '../../../src/core/generate/underground/index.ts'
import { villageStage, type Village } from '../../../src/core/generate/villages/index.ts'
import { contains, grow } from '../../../src/core/math/geometry.ts'
import { createRandom } from '../../../src/core/math/hash.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'
import { inspect, villageArea } from './inspector.ts'
import { around, drawn, villagesOf, world } from './worlds.ts'

const PER_PRESET = 25
const PER_SEED = 3
/** A longer search for faults: `VILLAGE_SEED=x npx vitest run walk` tries 200 other villages. */
const SEED = process.env.VILLAGE_SEED ?? 'walk'

function anySettings(index: number): Partial<VillageSettings> {
  const random = createRandom(index)
  return {
    size: 28 + Math.floor(random() * 53),
    slopeTolerance: random() * 0.6,
    density: random(),
    roadWidth: 1 + Math.floor(random() * 5),
    levelling: Math.round(random() * 4) / 4,
    edges: (['mixed', 'walls', 'blended'] as const)[index % 3],
    farmland: random(),
  }
}

/** Draws a village stage by stage, to see what caves and plants do to the columns that it has built on. */
function faultsOf(pipeline: Pipeline, input: WorldInput, village: Village): string[] {
  const volume = new Volume(villageArea(village))
  const surface = pipeline.get(surfaceStage, input)
  surface.draw(volume)
  pipeline.get(undergroundStage, input).draw(volume)
  const { claim } = surface.sample(gridOver(volume))
  const built = [...claim.keys()]
    .filter((column) => claim[column] === Claim.Built)
    .map((column) => ({
      x: volume.x0 + (column % volume.width),
      z: volume.z0 + Math.floor(column / volume.width),
      ground: volume.ground[column],
    }))
  const faults = built
    .filter(({ x, z, ground }) => [0, 1, 2, 3].some((depth) => volume.get(x, ground - depth, z) === 0))
    .map(({ x, z }) => `a cave opens under ${x},${z}`)

  pipeline.get(villageStage, input).draw(volume)
  const rooms = built.map(({ x, z, ground }) => {
    const indoors = village.buildings.some(({ footprint }) => contains(footprint, x, z))
    const top = volume.ceiling[volume.column(x, z)] + (indoors ? 0 : 2)
    return Array.from({ length: top - ground }, (_, i) => volume.get(x, ground + i, z))
  })
  pipeline.get(plantStage, input).draw(volume)
  built.forEach(({ x, z, ground }, column) => {
    const changed = rooms[column].findIndex((block, i) => volume.get(x, ground + i, z) !== block)
    if (changed < 0) return
    faults.push(
      `${builtInBlock(volume.get(x, ground + changed, z)).name} grows at ${x},${ground + changed},${z}`,
    )
  })
  return [...faults, ...inspect(volume, village)]
}

describe('200 villages, half of them with any settings', () => {
  const presets = PRESETS.filter(({ recipe }) => recipe.villages.enabled).slice(0, 8)

  test.each(presets.map(({ id }, index) => [id, index] as const))('%s', (preset, presetIndex) => {
    const faults: string[] = []
    let count = 0
    let doors = 0
    for (let i = 0; count < PER_PRESET && i < 40; i++) {
      const input = world(`${SEED} ${preset} ${i}`, i % 2 ? anySettings(presetIndex * 40 + i) : {}, preset)
      const pipeline = new Pipeline()
      const villages = pipeline.get(villageStage, input)
      for (const { x, z } of villages.sites(around(768)).slice(0, Math.min(PER_SEED, PER_PRESET - count))) {
        const [village] = villages.within(around(1, x, z))
        const found = faultsOf(pipeline, input, village).slice(0, 3)
        faults.push(...found.map((fault) => `seed "${input.recipe.seed}", ${village.name}: ${fault}`))
        doors += village.buildings.flatMap((building) => building.doors).length
        count++
      }
    }
    expect(faults).toEqual([])
    expect(presets.length * count).toBe(200)
    expect(doors).toBeGreaterThan(5 * count)
  })
})

describe('the inspector finds', () => {
  const input = world('inspector')
  const village = villagesOf(input).find(({ style }) => style === 'timber')!
  const house = village.buildings.find(({ doors }) => doors.length > 0)!
  const doorY = house.doors[0][1]

  function faultsAfter(
    damage: (volume: Volume, x: number, z: number) => void,
    ring = grow(house.footprint, 1),
  ): string {
    const volume = drawn(input, villageArea(village))
    for (let z = ring.z0; z < ring.z1; z++) for (let x = ring.x0; x < ring.x1; x++) damage(volume, x, z)
    return inspect(volume, village).join('\n')
  }

  test('nothing in a sound village', () => {
    expect(faultsAfter(() => {})).toBe('')
  })

  test.each(['stone', 'water'])('a door cut off by %s', (block) => {
    const faults = faultsAfter((volume, x, z) => {
      if (!contains(house.footprint, x, z)) volume.fill(x, z, doorY - 6, doorY + 9, blockId(block))
    })
    expect(faults).toContain(`out of reach at ${house.doors[0]}`)
  })

  test('a house without a roof', () => {
    expect(faultsAfter((volume, x, z) => volume.fill(x, z, doorY + 2, doorY + 40, 0))).toContain('no room')
  })

  test('a floor over air', () => {
    const faults = faultsAfter(
      (volume, x, z) => {
        volume.set(x, doorY - 2, z, 0)
        volume.ground[volume.column(x, z)] = doorY - 3
      },
      grow(house.footprint, 6),
    )
    expect(faults).toContain('floor hangs')
  })

  test('buildings that overlap', () => {
    const doubled = { ...village, buildings: [house, house] }
    expect(inspect(drawn(input, villageArea(village)), doubled).join()).toContain('overlaps')
  })
})
