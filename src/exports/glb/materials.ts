import type { OwnBlock } from '../../core/blocks/own.ts'
import { writePng } from '../../core/formats/png.ts'
import { Pass } from '../../core/mesh/quads.ts'
import { dyed, sideOf } from '../../core/textures/images.ts'
import type { Texture } from '../../core/textures/index.ts'
import { TextureSet } from '../../core/textures/set.ts'
import type { Batch, Surface } from './batches.ts'
import { NUMBERS_PER_QUAD } from './rectangles.ts'

const NEAREST = 9728
const NEAREST_MIPMAP_LINEAR = 9986
const REPEAT = 10497
/** Godot looks only at the second filter, and Blender wants both. */
export const SAMPLER = { magFilter: NEAREST, minFilter: NEAREST_MIPMAP_LINEAR, wrapS: REPEAT, wrapT: REPEAT }

function linearSteps(count: number): number[] {
  return Array.from({ length: count }, (_, step) => {
    const value = step / (count - 1)
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4
  })
}
const [FIVE_BITS, SIX_BITS] = [linearSteps(32), linearSteps(64)]

/** One channel of an RGB565 tint, in linear light. */
export function linearTint(tint: number, channel: number): number {
  return channel === 1 ? SIX_BITS[(tint >> 5) & 63] : FIVE_BITS[(channel === 0 ? tint >> 11 : tint) & 31]
}

export function imageOf({ texture, dye }: Surface, textures: TextureSet): Texture {
  return dye === undefined ? textures.get(texture) : dyed(textures.get(texture), dye)
}

export interface Material {
  readonly index: number
  readonly surface: Surface
  /**
   * The brightest of its tints. Vertex colours only darken it, so grass is green even where an engine leaves them
   * out.
   */
  readonly colour: number[]
}

/** One material for each surface, as a texture cannot repeat within an atlas. */
export class Materials {
  private readonly ownBlocks: readonly OwnBlock[]
  private readonly bySurface = new Map<string, Material>()

  constructor(batches: readonly Batch[], ownBlocks: readonly OwnBlock[]) {
    this.ownBlocks = ownBlocks
    for (const { surface, quads } of batches) {
      const { colour } = this.of(surface)
      for (let at = 2; at < quads.length; at += NUMBERS_PER_QUAD)
        for (let i = 0; i < 3; i++) colour[i] = Math.max(colour[i], linearTint(quads[at], i))
    }
  }

  of(surface: Surface): Material {
    const key = JSON.stringify(surface)
    const { bySurface } = this
    if (!bySurface.has(key))
      bySurface.set(key, { index: bySurface.size, surface, colour: [0.001, 0.001, 0.001] })
    return bySurface.get(key)!
  }

  /** In glTF's terms. Material i has image i. */
  describe(): { material: object; name: string; png: Uint8Array }[] {
    const textures = new TextureSet(this.ownBlocks)
    const taken = new Set<string>()
    return [...this.bySurface.values()].map(({ index, surface, colour }) => {
      const { texture, pass, glow } = surface
      const stem = this.stemOf(surface)
      let name = stem
      for (let count = 2; taken.has(name); count++) name = `${stem}_${count}`
      taken.add(name)
      const image = imageOf(surface, textures)
      const side = sideOf(image)
      const material = {
        name,
        pbrMetallicRoughness: {
          baseColorTexture: { index },
          baseColorFactor: [...colour, 1],
          metallicFactor: 0,
          roughnessFactor: pass === Pass.Translucent ? 0.25 : 1,
        },
        alphaMode: pass === Pass.Opaque ? 'OPAQUE' : pass === Pass.Translucent ? 'BLEND' : 'MASK',
        doubleSided: pass === Pass.Cutout || texture === 'water',
        ...(glow > 0 && {
          emissiveTexture: { index },
          emissiveFactor: colour.map((c) => c * (glow / 15) ** 2),
        }),
      }
      const png = writePng({ width: side, height: side, kind: 'rgba' }, new Uint8Array(image.pixels))
      return { material, name, png }
    })
  }

  /** Engines make file names of these, so an own block's label keeps only its letters and digits. */
  private stemOf({ texture, glow }: Surface): string {
    const [block, face] = texture.split('/')
    const label = this.ownBlocks.find(({ name }) => name === block)?.label
    const stem =
      label === undefined ? texture : `${label.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '_')}_${face}`
    return glow > 0 ? `${stem}_lit` : stem
  }
}
