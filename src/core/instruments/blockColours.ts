import { ownFace, type OwnBlock } from '../blocks/own.ts'
import type { BlockRegistry } from '../blocks/registry.ts'
import { FACES } from '../math/geometry.ts'
import { paintTexture, type Texture } from '../textures/index.ts'

const UP = FACES.indexOf('up')

/** The mean of a texture's red, green and blue: first what is plain, then what takes the climate's tint. */
function meanOf({ pixels, tintMask }: Texture): Float32Array {
  const mean = new Float32Array(6)
  const count = pixels.length / 4
  for (let i = 0; i < count; i++) {
    for (let channel = 0; channel < 3; channel++)
      mean[channel + (tintMask?.[i] ? 3 : 0)] += pixels[i * 4 + channel] / count
  }
  return mean
}

/** The mean colours of the tops of a project's own blocks, by name. */
export type OwnColours = Readonly<Record<string, number>>

export function ownColoursOf(blocks: readonly OwnBlock[]): OwnColours {
  return Object.fromEntries(blocks.map((block) => [block.name, tinted(meanOf(ownFace(block, 'top')), 0)]))
}

function tinted(mean: Float32Array, tint: number): number {
  let colour = 0
  for (let channel = 0; channel < 3; channel++) {
    const share = ((tint >> (16 - 8 * channel)) & 255) / 255
    colour = (colour << 8) | Math.round(mean[channel] + mean[channel + 3] * share)
  }
  return colour
}

/** What blocks look like from far above. */
export class BlockColours {
  own: OwnColours = {}
  private readonly registry: BlockRegistry
  private readonly means = new Map<number, Float32Array>()

  constructor(registry: BlockRegistry) {
    this.registry = registry
  }

  /** The tint and the result are 0xRRGGBB. */
  of(block: number, tint: number): number {
    const { name, shape } = this.registry.info(block)
    if (name in this.own) return this.own[name]
    let mean = this.means.get(block)
    if (!mean) {
      const textures = shape.boxes.flatMap((box) => [box.textures[UP], ...box.textures])
      mean = meanOf(paintTexture(textures.find((texture) => texture !== 'empty') ?? 'unknown'))
      this.means.set(block, mean)
    }
    return tinted(mean, tint)
  }
}
