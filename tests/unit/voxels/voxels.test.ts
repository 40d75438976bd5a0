import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { chunkArea, MAX_Y, MIN_Y } from '../../../src/core/voxels/coords.ts'
import { packChunk, packedBlockAt, repackChunk, unpackChunk } from '../../../src/core/voxels/packedChunk.ts'
import { castRay } from '../../../src/core/voxels/ray.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'

const AREA = chunkArea(-3, 2)
const fills = fc.array(
  fc.tuple(fc.nat(2), fc.nat(2), fc.integer({ min: MIN_Y, max: MAX_Y }), fc.nat(60), fc.nat(3)),
  { maxLength: 60 },
)

function paint(volume: Volume, list: number[][]) {
  for (const [x, z, y, height, block] of list) volume.fill(AREA.x0 + x, AREA.z0 + z, y, y + height, block)
  return volume
}

const same = (a: Volume, b: Volume) => a.blocks.every((block, i) => block === b.blocks[i])

describe('packed chunks', () => {
  it('unpack to the same blocks, over whatever the volume held', () => {
    fc.assert(
      fc.property(fills, fills, (first, other) => {
        const volume = paint(new Volume(AREA), first)
        const chunk = packChunk(volume, -3, 2)
        const used = paint(new Volume(AREA), other)
        unpackChunk(chunk, used)
        expect(same(used, volume)).toBe(true)
        for (const [x, z, y] of first) {
          expect(packedBlockAt(chunk, AREA.x0 + x, y, AREA.z0 + z)).toBe(
            volume.get(AREA.x0 + x, y, AREA.z0 + z),
          )
        }
      }),
      { seed: 1, numRuns: 60 },
    )
  })

  it('take in later writes at any depth when packed from an earlier version, and give that back', () => {
    fc.assert(
      fc.property(fills, fills, (first, later) => {
        const volume = paint(new Volume(AREA), first)
        volume.ground.fill(200)
        const before = packChunk(volume, -3, 2)
        volume.untouch()
        const copy = new Volume(AREA)
        const { chunk, undo } = repackChunk(paint(volume, later), before)
        unpackChunk(chunk, copy)
        expect(same(copy, volume)).toBe(true)
        unpackChunk(undo, copy)
        expect(same(copy, paint(new Volume(AREA), first))).toBe(true)
      }),
      { seed: 1, numRuns: 60 },
    )
  })
})

describe('a ray', () => {
  const slab = [{ from: [0, 0, 0], to: [16, 8, 16], textures: ['', '', '', '', '', ''] }] as const

  it.each([0, -1_000_000, 1_000_000])('meets the top of a slab, at x = %i as anywhere', (x0) => {
    const ray = { origin: [x0 + 0.25, 4.5, 0.5], direction: [0.6, -0.8, 0] } as const
    const hit = castRay(ray, 20, (_, y) => (y === 0 ? slab : []))
    expect(hit).toMatchObject({ at: [x0 + 3, 0, 0], face: 2 })
    expect(hit?.distance).toBeCloseTo(5, 6)
  })

  it('passes over a slab, and names the side that it strikes lower down', () => {
    const cast = (y: number) =>
      castRay({ origin: [0.5, y, 0.5], direction: [-1, 0, 0] }, 20, (x) => (x === -4 ? slab : []))
    expect(cast(0.75)).toBeUndefined()
    expect(cast(0.25)).toEqual({ at: [-4, 0, 0], face: 0, distance: 3.5 })
  })
})
