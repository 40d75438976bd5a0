import fc from 'fast-check'
import { Float32, Int16, Int32, Int8, parse } from 'nbtify'
import { describe, expect, it } from 'vitest'
import { BlockRegistry } from '../../../src/core/blocks/registry.ts'
import { parseState } from '../../../src/core/blocks/state.ts'
import { Form } from '../../../src/core/blocks/types.ts'
import { joinBytes } from '../../../src/core/formats/files.ts'
import { blocksFor } from '../../../src/core/formats/models/colours.ts'
import { readNbt } from '../../../src/core/formats/models/nbt.ts'
import { readModel } from '../../../src/core/formats/models/read.ts'
import { readStamps } from '../../../src/core/formats/models/stamps.ts'
import { modernClip } from '../../../src/core/formats/models/versions.ts'
import { writeSchem } from '../../../src/core/formats/models/writeSchem.ts'
import { dataText, entityData } from '../../../src/core/minecraft/entities.ts'
import { gameBlocks } from '../../../src/core/minecraft/game.ts'
import { legacyBlock } from '../../../src/core/minecraft/legacy.ts'
import { collect } from '../exports/run.ts'
import {
  bare,
  chunk,
  colourAt,
  grouped,
  moved,
  nbt,
  schematic,
  shaped,
  sponge,
  stateAt,
  vox,
  voxModel,
} from './files.ts'

const read = async (file) => readModel(await file)
const row = ({ clip }, y = 0, z = 0) => Array.from({ length: clip.size[0] }, (_, x) => stateAt(clip, x, y, z))
const rewritten = async (model) => readNbt(joinBytes(await collect(writeSchem(model, 'Test'))))

describe('block entities', () => {
  it('come back from their text, whatever they hold', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('', 'true', '1b', '\\n', `"'\n\u2028`),
    )
    const leaf = fc.oneof(
      text,
      fc.integer().chain((n) => fc.constantFrom(new Int8(n), new Int16(n), new Int32(n), BigInt(n) << 31n)),
      fc.double({ noNaN: true }).map((n) => n + 0),
      fc.float({ noNaN: true }).map((n) => new Float32(n + 0)),
      fc.int8Array(),
      fc.int32Array(),
      fc.bigInt64Array(),
    )
    const keys = text.filter((key) => key !== '__proto__')
    const flat = fc.dictionary(keys, leaf, { noNullPrototype: true, minKeys: 1, maxKeys: 4 })
    fc.assert(
      fc.property(flat, fc.array(flat, { maxLength: 2 }), (tags, list) => {
        const entity = { ...tags, list }
        expect(entityData(parseState(`chest${dataText(entity)}`))).toEqual(entity)
      }),
      { seed: 1, numRuns: 200 },
    )
  })

  it("keep their emoji, in Java's form or in plain UTF-8", async () => {
    const java = await bare({ a: '🏰\0' })
    const plain = Buffer.concat([java.subarray(0, 8), Buffer.from('\x05🏰\0\0')])
    expect(Buffer.from(java).toString('hex')).toContain('eda0bcedbfb0c080')
    expect([readNbt(java), readNbt(plain)]).toEqual([{ a: '🏰\0' }, { a: '🏰\0' }])
  })

  it('are written again as they came, under the version that they came with', async () => {
    const entities = `[
      {Id:"minecraft:oak_sign",Pos:[I;0,0,0],Text1:'{"text":"城 قلعة 🏰\\\\n"}',Color:"red"},
      {Id:"works:tank_entity",Pos:[I;1,0,0],Fluid:{amount:5l}}]`.replace('oak_sign', 'sign')
    const file = sponge(
      [2, 1, 1],
      ['minecraft:oak_sign[rotation=3]', 'works:tank[full=true]'],
      `{DataVersion:2584,BlockEntities:${entities}}`,
    )
    const { BlockEntities, DataVersion, Palette } = await rewritten(await read(file))
    expect(BlockEntities).toEqual(parse(entities))
    expect(Number(DataVersion)).toBe(2584)
    expect(Object.keys(Palette!)).toEqual([
      'minecraft:air',
      'minecraft:oak_sign[rotation=3]',
      'works:tank[full=true]',
    ])
  })

  it('get the tags of 1.21.1 beside their old ones, to stand in a world', async () => {
    const model = await read(
      sponge(
        [3, 1, 1],
        ['minecraft:oak_sign', 'minecraft:chest', 'minecraft:red_banner'],
        `{DataVersion:2584,BlockEntities:[
        {Id:"sign",Pos:[I;0,0,0],Text1:'{"text":"Inn"}',Text2:"",Color:"red"},
        {Id:"chest",Pos:[I;1,0,0],Items:[{Slot:2b,id:"minecraft:bow",Count:1b,tag:{Damage:9,Enchantments:[{id:"minecraft:power",lvl:3s}]}}]},
        {Id:"banner",Pos:[I;2,0,0],Patterns:[{Pattern:"cre",Color:15}]}]}`,
      ),
    )
    const [sign, chest, banner] = modernClip(model).palette.map((text) => entityData(parseState(text)))
    expect(sign).toMatchObject({
      Text1: '{"text":"Inn"}',
      front_text: { color: 'red', messages: ['{"text":"Inn"}', '""', '""', '""'] },
    })
    expect(chest!.Items![0]).toMatchObject(
      parse(
        '{Count:1b,count:1,components:{"minecraft:damage":9,"minecraft:enchantments":{levels:{"minecraft:power":3}}}}',
      ),
    )
    expect(banner!.patterns).toEqual([{ pattern: 'minecraft:creeper', color: 'black' }])
  })

  it("from after 1.21.4 get their signs' text as JSON", async () => {
    const more =
      '{DataVersion:4325,BlockEntities:[{Id:"sign",Pos:[I;0,0,0],front_text:{messages:[{"":"Old mill"},{text:"1",bold:1b}]}}]}'
    const [sign] = modernClip(await read(sponge([1, 1, 1], ['minecraft:oak_sign'], more))).palette
    expect(entityData(parseState(sign))).toEqual({
      front_text: { messages: ['"Old mill"', '{"text":"1","bold":true}'] },
    })
  })
})

