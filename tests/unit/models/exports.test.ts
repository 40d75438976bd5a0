import { NbtFile } from 'deepslate/nbt'
import { Schematic } from 'nucleation'
import { Vector3 } from 'three'
import { VOXLoader } from 'three/addons/loaders/VOXLoader.js'
import { expect, it } from 'vitest'
import { createOwnBlock } from '../../../src/core/blocks/own.ts'
import { formatState, parseState } from '../../../src/core/blocks/state.ts'
import { Form } from '../../../src/core/blocks/types.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { NO_EDITS, withChanges, type BlockChange } from '../../../src/core/document/edits.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { colourOfShape } from '../../../src/core/formats/models/colours.ts'
import { readModel } from '../../../src/core/formats/models/read.ts'
import { forEachCell } from '../../../src/core/math/cuboid.ts'
import { gameBlocks } from '../../../src/core/minecraft/game.ts'
import { TextureSet } from '../../../src/core/textures/set.ts'
import { stampFile } from '../../../src/exports/models.ts'
import { SCHEMATIC } from '../../../src/exports/schem.ts'
import { MAGICA_VOXEL } from '../../../src/exports/vox.ts'
import { World } from '../../../src/exports/world.ts'
import { exported } from '../exports/run.ts'

/** Without an emoji, because nucleation refuses the form that Java gives them. */
const SIGN = `{front_text:{messages:['"城 é"','""','""','""']}}`
/** Every block of the game, and one of a mod, in the air across a corner of the pieces. */
const CHANGES: BlockChange[] = [
  ...[...gameBlocks().keys()].map((state, i): BlockChange => ({
    at: [-9 + (i % 20), 40 + Math.floor(i / 140), -3 + (Math.floor(i / 20) % 7)],
    state,
  })),
  { at: [-8, 50, 2], state: `minecraft:oak_sign[rotation=5]${SIGN}` },
  { at: [3, 50, -3], state: 'works:tank[full=true]{id:"works:vat",Litres:7}' },
  { at: [-250, 250, 1], state: 'minecraft:gold_block' },
]
const DOCUMENT = {
  ...createDocument(findPreset('first-steps')!.recipe),
  edits: withChanges(NO_EDITS, CHANGES),
}

it('writes a .schem that nucleation and deepslate read as the world, block for block', async () => {
  const area = { x0: -11, z0: -4, x1: 12, z1: 6 }
  const file = await exported(SCHEMATIC, DOCUMENT, area)
  const { root } = NbtFile.read(file)
  const size = ['Width', 'Height', 'Length'].map((key) => root.getNumber(key))
  expect(size).toEqual([23, 115, 10])
  expect([root.getIntArray('Offset').map((tag) => tag.getAsNumber()), root.getNumber('DataVersion')]).toEqual(
    [[-11, -64, -4], 3955],
  )
  expect(root.getCompound('Palette').size).toBeGreaterThan(1000)

  const world = new World(DOCUMENT)
  const volume = world.blocks(area)
  const theirs = Schematic.fromData([...file])
  const differing: string[] = []
  forEachCell({ low: [0, 0, 0], high: [23, 115, 10] }, (x, y, z) => {
    const id = volume.get(x - 11, y - 64, z - 4)
    const ours =
      world.registry.form[id] === Form.Air
        ? 'minecraft:air'
        : formatState({ ...world.gameState(id), data: undefined })
    if (formatState(parseState(theirs.getBlockString(x, y, z))) !== ours)
      differing.push(`${ours} at ${[x, y, z]}`)
  })
  expect(differing.slice(0, 5)).toEqual([])

  const entities = root.getList('BlockEntities', 10).map((entity) => entity.toSimplifiedJson())
  expect(entities).toContainEqual({ Id: 'works:vat', Pos: [14, 114, 1], Litres: 7 })
  expect(entities).toContainEqual({
    Id: 'minecraft:sign',
    Pos: [3, 114, 6],
    front_text: { messages: ['"城 é"', '""', '""', '""'] },
  })
  expect(entities.filter(({ Id }) => Id === 'minecraft:bed')).toHaveLength(16)
})

