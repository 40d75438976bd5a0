import { expect, test } from 'vitest'
import type { WorldInput } from '../../../src/core/document/document.ts'
import { deleteVillage, moveVillage } from '../../../src/core/document/villageChoices.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { landStage } from '../../../src/core/generate/land/index.ts'
import { Claim } from '../../../src/core/generate/samples.ts'
import { Pipeline } from '../../../src/core/generate/stage.ts'
import { CountryRoads } from '../../../src/core/generate/villages/countryRoads.ts'
import { villageStage } from '../../../src/core/generate/villages/index.ts'
import { Limits } from '../../../src/core/generate/villages/limits.ts'
import { Memory } from '../../../src/core/generate/villages/memory.ts'
import { Sites } from '../../../src/core/generate/villages/sites.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { contains, grow, type Vec3 } from '../../../src/core/math/geometry.ts'
import type { Volume } from '../../../src/core/voxels/volume.ts'
import { steps } from './inspector.ts'
import { around, drawn, world } from './worlds.ts'

/** The pairs of villages that have a road. */
function linksOf(input: WorldInput) {
  const { recipe } = input
  const land = new Pipeline().get(landStage, input)
  const terrain = {
    sample: land.sample.bind(land),
    styles: recipe.biomes.list.map((row) => row.villageStyle),
    limits: new Limits(land),
    recall: new Memory().under(() => ''),
  }
  const roads = new CountryRoads(terrain, new Sites(terrain, recipe.villages, input.villages, recipe.seed), 3)
  return roads.links(around(700)).filter((link) => roads.road(link))
}

/** Walks the blocks from one square to another without leaving built ground, drawing only where it goes. */
function canWalk(input: WorldInput, fromId: string, toId: string): boolean {
  const generator = new Generator()
  const pipeline = new Pipeline()
  const sites = pipeline.get(villageStage, input).sites(around(1600))
  const [start, goal] = [fromId, toId].map((id) => {
    const { x, z } = sites.find((site) => site.id === id)!
    return generator.villages(input, around(1, x, z))[0].centre
  })
  const patches = new Map<string, { volume: Volume; claim: Uint8Array }>()
  const patchAt = (x: number, z: number) => {
    const key = `${x >> 4},${z >> 4}`
    if (!patches.has(key)) {
      const area = around(9, (x & -16) + 8, (z & -16) + 8)
      const { claim } = pipeline
        .get(villageStage, input)
        .groundworks(pipeline.get(landStage, input).sample(gridOver(area)))
      patches.set(key, { volume: drawn(input, area, generator), claim })
    }
    return patches.get(key)!
  }
  const box = {
    x0: Math.min(start[0], goal[0]),
    z0: Math.min(start[2], goal[2]),
    x1: Math.max(start[0], goal[0]),
    z1: Math.max(start[2], goal[2]),
  }
  const reached = new Map<string, Vec3>([[`${start}`, start]])
  for (const cell of reached.values()) {
    if (`${cell}` === `${goal}`) return true
    const { volume, claim } = patchAt(cell[0], cell[2])
    for (const next of steps(volume, cell)) {
      const onRoad = claim[volume.column(next[0], next[2])] === Claim.Built
      if (onRoad && contains(grow(box, 120), next[0], next[2])) reached.set(`${next}`, next)
    }
  }
  return false
}

test.each(['continent', 'alps', 'canyons', 'jungle-delta'])(
  'roads in %s can be walked from square to square',
  (preset) => {
    const input = world(process.env.VILLAGE_SEED ?? 'roads', { frequency: 0.8 }, preset)
    const links = linksOf(input).slice(0, 3)
    expect(links.length).toBeGreaterThan(1)
    const broken = links.filter(({ ends }) => !canWalk(input, ends[0].id, ends[1].id))
    expect(broken.map(({ ends }) => ends.map(({ x, z }) => `${x},${z}`).join(' to '))).toEqual([])
  },
)

test('a road follows a village that is moved, and goes with one that is deleted or with the setting', () => {
  const input = world('roads')
  const [a, b] = linksOf(input)[0].ends
  expect(canWalk({ ...input, villages: moveVillage({}, a.id, a.x + 13, a.z - 9) }, a.id, b.id)).toBe(true)
  expect(canWalk(world('roads', { countryRoads: false }), a.id, b.id)).toBe(false)
  const left = linksOf({ ...input, villages: deleteVillage({}, a.id) })
  expect(left.flatMap(({ ends }) => ends.map(({ id }) => id))).not.toContain(a.id)
})

test.each([2, 4, 8, 16])('a road shows at a stride of %d', (stride) => {
  const input = world('roads')
  const { corridor, ends } = linksOf(input)[0]
  const paved = (countryRoads: boolean) => {
    const pipeline = new Pipeline()
    const tuned = world('roads', { countryRoads })
    const land = pipeline.get(landStage, tuned).sample(gridOver(grow(corridor, 96), stride))
    return pipeline.get(villageStage, tuned).groundworks(land).paving.filter(Boolean).length
  }
  const between = Math.hypot(ends[0].x - ends[1].x, ends[0].z - ends[1].z) - ends[0].reach - ends[1].reach
  expect(paved(true) - paved(false)).toBeGreaterThan((0.7 * between) / stride)
})
