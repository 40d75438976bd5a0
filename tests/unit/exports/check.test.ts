import { describe, expect, it } from 'vitest'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { CHECK } from '../../../src/exports/minecraft/check.ts'
import { minecraftOptions } from '../../../src/exports/minecraft/options.ts'
import { runJob } from '../../../src/exports/run.ts'
import { spawnIn } from '../../../src/exports/spawn.ts'
import { World } from '../../../src/exports/world.ts'
import { collect } from './run.ts'
import { built, presetWorld, villageArea } from './worlds.ts'

async function check(document, area, options = {}) {
  const order = { name: '', area, options: minecraftOptions.parse(options) }
  return (await collect(runJob(CHECK, order, new World(document)))).flat()
}

const plain = presetWorld('first-steps')
const spawn = new World(plain).generator.home(plain).spawn
const [x, y, z] = spawn
const area = { x0: (x & ~15) - 16, z0: (z & ~15) - 16, x1: (x & ~15) + 32, z1: (z & ~15) + 32 }
const walls = [
  [1, 0, 0],
  [-1, 0, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0, -1, 0],
]
const [a, b, c] = [x + 5, 200, z + 5]

describe('the check', () => {
  it.each([
    ['loose', [[a, b, c, 'water']]],
    ['loose', [[a, b, c, 'lava'], ...walls.slice(1).map(([i, j, k]) => [a + i, b + j, c + k, 'stone'])]],
    ['hanging', [[a, b, c, 'sand']]],
    [
      'hanging',
      [
        [a, b, c, 'gravel'],
        [a, b + 1, c, 'gravel'],
      ],
    ],
    [
      'missing-half',
      [
        [a, b, c, 'oak_door[half=lower]'],
        [a, b - 1, c, 'stone'],
      ],
    ],
    [
      'missing-half',
      [
        [a, b, c, 'red_bed[part=head]'],
        [a, b - 1, c, 'stone'],
      ],
    ],
    ['unheld', [[a, b, c, 'torch']]],
    ['unknown-block', [[a, b, c, 'somemod:engine']]],
  ])('finds %s, case %#, and where it is', async (problem, blocks) => {
    expect(await check(built(plain, blocks), area)).toEqual([{ problem, at: [a, b, c], blocks: 1 }])
  })

  it('finds nothing in a walled pool, a whole door or sand on stone', async () => {
    const sound = built(plain, [
      [a, b, c, 'water'],
      ...walls.map(([i, j, k]) => [a + i, b + j, c + k, 'stone']),
      [a + 1, b + 1, c, 'oak_door[half=lower]'],
      [a + 1, b + 2, c, 'oak_door[half=upper]'],
      [a - 1, b + 1, c, 'sand'],
    ])
    expect(await check(sound, area)).toEqual([])
  })

  it('finds water that would pour over the edge', async () => {
    const at = [area.x0, b, c]
    const pool = [[...at, 'water'], ...walls.map(([i, j, k]) => [at[0] + i, b + j, c + k, 'stone'])]
    expect(await check(built(plain, pool), area)).toEqual([{ problem: 'edge', at, blocks: 1 }])
  })

  it.each(['lava', 'water', 'cactus', 'magma_block'])(
    'finds %s at the spawn, which moves off it',
    async (harm) => {
      const document = built(plain, [[x, y - 1, z, harm]])
      expect(await check(document, area)).toContainEqual({ problem: 'unsafe-spawn', at: spawn, blocks: 1 })
      const { at, safe } = spawnIn(new World(document), area)
      expect(safe).toBe(true)
      expect(Math.hypot(at[0] - x, at[2] - z)).toBe(1)
    },
  )

  it('says when there is no ground to start on', async () => {
    const drowned = presetWorld('first-steps', { water: { level: 200 } })
    expect(await check(drowned, area)).toMatchObject([{ problem: 'no-safe-ground' }])
  })

  it.each(PRESETS.map(({ id }) => id))('finds no fault in what %s generates', async (id) => {
    const document = presetWorld(id)
    const findings = await check(document, villageArea(document) ?? { x0: -64, z0: -64, x1: 64, z1: 64 })
    expect(findings.filter(({ problem }) => problem !== 'edge')).toEqual([])
  })
})
