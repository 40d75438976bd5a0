import fc from 'fast-check'
import { gunzipSync, gzipSync, strToU8, zipSync } from 'fflate'
import { describe, expect, it } from 'vitest'
import { BlockRegistry } from '../../../src/core/blocks/registry.ts'
import { kindOf } from '../../../src/core/formats/kinds.ts'
import { readModel } from '../../../src/core/formats/models/read.ts'
import { readStamps } from '../../../src/core/formats/models/stamps.ts'
import { modernClip } from '../../../src/core/formats/models/versions.ts'
import { grouped, moved, nbt, schematic, shaped, sponge, vox, voxModel } from './files.ts'

const dot = voxModel([1, 1, 1], [0, 0, 0, 1])
/** A root compound that begins with a tag named "a". */
const rooted = (type: number, ...rest: number[]) => Uint8Array.of(10, 0, 0, type, 0, 1, 97, ...rest)
const open = (file: Uint8Array) => (kindOf(file), readModel(file))

/** Only its start is sound, so it gets another message if it is read any further. */
function swollen() {
  const start = gzipSync(Buffer.concat([rooted(7, 7, 0, 0, 0), new Uint8Array(20e6)]))
  return Buffer.concat([start, Buffer.alloc(1e6, 0x40)])
}

const WHOLE = {
  schem: await sponge(
    [2, 2, 1],
    ['minecraft:chest[facing=east]', 'minecraft:grass', 'a:b', 'minecraft:air'],
    `{DataVersion:2584,Offset:[I;1,2,3],
    BlockEntities:[{Id:"chest",Pos:[I;0,0,0],CustomName:"c",Items:[{id:"bow",Count:1b,tag:{display:{Lore:["l"]},Enchantments:[{id:"e",lvl:1s}]}}]}]}`,
  ),
  schematic: await schematic(
    [3, 2, 1],
    '64 53 176 64:8 55 144:1',
    '{AddBlocks:[B;0b,0b,0b],TileEntities:[{x:2,y:0,z:0,Base:1,Patterns:[{Pattern:"bo",Color:0}]}]}',
  ),
  litematic:
    await nbt(`{Version:6,Regions:{a:{Position:{x:0,y:0,z:0},Size:{x:-3,y:2,z:1},BlockStates:[L;1285l],
    BlockStatePalette:[{Name:"air"},{Name:"oak_sign",Properties:{rotation:"1"}}],TileEntities:[{x:0,y:0,z:0,Text1:"a"}]}}}`),
  structure:
    await nbt(`{size:[2,1,1],palette:[{Name:"minecraft:log",Properties:{variant:"birch"}},{Name:"minecraft:chest",Properties:{facing:"east"}}],
    blocks:[{pos:[0,0,0],state:0},{pos:[1,0,0],state:1,nbt:{Items:[{id:5s,Damage:1s,Count:1b}]}}]}`),
  vox: vox(
    voxModel([2, 3, 1], [0, 0, 0, 1], [1, 2, 0, 9]),
    moved(0, 1),
    grouped(1, 2),
    moved(2, 3, { _r: '17', _t: '1 2 3' }),
    shaped(3, 0),
  ),
}

describe('a file past a limit', () => {
  const doubling = Array.from({ length: 40 }, (_, i) => grouped(i + 1, i + 2, i + 2))
  it.each([
    ['a huge box', nbt('{size:[30000,30000,30000],blocks:[],palette:[]}'), 'the limit is 4,096 a side'],
    ['a huge unsigned side', nbt('{Width:-1s,Height:1s,Length:1s}'), 'It is 65,535 x 1 x 1 blocks'],
    ['a huge array', gzipSync(rooted(7, 0x7f, 0xff, 0xff, 0xff)), 'more than the limit, 300 MB'],
    ['a huge array of longs', rooted(12, 0x10, 0, 0, 0), 'more than the limit, 300 MB'],
    ['a huge list', rooted(9, 10, 0x7f, 0, 0, 0), 'the limit is 1,000,000.'],
    ['the blocks of a huge box', rooted(7, 0x10, 0, 0, 0), 'take 268 MB, and the limit is 134 MB'],
    ['a gzip that says it is huge', swollen(), 'more than the limit, 300 MB'],
    ['deep nesting', rooted(9, ...Array(600).fill([9, 0, 0, 0, 1]).flat()), 'deeper than the limit, 512'],
    [
      'far voxels',
      vox(dot, grouped(0, 1, 2), moved(1, 2, { _t: '900000 0 0' }), shaped(2, 0)),
      'the limit is 4,096 a side',
    ],
    [
      'a scene that doubles',
      vox(dot, moved(0, 1), ...doubling, grouped(41)),
      'more than the limit, 500,000 parts',
    ],
    [
      'a deep scene',
      vox(dot, ...Array.from({ length: 300 }, (_, i) => moved(i, i + 1))),
      'deeper than the limit, 256',
    ],
  ])('is refused for %s', async (_, file, message) => {
    const bytes = await file
    expect(() => open(bytes)).toThrow(message)
  })
})

