/** Textures that come from people's images, at any size. */
import { channelsOf } from '../math/colour.ts'
import { TEXTURE_SIZE, type Texture } from './tile.ts'

/** Finer images are scaled down to this. */
const FINEST_TEXTURE = 128
export const TEXTURE_SIDES = [TEXTURE_SIZE, 32, 64, FINEST_TEXTURE]

/** Whether every pixel is `solid`, some are `holes`, or some are `sheer`: partly see-through. */
export type Cover = 'solid' | 'holes' | 'sheer'

export function sideOf({ pixels }: Texture): number {
  return Math.sqrt(pixels.length / 4)
}

export function coverOf(...textures: readonly Texture[]): Cover {
  let cover: Cover = 'solid'
  for (const { pixels } of textures) {
    for (let i = 3; i < pixels.length; i += 4) {
      if (pixels[i] === 0) cover = 'holes'
      else if (pixels[i] < 255) return 'sheer'
    }
  }
  return cover
}

/** Repeats values, from a square of one side to a larger. */
function repeated<Values extends Uint8Array | Uint32Array>(source: Values, target: Values): Values {
  const [from, side] = [Math.sqrt(source.length), Math.sqrt(target.length)]
  for (let y = 0, i = 0; y < side; y++) {
    const row = Math.floor((y * from) / side) * from
    for (let x = 0; x < side; x++) target[i++] = source[row + Math.floor((x * from) / side)]
  }
  return target
}

/** A square of at least the same side, with each pixel repeated. */
export function enlarged(texture: Texture, side: number): Texture {
  if (sideOf(texture) === side) return texture
  const { pixels, tintMask } = texture
  const colours = repeated(new Uint32Array(pixels.slice().buffer), new Uint32Array(side * side))
  return {
    pixels: new Uint8ClampedArray(colours.buffer),
    ...(tintMask && { tintMask: repeated(tintMask, new Uint8Array(side * side)) }),
  }
}

/** Takes the mean of pixels, and leaves holes sharp if they were. */
function shrunk(image: Texture, side: number): Texture {
  const from = sideOf(image)
  const source = image.pixels
  const sharp = coverOf(image) !== 'sheer'
  const pixels = new Uint8ClampedArray(side * side * 4)
  const start = (at: number): number => Math.floor((at * from) / side)
  for (let i = 0; i < side * side; i++) {
    const x = i % side
    const y = (i - x) / side
    let [red, green, blue, alpha, weights, count] = [0, 0, 0, 0, 0, 0]
    for (let row = start(y); row < start(y + 1); row++) {
      const end = (row * from + start(x + 1)) * 4
      for (let at = (row * from + start(x)) * 4; at < end; at += 4, count++) {
        // A hole's colour counts only among other holes.
        const weight = source[at + 3] + 0.001
        red += source[at] * weight
        green += source[at + 1] * weight
        blue += source[at + 2] * weight
        alpha += source[at + 3]
        weights += weight
      }
    }
    pixels[i * 4] = red / weights
    pixels[i * 4 + 1] = green / weights
    pixels[i * 4 + 2] = blue / weights
    pixels[i * 4 + 3] = sharp ? Math.round(alpha / count / 255) * 255 : alpha / count
  }
  return { pixels }
}

/** A square image at the smallest of `TEXTURE_SIDES` that shows it exactly, or else at the largest. */
export function fitted(image: Texture): Texture {
  const from = sideOf(image)
  if (from > FINEST_TEXTURE) return shrunk(image, FINEST_TEXTURE)
  return enlarged(image, TEXTURE_SIDES.find((side) => side % from === 0) ?? FINEST_TEXTURE)
}

/** With a colour, 0xrrggbb, multiplied into the pixels that take a tint, or into all if it has no mask. */
export function dyed({ pixels, tintMask }: Texture, rgb: number): Texture {
  const factors = [...channelsOf(rgb), 255]
  return {
    pixels: pixels.map((value, i) => (tintMask?.[i >> 2] === 0 ? value : (value * factors[i & 3]) / 255)),
  }
}
