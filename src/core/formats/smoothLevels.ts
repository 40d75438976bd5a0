/**
 * Widens a picture of few levels to 16 bits. Where the ground crosses one level after another, each terrace becomes a ramp
 * between its two edges. No pixel moves by more than half a level, so cliffs and peaks stay as they are.
 */
import { WHITE } from '../document/heightmap.ts'
import { clamp } from '../math/scalar.ts'

const LEVELS = 256
/** A picture with fewer levels than this is a drawing of plateaus. */
const FEWEST_FOR_A_SLOPE = 8
/** Distances count in tenths of a pixel. */
const STRAIGHT = 10
const DIAGONAL = 14
const FAR = 0xffff
/** Where no other level lies beyond a terrace, it is back at its own height about this far from its edge. */
const SHOULDER = 1.5 * STRAIGHT
const POLISHES = 2

/** For each level in use, the next one that a slope would reach, in the direction of `sign`; or itself. */
function nextLevels(used: readonly number[], sign: 1 | -1): Uint8Array {
  const gaps = used.slice(1).map((level, i) => level - used[i])
  const usual = used.length < FEWEST_FOR_A_SLOPE ? 1 : gaps.sort((a, b) => a - b)[gaps.length >> 1]
  const next = new Uint8Array(LEVELS)
  used.forEach((level, i) => {
    const other = used[clamp(i + sign, 0, used.length - 1)]
    next[level] = Math.abs(other - level) < 2 * usual ? other : level
  })
  return next
}

/** How far each pixel lies, over its own terrace, from the edge of the next. */
function distancesTo(next: Uint8Array, levels: Uint8Array, width: number): Uint16Array {
  const height = levels.length / width
  const distances = new Uint16Array(levels.length).fill(FAR)
  const via = (i: number, other: number, step: number): number =>
    levels[other] === levels[i]
      ? distances[other] + step
      : levels[other] === next[levels[i]]
        ? step >> 1
        : FAR
  for (const way of [1, -1, 1]) {
    for (let row = 0; row < height; row++) {
      for (let column = 0; column < width; column++) {
        const i = way > 0 ? row * width + column : levels.length - 1 - row * width - column
        const above = i - way * width
        let least = distances[i]
        if (column > 0) least = Math.min(least, via(i, i - way, STRAIGHT))
        if (row > 0) {
          least = Math.min(least, via(i, above, STRAIGHT))
          if (column > 0) least = Math.min(least, via(i, above - way, DIAGONAL))
          if (column < width - 1) least = Math.min(least, via(i, above + way, DIAGONAL))
        }
        distances[i] = least
      }
    }
  }
  return distances
}

export function smoothLevels(samples: Uint16Array, width: number, depth: number): Uint16Array {
  const widen = (LEVELS - 1) / ((1 << depth) - 1)
  const levels = new Uint8Array(samples.length)
  const seen = new Uint8Array(LEVELS)
  for (let i = 0; i < levels.length; i++) seen[(levels[i] = samples[i] * widen)] = 1
  const used = [...seen.keys()].filter((level) => seen[level])
  const [below, above] = [nextLevels(used, -1), nextLevels(used, 1)]
  const [down, up] = [distancesTo(below, levels, width), distancesTo(above, levels, width)]
  const unit = WHITE / (LEVELS - 1)
  const floors = Uint16Array.from(below, (other, level) => Math.ceil(((level + other) / 2) * unit))
  const roofs = Uint16Array.from(above, (other, level) => Math.floor(((level + other) / 2) * unit))

  let smooth: Uint16Array = new Uint16Array(samples.length)
  for (let i = 0; i < smooth.length; i++) {
    const level = levels[i]
    const own = level * unit
    const [floor, roof] = [floors[level], roofs[level]]
    if (down[i] < FAR && up[i] < FAR) smooth[i] = floor + ((roof - floor) * down[i]) / (down[i] + up[i])
    else if (down[i] < FAR) smooth[i] = floor + (own - floor) * Math.min(1, down[i] / SHOULDER)
    else smooth[i] = roof - (roof - own) * Math.min(1, up[i] / SHOULDER)
  }

  // Steep ground has no terraces, but the rounding has left it rough. A pixel that stands out by a level stays.
  let spare = down
  for (let polish = 0; polish < POLISHES; polish++) {
    spare.set(smooth)
    for (let first = width; first < smooth.length - width; first += width) {
      for (let i = first + 1; i < first + width - 1; i++) {
        const mean = (smooth[i - 1] + smooth[i + 1] + smooth[i - width] + smooth[i + width]) / 4
        const [floor, roof] = [floors[levels[i]], roofs[levels[i]]]
        if (Math.abs(mean - smooth[i]) <= roof - floor)
          spare[i] = clamp(Math.round((smooth[i] + mean) / 2), floor, roof)
      }
    }
    ;[smooth, spare] = [spare, smooth]
  }
  return smooth
}
