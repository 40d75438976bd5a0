import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { reorient } from '../../../src/core/blocks/orientation.ts'
import { BlockRegistry } from '../../../src/core/blocks/registry.ts'
import type { Box } from '../../../src/core/blocks/types.ts'
import type { Clip } from '../../../src/core/document/stamps.ts'
import { orientClip } from '../../../src/core/edit/clips.ts'
import { packStamps, unpackStamps } from '../../../src/core/formats/stamps.ts'

const registry = new BlockRegistry()
const STATES = Array.from({ length: registry.size - 1 }, (_, i) => registry.info(i + 1).text)

const side = fc.integer({ min: 1, max: 5 })
const clips = fc
  .tuple(side, side, side, fc.uniqueArray(fc.constantFrom(...STATES), { minLength: 1 }))
  .chain(([x, y, z, palette]) =>
    fc
      .array(fc.nat(palette.length), { minLength: x * y * z, maxLength: x * y * z })
      .map((cells): Clip => ({ size: [x, y, z], palette, cells: Uint16Array.from(cells) })),
  )
const alone = (state: string): Clip => ({ size: [1, 1, 1], palette: [state], cells: Uint16Array.of(1) })

/** Which sixteenths of a block its boxes fill, along a few level slices. */
function filled(boxes: readonly Box[], place = (x: number, z: number) => [x, z]) {
  let cells = ''
  for (const y of [0.5, 7.5, 13.5]) {
    for (let i = 0; i < 256; i++) {
      const [x, z] = place((i & 15) + 0.5, (i >> 4) + 0.5)
      cells += Number(
        boxes.some(({ from, to }) => [x, y, z].every((at, axis) => at > from[axis] && at < to[axis])),
      )
    }
  }
  return cells
}

describe('turning', () => {
  it('four times, or mirroring twice, changes nothing', () => {
    fc.assert(
      fc.property(clips, (clip) => {
        expect([1, 1, 1, 1].reduce((each) => orientClip(each, 1), clip)).toEqual(clip)
        for (const quarters of [0, 2])
          expect(orientClip(orientClip(clip, quarters, true), quarters, true)).toEqual(clip)
        expect(orientClip(orientClip(clip, 1), 1)).toEqual(orientClip(clip, 2))
      }),
      { seed: 1 },
    )
  })

  it('takes what lay to the north to the east', () => {
    const clip: Clip = { size: [1, 1, 2], palette: ['minecraft:stone'], cells: Uint16Array.of(1, 0) }
    expect(orientClip(clip, 1)).toMatchObject({ size: [2, 1, 1], cells: Uint16Array.of(0, 1) })
  })

  it("turns and mirrors each built-in state's shape with it", () => {
    const shaped = STATES.filter((state) =>
      /oak_(stairs|door|trapdoor|fence)|:glass_pane|cobblestone_wall|ladder|red_bed|wall_torch/.test(state),
    )
    expect(shaped.length).toBeGreaterThan(300)
    const boxesOf = (state: string) => registry.info(registry.id(state)).shape.boxes
    const wrong = shaped.filter((state) => {
      const [turned, mirrored] = [orientClip(alone(state), 1), orientClip(alone(state), 0, true)].map(
        ({ palette }) => boxesOf(palette[0]),
      )
      const own = filled(boxesOf(state))
      return filled(turned, (x, z) => [16 - z, x]) !== own || filled(mirrored, (x, z) => [16 - x, z]) !== own
    })
    expect(wrong).toEqual([])
    for (const state of STATES) registry.id(orientClip(alone(state), 1, true).palette[0])
    expect(registry.size).toBe(STATES.length + 1)
  })

  it('knows the properties of blocks that we do not draw', () => {
    expect(reorient({ rotation: '14', shape: 'south_east', type: 'left' }, 1, false)).toEqual({
      rotation: '2',
      shape: 'south_west',
      type: 'left',
    })
    expect(reorient({ rotation: '3', shape: 'ascending_east', type: 'left' }, 0, true)).toEqual({
      rotation: '13',
      shape: 'ascending_west',
      type: 'right',
    })
  })
})

describe('stamp files', () => {
  it('come back exactly', () => {
    const stamps = fc.array(fc.record({ name: fc.string({ unit: 'grapheme', maxLength: 8 }), clip: clips }), {
      maxLength: 4,
    })
    fc.assert(
      fc.property(stamps, (list) => void expect(unpackStamps(packStamps(list))).toEqual(list)),
      { seed: 1 },
    )
  })

  it('name what is damaged', () => {
    const files = packStamps([{ name: 'Hut', clip: alone('minecraft:stone') }])
    expect(() => unpackStamps({ ...files, 'stamps/0.bin': Uint8Array.of(1) })).toThrow('"Hut"')
    expect(() => unpackStamps({ ...files, 'stamps/0.bin': Uint8Array.of(2, 0) })).toThrow('"Hut"')
    expect(() => unpackStamps({ 'stamps/index.json': Uint8Array.of(91) })).toThrow(
      'index.json is not valid JSON',
    )
  })
})
