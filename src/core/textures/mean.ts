/** What a texture looks like from afar. */
import { channelsOf } from '../math/colour.ts'
import type { Texture } from './tile.ts'

/** Red, green and blue without the holes: first of what is plain, then of what takes the climate's tint. */
export type Mean = Float64Array

export function meanOf({ pixels, tintMask }: Texture): Mean {
  const sums = new Float64Array(6)
  let count = 0
  for (let i = 0; i < pixels.length / 4; i++) {
    if (pixels[i * 4 + 3] === 0) continue
    count++
    for (let channel = 0; channel < 3; channel++)
      sums[channel + (tintMask?.[i] ? 3 : 0)] += pixels[i * 4 + channel]
  }
  return sums.map((sum) => sum / Math.max(count, 1))
}

/** The tint and the result are 0xrrggbb. */
export function colourIn(mean: Mean, tint: number): number {
  let colour = 0
  for (let channel = 0; channel < 3; channel++) {
    const share = ((tint >> (16 - 8 * channel)) & 255) / 255
    colour = (colour << 8) | Math.round(mean[channel] + mean[channel + 3] * share)
  }
  return colour
}

/** How far the pixels of a solid texture stray from its mean under a tint, from 0 to 1. */
export function roughnessOf(texture: Texture, tint: number): number {
  const { pixels, tintMask } = texture
  const [mean, shares] = [meanOf(texture), channelsOf(tint).map((value) => value / 255)]
  let squares = 0
  for (let i = 0; i < pixels.length / 4; i++) {
    for (const [channel, share] of shares.entries()) {
      const gap =
        pixels[i * 4 + channel] * (tintMask?.[i] ? share : 1) - mean[channel] - mean[channel + 3] * share
      squares += gap * gap
    }
  }
  return Math.sqrt(squares / (pixels.length * 0.75)) / 255
}
