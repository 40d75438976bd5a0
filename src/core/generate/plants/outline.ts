import type { Run } from './model.ts'
import { chunkKey } from '../../voxels/coords.ts'
import { Part } from './sketch.ts'

/** Relative to the root. The far corner is excluded. */
export interface Box {
  readonly x0: number
  readonly y0: number
  readonly z0: number
  readonly x1: number
  readonly y1: number
  readonly z1: number
}

/** A tree as seen from afar. */
export interface Outline {
  /** Missing where the crown sits on the ground. */
  readonly trunk?: Box
  /** One box or two, the lower first. */
  readonly crown: readonly Box[]
}

/** Two boxes must be this much tighter than one to be worth drawing. */
const WORTH_SPLITTING = 0.9

export function outlineOf(runs: readonly Run[]): Outline {
  const green = runs.filter(({ part }) => part === Part.Leaves)
  const leaves = green.length > 0 ? green : runs
  const bottom = leaves.reduce((least, run) => Math.min(least, run.bottom), Infinity)
  const top = leaves.reduce((most, run) => Math.max(most, run.top + 1), -Infinity)
  const whole = boxOf(leaves, bottom, top)
  let crown = [whole]
  let least = sizeOf(whole) * WORTH_SPLITTING
  for (let y = whole.y0 + 1; y < whole.y1; y++) {
    const pair = [
      { ...boxOf(leaves, bottom, y), y1: y },
      { ...boxOf(leaves, y, top), y0: y },
    ]
    const size = sizeOf(pair[0]) + sizeOf(pair[1])
    if (size < least) [crown, least] = [pair, size]
  }
  const eaves = crown[0].y0
  if (eaves <= 0) return { crown }
  const stout = runs.some(
    ({ x, z, bottom, part }) => x === 1 && z === 1 && bottom === 0 && part === Part.LogY,
  )
  const width = stout ? 2 : 1
  return { crown, trunk: { x0: 0, y0: 0, z0: 0, x1: width, y1: eaves, z1: width } }
}

function sizeOf(box: Box): number {
  return (box.x1 - box.x0) * (box.y1 - box.y0) * (box.z1 - box.z0)
}

/** The box with the same centre and spread as the leaves between two heights. */
function boxOf(leaves: readonly Run[], from: number, to: number): Box {
  const [xs, ys, zs] = [new Spread(), new Spread(), new Spread()]
  const shaded = new Set<number>()
  for (const { x, z, bottom, top } of leaves) {
    if (bottom >= to || top < from) continue
    shaded.add(chunkKey(x, z))
    const first = Math.max(bottom, from)
    const end = Math.min(top + 1, to)
    xs.add(x, end - first)
    zs.add(z, end - first)
    for (let y = first; y < end; y++) ys.add(y, 1)
  }
  // Fronds and scattered pads reach far but shade little, so their box shrinks to the ground that they shade.
  const scale = Math.min(WIDENING, Math.sqrt(shaded.size / (xs.length * zs.length)))
  const [[x0, x1], [y0, y1], [z0, z1]] = [xs.span(scale), ys.span(WIDENING), zs.span(scale)]
  return { x0, y0: Math.max(y0, from), z0, x1, y1: Math.min(y1, to), z1 }
}

/** A crown is thin at its edges, so its silhouette is wider than its spread says. */
const WIDENING = 1.1

class Spread {
  private count = 0
  private sum = 0
  private squares = 0

  add(cell: number, times: number): void {
    this.count += times
    this.sum += cell * times
    this.squares += cell * cell * times
  }

  /** A row of n cells has a variance of (n² - 1) / 12. */
  get length(): number {
    const mean = this.sum / this.count
    return Math.sqrt(12 * (this.squares / this.count - mean * mean) + 1)
  }

  span(scale: number): [from: number, to: number] {
    const cells = Math.max(1, Math.round(scale * this.length))
    const from = Math.round(this.sum / this.count + 0.5 - cells / 2)
    return [from, from + cells]
  }
}
