/** Reads raw 16-bit samples. Nothing in such a file says what shape it has, or which byte of a sample comes first. */
import { LONGEST_HEIGHTMAP_SIDE, rangeOf, WHITE } from '../document/heightmap.ts'
import { showCount } from '../math/words.ts'
import { WORLD_HEIGHT } from '../voxels/coords.ts'
import type { Channel, SizeCheck } from './readPng.ts'

type Shape = readonly [width: number, height: number]

const PROBES = 4000
const NARROWEST_GUESS = 8
/** Samples a row apart are at least this many times as alike as those half a row apart. */
const CLEAR_ROWS = 3
/** Read in the wrong byte order, ground jumps by more than this share of its range, and this many times as much. */
const JAGGED = 0.02
const CLEARLY_SMOOTHER = 8

/** An export of ours holds only the 384 values that stand for whole blocks. */
export function isWholeBlocks(samples: Uint16Array): boolean {
  const whole = new Uint8Array(WHITE + 1)
  for (let y = 0; y < WORLD_HEIGHT; y++) whole[Math.round((y / WORLD_HEIGHT) * WHITE)] = 1
  return samples.every((sample) => whole[sample]) && samples.some((sample) => sample > 0)
}

/** The mean difference between samples that lie so far apart in the file. */
function unlikeness(samples: Uint16Array, apart: number): number {
  let sum = 0
  for (let probe = 0; probe < PROBES; probe++) {
    const at = (Math.imul(probe, 0x9e3779b1) >>> 0) % (samples.length - apart)
    sum += Math.abs(samples[at + apart] - samples[at])
  }
  return sum / PROBES
}

/** The shape in which each row is plainly like the next, if there is one. */
function likelyShape(samples: Uint16Array): Shape | undefined {
  let best: Shape | undefined
  let least = Infinity
  for (let width = NARROWEST_GUESS; width <= LONGEST_HEIGHTMAP_SIDE; width++) {
    const height = samples.length / width
    if (!Number.isInteger(height) || height < NARROWEST_GUESS) continue
    const step = unlikeness(samples, width)
    if (step < least && step * CLEAR_ROWS < unlikeness(samples, width >> 1))
      [best, least] = [[width, height], step]
  }
  return best
}

/** As in `coast 300x200.r16`, if that many samples are there. */
function namedShape(fileName: string, length: number): Shape | undefined {
  const shapes = [...fileName.matchAll(/(\d+) ?[x×] ?(\d+)/gi)].map((match): Shape => [+match[1], +match[2]])
  return shapes.findLast(([width, height]) => width * height === length)
}

/** Any other shape than a square must be named, because a file that is cut short looks just the same. */
function shapeOf(samples: Uint16Array, bytes: number, fileName: string): Shape {
  const named = namedShape(fileName, bytes / 2)
  if (named) return named
  const side = Math.sqrt(bytes / 2)
  const square = Number.isInteger(side)
  // We export any shape, and 200 x 50 has as many samples as 100 x 100.
  const likely = bytes % 2 === 0 && (!square || isWholeBlocks(samples)) ? likelyShape(samples) : undefined
  if (square && (!likely || unlikeness(samples, side) <= CLEAR_ROWS * unlikeness(samples, likely[0])))
    return [side, side]
  const otherDepth = Number.isInteger(Math.sqrt(bytes))
    ? ' If its samples have 8 or 32 bits, save it again with 16.'
    : ''
  if (likely)
    throw new Error(
      `It holds ${showCount(likely[1])} rows of ${showCount(likely[0])} samples, so it is cut short or not square. If it is whole, put ${likely.join('x')} in its name.${otherDepth}`,
    )
  throw new Error(
    `A raw heightmap is a square of 16-bit samples, and its ${showCount(bytes)} bytes make none. It may be cut short, or of another depth. If it is not square, put its size in its name, as in 300x200.`,
  )
}

function jaggedness(samples: Uint16Array, width: number): number {
  const { min, max } = rangeOf(samples)
  return (unlikeness(samples, 1) + unlikeness(samples, width)) / Math.max(max - min, 1)
}

/** Little-endian, unless that is noise and the other order is not, as when Unity is set to "Mac". */
function inOrder(samples: Uint16Array, width: number): Uint16Array {
  const jagged =
    samples.length >= NARROWEST_GUESS * Math.max(width, NARROWEST_GUESS) && jaggedness(samples, width)
  if (!jagged || jagged < JAGGED || isWholeBlocks(samples)) return samples
  const swapped = samples.map((sample) => (sample << 8) | (sample >> 8))
  return jaggedness(swapped, width) * CLEARLY_SMOOTHER < jagged ? swapped : samples
}

export function readRaw(bytes: Uint8Array, fileName: string, checkSize: SizeCheck): Omit<Channel, 'text'> {
  if (bytes.length > 2 * LONGEST_HEIGHTMAP_SIDE * LONGEST_HEIGHTMAP_SIDE) {
    const side = Math.ceil(Math.sqrt(bytes.length / 2))
    checkSize(side, side)
  }
  const samples = new Uint16Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 1)
  const [width, height] = shapeOf(samples, bytes.length, fileName)
  checkSize(width, height)
  return { width, height, depth: 16, samples: inOrder(samples, width) }
}
