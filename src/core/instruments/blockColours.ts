import { ownFace, type OwnBlock } from '../blocks/own.ts'
import type { BlockRegistry } from '../blocks/registry.ts'
import { FACES } from '../math/geometry.ts'
import { paintTexture } from '../textures/index.ts'
import { colourIn, meanOf, type Mean } from '../textures/mean.ts'

const UP = FACES.indexOf('up')

/** The mean colours of the tops of a project's own blocks, by name. */
export type OwnColours = Readonly<Record<string, number>>

export function ownColoursOf(blocks: readonly OwnBlock[]): OwnColours {
  return Object.fromEntries(blocks.map((block) => [block.name, colourIn(meanOf(ownFace(block, 'top')), 0)]))
}

/** What blocks look like from far above. */
export class BlockColours {
  own: OwnColours = {}
  private readonly registry: BlockRegistry
  private readonly means = new Map<number, Mean>()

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
    return colourIn(mean, tint)
  }
}
