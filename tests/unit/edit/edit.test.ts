import { describe, expect, it } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { editAt, withChanges } from '../../../src/core/document/edits.ts'
import { commit, startHistory, undo } from '../../../src/core/document/history.ts'
import { PRESETS } from '../../../src/core/document/presets.ts'
import type { Draft } from '../../../src/core/edit/draft.ts'
import { breakBlock, placeBlock } from '../../../src/core/edit/place.ts'
import { settle } from '../../../src/core/edit/settle.ts'
import { offset } from '../../../src/core/math/cuboid.ts'
import { FACE_NORMALS, type Vec3 } from '../../../src/core/math/geometry.ts'
import { Airborne } from '../../../src/editor/tools/airborne.ts'
import { draftOf } from './worlds.ts'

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
    const { falls } = settle(draft)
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
    expect(settle(draft).falls).toMatchObject([{ to: [0, 1, 0], displaced: 'minecraft:water[level=0]' }])
    expect(columnOf(draft, 3)).toEqual(['sand', 'water', 'air'])
  })

  it.each([
    [['sugar_cane', 'sugar_cane'], 'air'],
    [['cactus', 'cactus'], 'air'],
    [['oak_door[half=lower]', 'oak_door[half=upper]'], 'air'],
    [['torch'], 'air'],
    [['snow'], 'air'],
    [['cobweb'], 'cobweb'],
  ])('leaves of %s, when its ground goes, %s', (standing, left) => {
    const draft = draftOf('dirt', ...standing)
    breakBlock(draft, [0, 1, 0])
    settle(draft)
    expect(columnOf(draft, 3)).toEqual(['air', left, 'air'])
  })

  it('crushes the whole of a tall plant that sand lands in', () => {
    const draft = draftOf('tall_grass[half=lower]', 'tall_grass[half=upper]', 'dirt', 'sand')
    breakBlock(draft, [0, 3, 0])
    settle(draft)
    expect(columnOf(draft, 4)).toEqual(['sand', 'air', 'air', 'air'])
  })

  it('leaves no bubble where sand falls from under water', () => {
    const draft = draftOf('dirt', 'sand', 'sand', 'water')
    breakBlock(draft, [0, 1, 0])
    settle(draft)
    expect(columnOf(draft, 5)).toEqual(['sand', 'sand', 'water', 'water', 'air'])
  })

  /** Breaks the bottom block of a column that was built by hand. */
  function fallOf(...column: string[]) {
    const draft = draftOf(...column)
    breakBlock(draft, [0, column.indexOf('dirt') + 1, 0])
    const airborne = new Airborne()
    airborne.add(settle(draft).falls)
    const built = column.map((state, i) => ({ at: [0, i + 1, 0] as const, state: draft.infoOf(state).text }))
    const before = createDocument(PRESETS[0].recipe)
    const history = commit(startHistory({ ...before, edits: withChanges(before.edits, built) }), {
      label: 'Break',
      change: (document) => ({ ...document, edits: draft.finish() }),
    })
    return { airborne, history }
  }

  it('keeps a block out of the picture until it lands', () => {
    const { airborne, history } = fallOf('air', 'dirt', 'sand')
    expect(editAt(airborne.shown(history).edits, 0, 1, 0)).toBe('minecraft:air')
    const heights = []
    while (!airborne.advance(0.1)) heights.push(airborne.blocks[0].y)
    expect(heights).toEqual([2.88, 2.52, 1.92, 1.08].map((y) => expect.closeTo(y) as number))
    expect(airborne.shown(history)).toBe(history.document)
  })

  it('calls off every fall on undo, also one onto a place that held the same block', () => {
    const { airborne, history } = fallOf('dirt', 'sand', 'sand')
    const undone = undo(history)
    expect(airborne.shown(undone)).toBe(undone.document)
    expect(airborne.blocks).toEqual([])
  })
})

describe('breaking', () => {
  it('lets still water close over the place from above or beside, but not from below', () => {
    const draft = draftOf('stone', 'water', 'stone')
    draft.set([1, 2, 0], 'stone')
    const places: Vec3[] = [
      [0, 1, 0],
      [1, 2, 0],
      [0, 3, 0],
    ]
    for (const at of places) breakBlock(draft, at)
    settle(draft)
    expect(places.map((at) => draft.infoAt(at).type.label)).toEqual(['Water', 'Water', 'Air'])
  })

  it('drains the water that is itself broken', () => {
    const draft = draftOf('water', 'water')
    breakBlock(draft, [0, 1, 0])
    settle(draft, { dry: true })
    expect(columnOf(draft, 2)).toEqual(['air', 'water'])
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

  it.each([1, 2])('takes the place of a tall plant whole, when it is hit at y = %i', (y) => {
    const draft = draftOf('tall_grass[half=lower]', 'tall_grass[half=upper]')
    placeOn(draft, 'bricks', [0, y, 0])
    settle(draft)
    expect(columnOf(draft, 2)).toEqual(['bricks', 'air'])
  })

  it('joins fences, and parts them again', () => {
    const draft = draftOf()
    placeOn(draft, 'oak_fence', [0, 0, 0])
    placeOn(draft, 'oak_fence', [1, 0, 0])
    settle(draft)
    expect(draft.infoAt([0, 1, 0]).properties).toMatchObject({ east: 'true', west: 'false' })
    breakBlock(draft, [1, 1, 0])
    settle(draft)
    expect(draft.infoAt([0, 1, 0]).properties.east).toBe('false')
  })

  it('makes a pair of two doors, a full block of two slabs, and a corner of stairs', () => {
    const draft = draftOf()
    placeOn(draft, 'oak_door', [0, 0, 0])
    placeOn(draft, 'oak_door', [0, 0, 1])
    placeOn(draft, 'oak_slab', [4, 0, 0])
    placeOn(draft, 'oak_slab', [4, 1, 0])
    placeOn(draft, 'oak_stairs', [8, 0, 0])
    placeOn(draft, 'oak_stairs[facing=north]', [9, 0, 0])
    settle(draft)
    expect([0, 1].map((z) => draft.infoAt([0, 2, z]).properties.hinge)).toEqual(['left', 'right'])
    expect(draft.infoAt([4, 1, 0]).properties.type).toBe('double')
    expect(draft.infoAt([8, 1, 0]).properties.shape).toBe('outer_left')
  })

  it.each([
    ['oak_log', 0, { axis: 'x' }],
    ['oak_log', 4, { axis: 'z' }],
    ['oak_slab', 3, { type: 'top' }],
    ['oak_stairs', 3, { half: 'top' }],
    ['torch', 5, { facing: 'north' }],
    ['lantern', 3, { hanging: 'true' }],
  ])('turns %s to face %i of a block', (state, face, properties) => {
    const draft = draftOf('air', 'stone')
    placeOn(draft, state, [0, 2, 0], face)
    expect(draft.infoAt(offset([0, 2, 0], FACE_NORMALS[face])).properties).toMatchObject(properties)
  })

  it('refuses a flower in the air', () => {
    expect(() => placeOn(draftOf('air', 'air', 'stone'), 'poppy', [0, 3, 0], 0)).toThrow(
      'needs a block under it',
    )
  })

  it('refuses a block above the world', () => {
    expect(() => placeOn(draftOf(...Array<string>(319).fill('stone')), 'stone', [0, 319, 0])).toThrow(
      'to 319',
    )
  })
})
