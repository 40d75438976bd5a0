import { describe, expect, test } from 'vitest'
import type { WorldInput } from '../../../src/core/document/document.ts'
import {
  addVillage,
  deleteVillage,
  lockVillage,
  moveVillage,
  nextVillageId,
  rerollVillage,
  restoreDeletedVillages,
  restyleVillage,
  unlockVillage,
  villageChoicesSchema,
  type VillageChoices,
} from '../../../src/core/document/villageChoices.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { landStage } from '../../../src/core/generate/land/index.ts'
import { Pipeline } from '../../../src/core/generate/stage.ts'
import { inspect, villageArea } from './inspector.ts'
import { around, drawn, villagesOf, world } from './worlds.ts'

const base = world('choices')
const before = villagesOf(base)
const [first, second] = before
const others = before.slice(1)

function after(villages: VillageChoices, input: WorldInput = base) {
  const all = villagesOf({ ...input, villages })
  return { all, own: all.find(({ id }) => id === first.id)!, rest: all.filter(({ id }) => id !== first.id) }
}

describe("a designer's choice changes its own village and no other", () => {
  test('move', () => {
    const [x, z] = [first.source[0] + 7, first.source[1] - 5]
    const { own, rest } = after(moveVillage({}, first.id, x + 0.5, z + 0.5))
    expect(own).toMatchObject({ name: first.name, source: [x, z], placed: true })
    expect(own.buildings.length).toBeGreaterThan(3)
    expect(rest).toEqual(others)
  })

  test('delete and restore', () => {
    const choices = deleteVillage({}, first.id)
    expect(after(choices).all).toEqual(others)
    expect(restoreDeletedVillages(choices)).toEqual({})
  })

  test('reroll', () => {
    const { own, rest } = after(rerollVillage({}, first.id))
    expect(own).toMatchObject({ name: first.name, source: first.source })
    expect(own.buildings).not.toEqual(first.buildings)
    expect(rest).toEqual(others)
  })

  test('restyle', () => {
    const style = first.style === 'sandstone' ? 'snow' : 'sandstone'
    const choices = restyleVillage({}, first.id, style)
    const { own, rest } = after(choices)
    expect(own).toMatchObject({ style, source: first.source })
    expect(rest).toEqual(others)
    expect(restyleVillage(choices, first.id)).toEqual({})
  })

  test('lock', () => {
    const choices = lockVillage({}, first, base.recipe)
    const locked = { ...first, locked: true, placed: true }
    expect(after(choices)).toMatchObject({ own: locked, rest: others })
    const retuned = world('choices', { frequency: 0, size: 30, density: 1, roadWidth: 1, levelling: 1 })
    expect(after(choices, retuned).all).toEqual([locked])
    expect(after(unlockVillage(choices, first.id), retuned).own.buildings).not.toEqual(first.buildings)
  })

  test('add and delete', () => {
    const empty = world('choices', { frequency: 0 })
    const choices = addVillage({}, ...first.source)
    expect(after(choices, empty).all).toMatchObject([{ id: nextVillageId({}), source: first.source }])
    expect(nextVillageId(choices)).toBe('added-2')
    expect(deleteVillage(choices, 'added-1')).toEqual({})
  })
})

describe('a place that cannot hold a village says why', () => {
  const refusal = (input: WorldInput, x: number, z: number) => {
    const found = villagesOf({ ...input, villages: addVillage({}, x, z) }, around(1, x, z))
    const added = found.find(({ id }) => id === 'added-1')!
    expect(added.buildings).toEqual([])
    return added.refusal
  }
  const placeWhere = (input: WorldInput, rate: (height: number, water: number, slope: number) => number) => {
    const grid = gridOver(around(2048), 64)
    const { height, water } = new Pipeline().get(landStage, input).sample(grid)
    const scores = Array.from(height, (y, i) => rate(y, water[i], Math.abs(y - (height[i + 64] ?? y))))
    const best = scores.indexOf(Math.max(...scores))
    return [grid.x0 + (best % 64) * 64, grid.z0 + (best >> 6) * 64] as const
  }

  test('water', () => {
    expect(refusal(base, ...placeWhere(base, (height, water) => water - height))).toMatch(/under water/)
  })

  test('a mountainside', () => {
    const alps = world('choices', { slopeTolerance: 0.05 }, 'alps')
    const place = placeWhere(alps, (height, water, slope) =>
      height < 200 && water <= height + 1 ? slope : 0,
    )
    expect(refusal(alps, ...place)).toMatch(/too steep.*slope tolerance/)
  })

  test('another village', () => {
    expect(refusal(base, second.source[0] + 4, second.source[1])).toContain(`too close to ${second.name}`)
  })

  test('the edge of the world', () => {
    expect(refusal(world('choices', { enabled: true }, 'first-steps'), 500, 0)).toMatch(/edge of the world/)
  })
})

test('villages that are put down anywhere are refused or sound', () => {
  const empty = world('anywhere', { frequency: 0, slopeTolerance: 0.4 }, 'archipelago')
  let choices: VillageChoices = {}
  for (let i = 0; i < 100; i++)
    choices = addVillage(choices, (i % 10) * 131 - 600, Math.floor(i / 10) * 127 - 600)
  const input = { ...empty, villages: choices }
  const generator = new Generator()
  const all = generator.villages(input, around(800))
  const standing = all.filter(({ refusal }) => !refusal).slice(0, 6)
  expect(all).toHaveLength(100)
  expect(standing.length).toBeGreaterThan(4)
  expect(
    standing.flatMap((village) => inspect(drawn(input, villageArea(village), generator), village)),
  ).toEqual([])
})

describe('stored choices', () => {
  test('survive JSON', () => {
    let choices = lockVillage(rerollVillage(addVillage({}, -3, 9), 'added-1'), first, base.recipe)
    choices = restyleVillage(deleteVillage(choices, second.id), first.id, 'stilts')
    expect(villageChoicesSchema.parse(JSON.parse(JSON.stringify(choices)))).toEqual(choices)
  })

  test.each([
    { nowhere: {} },
    { '0,0': { at: [0.5, 0] } },
    { '0,0': { style: 'gothic' } },
    { '0,0': { roll: -1 } },
  ])('reject %j', (data) => expect(villageChoicesSchema.safeParse(data).success).toBe(false))

  test.each([NaN, 2e6])('cannot be moved to %d', (x) => {
    expect(() => moveVillage({}, '0,0', x, 0)).toThrow(/within 1000000 blocks/)
  })
})
