import { expect, test } from 'vitest'
import { contains } from '../../../src/core/math/geometry.ts'
import { areaMarks } from '../../../src/editor/export/area.ts'

test('all four sides of an area are outlined where the world ends at them', () => {
  const area = { x0: -96, z0: -32, x1: 96, z1: 64 }
  const marks = areaMarks({ heightAt: (x, z) => (contains(area, x, z) ? 70 : undefined) }, area)
  expect(marks).toEqual(areaMarks({ heightAt: () => 70 }, area))
  expect(marks.filter(({ kind }) => kind === 'dot')).toHaveLength(4)
})
