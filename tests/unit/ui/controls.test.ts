import fc from 'fast-check'
import { expect, test } from 'vitest'
import { curve, describe, type CurveParam } from '../../../src/core/document/params.ts'
import { addPoint, movePoint } from '../../../src/ui/controls/curvePoints.ts'
import { parseNumber } from '../../../src/ui/controls/numbers.ts'
import { mentions } from '../../../src/ui/panels/search.ts'

test.each([
  ['62', 62],
  [' -3.5 ', -3.5],
  ['−4', -4],
  ['-0', 0],
  ['.5', 0.5],
  ['0,125', 0.125],
  ['1e-3', 0.001],
  ['1,000', undefined],
  ['', undefined],
  ['0x10', undefined],
  ['12 blocks', undefined],
  ['Infinity', undefined],
])('typing "%s" gives %s', (text, value) => {
  expect(parseNumber(text)).toBe(value)
})

const schema = curve({
  label: 'Curve',
  hint: '',
  default: [
    [-1, 0],
    [0.12345, 7.777],
    [1, 300],
  ],
  input: { label: 'In', min: -1, max: 1 },
  output: { label: 'Out', min: -20, max: 300 },
})
const param = describe(schema) as CurveParam

test('no dragging or adding makes a curve invalid', () => {
  const spot = fc.tuple(
    fc.double({ min: -2, max: 2, noNaN: true }),
    fc.double({ min: -500, max: 500, noNaN: true }),
  )
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), fc.nat(), spot), { maxLength: 60, size: 'max' }), (steps) => {
      let points = param.default
      for (const [adding, index, to] of steps) {
        points = adding
          ? (addPoint(param, points, to)?.points ?? points)
          : movePoint(param, points, index % points.length, to)
        schema.parse(points)
      }
    }),
    { seed: 1 },
  )
})

test('moving a point along one axis leaves the other exactly as it was', () => {
  expect(movePoint(param, param.default, 1, [0.12345, 50.2])[1]).toEqual([0.12345, 50])
  expect(movePoint(param, param.default, 1, [5, 7.777])[1]).toEqual([0.99, 7.777])
})

test('a search matches the beginnings of words, in any order', () => {
  expect(mentions(['Trees', 'Grove width'], 'WID tree')).toBe(true)
  expect(mentions(['Villages', 'Street lamps'], 'tree')).toBe(false)
})
