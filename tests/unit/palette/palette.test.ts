import { describe, expect, it } from 'vitest'
import { drawIsometric } from '../../../src/ui/palette/isometric.ts'
import { COLUMNS, SHELVES, shelvesFor, stepFrom } from '../../../src/ui/palette/shelves.ts'
import { specimenOf } from '../../../src/ui/palette/specimen.ts'

const ALL = SHELVES.flatMap((shelf) => shelf.types)
const found = (search: string) => shelvesFor(search).flatMap((shelf) => shelf.types.map((type) => type.label))

describe('search', () => {
  it('puts each block first for its own label or name', () => {
    expect(
      ALL.filter((type) => found(type.label)[0] !== type.label || found(type.name)[0] !== type.label),
    ).toEqual([])
  })

  it('takes words in any order, case or spelling of grey', () => {
    expect(found('  STAIRS oak ')).toEqual(['Oak stairs', 'Dark oak stairs'])
    expect(found('grey wool')).toEqual(['Gray wool', 'Light gray wool'])
  })

  it('finds by heading too', () => {
    expect(found('lights')).toContain('Torch')
  })

  it('treats the text as text', () => {
    expect(found('.*[')).toEqual([])
    expect(shelvesFor(' ')).toBe(SHELVES)
  })
})

describe('keys', () => {
  const [first, second] = SHELVES.map((shelf) => shelf.types)

  it('reach every block from left to right', () => {
    expect(ALL.map((type) => stepFrom(SHELVES, type, 'ArrowRight'))).toEqual([...ALL.slice(1), ALL.at(-1)])
  })

  it('keep to a column across a heading, or take the end of a short row', () => {
    const shelves = [
      { heading: 'a', types: first.slice(0, COLUMNS + 2) },
      { heading: 'b', types: second },
    ]
    expect(stepFrom(shelves, first[COLUMNS + 1], 'ArrowDown')).toBe(second[1])
    expect(stepFrom(shelves, second[3], 'ArrowUp')).toBe(first[COLUMNS + 1])
    expect(stepFrom(shelves, first[2], 'ArrowUp')).toBe(first[2])
  })

  it('page by heading, and leave other keys alone', () => {
    expect(stepFrom(SHELVES, first[3], 'PageDown')).toBe(second[0])
    expect(stepFrom(SHELVES, second[3], 'PageUp')).toBe(first[0])
    expect(stepFrom(SHELVES, first[3], 'Tab')).toBeUndefined()
  })
})

describe('icons', () => {
  const SIZE = 48
  const icon = (state: string) => drawIsometric(specimenOf(state), SIZE)
  const at = (pixels: Uint8ClampedArray, x: number, y: number) => [
    ...pixels.subarray((y * SIZE + x) * 4, (y * SIZE + x + 1) * 4),
  ]
  const cover = (state: string) =>
    icon(state).filter((alpha, i) => i % 4 === 3 && alpha > 0).length / (SIZE * SIZE)

  it('show something for every block, and nothing for air', () => {
    expect(ALL.filter((type) => cover(type.name) < 0.04).map((type) => type.name)).toEqual([])
    expect(cover('air')).toBe(0)
  })

  it('show a grass block green on top and brown at the sides, lit from the left', () => {
    const pixels = icon('grass_block')
    const [top, left, right] = [at(pixels, 24, 10), at(pixels, 14, 40), at(pixels, 33, 40)]
    expect(top[1]).toBeGreaterThan(top[0] + 30)
    expect(left[0]).toBeGreaterThan(left[1] + 15)
    expect(left[0]).toBeGreaterThan(right[0])
    expect(at(pixels, 1, 1)[3]).toBe(0)
  })

  it.each([31, 48, 60, 75])('leave no crack between the faces of a cube at %i pixels', (size) => {
    const alpha = drawIsometric(specimenOf('stone'), size).filter((_, i) => i % 4 === 3)
    const rows = Array.from({ length: size }, (_, y) =>
      alpha
        .slice(y * size, (y + 1) * size)
        .map((a) => Number(a > 0))
        .join(''),
    )
    expect(rows.filter((row) => /10+1/.test(row))).toEqual([])
  })

  it('show both parts of a door or a bed, unless the state names one', () => {
    const states = [
      'oak_door',
      'oak_door[half=lower]',
      'red_bed[facing=east]',
      'red_bed[part=foot]',
      'oak_stairs',
    ]
    expect(states.map((state) => specimenOf(state).map((piece) => `${piece.at}`))).toEqual([
      ['0,0,0', '0,1,0'],
      ['0,0,0'],
      ['0,0,0', '1,0,0'],
      ['0,0,0'],
      ['0,0,0'],
    ])
  })
})
