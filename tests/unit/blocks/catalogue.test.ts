import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { BLOCK_TYPES } from '../../../src/core/blocks/catalogue/index.ts'
import { AIR, blockId, BlockRegistry, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { formatState, parseState } from '../../../src/core/blocks/state.ts'
import { Form, type Shape } from '../../../src/core/blocks/types.ts'
import { gameBlocks } from '../../../src/core/minecraft/game.ts'
import { TEXTURE_NAMES } from '../../../src/core/textures/index.ts'

const STATES = Array.from({ length: new BlockRegistry().size }, (_, id) => builtInBlock(id))
const TEXTURES = new Set(TEXTURE_NAMES)

const REGISTRY = new BlockRegistry()
const standIn = (text: string) => REGISTRY.info(REGISTRY.id(text))
const texturesOf = ({ shape }: { shape: Shape }) => shape.boxes.flatMap((box) => box.textures)
/** Every block of the game without properties, and with each value of each. */
const STAND_INS = [...gameBlocks()].flatMap(([name, properties]) => {
  const { type } = standIn(name)
  const choices = Object.entries(properties).flatMap(([key, values]) =>
    values.map((value) => ({ [key]: value })),
  )
  const defaults = Object.fromEntries(Object.entries(type.properties).map(([key, [first]]) => [key, first]))
  return [{}, ...choices].map((chosen) => ({ name, shape: type.shape({ ...defaults, ...chosen }) }))
})

function isSound({ form, boxes }: Shape) {
  if (form === Form.Air) return boxes.length === 0
  const inside = boxes.every(({ from, to }) =>
    from.every(
      (low, axis) =>
        Number.isInteger(low) && Number.isInteger(to[axis]) && low >= 0 && low < to[axis] && to[axis] <= 16,
    ),
  )
  const whole = boxes.length === 1 && `${boxes[0].from} ${boxes[0].to}` === '0,0,0 16,16,16'
  const isCube = form === Form.Opaque || form === Form.Leaves || form === Form.Clear
  const painted = boxes.every((box) => box.textures.every((name) => TEXTURES.has(name)))
  return boxes.length > 0 && inside && painted && (whole || !isCube)
}

describe('the catalogue', () => {
  it('starts with air', () => {
    expect(blockId('air')).toBe(AIR)
    expect(builtInBlock(AIR).shape.form).toBe(Form.Air)
  })

  it('gives each block its own name and label', () => {
    expect(new Set(BLOCK_TYPES.map((type) => type.name)).size).toBe(BLOCK_TYPES.length)
    expect(new Set(BLOCK_TYPES.map((type) => type.label)).size).toBe(BLOCK_TYPES.length)
  })

  it('gives every state boxes that lie within the block and name textures that exist', () => {
    expect(STATES.filter(({ shape }) => !isSound(shape)).map(({ text }) => text)).toEqual([])
  })

  it('uses every texture', () => {
    const others = [...STAND_INS, standIn('pale_oak_planks'), standIn('resin_bricks')]
    const used = new Set([...STATES, ...others].flatMap(texturesOf))
    expect(TEXTURE_NAMES.filter((name) => !used.has(name))).toEqual(['unknown'])
  })

  it('reads every state back from its text', () => {
    const strays = STATES.filter(
      ({ text }, id) => blockId(text) !== id || formatState(parseState(text)) !== text,
    )
    expect(strays).toEqual([])
  })

  it.each([
    ['oak_log', 'oak_log[axis=y]'],
    ['oak_stairs', 'oak_stairs[facing=north,half=bottom,shape=straight]'],
    ['oak_door', 'oak_door[facing=north,half=lower,hinge=left,open=false]'],
    ['brick_wall', 'brick_wall[east=none,north=none,south=none,up=true,west=none]'],
    ['snow', 'snow[layers=1]'],
    ['water', 'water[level=0]'],
  ])('reads %s as %s', (short, full) => {
    expect(builtInBlock(blockId(short)).text).toBe(`minecraft:${full}`)
  })

  it('lets only sand and gravel fall', () => {
    expect(BLOCK_TYPES.filter((type) => type.falls).map((type) => type.label)).toEqual([
      'Sand',
      'Red sand',
      'Gravel',
    ])
  })

  it('lights a fire only while it burns', () => {
    const { glow } = new BlockRegistry()
    const states = ['lava', 'torch', 'campfire', 'campfire[lit=false]', 'furnace[lit=true]', 'furnace']
    expect(states.map((state) => glow[blockId(state)])).toEqual([15, 14, 15, 0, 13, 0])
  })
})

describe('states from elsewhere', () => {
  it('keeps an unknown block as written, and draws a stand-in', () => {
    const registry = new BlockRegistry()
    const { text, type, shape } = registry.info(registry.id('workshop:brass_gear[size=large]'))
    expect([text, type.label, type.category]).toEqual([
      'workshop:brass_gear[size=large]',
      'Brass gear',
      undefined,
    ])
    expect(isSound(shape)).toBe(true)
  })

  it('has a sound shape and a material for every block of the game', () => {
    const named = (states: typeof STAND_INS) => [...new Set(states.map(({ name }) => name))]
    expect(named(STAND_INS)).toHaveLength(1060)
    expect(named(STAND_INS.filter(({ shape }) => !isSound(shape)))).toEqual([])
    expect(named(STAND_INS.filter((state) => texturesOf(state).includes('unknown')))).toEqual([])
  })

  it.each([
    ['warped_stairs[facing=east,half=top]', 'oak_stairs[facing=east,half=top]', 'warped_planks'],
    ['stripped_spruce_wood[axis=x]', 'spruce_wood[axis=x]', 'stripped_spruce_log'],
    ['waxed_weathered_cut_copper_slab[type=top]', 'oak_slab[type=top]', 'weathered_cut_copper'],
    ['red_nether_brick_wall[east=tall]', 'brick_wall[east=tall]', 'red_nether_bricks'],
    ['iron_door[open=true]', 'oak_door[open=true]', 'iron_block'],
    ['light_blue_concrete_powder', 'stone', 'light_blue_concrete'],
    ['forestry:fir_fence[north=true]', 'oak_fence[north=true]', 'spruce_planks'],
    ['quarry:polished_marble', 'stone', 'calcite'],
    ['oak_stairs[facing=west,waterlogged=true]', 'oak_stairs[facing=west]', 'oak_planks'],
    ['birch_leaves[distance=3,persistent=false]', 'birch_leaves', 'birch_leaves'],
  ])('draws %s in the shape of %s, in %s', (text, model, texture) => {
    const outline = ({ shape }: { shape: Shape }) => [
      shape.form,
      shape.boxes.map(({ from, to }) => [from, to]),
    ]
    expect(outline(standIn(text))).toEqual(outline(standIn(model)))
    expect([...new Set(texturesOf(standIn(text)))]).toEqual([texture])
  })

  it('draws a known block whatever its properties hold', () => {
    const odd = fc.constantFrom('constructor', '__proto__', '999', '0', '1e9', 'up', 'true', 'x')
    fc.assert(
      fc.property(fc.infiniteStream(odd), (values) => {
        const unsound = BLOCK_TYPES.filter((type) => {
          const properties = Object.keys(type.properties).map((key) => [key, values.next().value])
          return !isSound(type.shape(Object.fromEntries(properties)))
        })
        expect(unsound.map((type) => type.name)).toEqual([])
      }),
      { seed: 1, numRuns: 30 },
    )
  })
})