it("writes a .vox in tiles that three's loader reads as the world, voxel for voxel", async () => {
  // Sides of even length, because the loader sets other tiles half a voxel off.
  const area = { x0: -255, z0: -4, x1: 13, z1: 6 }
  const file = await exported(MAGICA_VOXEL, DOCUMENT, area, { bottom: -9 })
  const { chunks, scene } = new VOXLoader().parse(file.buffer)
  expect(chunks.map(({ size }) => [size.x, size.y, size.z])).toEqual([
    [256, 10, 256],
    [12, 10, 256],
    [256, 10, 4],
  ])

  const world = new World(DOCUMENT)
  const volume = world.blocks(area)
  const pairs = new Set<number>()
  const places = new Set<string>()
  scene.updateMatrixWorld()
  chunks.forEach(({ size, data, palette }, tile) => {
    const middle = scene.children[tile].getWorldPosition(new Vector3())
    for (let i = 0; i < data.length; i += 4) {
      // The model stands on the ground, with its middle at the origin.
      const x = middle.x + data[i] - size.x / 2 - 121
      const y = middle.y + data[i + 2] - size.z / 2 - 9
      const z = middle.z - (data[i + 1] + 1 - size.y / 2) + 1
      const abgr = palette[data[i + 3]]
      places.add(`${x},${y},${z}`)
      pairs.add(
        volume.get(x, y, z) * 2 ** 24 + (((abgr & 255) << 16) | (abgr & 0xff00) | ((abgr >> 16) & 255)),
      )
    }
  })
  let filled = 0
  forEachCell(
    { low: [-255, -9, -4], high: [13, 320, 6] },
    (x, y, z) => (filled += +(world.registry.form[volume.get(x, y, z)] !== Form.Air)),
  )
  expect(places.size).toBe(filled)
  // Past 255 colours, the most alike share one.
  const errors = [...pairs].map((pair) => {
    const own = colourOfShape(world.registry.info(Math.floor(pair / 2 ** 24)).shape, new TextureSet())
    return Math.max(
      ...[16, 8, 0].map((shift) => Math.abs(((own >> shift) & 255) - (((pair % 2 ** 24) >> shift) & 255))),
    )
  })
  expect(errors.length).toBeGreaterThan(1000)
  expect(errors.filter((error) => error === 0).length / errors.length).toBeGreaterThan(0.8)
  expect(Math.max(...errors)).toBeLessThan(12)
})

it("writes a project's own block as the block that it names, or in its own colour", async () => {
  const side = { pixels: Uint8ClampedArray.from({ length: 1024 }, (_, i) => [10, 200, 90, 255][i & 3]) }
  const name = 'own:block_1'
  const ownBlocks = [
    createOwnBlock({ name, label: 'Jade', light: 0, exportsAs: 'emerald_block', faces: { side } }),
  ]
  const stamp = { name: 'Gem', clip: { size: [1, 1, 1] as const, palette: [name], cells: Uint16Array.of(1) } }
  expect(readModel(await stampFile(stamp, '.schem', ownBlocks)).clip.palette).toEqual([
    'minecraft:emerald_block',
  ])
  expect(readModel(await stampFile(stamp, '.vox', ownBlocks)).clip.colours).toEqual([0x0ac85a])
  const document = {
    ...DOCUMENT,
    ownBlocks,
    edits: withChanges(NO_EDITS, [{ at: [0, 200, 0], state: name }]),
  }
  const file = await exported(MAGICA_VOXEL, document, { x0: 0, z0: 0, x1: 1, z1: 1 }, { bottom: 199 })
  expect(readModel(file).clip.colours).toEqual([0x0ac85a])
})

it.each([SCHEMATIC, MAGICA_VOXEL])('states the limit of $label', (format) => {
  const refusal = (x1, z1) =>
    format.refusal({ name: '', area: { x0: 0, z0: 0, x1, z1 }, options: format.options.parse({}) })
  expect([refusal(512, 512), refusal(513, 512), refusal(2001, 16)]).toEqual([
    undefined,
    expect.stringContaining('at most 262,144 columns'),
    expect.stringContaining('at most 2,000 blocks a side'),
  ])
})