describe('a bad file', () => {
  const wrongSum = WHOLE.schem.with(-6, WHOLE.schem.at(-6)! ^ 1)
  it.each([
    ['nothing', new Uint8Array(0), 'It is empty.'],
    ['a lying length', rooted(7, 1, 0, 0, 0), 'It is cut short.'],
    ['a wrong checksum', wrongSum, 'its checksum is wrong'],
    ['packed zeros', gzipSync(new Uint8Array(1e5)), 'what it holds is not a model'],
    ['a file gzipped twice', gzipSync(WHOLE.schem), 'gzipped twice'],
    ['other NBT', nbt('{Health:20f}'), 'not a schematic, a litematic or a structure'],
    ['a newer schematic', nbt('{Schematic:{Version:4,Width:1s}}'), 'version 4, which is newer'],
    ['a newer litematic', nbt('{Version:8,Regions:{}}'), 'version 8, which is newer'],
    ['too few blocks', sponge([3, 1, 1], ['stone']), 'fewer blocks than its size says'],
    ['a name that is none', sponge([1, 1, 1], ['<img>\x1b']), '"<img>\\u001b" is not the name of a block'],
    ['a group in itself', vox(dot, moved(0, 1), grouped(1, 0)), 'contains itself'],
    [
      'a Bedrock structure',
      Buffer.from('\n\0\0\x03\x0e\0format_version\x01\0\0\0\0'),
      'Bedrock Edition structure',
    ],
    ['a JPEG', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0), 'It is a JPEG picture.'],
    ['a zipped world', zipSync({ 'Isle/level.dat': strToU8('x') }), 'a whole Minecraft world'],
    ['a letter', strToU8('Dear designer'), 'It is not a project, a recipe, a model'],
  ])('is told apart: %s', async (_, file, message) => {
    const bytes = await file
    expect(() => open(bytes)).toThrow(message)
  })

  it.each(Object.keys(WHOLE))('is cut short wherever a %s is cut', (format) => {
    const file = WHOLE[format]
    expect(open(file).clip.palette.length).toBeGreaterThan(0)
    for (let length = 4; length < file.length; length++)
      expect(() => open(file.subarray(0, length)), `${length}`).toThrow('cut short')
  })

  it.each(Object.keys(WHOLE))('is read or refused in a sentence, whatever is changed in a %s', (format) => {
    const file = format === 'vox' ? WHOLE.vox : gunzipSync(WHOLE[format])
    const byte = fc.oneof(fc.nat(13), fc.nat(255))
    const changes = fc.array(fc.tuple(fc.nat(file.length - 1), byte), { minLength: 1, maxLength: 3 })
    const registry = new BlockRegistry()
    let opened = 0
    fc.assert(
      fc.property(changes, (list) => {
        const changed = Uint8Array.from(file)
        for (const [at, value] of list) changed[at] = value
        let clip
        try {
          clip = modernClip(readModel(changed))
        } catch (error) {
          return void expect(String(error)).toMatch(/^Error: (It|Its|A model) .*\.$/s)
        }
        opened++
        for (const state of clip.palette) registry.id(state)
        expect(clip.cells.length).toBe(clip.size[0] * clip.size[1] * clip.size[2])
      }),
      { seed: 8, numRuns: 400 },
    )
    expect(opened).toBeGreaterThan(5)
  })
})

it('says what to do with a pack that is zipped twice, and with a structure as text', () => {
  const inner = zipSync({ 'pack.mcmeta': Buffer.from('{}') })
  expect(() => kindOf(zipSync({ 'Unzip me/pack.zip': inner }))).toThrow('Unpack it, and open that one')
  expect(() => kindOf(Buffer.from('{\n  DataVersion: 3955,\n  size: [1, 1, 1]\n}'))).toThrow('(.snbt)')
})

it('reads a gzip that has gained a line end or padding, or that is in two parts', () => {
  const plain = gunzipSync(WHOLE.schem)
  const parts = [plain.subarray(0, 50), plain.subarray(50)].map((part) => gzipSync(part))
  const tails = [strToU8('\r\n'), new Uint8Array(20_000), strToU8('<!-- served in 3 ms -->')]
  for (const pieces of [parts, ...tails.map((tail) => [WHOLE.schem, tail])])
    expect(open(Buffer.concat(pieces))).toEqual(open(WHOLE.schem))
})

it('tells a raw heightmap by its size, or by its name where it begins like something else', () => {
  const raw = new Uint8Array(65 * 65 * 2).fill(3)
  expect(kindOf(raw, 'land.bin')).toBe('heightmap')
  raw.set([0x78, 0x9c])
  expect(kindOf(raw, 'LAND.R16')).toBe('heightmap')
})

it('reads each model of a zip, and names those that fail', () => {
  const zip = zipSync({
    'trees/Oak.VOX': WHOLE.vox,
    '__MACOSX/._a.nbt': strToU8('x'),
    'b.schem': WHOLE.schem.subarray(0, 40),
  })
  const { stamps, failures } = readStamps('pack.zip', zip)
  expect([kindOf(zip), stamps.map(({ name }) => name)]).toEqual(['zip of models', ['Oak']])
  expect(failures).toEqual([expect.stringMatching(/^b.schem: It is cut short/)])
})
