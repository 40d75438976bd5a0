import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { FARTHEST, NEAREST, zoomAbout, zoomFactor } from '../../../src/viewport/camera/zoom.ts'

const pivot = new Vector3(1_000_000, 70, -20)
const ahead = new Vector3(0, -0.6, -0.8)
const back = (distance: number) => pivot.clone().addScaledVector(ahead, -distance)

test.each([
  [100, 0.5, 50],
  [100, 2, 200],
  [100, 1e-9, NEAREST],
  [1, 0.5, 1],
  [100, 1e9, FARTHEST - pivot.y / 0.6],
])('from %d blocks, a zoom by %d ends %d blocks from the pivot on the same line', (from, factor, to) => {
  expect(zoomAbout(pivot, back(from), ahead, factor).distanceTo(back(to))).toBeLessThan(1e-6)
})

test('a turn of the wheel is undone by the opposite one, and lines count as many pixels', () => {
  const factor = (deltaY: number, deltaMode = 0) => zoomFactor({ deltaY, deltaMode, ctrlKey: false })
  expect(factor(100)).toBeCloseTo(1.28, 2)
  expect(factor(100) * factor(-100)).toBeCloseTo(1)
  expect(factor(3, 1)).toBeCloseTo(factor(100), 1)
})
