import { createHash } from 'node:crypto'
import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { withChanges, type BlockChange } from '../../../src/core/document/edits.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { Face, Pass } from '../../../src/core/mesh/quads.ts'
import { unpackChunk } from '../../../src/core/voxels/packedChunk.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'
import { createLocalRunner } from '../../../src/engine/runner.ts'
import { TileBuilder } from '../../../src/engine/tileBuilder.ts'
import { areaOf, squareAt } from '../../../src/engine/tiles.ts'
import { readQuads } from '../mesh/helpers.ts'
import { DEFAULT, hollowRunner, steppedEngine, tuned, viewAt } from './helpers.ts'

const { spawn } = new Generator().home(DEFAULT)
const near = { ...squareAt(spawn[0], spawn[2], 64), stride: 1, caves: 0 }
const digest = (words: Uint32Array) => createHash('sha1').update(words).digest('hex')
const sectionsOf = (changes: BlockChange[]) => [...withChanges(DEFAULT.edits, changes).values()]

describe('picking', () => {
  it('reaches the bed of shallow water, and stops at the surface of deep water', async () => {
    const plain = tuned(
      createDocument(findPreset('first-steps')!.recipe),
      ({ terrain }) => (terrain.octaves = []),
    )
    const { engine, settle } = steppedEngine(plain, 1, hollowRunner)
    engine.setView(viewAt(0, 0), 'low')
    await settle()
    function pick(level: number, y: number) {
      engine.setDocument(tuned(plain, ({ water }) => (water.level = level)))
      return engine.reader.pickBlock({ origin: [0.5, y, 0.5], direction: [0, -1, 0] })?.at[1]
    }
    expect([pick(9, 30), pick(18, 30), pick(18, 16.5)]).toEqual([5, 17, 5])
  })
})

