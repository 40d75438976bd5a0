import fc from 'fast-check'
import { expect, test, vi } from 'vitest'
import { gridOver, type Grid } from '../../../src/core/generate/grid.ts'
import { cached, rememberLast } from '../../../src/core/math/memo.ts'
import { SampleCache } from '../../../src/core/generate/sampleCache.ts'
import { hash2 } from '../../../src/core/math/hash.ts'

function make(grid: Grid): { grid: Grid; values: Uint32Array } {
  const { x0, z0, stride, columns, rows } = grid
  const values = Uint32Array.from({ length: columns * rows }, (_, i) =>
    hash2(0, x0 + (i % columns) * stride, z0 + Math.floor(i / columns) * stride),
  )
  return { grid, values }
}

test('a grid is the same whatever it is pieced together from', () => {
  const origin = fc.integer({ min: -3, max: 3 }).map((step) => step * 8)
  const side = fc.constantFrom(1, 16, 24, 40)
  const grid = fc.record({
    x0: origin,
    z0: origin,
    stride: fc.constantFrom(1, 1, 1, 2),
    columns: side,
    rows: side,
  })
  fc.assert(
    fc.property(fc.array(grid, { minLength: 12 }), (grids) => {
      const cache = new SampleCache(6000, make)
      for (const wanted of grids) expect(cache.get(wanted)).toEqual(make(wanted))
    }),
    { seed: 1, numRuns: 60 },
  )
})

test('the margins that neighbouring tiles share are made once', () => {
  let made = 0
  const cache = new SampleCache(100_000, (grid) => {
    made += grid.columns * grid.rows
    return make(grid)
  })
  for (let z = 0; z < 192; z += 64) {
    for (let x = 0; x < 192; x += 64) cache.get(gridOver({ x0: x - 8, z0: z - 8, x1: x + 72, z1: z + 72 }))
  }
  expect(made).toBe(208 * 208)
})

test('a table is kept until its settings change', () => {
  const tableOf = rememberLast(({ level }: { level: number }) => [level])
  const first = tableOf({ level: 63 })
  expect(tableOf({ level: 63 })).toBe(first)
  expect(tableOf({ level: 70 })).toEqual([70])
})

test('a plan that comes to nothing is not made again', () => {
  const shelf = new Map<number, undefined>()
  const plan = vi.fn(() => undefined)
  for (const cell of [1, 1, 2]) cached(shelf, cell, plan)
  expect(plan.mock.calls).toEqual([[1], [2]])
})

test('rows of a grid that is kept are not copied', () => {
  const cache = new SampleCache(100_000, make)
  const whole = cache.get(gridOver({ x0: -8, z0: -8, x1: 24, z1: 40 }))
  const rows = gridOver({ x0: -8, z0: 8, x1: 24, z1: 20 })
  expect(cache.get(rows)).toEqual(make(rows))
  expect(cache.get(rows).values.buffer).toBe(whole.values.buffer)
})
