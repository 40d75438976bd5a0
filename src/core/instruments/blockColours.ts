import type { BlockRegistry } from '../blocks/registry.ts'
import { FACES } from '../math/geometry.ts'
import { paintTexture } from '../textures/index.ts'

const UP = FACES.indexOf('up')

/** The mean of a texture's red, green and blue: first what is plain, then what takes the climate's tint. */
function meanOf(name: string): Float32Array {
  const { pixels, tintMask } = paintTexture(name)
  const mean = new Float32Array(6)
  const count = pixels.length / 4
  for (let i = 0; i < count; i++) {
    for (let channel = 0; channel < 3; channel++)
      mean[channel + (tintMask?.[i] ? 3 : 0)] += pixels[i * 4 + channel] / count
  }
  return mean
}

/** What blocks look like from far above. */
export class BlockColours {
  private readonly registry: BlockRegistry
  private readonly means = new Map<number, Float32Array>()

  constructor(registry: BlockRegistry) {
    this.registry = registry
  }

  /** The tint and the result are 0xRRGGBB. */
  of(block: number, tint: number): number {
    let mean = this.means.get(block)
    if (!mean) {
      const textures = this.registry
        .info(block)
        .shape.boxes.flatMap((box) => [box.textures[UP], ...box.textures])
      this.means.set(block, (mean = meanOf(textures.find((name) => name !== 'empty') ?? 'unknown')))
    }
    let colour = 0
    for (let channel = 0; channel < 3; channel++) {
      const share = ((tint >> (16 - 8 * channel)) & 255) / 255
      colour = (colour << 8) | Math.round(mean[channel] + mean[channel + 3] * share)
    }
    return colour
  }
}
