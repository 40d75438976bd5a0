import { expect, test } from 'vitest'
import type { WorldDocument } from '../../../src/core/document/document.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { flatten, paint, raise } from '../../../src/core/generate/shaping/brushes.ts'
import { grow, overlaps } from '../../../src/core/math/geometry.ts'
import type { View } from '../../../src/engine/layout.ts'
import { createLocalRunner, type Runner } from '../../../src/engine/runner.ts'
import { TileBuilder } from '../../../src/engine/tileBuilder.ts'
import { areaOf, type Tile } from '../../../src/engine/tiles.ts'
import { hollowRunner, steppedEngine, viewAt } from '../engine/helpers.ts'
import { square } from '../land/inspect.ts'
import { CONTINENT, PLAIN, World } from './world.ts'

const dab = (x: number, z: number, radius: number) => ({ at: [x, z] as const, radius, strength: 1 })

async function shown(document: WorldDocument, view: View, createRunner: () => Runner) {
  const stepped = steppedEngine(document, 2, createRunner)
  const settle = async () => {
    while (stepped.engine.busy) await stepped.step()
  }
  stepped.engine.setView(view, 'low')
  await settle()
  stepped.built.length = 0
  return { ...stepped, settle }
}

test('a stroke shows while it is made, redoes only its own tiles, and sends only its own masks', async () => {
  const world = new World(PLAIN)
  world.shape((shaping) => raise(shaping, dab(900, 900, 100), 1))
  const sent: number[] = []
  const { engine, built, step, settle } = await shown(world.document, viewAt(0, 0), () => ({
    ...hollowRunner(),
    load: ({ shaping }) => void sent.push(shaping!.masks.size),
  }))
  const { previews, edits } = engine
  sent.length = 0
  engine.holdDetail(true)
  for (let i = 0; i < 12; i++) {
    world.shape((shaping) => raise(shaping, dab(64, 0, 10), 1))
    engine.setDocument(world.document)
    await step()
  }
  expect(engine.edits).toBeGreaterThan(edits + 1)
  engine.holdDetail(false)
  await settle()
  expect(engine.previews).toBe(previews)
  expect(built.filter((spec) => !overlaps(areaOf(spec), square(64, 0, 64)))).toEqual([])
  expect(Math.max(...sent)).toBe(4)
})

test('making a pin redoes nothing but the edit, and sends the workers nothing', async () => {
  const world = new World(PLAIN)
  let loads = 0
  const { engine, settle } = await shown(world.document, viewAt(0, 0), () => ({
    ...hollowRunner(),
    load: () => void loads++,
  }))
  loads = 0
  world.buildHouse(4, 4)
  engine.setDocument(world.document)
  await settle()
  expect([world.pins.length > 0, loads]).toEqual([true, 0])
})

test('after strokes that move a village and its roads, the picture is that of a fresh load', async () => {
  const world = new World(CONTINENT)
  const [village] = world.generator.villages(world.document, square(0, 0, 1200))
  const [x, z] = village.source
  const { engine, built, settle } = await shown(world.document, viewAt(x - 30, z), createLocalRunner)
  const strokes = [
    () => world.shape((shaping) => flatten(shaping, dab(x + 40, z + 20, 14), village.centre[1] + 9)),
    () =>
      world.line(
        'rivers',
        [
          [x - 150, z - 80],
          [x - 60, z - 120],
        ],
        8,
      ),
    () => world.shape((shaping) => paint(shaping, dab(x, z, 6), 'noBuild', 1)),
  ]
  for (const stroke of strokes) {
    stroke()
    engine.setDocument(world.document)
    await settle()
  }
  expect(world.generator.villages(world.document, square(x, z, 2))).toEqual([])
  const tiles = [...engine.mosaic.shown.values()]
  const redone = new Set(built.map((spec) => JSON.stringify(spec)))
  expect(redone.size).toBeLessThan(tiles.length * 0.7)
  const fresh = new TileBuilder(new Generator())
  const bytes = ({ mesh: { words } }: Pick<Tile, 'mesh'>) =>
    Buffer.from(words.buffer, words.byteOffset, words.byteLength)
  const stale = tiles
    .filter(({ spec }) => overlaps(areaOf(spec), grow(square(x, z, 2), 1000)))
    .filter((tile) => !bytes(tile).equals(bytes(fresh.build(world.document, tile.spec, []))))
  expect(stale.map(({ spec }) => spec)).toEqual([])
})
