import { randomBytes } from 'node:crypto'
import { strToU8, unzipSync, zipSync } from 'fflate'
import { PNG } from 'pngjs'
import { describe, expect, it } from 'vitest'
import { kindOf } from '../../../src/core/formats/kinds.ts'
import { pngChunk } from '../../../src/core/formats/png.ts'
import { readResourcePack } from '../../../src/core/formats/resourcePack.ts'
import { coverOf, sideOf } from '../../../src/core/textures/images.ts'
import { paintTexture, TEXTURE_NAMES } from '../../../src/core/textures/index.ts'
import { packNamesOf } from '../../../src/core/textures/packNames.ts'
import { TextureSet } from '../../../src/core/textures/set.ts'
import { header, png, pngOf } from '../heightmaps/pictures.ts'
import { EXPECTED, sample, withSamples } from '../samples.ts'
import { BLOCK_FOLDER, image, packOf, pngFile } from './blocks.ts'

const [RED, BLUE, GREY] = [
  [255, 0, 0, 255],
  [0, 0, 255, 255],
  [128, 128, 128, 255],
]
const skinsIn = async (zip: Uint8Array) => (await readResourcePack(zip)).skins
const pixelAt = (texture, x: number, y: number) => [
  ...texture.pixels.slice((y * sideOf(texture) + x) * 4).slice(0, 4),
]
/** A PNG that says how large it is, and holds no pixels. */
const hollow = (width: number, height: number) =>
  pngOf(header(width, height, 8, 6), pngChunk('IDAT', new Uint8Array(8)))

withSamples('the sample resource pack', () => {
  it('gives each of its textures, as another PNG reader sees them', async () => {
    const zip = sample('pack-subset.zip')
    expect(kindOf(zip)).toBe('resource pack')
    const { skins, unread } = await readResourcePack(zip)
    expect(unread).toEqual([])
    const used = [...skins.keys()].flatMap(packNamesOf)
    const unused = Object.keys(EXPECTED['pack-subset.zip'].textures).filter((name) => !used.includes(name))
    // The overlay is merged into the side, and our sandstone has its top underneath.
    expect(unused).toEqual(['grass_block_side_overlay', 'sandstone_bottom'])
    expect(new Set(skins.get('grass_block_side')!.tintMask)).toEqual(new Set([0, 255]))
    for (const [ours, theirs] of [
      ['stone'],
      ['oak_log_top'],
      ['dirt_path_top', 'grass_path_top'],
      ['lava', 'lava_still'],
    ]) {
      const { data } = PNG.sync.read(Buffer.from(unzipSync(zip)[`${BLOCK_FOLDER}${theirs ?? ours}.png`]))
      expect([...skins.get(ours)!.pixels]).toEqual([...data.subarray(0, 16 * 16 * 4)])
    }
  })
})