describe('a Sponge schematic', () => {
  it('has its old names brought up to date, and says which', async () => {
    const states = [
      'grass',
      'grass_path',
      'stone_slab[type=top]',
      'cauldron[level=2]',
      'cobblestone_wall[east=true,west=false]',
      'cave_air',
    ]
    const model = await read(
      sponge(
        [6, 1, 1],
        states.map((state) => `minecraft:${state}`),
        '{DataVersion:1631}',
      ),
    )
    expect(row({ clip: modernClip(model) })).toEqual([
      'short_grass',
      'dirt_path',
      'smooth_stone_slab[type=top]',
      'water_cauldron[level=2]',
      'cobblestone_wall[east=low,west=none]',
      undefined,
    ])
    expect(model.notes[0]).toContain('Renamed grass to short_grass, grass_path to dirt_path')
    // Under its old version, the game would take the wall's arm away again.
    expect(Number((await rewritten(model)).DataVersion)).toBe(3955)
    expect(row(await read(sponge([1, 1, 1], ['minecraft:stone_slab'])))).toEqual(['stone_slab'])
  })

  it('from a script or a newer game is read, and says what the game lacks', async () => {
    const states = ['minecraft:Oak_Log[axis=X, a=b]', 'minecraft:__reserved__', 'minecraft:pale_oak_planks']
    const model = await read(sponge([3, 1, 1], states, '{DataVersion:4189}'))
    expect(row(model)).toEqual(['oak_log[a=b,axis=x]', undefined, 'pale_oak_planks'])
    expect(model.notes.at(-1)).toBe('Not in Minecraft 1.21.1: pale_oak_planks.')
  })

  it.each([0, -1])('that gives %i as its data version is not taken for an old one', async (version) => {
    const model = await read(sponge([1, 1, 1], ['minecraft:snow[layers=2]'], `{DataVersion:${version}}`))
    expect([row(model), model.notes]).toEqual([['snow[layers=2]'], []])
  })

  it.each([
    [3, 'BlockEntities:[{Id:"barrel",Pos:[I;1,0,0],Data:{Lock:"a"}}]'],
    [3, 'BlockEntities:[{Id:"barrel",Pos:[I;1,0,0],Data:{Id:"barrel",Pos:[I;7,7,7],Lock:"a"}}]'],
    [3, 'BlockEntities:[{Id:"barrel",Pos:[I;1,0,0],Lock:"a"}]'],
    [2, 'BlockEntities:[{id:"barrel",x:1,y:0,z:0,Lock:"a"}]'],
    [2, 'BlockEntities:[],TileEntities:[{Id:"barrel",Pos:[I;1,0,0],Lock:"a"}]'],
  ])('of version %i keeps what a block holds: %s', async (version, entities) => {
    const shared = `Palette:{barrel:0},${entities}`
    const blocks = version === 3 ? `Blocks:{${shared},Data:[B;0b,0b]}` : `${shared},BlockData:[B;0b,0b]`
    const model = await read(
      nbt(`{Version:${version},DataVersion:3955,Width:2s,Height:1s,Length:1s,${blocks}}`),
    )
    expect(row(model)).toEqual(['barrel', 'barrel{Lock:"a"}'])
  })

  it('has leaves that last once it is a stamp', async () => {
    const file = await sponge([1, 1, 1], ['minecraft:oak_leaves[distance=7,persistent=false]'])
    expect(row(readStamps('Bush', file).stamps[0])).toEqual(['oak_leaves[distance=7,persistent=true]'])
  })

  it('of version 3 gives its offset and its place to one of version 2', async () => {
    const model = await read(
      nbt(`{Schematic:{Version:3,DataVersion:3955,Width:1s,Height:2s,Length:1s,Offset:[I;-3,0,7],Metadata:{WorldEdit:{Origin:[I;100,64,-50]}},
        Blocks:{Palette:{"minecraft:air":0,"minecraft:barrel":300},Data:[B;0b,-84b,2b],BlockEntities:[{Id:"minecraft:barrel",Pos:[I;0,1,0],Data:{x:9,Lock:"k"}}]}}}`),
    )
    expect(row(model, 1)).toEqual(['barrel{Lock:"k"}'])
    expect(await rewritten(model)).toMatchObject(
      parse('{Offset:[I;97,64,-43],Metadata:{WEOffsetX:-3,WEOffsetY:0,WEOffsetZ:7}}'),
    )
  })
})

