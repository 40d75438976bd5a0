import { describe, expect, it } from 'vitest'
import { BlockRegistry, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { Form } from '../../../src/core/blocks/types.ts'
import { stamp } from '../../../src/core/textures/brushes.ts'
import { paintTexture, TEXTURE_NAMES, textureLayer } from '../../../src/core/textures/index.ts'
import { Tile } from '../../../src/core/textures/tile.ts'

const PAINTED = new Map(TEXTURE_NAMES.map((name) => [name, paintTexture(name)]))
const STATES = Array.from({ length: new BlockRegistry().size }, (_, id) => builtInBlock(id))

const channel = (name: string, index: number) => [
  ...PAINTED.get(name)!.pixels.filter((_, i) => i % 4 === index),
]
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length
const holes = (name: string) => mean(channel(name, 3).map((alpha) => Number(alpha === 0)))

function texturesOf(...forms: Form[]) {
  const shapes = STATES.map(({ shape }) => shape).filter(({ form }) => forms.includes(form))
  return [...new Set(shapes.flatMap(({ boxes }) => boxes.flatMap((box) => box.textures)))]
}

describe('textures', () => {
  it('come out the same in any order', () => {
    const differing = TEXTURE_NAMES.toReversed().filter(
      (name) => `${paintTexture(name).pixels}` !== `${PAINTED.get(name)!.pixels}`,
    )
    expect(differing).toEqual([])
  })

  it('all differ from each other', () => {
    const looks = new Map([...PAINTED].map(([name, { pixels }]) => [`${pixels}`, name]))
    expect(TEXTURE_NAMES.filter((name) => looks.get(`${PAINTED.get(name)!.pixels}`) !== name)).toEqual([])
  })

  it('have a layer each, and name the one that is missing', () => {
    expect(TEXTURE_NAMES.map(textureLayer)).toEqual(TEXTURE_NAMES.map((_, layer) => layer))
    expect(() => paintTexture('constructor')).toThrow('There is no texture "constructor".')
  })

  it('are solid on opaque cubes', () => {
    expect(texturesOf(Form.Opaque).filter((name) => channel(name, 3).some((alpha) => alpha < 255))).toEqual(
      [],
    )
  })

  it('are partly see-through on water, ice and glass, and nowhere else', () => {
    const sheer = TEXTURE_NAMES.filter((name) => channel(name, 3).some((alpha) => alpha > 0 && alpha < 255))
    expect(sheer.toSorted()).toEqual(texturesOf(Form.Water, Form.Clear).toSorted())
  })

  it('have a few holes in leaves and many in plants', () => {
    expect(texturesOf(Form.Leaves).filter((name) => holes(name) < 0.08 || holes(name) > 0.2)).toEqual([])
    expect(texturesOf(Form.Cross).filter((name) => holes(name) < 0.15 || holes(name) > 0.97)).toEqual([])
  })

  it('are mostly solid in ripe crops, which would otherwise vanish in the mipmaps', () => {
    const ripe = ['wheat', 'carrots', 'potatoes', 'beetroots'].map((crop) => `${crop}_stage3`)
    expect(ripe.filter((name) => holes(name) > 0.45)).toEqual([])
  })

  it('give holes the colour around them, so that mipmaps do not darken', () => {
    const alpha = channel('short_grass', 3)
    const green = channel('short_grass', 1)
    expect(mean(green.filter((_, i) => !alpha[i]))).toBeCloseTo(mean(green.filter((_, i) => alpha[i])), -0.5)
  })

  // The renderer keeps the mask in the alpha channel, which a texture with holes needs for itself.
  it('are tinted wholly or not at all where they have holes', () => {
    expect(
      TEXTURE_NAMES.filter((name) => holes(name) > 0 && PAINTED.get(name)!.tintMask?.includes(0)),
    ).toEqual([])
  })

  it('tint the fringe of a grass block, and not its soil', () => {
    const mask = PAINTED.get('grass_block_side')!.tintMask!
    expect(new Set(mask.subarray(0, 8 * 16))).toEqual(new Set([255]))
    expect(new Set(mask.subarray(13 * 16))).toEqual(new Set([0]))
  })

  it.each(['grass_block_top', 'sand', 'red_sand', 'stone', 'snow', 'water', 'dirt'])(
    'show no blotch in %s to repeat from afar',
    (name) => {
      const green = channel(name, 1)
      for (let corner = 0; corner < 256; corner++) {
        const quarter = green.filter(
          (_, i) => ((i - corner) & 15) < 8 && (((i >> 4) - (corner >> 4)) & 15) < 8,
        )
        expect(Math.abs(mean(quarter) / mean(green) - 1)).toBeLessThan(0.03)
      }
    },
  )
})

describe('a stamp', () => {
  it('wraps around the edges, so that textures tile', () => {
    const tile = new Tile('test')
    stamp(tile, 'rr r.', 15, 15, { r: 0xff0000 })
    const { pixels } = tile.finish()
    expect([...Array(256).keys()].filter((i) => pixels[i * 4 + 3])).toEqual([15, 240, 255])
  })

  it('names a letter that its legend lacks', () => {
    expect(() => stamp(new Tile('test'), 'q')).toThrow('no "q"')
  })
})
