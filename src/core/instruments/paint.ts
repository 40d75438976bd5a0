import type { Grid } from '../generate/grid.ts'
import { clamp } from '../math/scalar.ts'
import { sampleLayer, type LayerName } from './layers.ts'
import type { Subject } from './subject.ts'

/** How a layer is coloured. Colours are 0xRRGGBB. */
export interface Paint {
  readonly layer: LayerName
  readonly colours: readonly number[]
  /** Rising values, which lie at even steps along the colours. Without them, a value is a colour's index. */
  readonly stops?: readonly number[]
}

/** Where a layer has no value. */
export const NO_VALUE = 0x38322e

/** Pixels in RGBA, one for each cell of a grid. */
export interface Sheet {
  readonly grid: Grid
  readonly pixels: Uint8ClampedArray<ArrayBuffer>
}

export function colourOf({ colours, stops }: Paint, value: number): number {
  if (Number.isNaN(value)) return NO_VALUE
  if (!stops) return colours[value] ?? NO_VALUE
  let step = 0
  while (step < stops.length - 2 && value > stops[step + 1]) step++
  const share = clamp((value - stops[step]) / (stops[step + 1] - stops[step]), 0, 1)
  return colours[Math.round(((step + share) / (stops.length - 1)) * (colours.length - 1))]
}

export function mixColours(from: number, to: number, share: number): number {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift
  return channel(16) | channel(8) | channel(0)
}

export function setPixel(pixels: Uint8ClampedArray, index: number, colour: number): void {
  pixels[index * 4] = colour >> 16
  pixels[index * 4 + 1] = (colour >> 8) & 255
  pixels[index * 4 + 2] = colour & 255
  pixels[index * 4 + 3] = 255
}

/** A layer's flat colours, to drape over the terrain. */
export function paintSheets(
  subject: Subject,
  { paint, grids }: { paint: Paint; grids: readonly Grid[] },
): Sheet[] {
  return grids.map((grid) => {
    const half = grid.stride >> 1
    const values = sampleLayer(subject, paint.layer, { ...grid, x0: grid.x0 + half, z0: grid.z0 + half })
    const pixels = new Uint8ClampedArray(values.length * 4)
    values.forEach((value, i) => setPixel(pixels, i, colourOf(paint, value)))
    return { grid, pixels }
  })
}