describe('a legacy schematic', () => {
  it('has a block of 1.21.1 for every number and data value', () => {
    const strays = new Set()
    for (let key = 0; key < 253 * 16; key++) {
      const { name, properties } = legacyBlock(key >> 4, key & 15)!
      const known = gameBlocks().get(name)
      if (!known || Object.entries(properties).some(([each, value]) => !known[each]?.includes(value)))
        strays.add(name)
    }
    expect([...strays]).toEqual([])
  })

  it('bends its stairs and joins its fences, chests and wires', async () => {
    const model = await read(schematic([8, 1, 2], '53:2 53:2 0 85 85 0 54:2 54:2   53:0 0 0 0 0 55 55 18:0'))
    expect(row(model)).toEqual([
      'oak_stairs[facing=south,half=bottom,shape=outer_left]',
      'oak_stairs[facing=south,half=bottom,shape=straight]',
      undefined,
      'oak_fence[east=true,north=false,south=false,west=false]',
      'oak_fence[east=false,north=false,south=false,west=true]',
      undefined,
      'chest[facing=north,type=left]',
      'chest[facing=north,type=right]',
    ])
    expect(row(model, 0, 1).slice(5)).toEqual([
      'redstone_wire[east=side,north=none,power=0,south=none,west=none]',
      'redstone_wire[east=none,north=none,power=0,south=none,west=side]',
      'oak_leaves[distance=1,persistent=true]',
    ])
  })

  it('matches the halves of doors and tall plants', async () => {
    const model = await read(schematic([2, 2, 1], '64:6 175:4   64:8 175:14'))
    const door = (half) => `oak_door[facing=west,half=${half},hinge=left,open=true,powered=false]`
    expect([row(model), row(model, 1)]).toEqual([
      [door('lower'), 'rose_bush[half=lower]'],
      [door('upper'), 'rose_bush[half=upper]'],
    ])
  })

  it('takes colours, heads, plants and items from block entities', async () => {
    const model = await read(
      schematic(
        [5, 1, 1],
        '26:0 176:4 144:1 140 54:3',
        `{TileEntities:[{x:0,y:0,z:0,color:11},{x:1,y:0,z:0,Base:1,Patterns:[{Pattern:"bo",Color:0}]},
        {x:2,y:0,z:0,SkullType:4b,Rot:6b},{x:3,y:0,z:0,Item:"minecraft:red_flower",Data:2},{x:4,y:0,z:0,Items:[{id:351s,Damage:1s,Count:5b}]}]}`,
      ),
    )
    const states = modernClip(model).palette.map(parseState)
    expect(states.map(({ name }) => name.slice(10))).toEqual([
      'blue_bed',
      'red_banner',
      'creeper_head',
      'potted_allium',
      'chest',
    ])
    expect(entityData(states[1])!.patterns).toEqual([{ pattern: 'minecraft:border', color: 'black' }])
    expect(entityData(states[4])!.Items![0]).toMatchObject(parse('{id:"minecraft:red_dye",count:5}'))
  })

  it("keeps a mod's blocks, by name where the file has one", async () => {
    expect(row(await read(schematic([2, 1, 1], '44:3 1', '{AddBlocks:[B;1b]}')))).toEqual([
      'legacy:block_300[data=3]',
      'stone',
    ])
    const mapping = '{AddBlocks:[B;16b],SchematicaMapping:{"Works:Tank":300s,"minecraft:dirt":1s}}'
    expect(row(await read(schematic([2, 1, 1], '44 1', mapping)))).toEqual(['works:tank', 'dirt'])
  })

  it.each([
    ['MCEdit', '{AddBlocks:[B;16b],Biomes:[B;1b,1b]}', 'legacy:block_300'],
    ['MCEdit with names', '{AddBlocks:[B;16b],BlockIDs:{"300":"works:tank"}}', 'works:tank'],
    ['WorldEdit', '{AddBlocks:[B;1b],Biomes:[B;1b,1b],WEOriginX:0}', 'legacy:block_300'],
  ])('from %s has the high bits of its numbers on the right blocks', async (_, more, name) => {
    expect(row(await read(schematic([2, 1, 1], '44 1', more)))).toEqual([name, 'stone'])
  })
})

