import { describe, expect, it } from 'vitest'
import { BlockRegistry } from '../../../src/core/blocks/registry.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { editAt, withChanges } from '../../../src/core/document/edits.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { settle } from '../../../src/core/edit/gravity.ts'
import { breakBlock, placeBlock } from '../../../src/core/edit/place.ts'
import { Draft } from '../../../src/core/edit/world.ts'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { Airborne } from '../../../src/editor/tools/airborne.ts'

const registry = new BlockRegistry()
const infoOf = (state: string) => registry.info(registry.id(state))

/** Stone up to y = 0, with a column of the given blocks on it at the origin. */
function draftOf(...column: string[]) {
  const stateAt = ([x, y, z]: Vec3) =>
    y <= 0 ? 'stone' : x === 0 && z === 0 ? (column[y - 1] ?? 'air') : 'air'
  return new Draft({ infoOf, infoAt: (at) => infoOf(stateAt(at)) })
}

const columnOf = (draft: Draft, height: number) =>
  Array.from({ length: height }, (_, i) => draft.infoAt([0, i + 1, 0]).name.replace('minecraft:', ''))

function placeOn(draft: Draft, state: string, at: Vec3, face = 2) {
  const ray = { origin: [at[0] - 2.5, at[1] + 5, at[2] + 0.5], direction: [0.6, -0.8, 0] } as const
  placeBlock(draft, state, ray, { at, face, distance: 5 })
}

describe('gravity', () => {
  it('drops a column in order when its support goes, and leaves what is above the stone', () => {
    const draft = draftOf('air', 'air', 'dirt', 'sand', 'gravel', 'sand', 'stone', 'sand')
    breakBlock(draft, [0, 3, 0])
    const falls = settle(draft)
    expect(falls.map(({ from, to }) => [from[1], to[1]])).toEqual([
      [4, 1],
      [5, 2],
      [6, 3],
    ])
    expect(columnOf(draft, 8)).toEqual(['sand', 'gravel', 'sand', 'air', 'air', 'air', 'stone', 'sand'])
  })

  it('sinks sand that is placed over water', () => {
    const draft = draftOf('water', 'water', 'air')
    draft.set([1, 3, 0], 'stone')
    placeOn(draft, 'sand', [1, 3, 0], 1)
    expect(settle(draft)).toMatchObject([{ to: [0, 1, 0], displaced: 'minecraft:water[level=0]' }])
    expect(columnOf(draft, 3)).toEqual(['sand', 'water', 'air'])
  })

  it('takes a plant away with its ground', () => {
    const draft = draftOf('dirt', 'sugar_cane', 'sugar_cane')
    breakBlock(draft, [0, 1, 0])
    settle(draft)
    expect(columnOf(draft, 3)).toEqual(['air', 'air', 'air'])
  })

  it('keeps a block out of the picture until it lands, and calls the fall off on undo', () => {
    const draft = draftOf('air', 'dirt', 'sand')
    breakBlock(draft, [0, 2, 0])
    const airborne = new Airborne()
    const falls = settle(draft)
    const before = createDocument(PRESETS[0].recipe)
    const after = { ...before, edits: withChanges(before.edits, draft.changes) }
    airborne.add(falls)
    expect(editAt(airborne.shown(after).edits, 0, 1, 0)).toBe('minecraft:air')
    const heights = []
    while (!airborne.advance(0.1)) heights.push(airborne.blocks[0].y)
    expect(heights).toEqual([2.88, 2.52, 1.92, 1.08].map((y) => expect.closeTo(y) as number))
    expect(airborne.shown(after)).toBe(after)

    airborne.add(falls)
    expect(airborne.shown(before)).toBe(before)
    expect(airborne.blocks).toEqual([])
  })
})

describe('placing', () => {
  it('turns stairs the way that the builder looks, unless told otherwise', () => {
    const draft = draftOf()
    placeOn(draft, 'oak_stairs', [0, 0, 0])
    placeOn(draft, 'oak_stairs[facing=north]', [3, 0, 0])
    expect(draft.infoAt([0, 1, 0]).properties).toMatchObject({ facing: 'east', half: 'bottom' })
    expect(draft.infoAt([3, 1, 0]).properties).toMatchObject({ facing: 'north' })
  })

  it('places and breaks a door whole, and refuses it where there is no room', () => {
    const draft = draftOf()
    placeOn(draft, 'oak_door', [0, 0, 0])
    expect([1, 2].map((y) => draft.infoAt([0, y, 0]).properties.half)).toEqual(['lower', 'upper'])
    breakBlock(draft, [0, 2, 0])
    expect(columnOf(draft, 2)).toEqual(['air', 'air'])
    expect(() => placeOn(draftOf('air', 'stone'), 'oak_door', [0, 0, 0])).toThrow('Stone is in the way')
  })

  it('joins fences, and parts them again', () => {
    const draft = draftOf()
    placeOn(draft, 'oak_fence', [0, 0, 0])
    placeOn(draft, 'oak_fence', [1, 0, 0])
    expect(draft.infoAt([0, 1, 0]).properties).toMatchObject({ east: 'true', west: 'false' })
    breakBlock(draft, [1, 1, 0])
    expect(draft.infoAt([0, 1, 0]).properties.east).toBe('false')
  })

  it('refuses a block above the world', () => {
    expect(() => placeOn(draftOf(...Array<string>(319).fill('stone')), 'stone', [0, 319, 0])).toThrow(
      'to 319',
    )
  })
})
