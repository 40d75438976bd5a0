import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { blockId } from '../../../src/core/blocks/registry.ts'
import { FACE_NORMALS } from '../../../src/core/math/geometry.ts'
import { createRandom } from '../../../src/core/math/hash.ts'
import { flatGround, lightOf } from './helpers.ts'

const [STONE, WATER, GLOWSTONE] = ['stone', 'water', 'glowstone'].map(blockId)

describe('light', () => {
  it('fades by a level a block along a tunnel from a shaft', () => {
    const volume = flatGround(STONE)
    volume.fill(0, 5, -10, 1, 0)
    for (let x = 1; x < 20; x++) volume.set(x, -10, 5, 0)
    const { at } = lightOf(volume, true)
    expect([0, 1, 2, 14, 15, 19].map((x) => at(x, -10, 5) >> 4)).toEqual([15, 14, 13, 1, 0, 0])
  })

  it('leaves a room under a roof of slabs dark, until a torch is put in it', () => {
    const volume = flatGround(STONE)
    for (let z = 4; z < 11; z++) {
      for (let x = 4; x < 11; x++) {
        if (x === 4 || x === 10 || z === 4 || z === 10) volume.fill(x, z, 1, 4, STONE)
        volume.set(x, 4, z, blockId('oak_slab'))
      }
    }
    expect(lightOf(volume).at(7, 1, 7)).toBe(0)
    volume.set(5, 1, 7, blockId('torch'))
    expect(lightOf(volume).at(7, 1, 7)).toBe(12)
  })

  it('is everywhere what the brightest neighbour allows, and no more', () => {
    fc.assert(
      fc.property(fc.integer(), (seed) => {
        const volume = flatGround(STONE)
        const random = createRandom(seed)
        const pick = (count: number) => Math.floor(random() * count)
        for (let i = 0; i < 9000; i++) {
          const y = pick(24) - 16
          volume.fill(pick(40) - 4, pick(40) - 4, y, y + pick(6), [0, 0, 0, STONE, WATER][pick(5)])
        }
        for (let i = 0; i < 6; i++) volume.set(pick(32), pick(20) - 16, pick(32), GLOWSTONE)
        const { at } = lightOf(volume, true)
        const wrong: string[] = []
        for (let i = 0; i < 32 * 32 * 32; i++) {
          const [x, y, z] = [i & 31, (i >> 10) - 18, (i >> 5) & 31]
          const block = volume.get(x, y, z)
          if (block === STONE || block === GLOWSTONE) continue
          const around = FACE_NORMALS.map(([dx, dy, dz]) => at(x + dx, y + dy, z + dz))
          const inSun = block === 0 && at(x, y + 1, z) >> 4 === 15
          const sky = inSun ? 15 : Math.max(0, ...around.map((light) => (light >> 4) - 1))
          const lamp = Math.max(0, ...around.map((light) => (light & 15) - 1))
          if (at(x, y, z) !== ((sky << 4) | lamp)) wrong.push(`${x},${y},${z}`)
        }
        expect(wrong.slice(0, 5)).toEqual([])
      }),
      { seed: 1, numRuns: 4 },
    )
  })
})
