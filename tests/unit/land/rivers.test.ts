import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import type { WorldInput } from '../../../src/core/document/document.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import type { River } from '../../../src/core/generate/land/rivers.ts'
import { square } from './inspect.ts'
import { anyRecipe, landOf, world } from './recipes.ts'

/** The points are read from the sampled water, so this judges the land and not the plan. */
function checkCourses(input: WorldInput, side: number): River[] {
  const rivers = landOf(input).rivers(square(0, 0, side))
  for (const { points, mouth } of rivers) {
    const climbs = points.filter(([, y], i) => i > 0 && y > points[i - 1][1])
    expect(climbs, `seed "${input.recipe.seed}"`).toEqual([])
    const gaps = points.filter(
      ([x, , z], i) => i > 0 && Math.hypot(x - points[i - 1][0], z - points[i - 1][2]) > 40,
    )
    expect(gaps, `seed "${input.recipe.seed}"`).toEqual([])
    if (mouth === 'sea') expect(points.at(-1)![1]).toBe(input.recipe.water.level - 1)
  }
  return rivers
}

describe('rivers', { timeout: 120_000 }, () => {
  it.each(PRESETS.filter(({ recipe }) => recipe.water.rivers.enabled).map(({ id }) => id))(
    'only descend in %s',
    (id) => {
      const rivers = ['a', 'b', 'c'].flatMap((seed) => checkCourses(world(id, { seed }), 2048))
      expect(rivers.length).toBeGreaterThan(3)
    },
  )

  it('only descend in random recipes', () => {
    let rivers = 0
    fc.assert(
      fc.property(anyRecipe, (recipe) => {
        rivers += checkCourses({ recipe, villages: {} }, 700).length
      }),
      { seed: 11, numRuns: 60, endOnFailure: true },
    )
    expect(rivers).toBeGreaterThan(50)
  })

  it('mostly reach the sea and run far, over ten seeds of the default world', () => {
    const ends = new Map<string, River['mouth']>()
    const longest: number[] = []
    for (let seed = 0; seed < 10; seed++) {
      const land = landOf(world('continent', { seed: `${seed}` }))
      for (const [x, z] of [
        [-2048, -2048],
        [2048, -2048],
        [-2048, 2048],
        [2048, 2048],
      ]) {
        const area = square(x, z, 4096)
        const rivers = land.rivers(area)
        for (const { points, mouth, joins } of rivers) if (!joins) ends.set(`${seed} ${points.at(-1)}`, mouth)
        const { height } = land.sample(gridOver(area, 128))
        if (height.filter((y) => y >= land.waterLevel).length < height.length / 2) continue
        const inside = ([x, , z]: readonly number[]) =>
          x >= area.x0 && x < area.x1 && z >= area.z0 && z < area.z1
        const lengths = rivers.map(({ points }) =>
          points.reduce(
            (sum, point, i) =>
              i > 0 && inside(point)
                ? sum + Math.hypot(point[0] - points[i - 1][0], point[2] - points[i - 1][2])
                : sum,
            0,
          ),
        )
        longest.push(Math.max(...lengths))
      }
    }
    const atSea = [...ends.values()].filter((mouth) => mouth === 'sea').length
    expect(atSea / ends.size).toBeGreaterThanOrEqual(0.8)
    expect(longest.length).toBeGreaterThan(20)
    expect(Math.min(...longest)).toBeGreaterThan(800)
  })

  it('spring in high ground, join, fall, fill lakes above the sea and widen', () => {
    const land = landOf(world('continent'))
    const rivers = land.rivers(square(0, 0, 4096))
    const waterRound = ([x, y, z]: readonly number[]) => {
      const { height, water } = land.sample(gridOver(square(x, z, 48), 4))
      return (
        water.filter((level, i) => level > height[i] + 1 && Math.abs(level - y) < 5).length / water.length
      )
    }
    expect(rivers.some(({ points }) => points[0][1] > land.waterLevel + 50)).toBe(true)
    expect(rivers.filter(({ mouth }) => mouth === 'river').length).toBeGreaterThan(5)
    expect(rivers.some(({ points }) => points.some(([, y], i) => i > 0 && points[i - 1][1] - y >= 8))).toBe(
      true,
    )
    const high = rivers.flatMap(({ points }) =>
      points.filter(([, y], i) => i % 5 === 0 && y > land.waterLevel + 3),
    )
    expect(high.some((point) => waterRound(point) === 1)).toBe(true)

    const plain = landOf(world('continent', { 'water.rivers.lakes': 0 }))
    const long = plain.rivers(square(0, 0, 4096)).filter(({ points }) => points.length > 80)
    const widthAt = (share: number) =>
      long.reduce((sum, { points }) => {
        const [x, , z] = points[Math.floor(points.length * share)]
        const { height, water } = plain.sample(gridOver(square(x, z, 40)))
        return sum + water.filter((level, i) => level > height[i] + 1).length
      }, 0)
    expect(widthAt(0.75)).toBeGreaterThan(widthAt(0.1) * 1.5)
  })
})
