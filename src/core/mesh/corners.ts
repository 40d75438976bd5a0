/**
 * Shading at the four corners of a face, from the 3 x 3 cells in front of it.
 * In a `ring`, bit `u * 3 + v` is set where that cell is filled.
 */
import { EVERY_CORNER } from './quads.ts'

/** Per corner: the bits of its two side cells and of the one between them. */
const CORNERS = [
  [1, 3, 0],
  [7, 3, 6],
  [1, 5, 2],
  [7, 5, 8],
]

/** By ring: two bits per corner, from 0 in the open to 3 in a crease. */
export const OCCLUSION = Uint8Array.from({ length: 512 }, (_, ring) =>
  CORNERS.reduce((packed, cells, corner) => {
    const [a, b, between] = cells.map((bit) => (ring >> bit) & 1)
    return packed | ((a && b ? 3 : a + b + between) << (corner * 2))
  }, 0),
)

/** Averages four light bytes, each half on its own. */
function mean(a: number, b: number, c: number, d: number): number {
  const sky = ((a & 0xf0) + (b & 0xf0) + (c & 0xf0) + (d & 0xf0) + 0x20) >> 2
  return (sky & 0xf0) | (((a & 15) + (b & 15) + (c & 15) + (d & 15) + 2) >> 2)
}

/** A light byte per corner. Filled cells, and those hidden behind two of them, count as the middle one. */
export function smoothLight(
  light: Uint8Array,
  at: number,
  stepU: number,
  stepV: number,
  ring: number,
): number {
  const middle = light[at]
  const left = ring & 2 ? middle : light[at - stepU]
  const right = ring & 128 ? middle : light[at + stepU]
  const below = ring & 8 ? middle : light[at - stepV]
  const above = ring & 32 ? middle : light[at + stepV]
  const a = ring & 1 || (ring & 10) === 10 ? middle : light[at - stepU - stepV]
  const b = ring & 64 || (ring & 136) === 136 ? middle : light[at + stepU - stepV]
  const c = ring & 4 || (ring & 34) === 34 ? middle : light[at - stepU + stepV]
  const d = ring & 256 || (ring & 160) === 160 ? middle : light[at + stepU + stepV]
  if (
    (left & right & below & above & a & b & c & d & middle) ===
    (left | right | below | above | a | b | c | d | middle)
  ) {
    return Math.imul(middle, EVERY_CORNER)
  }
  return (
    mean(middle, left, below, a) |
    (mean(middle, right, below, b) << 8) |
    (mean(middle, left, above, c) << 16) |
    (mean(middle, right, above, d) << 24)
  )
}
