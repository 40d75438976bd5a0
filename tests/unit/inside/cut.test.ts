import { describe, expect, test } from 'vitest'
import { createDocument } from '../../../src/core/document/document.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { Form } from '../../../src/core/blocks/types.ts'
import { Generator } from '../../../src/core/generate/generator.ts'
import { prospect } from '../../../src/core/inside/prospect.ts'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { Kind } from '../../../src/core/mesh/appearance.ts'
import { quadCount } from '../../../src/core/mesh/quads.ts'
import { TEXTURE_NAMES } from '../../../src/core/textures/index.ts'
import { MIN_Y } from '../../../src/core/voxels/coords.ts'
import { beyond, CUT_AWAY, cutFace, lastLayer, type Cut } from '../../../src/core/voxels/cut.ts'
import { createEditorStore } from '../../../src/editor/store.ts'
import { applyTool } from '../../../src/editor/tools/blockTools.ts'
import { createLocalRunner } from '../../../src/engine/runner.ts'
import { TileBuilder } from '../../../src/engine/tileBuilder.ts'
import { areaOf, Caves, squareAt, type TileSpec } from '../../../src/engine/tiles.ts'
import { DEFAULT, hollowRunner, steppedEngine, tuned, viewAt } from '../engine/helpers.ts'
import { appearance, readQuads } from '../mesh/helpers.ts'
import { drawn } from '../villages/worlds.ts'

const generator = new Generator()
const builder = new TileBuilder(generator)
const { spawn } = generator.home(DEFAULT)
const square = squareAt(spawn[0], spawn[2], 64)
const volume = drawn(DEFAULT, areaOf(square), generator)
const ALL_CAVES = Object.values(Caves).reduce<number>((all, side) => all | side, 0)
const isCap = ({ light }: { light: number[] }) => light[1] === 0 && light[2] === 15 && light[3] === 0

/** Each block of a tile's cut face, by its place in the last kept layer. */
function faceOf(spec: TileSpec & { cut: Cut }) {
  const { cut } = spec
  const quads = readQuads(builder.build(DEFAULT, spec, []).mesh)
  const cells = new Map<string, { at: Vec3; texture: string; brightness: number }>()
  for (const quad of quads.filter(isCap)) {
    expect(quad.face).toBe(cutFace(cut))
    for (let u = 0; u < quad.width / 16; u++) {
      for (let v = 0; v < quad.height / 16; v++) {
        const [east, up, south] = [
          [0, v, u],
          [u, 0, v],
          [u, v, 0],
        ][cut.axis]
        const at = [spec.x + quad.x / 16 + east, quad.y / 16 + up, spec.z + quad.z / 16 + south]
        expect(at[cut.axis]).toBe(cut.at)
        const [x, y, z] = at.with(cut.axis, lastLayer(cut)).map(Math.floor)
        cells.set([x, y, z].join(), { at: [x, y, z], texture: quad.texture, brightness: quad.light[0] })
      }
    }
  }
  return { quads, cells }
}