describe('a structure', () => {
  const structure = (palette: string, count: number, more = '') => {
    const blocks = Array.from({ length: count }, (_, i) => `{pos:[${i},0,0],state:${i}}`)
    return read(nbt(`{size:[${count + 1},1,1],${palette},blocks:[${blocks}]${more}}`))
  }

  it.each([',DataVersion:1343', ''])('from before 1.13 gets the new names (%s)', async (version) => {
    const palette = `palette:[{Name:"minecraft:grass",Properties:{snowy:"false"}},{Name:"minecraft:stone",Properties:{variant:"smooth_diorite"}},
      {Name:"minecraft:log2",Properties:{variant:"dark_oak",axis:"x"}},{Name:"minecraft:wool",Properties:{color:"silver"}},
      {Name:"minecraft:wooden_slab",Properties:{variant:"birch",half:"top"}},{Name:"minecraft:torch",Properties:{facing:"west"}},
      {Name:"minecraft:stone_stairs",Properties:{facing:"south",half:"top",shape:"straight"}}]`
    expect(row(await structure(palette, 7, version))).toEqual([
      'grass_block[snowy=false]',
      'polished_diorite',
      'dark_oak_log[axis=x]',
      'light_gray_wool',
      'birch_slab[type=top]',
      'wall_torch[facing=west]',
      'cobblestone_stairs[facing=south,half=top,shape=straight]',
      undefined,
    ])
  })

  it.each([
    '{id:"minecraft:stone"},{id:"minecraft:oak_log",properties:{axis:"x"}}',
    '{"":"minecraft:stone"},{id:"minecraft:oak_log",properties:{axis:"x"}}',
    '"minecraft:stone","minecraft:oak_log[axis=x]"',
  ])('from 26.3 or later has its palette read: %s', async (entries) => {
    const model = await structure(`palette:[${entries}]`, 2, ',DataVersion:5010')
    expect(row(model)).toEqual(['stone', 'oak_log[axis=x]', undefined])
  })

  it('uses the first of several palettes', async () => {
    const model = await structure(
      'palettes:[[{Name:"minecraft:oak_planks"}],[{Name:"minecraft:birch_planks"}]]',
      1,
    )
    expect([row(model), model.notes]).toEqual([
      ['oak_planks', undefined],
      ['It has 2 sets of materials, and the first is used.'],
    ])
  })
})

