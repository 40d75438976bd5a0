/**
 * Fits a resource pack's images to our textures. Meshes are made without the pack, so each skin must have holes, be
 * see-through and take a tint just where the texture that it replaces may.
 */
import { coverOf, dyed, enlarged, sideOf, type Cover } from './images.ts'
import { paintTexture, TEMPERATE_GREEN, TEXTURE_NAMES, type Texture } from './index.ts'
import type { Skins } from './set.ts'
import { fillHoles } from './tile.ts'

const GRASS_SIDE = 'grass_block_side'
const OVERLAY = 'grass_block_side_overlay'
/** The images that a pack is asked for. */
export const SKIN_NAMES: readonly string[] = [...TEXTURE_NAMES, OVERLAY]

/** The game's colours for grey images that it does not tint by climate. */
const FIXED_TINTS: Readonly<Record<string, number>> = {
  water: 0x3f76e4,
  still_water: 0x3f76e4,
  lily_pad: 0x208030,
  sugar_cane: TEMPERATE_GREEN,
  birch_leaves: 0x80a755,
  spruce_leaves: 0x619961,
}
/** The mean gap between a pixel's strongest and weakest channel, up to which an image counts as grey. */
const GREY = 40

function isGrey({ pixels }: Texture): boolean {
  let excess = 0
  for (let i = 0; i < pixels.length; i += 4) {
    const strongest = Math.max(pixels[i], pixels[i + 1], pixels[i + 2])
    excess += (strongest - Math.min(pixels[i], pixels[i + 1], pixels[i + 2]) - GREY) * pixels[i + 3]
  }
  return excess <= 0
}

function withCover(image: Texture, cover: Cover): Uint8ClampedArray {
  const pixels = image.pixels.slice()
  for (let i = 3; cover === 'holes' && i < pixels.length; i += 4) pixels[i] = pixels[i] < 128 ? 0 : 255
  fillHoles({ pixels })
  for (let i = 3; cover === 'solid' && i < pixels.length; i += 4) pixels[i] = 255
  return pixels
}

function skinOf(name: string, image: Texture): Texture {
  const own = paintTexture(name)
  const grey = isGrey(image)
  const fixed = grey ? (FIXED_TINTS[name] as number | undefined) : undefined
  const pixels = withCover(fixed ? dyed(image, fixed) : image, coverOf(own))
  if (!own.tintMask) return { pixels }
  // An image that has its colour already is to keep it in a temperate climate, whose tint is taken out here.
  for (let i = 0; (fixed || !grey) && i < pixels.length; i++)
    if (i % 4 < 3) pixels[i] *= 255 / ((TEMPERATE_GREEN >> (16 - 8 * (i % 4))) & 255)
  return { pixels, tintMask: new Uint8Array(pixels.length / 4).fill(255) }
}

/** Only the overlay takes the tint. Without one, the side keeps its own green. */
function grassSide(soil: Texture, overlay: Texture | undefined): Texture {
  const side = Math.max(sideOf(soil), sideOf(overlay ?? soil))
  const pixels = withCover(enlarged(soil, side), 'solid')
  const tintMask = new Uint8Array(side * side)
  const grass = overlay ? enlarged(overlay, side).pixels : new Uint8ClampedArray()
  for (let i = 0; i < grass.length; i += 4) {
    if (grass[i + 3] < 128) continue
    pixels.set(grass.subarray(i, i + 3), i)
    tintMask[i / 4] = 255
  }
  return { pixels, tintMask }
}

/** `images` are by `SKIN_NAMES`, each at one of `TEXTURE_SIDES`. */
export function skinsOf(images: ReadonlyMap<string, Texture>): Skins {
  const skins = new Map<string, Texture>()
  for (const [name, image] of images) if (name !== OVERLAY) skins.set(name, skinOf(name, image))
  const overlay = images.get(OVERLAY)
  const soil = images.get(GRASS_SIDE) ?? (overlay && images.get('dirt'))
  if (soil) skins.set(GRASS_SIDE, grassSide(soil, overlay))
  return skins
}
