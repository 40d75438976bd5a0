import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { blockId } from '../../../src/core/blocks/registry.ts'
import { FACE_NORMALS } from '../../../src/core/math/geometry.ts'
import { createRandom } from '../../../src/core/math/hash.ts'
import { OCCLUSION, smoothLight } from '../../../src/core/mesh/corners.ts'
import { Face, Pass } from '../../../src/core/mesh/quads.ts'
import { MAX_Y, MIN_Y, WORLD_HEIGHT } from '../../../src/core/voxels/coords.ts'
import { flatGround, lightOf, meshOf } from './helpers.ts'

const [STONE, DIRT, WATER] = ['stone', 'dirt', 'water'].map(blockId)
const AXES = [
  [2, 1],
  [0, 2],
  [0, 1],
]

function rubble(seed: number, bottom: number) {
  const volume = flatGround(STONE)
  const random = createRandom(seed)
  const pick = (count: number) => Math.floor(random() * count)
  for (let i = 0; i < 2500; i++) {
    const y = bottom + pick(70)
    volume.fill(pick(36) - 2, pick(36) - 2, y, y + 1 + pick(4), [0, 0, STONE, DIRT][pick(4)])
  }
  volume.set(10, 1, 10, blockId('glowstone'))
  return volume
}

describe('the voxel mesher', () => {
  it('merges flat ground into one quad', () => {
    expect(meshOf(flatGround(STONE))).toMatchObject([
      {
        face: Face.Up,
        x: 0,
        y: 16,
        z: 0,
        width: 512,
        height: 512,
        texture: 'stone',
        light: [240, 240, 240, 240],
      },
    ])
  })

  it.each([MIN_Y, -30, MAX_Y - 68])(
    'gives each open face once, shaded as if alone, from y = %i',
    (bottom) => {
      fc.assert(
        fc.property(fc.integer(), (seed) => {
          const volume = rubble(seed, bottom)
          const { light } = lightOf(volume, true).lighting
          const solid = ([x, y, z]: number[]) => y < MIN_Y || volume.get(x, y, z) !== 0
          const cellOf = ([x, y, z]: number[]) => volume.column(x, z) * WORLD_HEIGHT + y - MIN_Y
          const steps = [WORLD_HEIGHT, 1, volume.width * WORLD_HEIGHT]
          const seen = new Set<string>()
          const faults: string[] = []
          for (const quad of meshOf(volume, true)) {
            const [u, v] = AXES[quad.face >> 1]
            for (let i = 0; i < (quad.width * quad.height) / 256; i++) {
              const cell = [quad.x / 16, quad.y / 16, quad.z / 16]
              cell[u] += i % (quad.width / 16)
              cell[v] += Math.floor(i / (quad.width / 16))
              if ((quad.face & 1) === 0) cell[quad.face >> 1]--
              const front = cell.map((value, axis) => value + FACE_NORMALS[quad.face][axis])
              let ring = 0
              for (let bit = 0; bit < 9; bit++) {
                const around = front
                  .with(u, front[u] + Math.floor(bit / 3) - 1)
                  .with(v, front[v] + (bit % 3) - 1)
                if (solid(around)) ring |= 1 << bit
              }
              const name = `${cell.join()} ${quad.face}`
              if (seen.has(name) || !solid(cell) || solid(front)) faults.push(`${name} is doubled or hidden`)
              seen.add(name)
              if (quad.texture === 'glowstone' || front[1] >= MAX_Y) continue
              const shade = quad.occlusion.reduce((all, each, corner) => all | (each << (corner * 2)), 0)
              const lit = quad.light.reduce((all, each, corner) => all | (each << (corner * 8)), 0)
              if (shade !== OCCLUSION[ring]) faults.push(`${name} has other occlusion`)
              if (lit !== smoothLight(light, cellOf(front), steps[u], steps[v], ring))
                faults.push(`${name} light`)
            }
          }
          let open = 0
          for (let i = 0; i < 32 * 32 * WORLD_HEIGHT; i++) {
            const [x, y, z] = [i & 31, (i >> 10) + MIN_Y, (i >> 5) & 31]
            if (volume.get(x, y, z) === 0) continue
            for (const [dx, dy, dz] of FACE_NORMALS) if (!solid([x + dx, y + dy, z + dz])) open++
          }
          expect(faults.slice(0, 5)).toEqual([])
          expect(seen.size).toBe(open)
        }),
        { seed: 1, numRuns: 2 },
      )
    },
  )

  it('darkens the two corners of the ground that touch a block', () => {
    const volume = flatGround(STONE)
    volume.set(5, 1, 5, STONE)
    const beside = meshOf(volume).find(
      ({ face, x, y, z }) => face === Face.Up && x === 96 && y === 16 && z === 80,
    )
    expect(beside?.occlusion).toEqual([1, 0, 1, 0])
  })

  it('leaves a sealed cave unmeshed until it is asked for, or a shaft opens it', () => {
    const volume = flatGround(STONE)
    for (let x = 4; x < 9; x++) volume.fill(x, 5, -30, -28, 0)
    const cave = (caves: boolean) => meshOf(volume, caves).filter(({ y }) => y < -27 * 16)
    expect(cave(false)).toEqual([])
    expect(cave(true).length).toBeGreaterThanOrEqual(6)
    volume.fill(4, 5, -28, 1, 0)
    expect(cave(false).some(({ face, x }) => face === Face.West && x === 9 * 16)).toBe(true)
  })

  it('draws a pond as a lowered, translucent surface over a wet bed', () => {
    const volume = flatGround(STONE)
    volume.fill(5, 5, -2, 1, WATER)
    const quads = meshOf(volume)
    expect(quads.filter(({ pass }) => pass === Pass.Translucent)).toMatchObject([{ face: Face.Up, y: 14 }])
    expect(quads.find(({ face, y }) => face === Face.Up && y === -32)).toMatchObject({ wet: true })
  })

  it('draws the sides of falling water', () => {
    const volume = flatGround(STONE)
    volume.fill(5, 5, 1, 3, blockId('water[level=8]'))
    const sides = meshOf(volume).filter(({ pass, face }) => pass === Pass.Translucent && face >> 1 !== 1)
    expect(sides).toHaveLength(8)
  })

  it('gives a slab its half height and no face against the ground, and a plant two quads', () => {
    const volume = flatGround(STONE)
    volume.set(5, 1, 5, blockId('oak_slab'))
    volume.set(9, 1, 9, blockId('poppy'))
    const quads = meshOf(volume)
    const slab = quads.filter(({ texture }) => texture === 'oak_planks')
    expect(slab).toHaveLength(5)
    expect(slab.find(({ face }) => face === Face.Up)?.y).toBe(24)
    expect(quads.filter(({ texture }) => texture === 'poppy').map(({ face }) => face)).toEqual([6, 7])
  })

  it('draws no faces between panes of glass, and keeps those behind them', () => {
    const volume = flatGround(STONE)
    volume.fill(5, 5, 1, 4, blockId('glass'))
    const quads = meshOf(volume)
    expect(quads.filter(({ texture, face }) => texture === 'glass' && face >> 1 === 1)).toHaveLength(1)
    expect(quads.find(({ texture }) => texture === 'stone')).toMatchObject({ width: 512, height: 512 })
  })
})
