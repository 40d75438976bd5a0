import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { hash2 } from '../../../src/core/math/hash.ts'
import { MIN_Y } from '../../../src/core/voxels/coords.ts'
import { HALF_WIDTH, HEIGHT } from '../../../src/core/walk/body.ts'
import { carried, footingBelow, freed, safeGround } from '../../../src/core/walk/footing.ts'
import type { Surroundings } from '../../../src/core/walk/surroundings.ts'
import { Walk } from '../../../src/core/walk/walk.ts'
import { standing, tick, type Control, type Walker } from '../../../src/core/walk/walker.ts'
import { after, EAST, path, plain, start } from './worlds.ts'

const FLAT = plain()
const highest = (walkers: Walker[]) => Math.max(...walkers.map(({ feet }) => feet[1]))
const row = (state: string) => plain((x, y) => x === 3 && y === 0 && state)

describe('on land', () => {
  test.each<[Control[], number]>([
    [['forward'], 4.317],
    [['forward', 'right'], 4.317],
    [['forward', 'sprint'], 5.612],
    [['back', 'sprint'], 4.317],
    [['forward', 'sneak'], 1.295],
  ])('%j goes at %d blocks a second', (controls, speed) => {
    const steps = path(FLAT, start(FLAT), 40, ...controls)
    const [a, b] = [steps[19].feet, steps[39].feet]
    expect(Math.hypot(b[0] - a[0], b[2] - a[2])).toBeCloseTo(speed, 2)
  })

  test('a jump is 1.252 blocks high and lasts 12 ticks', () => {
    const flight = path(FLAT, start(FLAT), 12, 'jump')
    expect(highest(flight)).toBeCloseTo(1.252, 3)
    expect(flight.findIndex(({ onGround }) => onGround)).toBe(11)
  })

  test.each([
    ['oak_slab', true, true],
    ['oak_stairs[facing=east]', true, true],
    ['oak_stairs[facing=west]', false, true],
    ['snow[layers=4]', true, true],
    ['poppy', true, true],
    ['stone', false, true],
    ['oak_fence[north=true,south=true]', false, false],
    ['cobblestone_wall[north=low,south=low]', false, false],
    ['oak_fence_gate[facing=east]', false, false],
    ['oak_fence_gate[facing=east,open=true]', true, true],
  ])('%s: walked over %s, jumped %s', (state, walked, jumped) => {
    const world = row(state)
    const passes = (...more: Control[]) => after(world, start(world), 80, 'forward', ...more).feet[0] > 5
    expect([passes(), passes('jump'), passes('jump', 'sprint')]).toEqual([walked, jumped, jumped])
  })

  test('a slab is walked up under a ceiling that leaves less room than a full step', () => {
    const world = plain((x, y) => (y === 0 && x >= 3 ? 'snow[layers=2]' : y === 2 && 'stone'))
    expect(after(world, start(world), 30, 'forward').feet[1]).toBe(1 / 8)
  })

  test('a walker slides along a wall, and stops flush against it', () => {
    const world = plain((x) => x === 3 && 'stone')
    const { feet } = after(world, start(world), 40, 'forward', 'right')
    expect(feet[0]).toBe(3 - HALF_WIDTH)
    expect(feet[2]).toBeGreaterThan(5)
  })

  test('sneaking leans over an edge but never falls', () => {
    const world = plain((x, _, z) => (x > 1 || z > 1) && 'air')
    const { feet } = after(world, start(world), 100, 'forward', 'right', 'sneak')
    expect(feet).toEqual([expect.closeTo(2.27, 1), 0, expect.closeTo(2.27, 1)])
  })

  test('ice is slippery', () => {
    const glide = (world: Surroundings) => {
      const running = after(world, start(world), 40, 'forward')
      return after(world, running, 80).feet[0] - running.feet[0]
    }
    expect(glide(FLAT)).toBeLessThan(0.3)
    expect(glide(plain((_, y) => y === -1 && 'ice'))).toBeGreaterThan(1.5)
  })

  test('the fastest fall ends on the thinnest floor', () => {
    const world = plain((_, y) => (y === 0 ? 'lily_pad' : 'air'))
    const fall = path(world, start(world, [0.5, 900, 0.5]), 300)
    expect(Math.min(...fall.map(({ velocity }) => velocity[1]))).toBeCloseTo(-3.9, 1)
    expect(fall.at(-1)!.feet[1]).toBe(1 / 16)
  })

  test('the rim of a square world and the bottom of any world hold', () => {
    const world = plain(() => 'air', { x0: -4, z0: -4, x1: 4, z1: 4 })
    const { feet } = after(world, start(world), 150, 'forward', 'left', 'sprint')
    expect(feet).toEqual([4 - HALF_WIDTH, MIN_Y, HALF_WIDTH - 4])
  })
})

