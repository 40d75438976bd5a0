import { expect, test } from 'vitest'
import { distanceOf, headingOf, standingBack } from '../../../src/editor/viewpoint.ts'

const target = [10, 70, -20] as const

test.each([
  ['north', 0, [10, 100, 20]],
  ['east', Math.PI / 2, [-30, 100, -20]],
] as const)('a camera that faces %s stands on the other side of its target', (_, heading, position) => {
  expect(standingBack(target, heading, 40, 30)).toEqual(position.map((value) => expect.closeTo(value)))
  expect(headingOf({ position, target })).toBeCloseTo(heading)
  expect(distanceOf({ position, target })).toBe(50)
})
