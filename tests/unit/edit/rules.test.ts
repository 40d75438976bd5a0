import { describe, expect, it } from 'vitest'
import { Draft } from '../../../src/core/edit/draft.ts'
import { letWaterIn } from '../../../src/core/edit/inflow.ts'
import { settle } from '../../../src/core/edit/settle.ts'
import { forEachCell, spanning, type Cuboid } from '../../../src/core/math/cuboid.ts'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { draftOf, worldOf } from './worlds.ts'

const labelsAt = (draft: Draft, ...places: Vec3[]) => places.map((at) => draft.infoAt(at).type.label)
const dig = (draft: Draft, box: Cuboid) => forEachCell(box, (x, y, z) => draft.set([x, y, z], 'air'))

/** A sea four deep west of x = 0, and a bank six high, with a natural cave at x = 30. */
const coast = worldOf((x) =>
  x < 0
    ? Array<string>(4).fill('water')
    : ['dirt', x === 30 ? 'air' : 'dirt', 'dirt', 'dirt', 'dirt', 'dirt'],
)

describe('water', () => {
  it('fills an older tunnel when it is breached, rises to its own level, and leaves natural caves dry', () => {
    const first = new Draft(coast)
    dig(first, spanning([1, 2, 0], [29, 2, 0]))
    dig(first, spanning([20, -3, 0], [20, 6, 0]))
    settle(first)
    expect(labelsAt(first, [1, 2, 0])).toEqual(['Air'])

    const second = new Draft({ ...coast, edits: first.finish() })
    second.set([0, 2, 0], 'air')
    settle(second)
    const places: Vec3[] = [
      [0, 2, 0],
      [29, 2, 0],
      [20, -3, 0],
      [20, 4, 0],
      [20, 5, 0],
      [30, 2, 0],
    ]
    expect(labelsAt(second, ...places)).toEqual(['Water', 'Water', 'Water', 'Water', 'Air', 'Air'])
  })

  it('stops at its bound, and says so', () => {
    const draft = new Draft(coast)
    dig(draft, spanning([0, 2, 0], [19, 2, 0]))
    expect(letWaterIn(draft, 10)).toBe(true)
    expect(labelsAt(draft, [9, 2, 0], [10, 2, 0])).toEqual(['Water', 'Air'])
    expect(letWaterIn(draft, 10)).toBe(false)
  })

  it('closes over a box that is deleted from the sea, and leaves no edit', () => {
    const draft = new Draft(coast)
    dig(draft, spanning([-20, 1, -5], [-10, 8, 5]))
    settle(draft)
    expect(draft.finish()).toBe(coast.edits)
  })
})

describe('support', () => {
  it.each([
    ['wall_torch[facing=east]', [1, 2, 0]],
    ['ladder[facing=north]', [0, 2, -1]],
    ['lantern[hanging=true]', [0, 1, 0]],
    ['poppy', [0, 3, 0]],
  ] as const)('%s goes with the block that holds it, and not with another', (state, at) => {
    const draft = draftOf('air', 'stone')
    draft.set(at, state)
    draft.set([0, 0, 0], 'air')
    settle(draft)
    expect(draft.infoAt(at).text).toBe(draft.infoOf(state).text)
    draft.set([0, 2, 0], 'air')
    settle(draft)
    expect(labelsAt(draft, at)).toEqual(['Air'])
  })

  it('lands a slab of sand at once, and the flowers on it go', () => {
    const draft = draftOf()
    forEachCell(spanning([-20, 30, -20], [20, 33, 20]), (x, y, z) =>
      draft.set([x, y, z], y < 33 ? 'sand' : 'poppy'),
    )
    expect(settle(draft).falls).toEqual([])
    const found = new Set<string>()
    forEachCell(spanning([-20, 1, -20], [20, 33, 20]), (x, y, z) =>
      found.add(`${y <= 3} ${labelsAt(draft, [x, y, z])[0]}`),
    )
    expect([...found]).toEqual(['true Sand', 'false Air'])
  })
})

describe('turf', () => {
  it.each(['snow', 'snow_block'])('is snowy while %s lies on it, and no edit afterwards', (snow) => {
    const lawn = worldOf(() => ['grass_block'])
    const first = new Draft(lawn)
    first.set([0, 2, 0], snow)
    settle(first)
    expect([0, 1].map((x) => first.infoAt([x, 1, 0]).properties.snowy)).toEqual(['true', 'false'])
    const second = new Draft({ ...lawn, edits: first.finish() })
    second.revert(0, 2, 0)
    settle(second)
    expect(second.finish().size).toBe(0)
  })
})
