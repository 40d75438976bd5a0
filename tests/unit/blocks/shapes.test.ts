import { describe, expect, it } from 'vitest'
import { blockId, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { FACES } from '../../../src/core/math/geometry.ts'

const shapeOf = (state: string) => builtInBlock(blockId(state)).shape

/** A slice at height y, seen from above: rows from north to south, each from west to east. */
function plan(state: string, y: number, spots = [1.5, 7.5, 14.5]) {
  const filled = (...point: number[]) =>
    shapeOf(state).boxes.some(({ from, to }) =>
      point.every((value, axis) => from[axis] < value && value < to[axis]),
    )
  return spots.map((z) => spots.map((x) => (filled(x, y + 0.5, z) ? '#' : '.')).join('')).join(' ')
}

describe('shapes', () => {
  it.each([
    ['facing=north', '## ..'],
    ['facing=east', '.# .#'],
    ['facing=south', '.. ##'],
    ['facing=west', '#. #.'],
    ['facing=north,shape=outer_left', '#. ..'],
    ['facing=north,shape=inner_right', '## .#'],
    ['facing=east,shape=outer_right', '.. .#'],
    ['facing=east,shape=inner_left', '## .#'],
  ])('steps stairs[%s] as %s, either way up', (properties, step) => {
    expect(plan(`oak_stairs[${properties}]`, 12, [4, 12])).toBe(step)
    expect(plan(`oak_stairs[${properties}]`, 4, [4, 12])).toBe('## ##')
    expect(plan(`oak_stairs[${properties},half=top]`, 4, [4, 12])).toBe(step)
    expect(plan(`oak_stairs[${properties},half=top]`, 12, [4, 12])).toBe('## ##')
  })

  it.each([
    ['oak_door[facing=north]', '... ... ###'],
    ['oak_door[facing=north,open=true,hinge=left]', '#.. #.. #..'],
    ['oak_door[facing=north,open=true,hinge=right]', '..# ..# ..#'],
    ['oak_door[facing=east]', '#.. #.. #..'],
    ['oak_door[facing=east,open=true,hinge=left]', '### ... ...'],
    ['oak_trapdoor[facing=west,open=true]', '..# ..# ..#'],
    ['oak_trapdoor[half=top]', '### ### ###'],
    ['oak_fence', '... .#. ...'],
    ['oak_fence[north=true,east=true]', '.#. .## ...'],
    ['oak_fence[west=true,east=true]', '... ### ...'],
    ['oak_fence_gate[facing=east]', '.#. .#. .#.'],
    ['glass_pane[south=true,west=true]', '... ##. .#.'],
    ['brick_wall[north=low,south=tall,up=false]', '.#. .#. .#.'],
  ])('lays out %s as %s', (state, expected) => {
    expect(plan(state, 13)).toBe(expected)
  })

  it('hangs a ladder away from where it faces, and a vine on the side that it names', () => {
    expect(plan('ladder[facing=east]', 8, [0.5, 15.5])).toBe('#. #.')
    expect(plan('vine[east=true]', 8, [0.5, 15.5])).toBe('.# .#')
  })

  it.each(['north', 'east', 'south', 'west'])('turns the front of a furnace to the %s', (facing) => {
    const { textures } = shapeOf(`furnace[facing=${facing}]`).boxes[0]
    expect(FACES.filter((_, face) => textures[face] === 'furnace_front')).toEqual([facing])
  })

  it('shows the rings at the ends of a log', () => {
    const ends = (axis: string) =>
      FACES.filter((_, face) => shapeOf(`oak_log[axis=${axis}]`).boxes[0].textures[face] === 'oak_log_top')
    expect(['x', 'y', 'z'].map(ends)).toEqual([
      ['east', 'west'],
      ['up', 'down'],
      ['south', 'north'],
    ])
  })

  it('lowers water as it flows, and fills the block as it falls', () => {
    const heights = [0, 1, 2, 3, 4, 5, 6, 7, 8, 15].map(
      (level) => shapeOf(`water[level=${level}]`).boxes[0].to[1],
    )
    expect(heights).toEqual([14, 12, 11, 9, 7, 5, 4, 2, 16, 16])
  })
})
