import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { blockId, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { orient } from '../../../src/core/generate/villages/buildings/build/states.ts'
import {
  BUILDING_KINDS,
  BUILDING_STYLES,
  buildingProps,
  designBuilding,
  drawBuilding,
  drawLamp,
  entranceOf,
  FACINGS,
  footprintOf,
  levelAreaOf,
  streetMaterials,
} from '../../../src/core/generate/villages/buildings/index.ts'
import { contains, grow, type Area } from '../../../src/core/math/geometry.ts'
import { WORLD_HEIGHT } from '../../../src/core/voxels/coords.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'
import { blockAt, cellKey, DIRT, GRASS, layGround, onFlatGround, walk, WATER } from './site.ts'

const kind = (id: string) => BUILDING_KINDS.find((other) => other.id === id)!
const anyBuilding = fc
  .record({
    kind: fc.constantFrom(...BUILDING_KINDS),
    style: fc.constantFrom(...BUILDING_STYLES),
    seed: fc.integer(),
    facing: fc.constantFrom(...FACINGS),
  })
  .map(({ kind, style, seed, facing }) => ({
    design: designBuilding(kind, style, seed),
    placement: { x: -10, y: 10, z: -10, facing },
  }))
const hillside = (x: number, z: number) => 10 + Math.round((x + z) / 2)

function cellsOf({ x0, z0, x1, z1 }: Area): [number, number][] {
  return Array.from({ length: (x1 - x0) * (z1 - z0) }, (_, i) => [
    x0 + (i % (x1 - x0)),
    z0 + Math.floor(i / (x1 - x0)),
  ])
}

function columnOf(volume: Volume, x: number, z: number): string {
  const start = volume.column(x, z) * WORLD_HEIGHT
  return volume.blocks.subarray(start + 50, start + 110).join()
}

describe('drawing', () => {
  test('a building is the same whichever rectangle is drawn', () => {
    fc.assert(
      fc.property(anyBuilding, fc.integer({ min: -12, max: -4 }), ({ design, placement }, corner) => {
        const whole = new Volume(grow(footprintOf(design, placement), 12))
        const part = new Volume({ x0: corner, z0: -8, x1: corner + 7, z1: -1 })
        for (const volume of [whole, part]) {
          layGround(volume, hillside)
          drawBuilding(volume, design, placement)
        }
        const columns = (volume: Volume) => cellsOf(part).map(([x, z]) => columnOf(volume, x, z))
        expect(columns(part)).toEqual(columns(whole))
      }),
      { seed: 1, numRuns: 80 },
    )
  })

  test('on a hillside, the hill is cut out of the rooms and footings reach the ground', () => {
    fc.assert(
      fc.property(anyBuilding, ({ design, placement }) => {
        const footprint = footprintOf(design, placement)
        const sloping = new Volume(footprint)
        layGround(sloping, (x, z) => hillside(x + 5, z + 5))
        drawBuilding(sloping, design, placement)
        const flat = onFlatGround(design, placement)
        let footings = 0
        for (const [x, z] of cellsOf(footprint)) {
          const above = (volume: Volume) =>
            Array.from({ length: 30 }, (_, up) => volume.get(x, 11 + up, z)).join()
          if (design.kind.role !== 'hillside') expect(above(sloping)).toBe(above(flat))
          const carries = !design.layout.raised || blockAt(sloping, x, 10, z).properties.axis === 'y'
          for (let y = hillside(x + 5, z + 5); carries && y < 9; y++, footings++) {
            expect(blockAt(sloping, x, y, z).solid).toBe(true)
          }
        }
        expect(footings).toBeGreaterThan(0)
      }),
      { seed: 2, numRuns: 80 },
    )
  })

  test.each(['cottage', 'manor', 'dock', 'fishers_hut'])(
    'a %s over a lake stands on posts, and makes no hole in it',
    (id) => {
      for (let seed = 0; seed < 8; seed++) {
        const design = designBuilding(kind(id), 'stilts', seed)
        const placement = { x: 0, y: 10, z: 0, facing: FACINGS[seed & 3] }
        const volume = new Volume(footprintOf(design, placement))
        layGround(volume, () => 4, 10)
        drawBuilding(volume, design, placement)
        const cells = cellsOf(volume)
        const posts = cells.filter(([x, z]) => volume.get(x, 5, z) !== WATER)
        expect(posts.length).toBeGreaterThanOrEqual(4)
        expect(posts.length).toBeLessThan(cells.length / 4)
        for (const [x, z] of posts) expect(blockAt(volume, x, 5, z).name).toMatch(/_log$/)
        expect(
          cells.filter(([x, z]) => volume.get(x, 9, z) !== WATER && !blockAt(volume, x, 9, z).solid),
        ).toEqual([])
      }
    },
  )

  test('a mine is tunnelled into a hill, which stays over it', () => {
    const design = designBuilding(kind('mine'), 'timber', 0)
    const placement = { x: 0, y: 10, z: 0, facing: 'north' } as const
    const volume = new Volume(grow(footprintOf(design, placement), 2))
    layGround(volume, (_, z) => (z < 2 ? 10 : 18))
    drawBuilding(volume, design, placement)
    expect(walk(volume, entranceOf(design, placement)).has(cellKey(design.entrance, 11, 7))).toBe(true)
    expect([2, 7].map((z) => volume.get(design.entrance, 18, z))).toEqual([0, GRASS])
    expect(levelAreaOf(design, { ...placement, facing: 'east' })).toEqual({ x0: 6, z0: 0, x1: 10, z1: 11 })
  })

  test('a footing goes on through the air under overhanging ground', () => {
    const design = designBuilding(kind('cottage'), 'timber', 0)
    const placement = { x: 0, y: 10, z: 0, facing: 'north' } as const
    const volume = new Volume(footprintOf(design, placement))
    layGround(volume, () => 10)
    volume.fill(3, 3, 0, 10, 0)
    volume.set(3, 2, 3, DIRT)
    drawBuilding(volume, design, placement)
    expect([1, 2, 3, 9].map((y) => blockAt(volume, 3, y, 3).solid)).toEqual([false, true, true, true])
  })

  test.each([
    ['oak_stairs[facing=north,shape=outer_left]', 1, false, 'oak_stairs[facing=east,shape=outer_left]'],
    ['oak_stairs[facing=east,shape=inner_left]', 0, true, 'oak_stairs[facing=west,shape=inner_right]'],
    ['oak_door[facing=east,hinge=left]', 1, true, 'oak_door[facing=north,hinge=right]'],
    ['oak_log[axis=x]', 3, true, 'oak_log[axis=z]'],
    ['oak_log[axis=x]', 2, false, 'oak_log[axis=x]'],
    ['rail[shape=north_south]', 1, false, 'rail[shape=east_west]'],
    ['brick_wall[north=tall,east=low]', 1, true, 'brick_wall[east=tall,north=low]'],
    ['barrel[facing=up]', 1, true, 'barrel[facing=up]'],
  ])('%s, turned %i quarters and mirrored %s, is %s', (from, quarters, mirrored, to) => {
    expect(orient(blockId(from), quarters, mirrored)).toBe(blockId(to))
  })
})

describe('designs', () => {
  test.each(BUILDING_STYLES)('%s homes differ in shape, not only in colour', (style) => {
    for (const home of BUILDING_KINDS.filter(({ role }) => role === 'home')) {
      const shapes = new Set<string>()
      for (let seed = 0; seed < 40; seed++) {
        const volume = onFlatGround(designBuilding(home, style, seed), {
          x: -10,
          y: 10,
          z: -10,
          facing: 'north',
        })
        shapes.add(volume.ceiling.join())
      }
      expect(shapes.size, home.id).toBeGreaterThanOrEqual(8)
    }
  })

  test('an unknown kind is refused by name', () => {
    expect(() => designBuilding({ ...kind('inn'), id: 'palace' }, 'timber', 0)).toThrow(/"palace"/)
  })

  test('from afar, a building is a few boxes that lie over its footprint and reach about its height', () => {
    fc.assert(
      fc.property(anyBuilding, ({ design, placement }) => {
        const footprint = footprintOf(design, placement)
        const tops: number[] = []
        buildingProps(design, placement, (x0, y0, z0, x1, y1, z1, block) => {
          expect(x0 < x1 && y0 < y1 && z0 < z1).toBe(true)
          expect(contains(footprint, x0, z0) && contains(footprint, x1 - 1, z1 - 1)).toBe(true)
          expect(builtInBlock(block).shape.boxes).toHaveLength(1)
          tops.push(y1)
        })
        expect(tops.length).toBeLessThanOrEqual(8)
        const shortfall = Math.max(...onFlatGround(design, placement).ceiling) - Math.max(...tops)
        expect(shortfall).toBeGreaterThanOrEqual(0)
        expect(shortfall).toBeLessThanOrEqual(5)
      }),
      { seed: 3, numRuns: 400 },
    )
  })
})

test.each(BUILDING_STYLES)(
  '%s streets are made of known blocks that do not fall, and have a lamp',
  (style) => {
    const { street, square, stairs, slab, retaining, wood } = streetMaterials(style)
    for (const name of [...street, ...square, stairs, slab, retaining, `${wood}_fence`]) {
      expect(builtInBlock(blockId(name)).type.falls).toBeFalsy()
    }
    const volume = new Volume({ x0: 0, z0: 0, x1: 1, z1: 1 })
    drawLamp(volume, style, 0, 10, 0)
    expect(volume.get(0, 11, 0)).not.toBe(0)
    expect(blockAt(volume, 0, volume.ceiling[0] - 1, 0).lit).toBe(true)
  },
)