describe('ladders', () => {
  const tower = plain((x, y) => y >= 0 && y < 8 && (x === 2 ? 'ladder[facing=west]' : x > 2 && 'stone'))

  test('are climbed at 2.35 blocks a second by walking into them, and left at the top', () => {
    const climb = path(tower, start(tower), 100, 'forward')
    expect(climb[49].feet[1] - climb[29].feet[1]).toBeCloseTo(2.35, 2)
    expect(climb[99]).toMatchObject({ onGround: true, feet: { 1: 8 } })
  })

  test('are slid down at 3 blocks a second, unless one holds on', () => {
    const high = after(tower, start(tower), 70, 'forward')
    const slide = path(tower, high, 30)
    expect(slide[9].feet[1] - slide[29].feet[1]).toBeCloseTo(3, 3)
    expect(after(tower, slide[9], 30, 'sneak').feet[1]).toBe(slide[9].feet[1])
  })

  test('can be left backward, through a hole in a floor', () => {
    const loft = plain((x, y) => (x === 0 ? y >= 0 && y < 5 && 'ladder' : (x < 0 || y === 4) && 'stone'))
    const top = after(loft, start(loft), 60, 'jump')
    expect(after(loft, after(loft, top, 20, 'jump', 'forward'), 20).feet[1]).toBe(5)
  })
})

describe('in water', () => {
  const lake = plain((x, y) => x < 6 && y < 0 && y >= -12 && 'water')
  const SURFACE = -2 / 16

  test('one swims at about 2 blocks a second, and twice that in a sprint', () => {
    const afloat = start(lake, footingBelow(lake, [0.5, 5, 0.5]), { yaw: 0, pitch: 0 })
    const speed = (...more: Control[]) => {
      const swim = path(lake, afloat, 80, 'forward', ...more)
      return swim[59].feet[2] - swim[79].feet[2]
    }
    expect([speed(), speed('sprint')]).toEqual([expect.closeTo(1.96, 2), expect.closeTo(3.92, 1)])
  })

  test('one dives, hangs still, and comes up again', () => {
    const deep = after(lake, start(lake), 60, 'sneak')
    expect(deep.feet[1]).toBeLessThan(-8)
    const still = after(lake, deep, 30)
    expect(after(lake, still, 1)).toEqual(still)
    expect(after(lake, still, 100, 'jump').feet[1]).toBeGreaterThan(SURFACE - 1)
  })

  test('one who wades in comes to rest with the head above the surface', () => {
    const { feet, eyeHeight, velocity } = after(lake, start(lake, [0.5, -0.5, 0.5]), 100)
    expect(velocity).toEqual([0, 0, 0])
    expect(feet[1]).toBeLessThan(SURFACE - 1)
    expect(feet[1] + eyeHeight).toBeGreaterThan(SURFACE + 0.15)
  })

  test.each<Control[]>([['forward'], ['forward', 'jump']])(
    'one climbs out on the bank with %s %s',
    (...controls) => {
      const out = after(lake, after(lake, start(lake, [0.5, -6, 0.5]), 160, ...controls), 20)
      expect(out.feet[0]).toBeGreaterThan(7)
      expect(out).toMatchObject({ onGround: true, feet: { 1: 0 } })
    },
  )

  test('a fence on the bank keeps a swimmer in', () => {
    const world = plain((x, y) =>
      x < 6 ? y < 0 && y > -5 && 'water' : x === 6 && y === 0 && 'oak_fence[north=true,south=true]',
    )
    expect(after(world, start(world), 300, 'forward', 'jump', 'sprint').feet[0]).toBeLessThan(6.5)
  })
})

