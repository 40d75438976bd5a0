import { Quaternion, Vector3 } from 'three'
import { describe, expect, test } from 'vitest'
import type { Box } from '../../../src/core/blocks/types.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { editAt, withChanges } from '../../../src/core/document/edits.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { lightIn } from '../../../src/core/mesh/loneBlock.ts'
import { chunkArea, MIN_Y } from '../../../src/core/voxels/coords.ts'
import { packChunk } from '../../../src/core/voxels/packedChunk.ts'
import { Volume } from '../../../src/core/voxels/volume.ts'
import { isHinged, isOpen, leavesOf, swung } from '../../../src/core/walk/hinges.ts'
import { createEditorStore } from '../../../src/editor/store.ts'
import { Airborne } from '../../../src/editor/tools/airborne.ts'
import { applyTool } from '../../../src/editor/tools/blockTools.ts'
import { meshedBy } from '../../../src/editor/tools/meshed.ts'
import { swingDoor } from '../../../src/editor/walk/doors.ts'
import { aimInReach, placeBeside, stepHotbar } from '../../../src/editor/walk/hands.ts'
import { landOf } from '../../../src/editor/walk/land.ts'
import { Swings } from '../../../src/editor/walk/swings.ts'
import { createLocalRunner } from '../../../src/engine/runner.ts'
import type { WorldReader } from '../../../src/engine/worldReader.ts'
import { steppedEngine, tuned, viewAt } from '../engine/helpers.ts'
import { infoOf, registry } from './worlds.ts'

/** Level ground whose top block is at y = 5. */
const PLAIN = tuned(createDocument(findPreset('first-steps')!.recipe), ({ terrain }) => {
  terrain.octaves = []
})
const DOOR: Record<string, string> = { '8,6,8': 'oak_door[half=lower]', '8,7,8': 'oak_door[half=upper]' }
const FOOT: Vec3 = [8, 6, 8]

async function editor(blocks: Record<string, string>) {
  const built = Object.entries(blocks).map(([at, state]) => {
    const [x, y, z] = at.split(',').map(Number)
    return { at: [x, y, z] as const, state: infoOf(state).text }
  })
  const document = { ...PLAIN, edits: withChanges(PLAIN.edits, built) }
  const store = createEditorStore(document, { tool: 'walk' })
  const { engine, step, settle } = steppedEngine(document, 1, createLocalRunner)
  engine.setView(viewAt(0, 0), 'low')
  await settle()
  const { reader } = engine
  const [swings, airborne] = [new Swings(), new Airborne()]
  const send = () => engine.setDocument(swings.shown(airborne.shown(store.getState().history), reader))
  store.subscribe((state, before) => state.history !== before.history && send())
  const land = landOf(store, reader)
  const context = {
    store,
    reader,
    drop: airborne.add.bind(airborne),
    swing: (places: readonly Vec3[]) => swings.add(places, meshedBy(engine)),
  }
  /** From two blocks north of the door, or wherever is given. */
  const aim = (origin: Vec3 = [8.1, 6.5, 6], direction: Vec3 = [0, 0, 1]) =>
    aimInReach(land, { origin, direction })
  const meshed = (at: Vec3) => meshedBy(engine).infoAt(at)!

  /** Draws frames, three for each tile that is made, until all is at rest. */
  async function film(onFrame: (frame: number) => void) {
    for (let frame = 0; engine.busy || swings.doors.length + airborne.blocks.length > 0; frame++) {
      expect(frame).toBeLessThan(400)
      if (frame % 3 === 2) await step()
      for (const entities of [swings, airborne]) entities.follow(meshedBy(engine))
      if ([swings.advance(1 / 30), airborne.advance(1 / 30)].includes(true)) send()
      onFrame(frame)
    }
  }
  const steps = () => store.getState().history.past.map(({ label }) => label)
  return { store, engine, land, context, swings, airborne, aim, meshed, film, steps }
}

/** Each sixteenth that some boxes fill, after a move. */
function filled(boxes: readonly Box[], move = (point: Vector3) => point) {
  const cells = Array.from({ length: 4096 }, (_, i) => [i & 15, (i >> 4) & 15, i >> 8])
  return cells
    .filter((cell) =>
      boxes.some(({ from, to }) => cell.every((at, axis) => at >= from[axis] && at < to[axis])),
    )
    .map((cell) =>
      move(new Vector3(...cell).addScalar(0.5))
        .floor()
        .toArray()
        .join(),
    )
}

test('the leaves of every open door, gate and trapdoor turn into exactly its shut shape', () => {
  const states = Array.from({ length: registry.size }, (_, id) => registry.info(id))
  const opened = states.filter((info) => info.name.includes(':oak_') && isHinged(info) && isOpen(info))
  expect(opened.length).toBeGreaterThanOrEqual(28)
  for (const open of opened) {
    const turned = leavesOf(open).flatMap(({ boxes, pivot, axis, angle }) => {
      const turn = new Quaternion().setFromAxisAngle(new Vector3().setComponent(axis, 1), angle)
      const hinge = new Vector3(...pivot)
      return filled(boxes, (point) => point.sub(hinge).applyQuaternion(turn).add(hinge))
    })
    expect(turned.sort(), open.text).toEqual(filled(infoOf(swung(open, false, [0, 0, 0])).shape.boxes).sort())
  }
})

