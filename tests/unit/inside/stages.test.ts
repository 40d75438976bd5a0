import { describe, expect, test } from 'vitest'
import { AIR, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { gridOver } from '../../../src/core/generate/grid.ts'
import { raise } from '../../../src/core/generate/shaping/brushes.ts'
import { Claim } from '../../../src/core/generate/samples.ts'
import { surfaceStage } from '../../../src/core/generate/surface/index.ts'
import { partOf, stepsOf, type StepName } from '../../../src/core/inside/parts.ts'
import { octaveProfiles } from '../../../src/core/inside/profiles.ts'
import { recordVillage } from '../../../src/core/inside/recording.ts'
import { showPart } from '../../../src/editor/inside/parts.ts'
import { playheadAt, sentenceOf, timelineOf } from '../../../src/editor/inside/timeline.ts'
import { watchInside } from '../../../src/editor/inside/watch.ts'
import { DEFAULT } from '../engine/helpers.ts'
import { HILLS, laid } from '../heightmaps/pictures.ts'
import { PLAIN, sameBlocks, World } from '../terrain/world.ts'
import { villageArea } from '../villages/inspector.ts'
import { around, drawn } from '../villages/worlds.ts'

const generator = new Generator()
const { spawn } = generator.home(DEFAULT)

describe('the steps', () => {
  const area = around(56, spawn[0], spawn[2])

  test('each brings its own blocks, and the last is the world', () => {
    const volumes = stepsOf(DEFAULT).map((step) => [step, drawn(partOf(DEFAULT, { step }), area)] as const)
    const names = volumes.map(([, { blocks }]) => [...new Set(blocks)].map((id) => builtInBlock(id).name))
    const firstWith = (pattern: RegExp) =>
      volumes[names.findIndex((list) => list.some((name) => pattern.test(name)))][0]
    expect([/clay/, /grass_block/, /_door/, /_ore/, /short_grass/].map(firstWith)).toEqual([
      'height',
      'biomes',
      'villages',
      'caves',
      'plants',
    ])
    expect(sameBlocks(volumes.at(-1)![1], drawn(DEFAULT, area))).toBe(true)
    const at = (step: StepName) => volumes.find(([name]) => name === step)![1]
    expect(at('octaves').ground).not.toEqual(at('landforms').ground)
    expect(at('biomes').ground).toEqual(at('rivers').ground)
    expect(at('caves').blocks.some((block, i) => block !== AIR && block !== at('plants').blocks[i])).toBe(
      false,
    )
  })

  test('a heightmap, sculpting and edits have steps only in a world that has them', () => {
    const world = new World(laid(PLAIN, HILLS))
    const pictured = world.groundAt(0, 0)
    for (let i = 0; i < 8; i++)
      world.shape((shaping) => raise(shaping, { at: [0, 0], radius: 20, strength: 1 }, 1))
    world.buildHouse(60, 60)
    const groundAt = (step: StepName) => drawn(partOf(world.document, { step }), around(1, 1, 1)).ground[0]
    const own = stepsOf(world.document).filter((step) => !stepsOf(createDocument(PLAIN)).includes(step))
    expect(own).toEqual(['heightmap', 'shaping', 'edits'])
    const grounds = (['octaves', 'heightmap', 'shaping'] as const).map(groundAt)
    expect(grounds).toEqual([new World(PLAIN).groundAt(0, 0), pictured, world.groundAt(0, 0)])
    expect(new Set(grounds).size).toBe(3)
    expect(partOf(world.document, { step: 'plants' }).edits.size).toBe(0)
  })

  test.each(DEFAULT.recipe.terrain.octaves.map((_, i) => i))('octave %i alone is its profile', (octave) => {
    const line = { x0: 0, z0: 7, x1: 96, z1: 8 }
    const profile = octaveProfiles({ generator, input: DEFAULT }, gridOver(line)).octaves[octave]
    const { groundLevel } = DEFAULT.recipe.terrain
    expect([...drawn(partOf(DEFAULT, { octave }), line).ground]).toEqual(
      profile.map((rise) => Math.round(groundLevel + rise)),
    )
    expect(Math.max(...profile)).toBeGreaterThan(Math.min(...profile))
  })

  test('a part leaves the document alone, outlasts a slider, and gives way to a tool', () => {
    const world = new World(PLAIN)
    const { store } = world
    watchInside(store)
    const { history } = store.getState()
    showPart(store, { octave: 0 })
    expect(store.getState().history).toBe(history)
    world.tune(({ terrain }) => (terrain.octaves[0].amplitude = 9))
    expect(store.getState().part).toEqual({ octave: 0 })
    store.setState({ tool: 'break' })
    expect(store.getState().part).toBeUndefined()
  })
})

describe('the replay', () => {
  const villages = generator.villages(DEFAULT, around(900)).slice(0, 3)

  test.each(villages)('of $name ends in the village that is generated', (village) => {
    const area = villageArea(village)
    const before = drawn(DEFAULT, area, generator)
    const recording = recordVillage({ generator, input: DEFAULT }, village.source)!
    const { beats } = recording
    expect(recording.name).toBe(village.name)
    expect(beats.slice(0, 3).map(({ kind }) => kind)).toEqual(['flood', 'flood', 'level'])

    const plots = beats.filter((beat) => beat.kind === 'plot').map(({ footprint }) => footprint)
    expect(plots).toEqual(expect.arrayContaining(village.buildings.map(({ footprint }) => footprint)))
    expect(plots.length).toBeLessThanOrEqual(village.buildings.length + 1)

    const surface = generator.stage(surfaceStage, DEFAULT).sample(gridOver(area))
    const { streets } = beats.find((beat) => beat.kind === 'prune')!
    const points = streets.flatMap((street) => street.points)
    expect(points.length).toBeGreaterThan(20)
    const unclaimed = points.filter(
      ([x, , z]) => surface.claim[before.column(Math.round(x), Math.round(z))] === Claim.None,
    )
    expect(unclaimed).toEqual([])

    const [flood] = beats.filter((beat) => beat.kind === 'flood')
    expect([flood.cells[0].at[0], flood.cells[0].at[2]]).toEqual(village.source)
    for (const [i, { at }] of flood.cells.entries()) {
      const touches = (other: { at: readonly number[] }) =>
        Math.max(Math.abs(other.at[0] - at[0]), Math.abs(other.at[2] - at[2])) === flood.stride
      expect(i === 0 || flood.cells.slice(0, i).some(touches)).toBe(true)
    }

    const timeline = timelineOf(recording)
    const starts = timeline.chapters.map(({ start }) => start)
    expect(starts).toEqual([...new Set(starts)].sort((a, b) => a - b))
    for (const start of timeline.starts.slice(0, -1))
      expect(sentenceOf(playheadAt(recording, timeline, start)!)).not.toMatch(/undefined|NaN/)
    expect(playheadAt(recording, timeline, starts.at(-1)!)).toBeUndefined()
    expect(sameBlocks(drawn(DEFAULT, area, generator), before)).toBe(true)
  })

  test('there is none where no village stands', () => {
    const [x, z] = villages[0].source
    expect(recordVillage({ generator, input: DEFAULT }, [x + 9, z])).toBeNull()
  })
})