it('merges the regions of a litematic, with negative sizes and their block entities', async () => {
  const palette =
    'BlockStatePalette:[{Name:"minecraft:air"},{Name:"minecraft:stone"},{Name:"minecraft:barrel"}]'
  const model = await read(
    bare(`{Version:6,MinecraftDataVersion:3955,Regions:{
      a:{Position:{x:0,y:0,z:0},Size:{x:-3,y:1,z:1},${palette},BlockStates:[L;${0b010010}l],TileEntities:[{x:0,y:0,z:0,Lock:"a"}]},
      b:{Position:{x:0,y:0,z:0},Size:{x:2,y:1,z:-1},${palette},BlockStates:[L;${0b1000}l],TileEntities:[{x:1,y:0,z:0,Lock:"b"}]}}}`),
  )
  expect([row(model), model.clip.offset]).toEqual([
    ['barrel{Lock:"a"}', undefined, 'stone', 'barrel{Lock:"b"}'],
    [-2, 0, 0],
  ])
})

describe('a .vox', () => {
  const [WHITE, YELLOW] = ['#ffffff', '#ffffcc']
  const bar = voxModel([3, 1, 1], [0, 0, 0, 1], [2, 0, 0, 2])

  it('composes its rotations from the root down', () => {
    // A quarter turn about z takes x to y, and then one about x takes y to z, which is up.
    const { clip } = readModel(
      vox(
        bar,
        moved(0, 1, { _r: '40' }),
        grouped(1, 2),
        moved(2, 3, { _r: '17', _t: '0 5 0' }),
        shaped(3, 0),
      ),
    )
    expect([clip.size, clip.offset]).toEqual([
      [1, 3, 1],
      [-1, 4, 0],
    ])
    expect([0, 1, 2].map((y) => colourAt(clip, 0, y, 0))).toEqual([WHITE, 0, YELLOW])
  })

  it('from a script may have a short palette, and state too short a length', () => {
    const whole = vox(bar, chunk('RGBA', Uint8Array.of(255, 0, 0, 255, 0, 0, 255, 255)))
    for (const length of [0, bar.length, whole.length - 20]) {
      const file = Buffer.concat([whole, Buffer.from('\r\n')])
      file.writeInt32LE(length, 16)
      const { clip } = readModel(file)
      expect([0, 2].map((x) => colourAt(clip, x, 0, 0))).toEqual(['#ff0000', '#0000ff'])
    }
  })

  it('leaves out hidden nodes and layers', () => {
    const { clip, notes } = readModel(
      vox(
        bar,
        moved(0, 1),
        grouped(1, 2, 3, 4),
        moved(2, 5),
        moved(3, 5, { _t: '9 0 0' }, { _hidden: '1' }),
        moved(4, 5, { _t: '0 9 0' }, {}, 7),
        shaped(5, 0),
        chunk('LAYR', 7, { _hidden: '1' }, -1),
      ),
    )
    expect([clip.size, notes[1]]).toEqual([[3, 1, 1], 'Left out 2 hidden parts.'])
  })

  it('gets the nearest blocks, all of them solid and firm', () => {
    expect(blocksFor([0x222226, 0xc03028, 0x3050b0, 0xf5d030])).toEqual(
      ['black', 'red', 'blue', 'yellow'].map((dye) =>
        expect.stringMatching(`minecraft:${dye}_(concrete|wool)`),
      ),
    )
    const registry = new BlockRegistry()
    const all = new Set(
      blocksFor(
        Array.from({ length: 512 }, (_, i) => (i >> 6) * 0x240000 + ((i >> 3) & 7) * 0x2400 + (i & 7) * 0x24),
      ),
    )
    const infos = [...all].map((state) => registry.info(registry.id(state)))
    expect(infos.filter(({ type, shape }) => type.falls || shape.form !== Form.Opaque)).toEqual([])
    expect(all.size).toBeGreaterThan(30)
  })
})