describe('footing', () => {
  test('a buried walker is lifted to the first place with room', () => {
    const world = plain((_, y) => y < 40 && y !== 9 && 'stone')
    expect(start(world).feet).toEqual([0.5, 40, 0.5])
  })

  test('a door that shuts on a walker pushes them aside', () => {
    const world = plain((x, y, z) => x === 0 && z === 0 && y >= 0 && y < 2 && 'oak_door')
    expect(freed(world, [0.5, 0, 0.625])).toEqual([0.5, 0, 13 / 16 - HALF_WIDTH])
  })

  test('a walker beyond a shrunken world is brought back to its rim', () => {
    const world = plain(undefined, { x0: -4, z0: -4, x1: 4, z1: 4 })
    expect(freed(world, [90, 0, 0.5])).toEqual([4 - HALF_WIDTH, 0, 0.5])
  })

  test.each<[string, (y: number) => string | false]>([
    ['a pond', (y) => y === -1 && 'water'],
    ['lava', (y) => y === -1 && 'lava'],
    ['a roof', (y) => y === 5 && 'oak_planks'],
    ['a bush', (y) => y === 1 && 'oak_leaves'],
    ['a shaft', (y) => y > -30 && 'air'],
    ['a cactus', (y) => y === 0 && 'cactus'],
  ])('a walk begins beside %s', (_, column) => {
    const world = plain((x, y) => x < 3 && x > -9 && column(y))
    expect(safeGround(world, [0.5, 6, 0.5])).toEqual([3.5, 0, 0.5])
  })

  test('a walk begins under a tree, on a platform made by hand, or afloat far from land', () => {
    expect(
      safeGround(
        plain((_, y) => y === 5 && 'oak_leaves'),
        [0.5, 6, 0.5],
      )[1],
    ).toBe(0)
    const built = { ...plain((_, y) => y === 99 && 'bricks'), isHandMade: ([, y]: Vec3) => y === 99 }
    expect(safeGround(built, [0.5, 100, 0.5])[1]).toBe(100)
    expect(
      safeGround(
        plain((_, y) => y < 0 && y > -30 && 'water'),
        [0.5, 0, 0.5],
      )[1],
    ).toBe(-1.375)
  })

  test('retuned land carries one who stands on it, but not one in a cave or on a tower', () => {
    const heights = (to: number) => [70, 30, 90].map((y) => carried([0, y, 0], 70, to)[1])
    expect([heights(110), heights(40)]).toEqual([
      [110, 30, 110],
      [40, 30, 90],
    ])
  })
})

