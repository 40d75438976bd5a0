import { expect, it } from 'vitest'
import { QuadGeometry } from '../../../src/viewport/render/quadGeometry.ts'

it('has room for its largest mesh, and gives it back once that has gone', () => {
  const geometry = new QuadGeometry()
  const [small, large, huge] = [{}, {}, {}]
  const room = () => (geometry.trim(), geometry.index!.count / 6)
  geometry.reserve(small, 10)
  const usual = room()
  geometry.reserve(large, 70_000)
  geometry.reserve(huge, 400_000)
  expect(room()).toBe(800_000)
  geometry.release(huge)
  expect(room()).toBe(140_000)
  geometry.release(large)
  expect(room()).toBe(usual)
})
