import { unzipSync, zipSync } from 'fflate'
import { Schematic } from 'nucleation'
import { describe, expect, it } from 'vitest'
import { MOST_OWN_BLOCKS, ownName, ownTexture } from '../../../src/core/blocks/own.ts'
import { Form } from '../../../src/core/blocks/types.ts'
import { createDocument } from '../../../src/core/document/document.ts'
import { findPreset } from '../../../src/core/document/presets.ts'
import { countUses, freeOwnName, withOwnBlock } from '../../../src/core/edit/ownBlocks.ts'
import { readProject, writeProject } from '../../../src/core/formats/project.ts'
import { typedGameState } from '../../../src/core/minecraft/typed.ts'
import { layerOf, TextureSet } from '../../../src/core/textures/set.ts'
import { labelFromFile, readFaces } from '../../../src/editor/looks/faces.ts'
import { removeOwnBlock, saveOwnBlock, watchOwnBlocks } from '../../../src/editor/looks/ownBlocks.ts'
import { createEditorStore } from '../../../src/editor/store.ts'
import { FORMATS } from '../../../src/exports/formats.ts'
import { World } from '../../../src/exports/world.ts'
import { openSave } from '../exports/anvil.ts'
import { exported } from '../exports/run.ts'
import { image, LAMP, MARBLE, pngFile, withBlocks } from './blocks.ts'

const EMPTY = createDocument(findPreset('first-steps')!.recipe)
const AREA = { x0: -4, z0: -4, x1: 0, z1: 0 }
const DOCUMENT = withBlocks({ ...EMPTY, ownBlocks: [MARBLE, LAMP] }, [
  [-3, 100, -2, MARBLE.name],
  [-3, 101, -2, MARBLE.name],
  [-1, 100, -2, LAMP.name],
])

describe("a block of one's own", () => {
  it('has its images, its light, and the form that its images call for', () => {
    const { registry } = new World(DOCUMENT)
    const [marble, lamp] = [MARBLE, LAMP].map(({ name }) => registry.id(name))
    expect([registry.form[marble], registry.form[lamp]]).toEqual([Form.Opaque, Form.Clear])
    expect([registry.glow[marble], registry.glow[lamp]]).toEqual([0, 12])
    const textures = new TextureSet(DOCUMENT.ownBlocks)
    const shown = ({ name }, face) => textures.get(textures.names[layerOf(ownTexture(name, face))])
    expect([shown(MARBLE, 'side'), shown(MARBLE, 'bottom'), shown(LAMP, 'top')]).toEqual([
      MARBLE.faces.side,
      MARBLE.faces.top,
      LAMP.faces.side,
    ])
  })

  it('is its Minecraft block in a world and in a .schem, by readers that are not ours', async () => {
    const wanted = ['minecraft:quartz_pillar[axis=x]', 'minecraft:glowstone']
    const { blockAt } = await openSave(await exported(FORMATS.minecraft, DOCUMENT, AREA)).load(AREA)
    expect([blockAt(-3, 100, -2), blockAt(-1, 100, -2)]).toEqual(wanted)
    const schematic = Schematic.fromData([...(await exported(FORMATS.schem, DOCUMENT, AREA))])
    expect([1, 3].map((x) => schematic.getBlockString(x, 164, 2))).toEqual(wanted)
  })

  it('travels in the project file, which says so if an image is lost', () => {
    const file = writeProject({ document: DOCUMENT })
    const { document } = readProject(file)
    expect(document.ownBlocks).toEqual([MARBLE, LAMP])
    expect(countUses(document, MARBLE.name)).toBe(2)
    const files = unzipSync(file)
    delete files['blocks/1.top.rgba']
    expect(() => readProject(zipSync(files))).toThrow('blocks/1.top.rgba is missing')
  })

  it('needs a name of its own, and room', () => {
    expect(freeOwnName([MARBLE, LAMP])).toBe(ownName(2))
    expect(() => withOwnBlock(DOCUMENT, { ...MARBLE, label: '' })).toThrow('Give the block a name')
    expect(() => withOwnBlock(DOCUMENT, { ...MARBLE, label: 'Lamp' })).toThrow('already have')
    const full = Array.from({ length: MOST_OWN_BLOCKS }, (_, i) => ({ ...LAMP, name: ownName(i + 1) }))
    expect(() => freeOwnName(full)).toThrow('at most 256')
    expect(new TextureSet(full).names.length).toBeLessThanOrEqual(2048)
  })

  it('leaves its Minecraft block behind when removed, leaves the hand, and comes back by undo', () => {
    const store = createEditorStore(DOCUMENT)
    const placed = () => {
      const world = new World(store.getState().history.document)
      return world.registry.info(world.blocks(AREA).get(-3, 100, -2)).text
    }
    watchOwnBlocks(store)
    saveOwnBlock(store, { ...MARBLE, label: 'Porphyry' })
    expect(store.getState().block).toBe(MARBLE.name)
    removeOwnBlock(store, MARBLE)
    expect(placed()).toBe(MARBLE.exportsAs)
    expect([store.getState().block, ...store.getState().hotbar]).not.toContain(MARBLE.name)
    store.getState().undo()
    expect(placed()).toBe(MARBLE.name)
    expect(store.getState().history.document.ownBlocks[0].label).toBe('Porphyry')
  })
})

describe('the Minecraft block, as typed', () => {
  it.each([' Oak log [ axis = x ] ', 'minecraft:oak_log[axis=x]', 'OAK_LOG[AXIS=X]'])(
    'may be "%s"',
    (text) => {
      expect(typedGameState(text)).toBe('minecraft:oak_log[axis=x]')
    },
  )

  it.each([
    ['', 'Name a Minecraft block'],
    ['marble', 'no block "marble"'],
    ['stone[axis=x]', 'no property "axis"'],
    ['oak_log[axis=w]', 'one of'],
  ])('may not be "%s"', (text, cause) => {
    expect(() => typedGameState(text)).toThrow(cause)
  })
})

describe('image files', () => {
  const file = (name: string, red = 0) => new File([pngFile(16, [red, 0, 0, 255])], name)

  it('go on the faces that their names tell, and name the block', async () => {
    expect(await readFaces([file('Mossy-tiles_TOP.PNG', 1), file('laptop.png', 2)])).toEqual({
      top: image(16, [1, 0, 0, 255]),
      side: image(16, [2, 0, 0, 255]),
    })
    expect(Object.keys(await readFaces([file('a_top.png')], 'bottom'))).toEqual(['bottom'])
    expect(labelFromFile('mossy-tiles_TOP.PNG')).toBe('Mossy tiles')
  })

  it('are refused by name', async () => {
    await expect(readFaces([file('a.png'), file('b.png')])).rejects.toThrow('Two of these are for the side')
    await expect(readFaces([new File(['JFIF'], 'a.jpg')])).rejects.toThrow(
      'Could not use a.jpg. It is not a PNG',
    )
  })
})
