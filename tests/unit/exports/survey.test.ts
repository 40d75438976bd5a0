import { expect, it } from 'vitest'
import type { Area, Vec3 } from '../../../src/core/math/geometry.ts'
import { surveyOf, tally } from '../../../src/exports/survey.ts'
import { World } from '../../../src/exports/world.ts'
import { built, presetWorld, villageArea } from './worlds.ts'

const document = presetWorld('continent')
const world = new World(document)
const survey = (of: World, area: Area) => surveyOf(of, area, [tally(of, area)])
const around = ([x, , z]: Vec3, reach = 4) => ({ x0: x - reach, z0: z - reach, x1: x + reach, z1: z + reach })
const withStone = (at: Vec3) => new World(built(document, [[...at, 'stone']]))
const [river] = world.generator.rivers(document, around([0, 0, 0], 500))
const [{ centre }] = tally(world, villageArea(document)!).villages

it('lists a river for any area that it passes through, however small, and no other river', () => {
  expect(river.points.length).toBeGreaterThan(10)
  for (const point of river.points.filter((_, i, { length }) => i % 5 === 0 || i === length - 1)) {
    const { rivers } = survey(world, around(point))
    expect(rivers).toContainEqual({ points: river.points, mouth: river.mouth })
    for (const { points } of rivers)
      expect(points.some(([x, , z]) => Math.hypot(x - point[0], z - point[2]) < 30)).toBe(true)
  }
})

it('leaves out a point of a river that has been built on', () => {
  const point = river.points[3]
  const { rivers } = survey(withStone(point), around(point, 16))
  expect(rivers.map(({ points }) => points)).toContainEqual(river.points.filter((other) => other !== point))
})

it('lists a village in the area that holds its centre, and not in the next', () => {
  const [x, , z] = centre
  expect(tally(world, { x0: x, z0: z, x1: x + 1, z1: z + 1 }).villages).toMatchObject([{ centre }])
  for (const beside of [{ x1: x }, { x0: x + 1 }, { z1: z }, { z0: z + 1 }])
    expect(tally(world, { ...around(centre, 20), ...beside }).villages).toEqual([])
})

it("moves a village's centre off what has been built there", () => {
  const edited = withStone(centre)
  const [x, y, z] = tally(edited, around(centre)).villages[0].centre
  const volume = edited.blocks(around(centre, 10))
  const passable = [-1, 0, 1].map(
    (up) => edited.registry.info(volume.get(x, y + up, z)).type.passable ?? false,
  )
  expect(passable).toEqual([false, true, true])
})