describe('tiles', () => {
  it('come out the same with any number of workers, in any order', async () => {
    const small = tuned(DEFAULT, ({ terrain }) =>
      Object.assign(terrain.bounds, { shape: 'square', size: 192 }),
    )
    async function picture(workers: number, seed: number) {
      const { engine, settle } = steppedEngine(small, workers, createLocalRunner, seed)
      engine.setView(viewAt((seed % 3) * 90, 30), 'high')
      await settle()
      engine.setView(viewAt(0, 0), 'high')
      await settle()
      const tiles = [...engine.mosaic.shown].map(([place, { mesh, chunks }]) => {
        const volume = new Volume(areaOf(engine.mosaic.shown.get(place)!.spec))
        for (const chunk of chunks) unpackChunk(chunk, volume)
        return [place, digest(mesh.words) + digest(new Uint32Array(volume.blocks.buffer))] as const
      })
      return Object.fromEntries(tiles)
    }
    const alone = await picture(1, 0)
    expect(new Set(Object.values(alone)).size).toBeGreaterThanOrEqual(9)
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 2, max: 5 }), fc.nat(), async (workers, seed) => {
        expect(await picture(workers, seed)).toEqual(alone)
      }),
      { seed: 1, numRuns: 3 },
    )
  })

  it('hold the blocks that the generator draws, after a change of trees that carves no ground again', () => {
    const generator = new Generator()
    const builder = new TileBuilder(generator)
    builder.build(DEFAULT, near, [])
    const drawGround = vi.spyOn(generator, 'drawGround')
    const thicker = tuned(DEFAULT, ({ trees }) => (trees.density *= 1.5))
    const [expected, actual] = [new Volume(areaOf(near)), new Volume(areaOf(near))]
    for (const chunk of builder.build(thicker, near, []).chunks) unpackChunk(chunk, actual)
    expect(drawGround).not.toHaveBeenCalled()
    new Generator().draw(thicker, expected)
    expect(actual.blocks.every((block, i) => block === expected.blocks[i])).toBe(true)
  })

  it('lose no face by leaving the depths packed, and keep nothing of the tile before', () => {
    const generator = new Generator()
    const builder = new TileBuilder(generator)
    for (let i = 0; i < 6; i++) {
      const spec = { ...near, x: near.x + i * 192 }
      // An edit unpacks its whole column, and these change nothing.
      const idle = Array.from({ length: 96 * 96 }, (_, column): BlockChange => {
        return {
          at: [spec.x - 16 + (column % 96), -64, spec.z - 16 + Math.floor(column / 96)],
          state: 'bedrock',
        }
      })
      const whole = new TileBuilder(generator).build(DEFAULT, spec, sectionsOf(idle))
      expect(digest(builder.build(DEFAULT, spec, []).mesh.words)).toBe(digest(whole.mesh.words))
      builder.build(DEFAULT, { ...spec, z: spec.z + 64, caves: (i & 1) * 31 }, [])
    }
  })

  it.each([2, 8, 64])(
    'have ground over every cell exactly once, and a hem all round, at stride %i',
    (stride) => {
      const bare = tuned(DEFAULT, ({ trees, villages }) => (trees.enabled = villages.enabled = false))
      const spec = { ...squareAt(spawn[0], spawn[2], stride * 64), stride, caves: 0 }
      const quads = readQuads(new TileBuilder(new Generator()).build(bare, spec, []).mesh)
      const tops = quads.filter(({ face, pass }) => face === Face.Up && pass === Pass.Opaque)
      const covered = new Uint8Array(64 * 64)
      for (const { x, z, width, height } of tops) {
        for (let row = z; row < z + height; row += 16)
          for (let at = x; at < x + width; at += 16) covered[row * 4 + at / 16]++
      }
      expect(covered.every((count) => count === 1)).toBe(true)
      const hem = quads.filter(({ face, x }) => face === Face.East && x === 1024)
      for (const top of tops.filter(({ x, width }) => x + width === 1024)) {
        const under = hem.filter(({ z, width }) => z <= top.z && z + width > top.z)
        expect(Math.min(...under.map(({ y }) => y))).toBeLessThanOrEqual(top.y - 32 * 16)
      }
    },
  )

  it('have a hem down to the true bed of the deepest water', () => {
    const drowned = tuned(DEFAULT, ({ water }) => (water.level = 160))
    const spec = { ...squareAt(spawn[0] + 900, spawn[2] + 900, 128), stride: 2, caves: 0 }
    const generator = new Generator()
    const grid = { x0: spec.x + 127, z0: spec.z, stride: 1, columns: 1, rows: 128 }
    const bed = Math.min(...generator.scenery(drowned, grid).height)
    const quads = readQuads(new TileBuilder(generator).build(drowned, spec, []).mesh)
    const hem = quads.filter(({ face, x }) => face === Face.East && x === 1024)
    expect(bed).toBeLessThan(100)
    expect(Math.min(...hem.map(({ y }) => y))).toBeLessThanOrEqual(bed * 16)
  })

  it('show a large build and a large pit from afar, but not a stray block', () => {
    const builder = new TileBuilder(new Generator())
    const spec = { ...squareAt(spawn[0], spawn[2], 512), stride: 8, caves: 0 }
    const box = (y0: number, y1: number, state: string) =>
      Array.from({ length: 256 * (y1 - y0) }, (_, i): BlockChange => {
        return { at: [spec.x + (i & 15), y0 + (i >> 8), spec.z + ((i >> 4) & 15)], state }
      })
    const gold = (changes: BlockChange[]) =>
      readQuads(builder.build(DEFAULT, spec, sectionsOf(changes)).mesh).filter(
        ({ texture }) => texture === 'gold_block',
      )
    expect(Math.max(...gold(box(280, 300, 'gold_block')).map(({ y }) => y))).toBe(300 * 16)
    expect(gold(box(280, 281, 'gold_block').slice(0, 1))).toEqual([])
    expect(builder.build(DEFAULT, spec, sectionsOf(box(-20, 300, 'air'))).mesh.low).toBeLessThanOrEqual(
      (64 - 20) * 16,
    )
  })
})
