import fc from 'fast-check'
import { expect, test } from 'vitest'
import { spread } from '../../../src/ui/instruments/biomes/spread.ts'

test('tags with room stay on their lines, and close ones part evenly', () => {
  expect(spread([20, 38, 64, 90], 14)).toEqual([20, 38, 64, 90])
  expect(spread([20, 72, 68, 99], 14)).toEqual([20, 77, 63, 99])
  expect(spread([0, 0, 0], 9)).toEqual([0, 9, 18])
})

test('no two tags overlap, change their order or leave the plot', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(100), { minLength: 4, maxLength: 4 }), (places) => {
      const tags = spread(places, 14)
      expect(tags.filter((tag) => tag < 0 || tag > 100 + 1e-9)).toEqual([])
      for (const a of places.keys())
        for (const b of places.keys())
          if (a !== b && (places[a] - places[b] || a - b) > 0)
            expect(tags[a] - tags[b]).toBeGreaterThan(13.99)
    }),
    { seed: 1 },
  )
})
