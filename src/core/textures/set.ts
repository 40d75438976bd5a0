import { OWN_FACES, ownFace, ownName, ownNumberOf, ownTexture, type OwnBlock } from '../blocks/own.ts'
import { paintTexture, TEXTURE_NAMES, textureLayer, type Texture } from './index.ts'

/** Textures that take the place of built-in ones, by their names. */
export type Skins = ReadonlyMap<string, Texture>

/** An own block's layers follow from its number, so every thread agrees on them. */
export function layerOf(texture: string): number {
  const [name, face] = texture.split('/')
  const number = ownNumberOf(name)
  if (!number) return textureLayer(texture)
  return TEXTURE_NAMES.length + (number - 1) * OWN_FACES.length + OWN_FACES.indexOf(face as 'top')
}

/** Every texture of one world: the built-in ones, or a pack's in their place, and those of its own blocks. */
export class TextureSet {
  /** By layer. */
  readonly names: readonly string[]
  readonly ownBlocks: readonly OwnBlock[]
  private readonly textures: Map<string, Texture>

  constructor(ownBlocks: readonly OwnBlock[] = [], skins: Skins = new Map()) {
    this.ownBlocks = ownBlocks
    this.textures = new Map(skins)
    for (const block of ownBlocks)
      for (const face of OWN_FACES) this.textures.set(ownTexture(block.name, face), ownFace(block, face))
    const slots = Math.max(0, ...ownBlocks.map(({ name }) => ownNumberOf(name)!))
    const own = Array.from({ length: slots }, (_, i) =>
      OWN_FACES.map((face) => ownTexture(ownName(i + 1), face)),
    )
    this.names = [...TEXTURE_NAMES, ...own.flat().map((name) => (this.textures.has(name) ? name : 'empty'))]
  }

  get(name: string): Texture {
    if (!this.textures.has(name)) this.textures.set(name, paintTexture(name))
    return this.textures.get(name)!
  }
}