describe('a resource pack', () => {
  it('replaces the textures that it has, and no other', async () => {
    const textures = new TextureSet(
      [],
      await skinsIn(packOf({ stone: pngFile(16, RED), unheard_of: pngFile(16, RED) })),
    )
    const changed = TEXTURE_NAMES.filter(
      (name) => `${textures.get(name).pixels}` !== `${paintTexture(name).pixels}`,
    )
    expect(changed).toEqual(['stone'])
    expect(textures.get('stone')).toEqual(image(16, RED))
  })

  it.each([
    `My pack/${BLOCK_FOLDER}oak_planks.png`,
    `${BLOCK_FOLDER}Oak_Planks.PNG`,
    `${BLOCK_FOLDER.replaceAll('/', '\\')}oak_planks.png`,
    'assets/minecraft/textures/blocks/planks_oak.png',
  ])('is the same with its image at %s', async (path) => {
    const shadow = `__MACOSX/${BLOCK_FOLDER}._oak_planks.png`
    const zip = zipSync({ [path]: pngFile(16, RED), [shadow]: strToU8('junk') })
    expect(kindOf(zip)).toBe('resource pack')
    expect(await readResourcePack(zip)).toEqual({
      skins: new Map([['oak_planks', image(16, RED)]]),
      unread: [],
    })
  })

  it("prefers today's names to old ones, and its own images to an overlay's", async () => {
    const skins = await skinsIn(
      zipSync({
        [`${BLOCK_FOLDER}oak_planks.png`]: pngFile(16, RED),
        [`${BLOCK_FOLDER}stone.png`]: pngFile(16, RED),
        'assets/minecraft/textures/blocks/planks_oak.png': pngFile(16, BLUE),
        [`overlay/${BLOCK_FOLDER}stone.png`]: pngFile(16, BLUE),
      }),
    )
    expect([...skins.values()]).toEqual([image(16, RED), image(16, RED)])
  })

  it('may have images of any size and kind, and strips of frames', async () => {
    const palette = pngChunk('PLTE', Uint8Array.of(255, 0, 0, 0, 0, 255))
    const skins = await skinsIn(
      packOf({
        stone: png({ width: 8, height: 8, depth: 1, colour: 3, interlaced: 1 }, (x) => x & 1, palette),
        dirt: png({ width: 32, height: 32, depth: 16, colour: 0 }, () => 0x8080),
        sand: pngFile(256, (x) => (x & 1 ? [200, 0, 0, 255] : [100, 0, 0, 255])),
        lava_still: png(
          { width: 16, height: 48, depth: 8, colour: 2 },
          (_, y, c) => (y < 16 ? RED : BLUE)[c],
        ),
      }),
    )
    expect(Object.fromEntries(skins)).toEqual({
      stone: image(16, (x) => (x & 2 ? BLUE : RED)),
      dirt: image(32, GREY),
      sand: image(128, [150, 0, 0, 255]),
      lava: image(16, RED),
    })
  })

  it('never opens a hole in a solid block, and leaves climate to tint what is grey', async () => {
    const holed = pngFile(16, (x) => (x < 8 ? GREY : [0, 0, 0, 40]))
    const grey = pngFile(16, GREY)
    const skins = await skinsIn(
      packOf({
        stone: holed,
        oak_leaves: holed,
        water_still: grey,
        grass_block_side: pngFile(16, RED),
        grass_block_side_overlay: holed,
      }),
    )
    expect(['stone', 'oak_leaves'].map((name) => coverOf(skins.get(name)!))).toEqual(['solid', 'holes'])
    expect([pixelAt(skins.get('oak_leaves'), 0, 0), skins.get('oak_leaves')!.tintMask![0]]).toEqual([
      GREY,
      255,
    ])
    expect(pixelAt(skins.get('water'), 0, 0)).toEqual([32, 59, 114, 255])
    const side = skins.get('grass_block_side')!
    expect([0, 15].map((x) => [pixelAt(side, x, 0), side.tintMask![x]])).toEqual([
      [GREY, 255],
      [RED, 0],
    ])
  })

  it('names each image that it cannot use, and gives the rest', async () => {
    const { skins, unread } = await readResourcePack(
      packOf({
        stone: pngFile(16, RED),
        dirt: pngFile(16, RED).subarray(0, -20),
        sand: strToU8('\xff\xd8\xff'),
        clay: new Uint8Array(),
        gravel: hollow(16, 20),
        snow: hollow(50_000, 50_000),
      }),
    )
    expect([...skins.keys()]).toEqual(['stone'])
    expect(unread.toSorted()).toEqual([
      'Could not use clay.png. It is empty.',
      expect.stringMatching(/^Could not use dirt.png. It is a PNG that is cut short/),
      'Could not use gravel.png. It is 16 x 20 pixels, and a texture is square.',
      'Could not use sand.png. It is not a PNG. Save it as one.',
      'Could not use snow.png. It is 50000 x 50000 pixels, and the limit is 4096 across.',
    ])
  })

  const stone = pngFile(16, RED)
  /** With its last entry said to unpack to `size`, which Deflate could just do. */
  function claiming(size: number) {
    const zip = Buffer.from(packOf({ stone: randomBytes(size / 1000) }))
    zip.writeUInt32LE(size, zip.lastIndexOf('PK\x01\x02') + 24)
    return new Uint8Array(zip)
  }

  it.each([
    ['cut short', packOf({ stone }).subarray(0, -30)],
    ['without block textures', packOf({})],
    ['no texture for any block', packOf({ unheard_of: stone })],
    ['stone.png. It is empty', packOf({ stone: new Uint8Array() })],
    [
      'several resource packs',
      zipSync({ [`a/${BLOCK_FOLDER}stone.png`]: stone, [`b/${BLOCK_FOLDER}dirt.png`]: stone }),
    ],
    ['hold 700 MB, and the limit is 600 MB', claiming(700e6)],
    [
      'the limit is 600 million pixels',
      packOf(Object.fromEntries(TEXTURE_NAMES.slice(0, 60).map((name) => [name, hollow(4096, 4096)]))),
    ],
  ])('is refused: %s', async (cause, zip) => {
    await expect(readResourcePack(zip)).rejects.toThrow(cause)
  })
})