describe('among any blocks, with any keys', () => {
  const CLUTTER = [
    ...[
      'stone',
      'oak_slab',
      'oak_slab[type=top]',
      'oak_stairs[facing=east]',
      'oak_stairs[half=top]',
      'dirt_path',
    ],
    ...[
      'oak_fence[north=true]',
      'glass_pane[east=true,west=true]',
      'oak_door',
      'oak_trapdoor',
      'lantern',
      'ice',
    ],
    ...['water', 'water', 'ladder', 'cauldron', 'red_bed'],
  ]
  const CONTROLS: Control[] = [
    'forward',
    'back',
    'left',
    'right',
    'jump',
    'sprint',
    'sneak',
    'turnLeft',
    'lookDown',
  ]
  const clutter = (seed: number, origin = 0) =>
    plain(
      (x, y, z) =>
        y < 4 && y > -3 && CLUTTER[(hash2(seed + y, x - origin, z + origin) >>> 0) % (y < 0 ? 17 : 90)],
    )
  const scripts = fc.array(fc.subarray(CONTROLS), { minLength: 10, maxLength: 20 })

  function play(world: Surroundings, origin: number, script: Control[][]) {
    const walkers = [standing(freed(world, [origin + 0.5, 0, 0.5 - origin]), EAST)]
    for (const held of script) walkers.push(...path(world, walkers.at(-1)!, 9, ...held))
    return walkers
  }

  /** Worked out from the drawn shapes, apart from the code under test. */
  function isInSolid({ infoAt }: Surroundings, [x, y, z]: Vec3) {
    const low = [x - HALF_WIDTH, y, z - HALF_WIDTH]
    const high = [x + HALF_WIDTH, y + HEIGHT, z + HALF_WIDTH]
    return Array.from({ length: 12 }, (_, i) => [i & 1, i >> 2, (i >> 1) & 1]).some((step) => {
      const cell = low.map((at, axis) => Math.floor(at) + step[axis])
      const { type, shape } = infoAt([cell[0], cell[1], cell[2]])
      return (type.passable ? [] : shape.boxes).some(({ from, to }) =>
        cell.every((at, axis) => at + from[axis] / 16 < high[axis] && at + to[axis] / 16 > low[axis]),
      )
    })
  }

  test('a walker is never inside a solid', () => {
    fc.assert(
      fc.property(fc.nat(9999), scripts, (seed, script) => {
        const world = clutter(seed)
        expect(play(world, 0, script).filter(({ feet }) => isInSolid(world, feet))).toEqual([])
      }),
      { seed: 1, numRuns: 100 },
    )
  })

  test('a walk a million blocks out is exactly the same as at the origin', () => {
    fc.assert(
      fc.property(fc.nat(9999), scripts, (seed, script) => {
        const far = play(clutter(seed, 1e6), 1e6, script).map(({ feet: [x, y, z] }) => [x - 1e6, y, z + 1e6])
        expect(far.join(' ')).toBe(
          play(clutter(seed), 0, script)
            .map(({ feet }) => feet)
            .join(' '),
        )
      }),
      { seed: 1, numRuns: 40 },
    )
  })

  test('a walk is the same at 3 frames a second as at 120', () => {
    const event = fc.record({ wait: fc.nat(400), control: fc.constantFrom(...CONTROLS), turn: fc.boolean() })
    fc.assert(
      fc.property(fc.nat(9999), fc.array(event, { minLength: 10, maxLength: 40 }), (seed, events) => {
        const ends = [3, 120].map((rate) => {
          const walk = new Walk(clutter(seed), [0.5, 4, 0.5], EAST)
          walk.resume([0.5, 4, 0.5], 0)
          let [now, frame] = [0, 0]
          for (const { wait, control, turn } of events) {
            for (now += wait; frame < now; frame += 1000 / rate) walk.advance(frame)
            if (turn) walk.look(0.3, 0, now)
            if (walk.holds(control)) walk.release(control, now)
            else walk.press(control, now)
          }
          walk.advance(now + 500)
          return walk.walker
        })
        expect(ends[0]).toEqual(ends[1])
      }),
      { seed: 1, numRuns: 60 },
    )
  })

  test('a walker who lets go of the keys comes to rest', () => {
    fc.assert(
      fc.property(fc.nat(9999), scripts, (seed, script) => {
        const world = clutter(seed)
        const rested = after(world, play(world, 0, script).at(-1)!, 200)
        expect(JSON.stringify(tick(world, rested, new Set()))).toBe(JSON.stringify(rested))
      }),
      { seed: 1, numRuns: 40 },
    )
  })
})

describe('in real time', () => {
  function walkOn(world: Surroundings) {
    const walk = new Walk(world, [0.5, 0, 0.5], EAST)
    walk.resume([0.5, 0, 0.5], 0)
    walk.advance(500)
    return walk
  }

  test('the shortest tap counts', () => {
    const walk = walkOn(FLAT)
    walk.press('jump', 1000)
    walk.release('jump', 1001)
    walk.advance(1250)
    expect(walk.walker.feet[1]).toBeGreaterThan(1.2)
  })

  test('a double tap of forward sprints until it is let go', () => {
    const walk = walkOn(FLAT)
    const rushAfter = (press: number, release: number) => {
      walk.press('forward', press)
      walk.release('forward', release)
      return walk.walker.rush
    }
    expect([rushAfter(1000, 1080), rushAfter(1200, 2000), rushAfter(3000, 4000)]).toEqual([0, 1, 0])
  })

  test('a walker rests until the ground is taken away', () => {
    let dug = false
    const walk = walkOn(plain((_, y) => dug && y === -1 && 'air'))
    expect(walk.resting).toBe(true)
    dug = true
    walk.wake(9000)
    walk.advance(9900)
    expect([walk.walker.feet[1], walk.resting]).toEqual([-1, true])
  })

  test('the eye glides up a step, between ticks too', () => {
    const walk = walkOn(plain((x, y) => x > 1 && y === 0 && 'oak_slab'))
    walk.press('forward', 1000)
    const heights = Array.from({ length: 120 }, (_, i) => {
      walk.advance(1000 + i * 10)
      return walk.sightAt(1000 + i * 10).eye[1]
    })
    expect(heights.at(-1)).toBeCloseTo(2.12)
    expect(Math.max(...heights.slice(1).map((height, i) => Math.abs(height - heights[i])))).toBeLessThan(0.06)
  })
})
