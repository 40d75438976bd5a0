import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { withChanges } from '../../../src/core/document/edits.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { contains } from '../../../src/core/math/geometry.ts'
import type { Engine } from '../../../src/engine/engine.ts'
import { VIEW_RANGE } from '../../../src/engine/layout.ts'
import { QualityMeter, type Quality } from '../../../src/engine/quality.ts'
import { areaOf, placesAbove } from '../../../src/engine/tiles.ts'
import { DEFAULT, hollowRunner, steppedEngine, tuned, viewAt } from './helpers.ts'

const withWater = (level: number) => tuned(DEFAULT, ({ water }) => (water.level = level))
const tilesOf = (engine: Engine) => [...engine.mosaic.shown.values()]

function expectWholePicture(engine: Engine, x: number, z: number, reach: number) {
  const { shown } = engine.mosaic
  expect(tilesOf(engine).filter(({ spec }) => placesAbove(spec).some((above) => shown.has(above)))).toEqual(
    [],
  )
  const holes = Array.from({ length: 300 }, (_, i) => {
    const distance = reach * ((i + 1) / 300) ** 2
    return [x + distance * Math.cos(i * 2.4), z + distance * Math.sin(i * 2.4)]
  }).filter(([pointX, pointZ]) => !engine.mosaic.tileAt(pointX, pointZ))
  expect(holes).toEqual([])
}

async function settledEngine(x = 0, z = 0) {
  const stepped = steppedEngine(DEFAULT, 2, hollowRunner)
  stepped.engine.setView(viewAt(x, z), 'low')
  await stepped.settle()
  stepped.built.length = 0
  return stepped
}

describe('the engine', () => {
  it.each([0, -70_001, 1_000_000])(
    'covers the land to the horizon, at full detail near x = %i',
    async (x) => {
      const { engine } = await settledEngine(x, -x)
      expect(engine.status).toMatchObject({ busy: false, progress: 1, queue: 0 })
      expectWholePicture(engine, x, -x, VIEW_RANGE)
      expect(engine.mosaic.tileAt(x + 60, -x)?.spec.stride).toBe(1)
    },
  )

  it('never shows a hole, a doubled tile or two worlds at once, and ends on the last document', async () => {
    const actions = fc.array(fc.tuple(fc.nat(2), fc.integer({ min: -150, max: 150 }), fc.nat(70)), {
      minLength: 3,
      maxLength: 6,
    })
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 4 }), fc.integer(), actions, async (workers, seed, list) => {
        const { engine, step, settle } = steppedEngine(DEFAULT, workers, hollowRunner, seed)
        let document = DEFAULT
        engine.setView(viewAt(0, 0), 'low')
        await settle()
        for (const [kind, amount, steps] of list) {
          if (kind === 0) engine.setView(viewAt(amount, -amount), 'low')
          else engine.setDocument((document = withWater(60 + (Math.abs(amount) % 3))))
          for (let i = 0; i < steps && (await step()); i++) {
            if (i % 4 === 0) expectWholePicture(engine, 0, 0, VIEW_RANGE - 400)
            const far = tilesOf(engine).filter(({ spec }) => spec.stride > 1)
            expect(new Set(far.map(({ generatedKey }) => generatedKey)).size).toBe(1)
          }
        }
        await settle()
        const { near, far } = new Generator().keys(document)
        expect(engine.busy).toBe(false)
        expect(
          tilesOf(engine).filter((tile) => tile.generatedKey !== (tile.spec.stride === 1 ? near : far)),
        ).toEqual([])
      }),
      { seed: 1, numRuns: 8 },
    )
  })

  it('finishes the preview in hand, then jumps to the newest value, and holds detail back during a drag', async () => {
    const { engine, built, settle } = await settledEngine()
    const before = engine.previews
    engine.holdDetail(true)
    for (const level of [64, 65, 66, 67]) engine.setDocument(withWater(level))
    await settle()
    expect(engine.previews - before).toBe(2)
    expect(built.filter(({ stride }) => stride === 1)).toEqual([])
    expect(engine.busy).toBe(true)
    engine.holdDetail(false)
    await settle()
    expect(engine.busy).toBe(false)
  })

  it('remakes only the tile of an edit, and nothing for a change of view settings', async () => {
    const { engine, built, settle } = await settledEngine()
    engine.setDocument(tuned(DEFAULT, ({ view }) => (view.timeOfDay = 3)))
    expect(built).toEqual([])
    engine.setDocument({
      ...DEFAULT,
      edits: withChanges(DEFAULT.edits, [{ at: [30, 80, 30], state: 'stone' }]),
    })
    await settle()
    expect(built).toMatchObject([{ x: 0, z: 0, stride: 1 }])
  })

  it('drops the tiles behind a camera that has moved on', async () => {
    const { engine, settle } = await settledEngine()
    engine.setView(viewAt(20_000, 0), 'low')
    await settle()
    expect(tilesOf(engine).filter(({ spec }) => contains(areaOf(spec), 0, 0))).toEqual([])
    expectWholePicture(engine, 20_000, 0, VIEW_RANGE)
  })

  it('meshes hidden caves only round a camera that is at or under the ground', async () => {
    const { engine, settle } = await settledEngine()
    expect(tilesOf(engine).filter(({ spec }) => spec.caves !== 0)).toEqual([])
    engine.setView({ ...viewAt(0, 0), position: [32, 20, 32] }, 'low')
    await settle()
    expect(engine.mosaic.tileAt(32, 32)?.spec.caves).toBe(31)
    expect(engine.mosaic.tileAt(132, 32)?.spec.caves).toBe(0)
  })

  it('names the cause when a worker fails, and starts again at the next change', async () => {
    let broken = true
    const { engine, settle } = steppedEngine(DEFAULT, 2, () =>
      broken
        ? { ...hollowRunner(), build: () => Promise.reject(new Error('out of memory')) }
        : hollowRunner(),
    )
    engine.setView(viewAt(0, 0), 'low')
    await settle()
    expect(engine.status.failure).toContain('out of memory')
    broken = false
    engine.setDocument(withWater(50))
    await settle()
    expect(engine.status).toMatchObject({ busy: false, failure: undefined, progress: 1 })
  })
})

describe('the choice of quality', () => {
  it('rises while frames are fast, and does not return to a level that was slow', () => {
    const meter = new QualityMeter()
    const cost = { low: 4, medium: 15, high: 70 }
    let quality: Quality = 'low'
    const visited: Quality[] = [quality]
    for (let frame = 0; frame < 200; frame++) {
      quality = meter.record(quality, cost[quality])
      if (quality !== visited.at(-1)) visited.push(quality)
    }
    expect(visited).toEqual(['low', 'medium', 'high', 'medium'])
  })
})
