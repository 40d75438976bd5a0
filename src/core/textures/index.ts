import { builtInBlock, BlockRegistry } from '../blocks/registry.ts'

export const TEXTURE_SIZE = 16
export interface Texture {
  readonly pixels: Uint8ClampedArray
  readonly tintMask?: Uint8Array
}
export const TEXTURE_NAMES: readonly string[] = [
  ...new Set([
    'unknown',
    ...Array.from({ length: new BlockRegistry().size }, (_, id) =>
      builtInBlock(id).shape.boxes.flatMap((box) => box.textures),
    ).flat(),
  ]),
]
export function textureLayer(name: string): number {
  return Math.max(0, TEXTURE_NAMES.indexOf(name))
}
export function paintTexture(name: string): Texture {
  return {
    pixels: new Uint8ClampedArray(1024).map((_, i) =>
      i % 4 === 3 ? 255 : 90 + ((name.length * 37 * (1 + (i % 4))) % 120),
    ),
  }
}
