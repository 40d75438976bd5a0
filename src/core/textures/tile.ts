import { createRandom, featureSeed, type Random } from '../math/hash.ts'

export const TEXTURE_SIZE = 16
export const PIXELS = TEXTURE_SIZE * TEXTURE_SIZE

export interface Texture {
  /** A square of sRGB with alpha, the top row first. */
  readonly pixels: Uint8ClampedArray
  /** 255 for each pixel that takes the climate's tint, 0 for the others. Absent when none does. */
  readonly tintMask?: Uint8Array
}

/** A colour as 0xrrggbb, alone, with an alpha from 0 to 255, or to be multiplied by the climate's tint. */
export type Ink = number | { readonly rgb: number; readonly alpha?: number; readonly tinted?: boolean }

/** Paints one texture on an empty tile. */
export type Painter = (tile: Tile) => void
export type Painters = Readonly<Record<string, Painter>>

/** A rectangle of pixels. */
export type Rect = readonly [x: number, y: number, width: number, height: number]
export const WHOLE_TILE: Rect = [0, 0, TEXTURE_SIZE, TEXTURE_SIZE]

export function tinted(rgb: number): Ink {
  return { rgb, tinted: true }
}

/** Positions wrap around, so whatever is drawn over an edge tiles without a seam. */
export function indexOf(x: number, y: number): number {
  return ((y & 15) << 4) | (x & 15)
}

/**
 * A texture being painted. Each pixel is an ink and a tone: steps along that ink's ramp, of about 5% each.
 * Every ramp runs from cool shadows to warm lights, which is what makes the set look like one hand's work.
 */
export class Tile {
  readonly random: Random
  private readonly inks = new Array<Ink | undefined>(PIXELS).fill(undefined)
  private readonly tones = new Float32Array(PIXELS)

  constructor(name: string) {
    this.random = createRandom(featureSeed('textures', name))
  }

  /** Without an ink, the pixel becomes a hole. */
  set(x: number, y: number, ink: Ink | undefined, tone = 0): void {
    const index = indexOf(x, y)
    this.inks[index] = ink
    this.tones[index] = tone
  }

  shade(x: number, y: number, steps: number): void {
    this.tones[indexOf(x, y)] += steps
  }

  fill(ink: Ink | undefined, [left, top, width, height] = WHOLE_TILE, tone = 0): void {
    for (let y = top; y < top + height; y++)
      for (let x = left; x < left + width; x++) this.set(x, y, ink, tone)
  }

  shadeRect([left, top, width, height]: Rect, steps: number): void {
    for (let y = top; y < top + height; y++) for (let x = left; x < left + width; x++) this.shade(x, y, steps)
  }

  finish(): Texture {
    const pixels = new Uint8ClampedArray(PIXELS * 4)
    const tintMask = new Uint8Array(PIXELS)
    let anyTint = false
    for (let index = 0; index < PIXELS; index++) {
      const ink = this.inks[index]
      if (ink === undefined) continue
      const plain = typeof ink === 'number'
      const rgb = plain ? ink : ink.rgb
      const tone = this.tones[index]
      pixels[index * 4] = (rgb >> 16) * (1 + 0.042 * tone) + 1.3 * tone
      pixels[index * 4 + 1] = ((rgb >> 8) & 255) * (1 + 0.043 * tone) + 1.2 * tone
      pixels[index * 4 + 2] = (rgb & 255) * (1 + 0.035 * tone) + 0.8 * tone
      pixels[index * 4 + 3] = plain ? 255 : (ink.alpha ?? 255)
      if (!plain && ink.tinted) {
        tintMask[index] = 255
        anyTint = true
      }
    }
    if (this.inks.includes(undefined)) fillHoles({ pixels, tintMask })
    return anyTint ? { pixels, tintMask } : { pixels }
  }
}

/** Holes take the mean colour and tint of the rest, so that mipmaps get no dark or untinted fringe. */
export function fillHoles({ pixels, tintMask }: Texture): void {
  let [red, green, blue, tint, count] = [0, 0, 0, 0, 0]
  for (let index = 0; index < pixels.length / 4; index++) {
    if (pixels[index * 4 + 3] === 0) continue
    red += pixels[index * 4]
    green += pixels[index * 4 + 1]
    blue += pixels[index * 4 + 2]
    tint += tintMask?.[index] ?? 0
    count++
  }
  for (let index = 0; count > 0 && index < pixels.length / 4; index++) {
    if (pixels[index * 4 + 3] > 0) continue
    pixels[index * 4] = red / count
    pixels[index * 4 + 1] = green / count
    pixels[index * 4 + 2] = blue / count
    if (tintMask) tintMask[index] = Math.round(tint / count)
  }
}