describe('a cut face', () => {
  const found = (axis: Cut['axis']) =>
    prospect({ generator, input: DEFAULT }, { axis, x: square.x + 32, z: square.z + 32 }).at[axis]
  const cuts: Cut[] = [
    { axis: 0, at: square.x + 21, keeps: 'low' },
    { axis: 0, at: square.x, keeps: 'high' },
    { axis: 2, at: square.z + 40, keeps: 'high' },
    { axis: 2, at: square.z + 64, keeps: 'low' },
    { axis: 1, at: found(1) + 1, keeps: 'low' },
  ]

  test.each(cuts)('across axis $axis, keeping the $keeps side, is the generated blocks', (cut) => {
    const { quads, cells } = faceOf({ ...square, stride: 1, caves: ALL_CAVES, cut })
    const seen = { ore: 0, cave: 0 }
    const wrong: Vec3[] = []
    for (let u = 0; u < 64; u++) {
      for (let v = 0; v < (cut.axis === 1 ? 64 : 200); v++) {
        const layer = lastLayer(cut)
        const at = [
          [layer, MIN_Y + v, square.z + u],
          [square.x + u, layer, square.z + v],
          [square.x + u, MIN_Y + v, layer],
        ][cut.axis] as unknown as Vec3
        const block = volume.get(...at)
        const cell = cells.get(at.join())
        const { name } = appearance.registry.info(block)
        if (appearance.registry.form[block] === Form.Air) {
          if (cell) wrong.push(at)
          if (at[1] < volume.ground[volume.column(at[0], at[2])]) seen.cave++
        } else if (appearance.kind[block] === Kind.Solid) {
          if (cell?.texture !== TEXTURE_NAMES[appearance.look(block, cutFace(cut)) >>> 21]) wrong.push(at)
          if (name.endsWith('_ore') && cell?.brightness === 255) seen.ore++
        }
      }
    }
    expect(wrong.slice(0, 5)).toEqual([])
    expect(Math.min(seen.ore, seen.cave)).toBeGreaterThan(0)

    const jutting = quads.filter(({ x, y, z, width, height, face }) => {
      const reach = [
        [0, height, width],
        [width, 0, height],
        [width, height, 0],
      ][face >> 1]
      const corner = (far: number): Vec3 => [
        square.x + (x + far * reach[0]) / 16,
        (y + far * reach[1]) / 16,
        square.z + (z + far * reach[2]) / 16,
      ]
      return face < 6 && Math.max(beyond(cut, corner(0)), beyond(cut, corner(1))) > 0
    })
    expect(jutting).toEqual([])
  })

  test('from afar has its caves where the blocks have them', () => {
    const cut: Cut = { axis: 1, at: found(1) + 1, keeps: 'low' }
    const { cells } = faceOf({ ...square, stride: 2, caves: 0, cut })
    const all = [...cells.values()]
    const painted = all.filter(({ brightness }) => brightness < 64)
    const isAir = ({ at }: { at: Vec3 }) => volume.get(...at) === 0
    expect(all).toHaveLength(64 * 64)
    expect(painted.filter(isAir).length / painted.length).toBeGreaterThan(0.7)
    expect(painted.filter(isAir).length / all.filter(isAir).length).toBeGreaterThan(0.7)
  })

  test('is not there without a cut, or under a plane in the sky', () => {
    const meshOf = (cut?: TileSpec['cut']) =>
      builder.build(DEFAULT, { ...square, stride: 1, caves: 0, cut }, []).mesh
    const whole = meshOf()
    expect(readQuads(whole).filter(isCap)).toEqual([])
    expect(readQuads(meshOf({ axis: 1, at: 300, keeps: 'low' }))).toEqual(readQuads(whole))
    expect(quadCount(meshOf('away'))).toBe(0)
  })
})

test('moving an upright cut rebuilds only the tiles near it', async () => {
  const { engine, built, settle } = steppedEngine(DEFAULT, 2, hollowRunner)
  engine.setView(viewAt(0, 0), 'low')
  engine.setCut({ axis: 0, at: 20, keeps: 'high' })
  await settle()
  built.length = 0
  const cut: Cut = { axis: 0, at: 21, keeps: 'high' }
  engine.setCut(cut)
  await settle()
  expect(built.length).toBeGreaterThan(0)
  expect(built.map((spec) => spec.cut)).toEqual(built.map(() => cut))
  expect(built.length).toBeLessThan(engine.mosaic.shown.size / 3)
})

test('tools reach through what is cut away, and never change it', async () => {
  const plain = tuned(
    createDocument(findPreset('first-steps')!.recipe),
    ({ terrain }) => (terrain.octaves = []),
  )
  const cut: Cut = { axis: 1, at: -20, keeps: 'low' }
  const store = createEditorStore(plain, { cut, block: 'minecraft:bricks' })
  const { engine, settle } = steppedEngine(plain, 1, createLocalRunner)
  engine.setCut(cut)
  engine.setView(viewAt(0, 0), 'low')
  await settle()
  store.subscribe(({ history }) => engine.setDocument(history.document))
  function click(tool: 'place' | 'break') {
    const ray = { origin: [0.5, 40, 0.5], direction: [0, -1, 0] } as const
    const aim = { ray, block: engine.reader.pickBlock(ray), ground: undefined, reversed: false }
    applyTool({ store, reader: engine.reader, drop: () => undefined }, tool, aim)
  }
  const column = () => [-22, -21, -20, 5].map((y) => engine.blockAt(0, y, 0).replace(/^minecraft:|\[.*/g, ''))
  const [deep, , hidden, top] = column()

  click('place')
  expect(
    store
      .getState()
      .notices.map(({ text }) => text)
      .join(),
  ).toContain(CUT_AWAY)
  expect(store.getState().history.document).toBe(plain)
  click('break')
  expect(column()).toEqual([deep, 'air', hidden, top])
  click('place')
  expect(column()).toEqual([deep, 'bricks', hidden, 'grass_block'])
})