describe('a door', () => {
  test('swings whole, as one undo step, and is drawn exactly once in every frame', async () => {
    const { context, swings, aim, meshed, film, steps } = await editor(DOOR)
    expect(swingDoor(context, aim())).toBe(true)
    const angles = new Set<number>()
    await film(() => {
      const loose = swings.doors.filter(({ drawn }) => drawn)
      expect(loose.length + Number(isHinged(meshed(FOOT)))).toBe(1)
      for (const { openness, parts } of loose) {
        angles.add(openness)
        expect(parts.map(({ at }) => at[1])).toEqual([6, 7])
      }
    })
    expect(angles.size).toBeGreaterThan(7)
    expect([meshed(FOOT), meshed([8, 7, 8])].map(isOpen)).toEqual([true, true])
    expect(steps()).toEqual(['Open Oak door'])
  })

  test.each([1, 8, 15, 17, 22])('turns back smoothly when it is undone in frame %d', async (when) => {
    const { store, context, swings, aim, meshed, film } = await editor(DOOR)
    swingDoor(context, aim())
    await film((frame) => {
      const loose = swings.doors.filter(({ drawn }) => drawn)
      expect(loose.length + Number(isHinged(meshed(FOOT)))).toBe(1)
      if (frame === when) store.getState().undo()
    })
    expect(meshed(FOOT).text).toBe(infoOf(DOOR['8,6,8']).text)
  })

  test.each([
    [['oak_door', 'oak_door[half=upper]'], /open=true/],
    [['oak_fence_gate[facing=north]'], /facing=south.*open=true/],
    [['oak_fence_gate[facing=south]'], /facing=south.*open=true/],
    [['oak_trapdoor', 'red_carpet'], /open=true/],
  ])('that was generated as %j leaves no edit once it is shut again', (column, opened) => {
    const volume = new Volume(chunkArea(0, 0))
    for (const [i, state] of ['stone', ...column].entries()) volume.set(8, 5 + i, 8, registry.id(state))
    const store = createEditorStore(PLAIN)
    const reader = { registry, chunkAt: () => packChunk(volume, 0, 0) } as unknown as WorldReader
    const context = { store, reader, drop: () => undefined, swing: () => undefined }
    const ray = { origin: [8.5, 6.5, 6], direction: [0, 0, 1] } as const
    const aim = { ray, block: { at: FOOT, face: 5, distance: 2 }, ground: undefined, reversed: false }
    const edits = () => store.getState().history.document.edits
    swingDoor(context, aim)
    expect(editAt(edits(), ...FOOT)).toMatch(opened)
    swingDoor(context, aim)
    expect(edits().size).toBe(0)
  })
})

test('a loose block takes the light of its place: day outside, a torch in a closed room', async () => {
  const room: Record<string, string> = { '9,6,8': 'torch' }
  for (let i = 0; i < 75; i++)
    room[`${7 + (i % 5)},${6 + Math.floor(i / 25)},${6 + (Math.floor(i / 5) % 5)}`] ??= 'stone'
  for (const at of ['8,6,8', '8,7,8', '9,7,8']) room[at] = 'air'
  const { engine } = await editor(room)
  const lightAt = (x: number, y: number, z: number) =>
    lightIn(engine.mosaic.tileAt(x, z)!.mesh, [x, y - MIN_Y, z])
  expect(lightAt(8, 6, 8)).toBe(13)
  expect([lightAt(6, 6, 8), lightAt(8, 9, 8), lightAt(20, 30, 20)]).toEqual([0xf0, 0xf0, 0xf0])
})

test('falling sand is drawn exactly once in every frame', async () => {
  const { context, airborne, aim, meshed, film } = await editor({ '8,7,8': 'stone', '8,8,8': 'sand' })
  applyTool(context, 'break', aim([8.5, 7.5, 6]))
  const heights = new Set<number>()
  await film(() => {
    const loose = airborne.blocks.filter(({ phase }) => phase !== 'meshed')
    const inMesh = [6, 7, 8].filter((y) => meshed([8, y, 8]).name === 'minecraft:sand')
    expect(loose.length + inMesh.length).toBe(1)
    for (const { y } of loose) heights.add(y)
  })
  expect(heights.size).toBeGreaterThan(8)
})

describe("a walker's hands", () => {
  test('reach five blocks, and through water', async () => {
    const { aim } = await editor({ '8,6,8': 'stone', '8,6,7': 'water' })
    expect([aim([8.5, 6.5, 3.1]).block?.at, aim([8.5, 6.5, 2.9]).block?.at]).toEqual([FOOT, undefined])
  })

  test('place nothing solid where the walker is', async () => {
    const { store, context, land, aim, steps } = await editor({})
    const placeDown = (block: string, x: number, feet: Vec3) => {
      store.setState({ block: `minecraft:${block}` })
      placeBeside(context, land, feet, aim([x, 7.6, 8.5], [0, -1, 0]))
    }
    placeDown('bricks', 8.5, [8.5, 6, 8.5])
    placeDown('bricks', 9.5, [8.75, 6, 8.5])
    placeDown('oak_fence', 8.5, [8.5, 7.25, 8.5])
    expect(steps()).toEqual([])
    placeDown('torch', 8.5, [8.5, 6, 8.5])
    placeDown('bricks', 9.5, [9.5, 7, 8.5])
    expect(steps()).toEqual(['Place Torch', 'Place Bricks'])
  })

  test('go round the hotbar both ways', () => {
    const store = createEditorStore(PLAIN, { tool: 'walk' })
    const slots = [-1, 1, 1].map((way) => {
      stepHotbar(store, way)
      return store.getState().hotbar.indexOf(store.getState().block)
    })
    expect(slots).toEqual([8, 0, 1])
  })
})
