/** A stamp as a village building. */
import type { BlockInfo } from '../../blocks/registry.ts'
import { Form } from '../../blocks/types.ts'
import type { Clip } from '../../document/stamps.ts'
import { orientClip } from '../../edit/clips.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { perObject } from '../../math/memo.ts'
import { DEEPEST_CELLAR, findApproach, isDoor } from './approach.ts'
import { blocksOf, cellAt, commonest, trimmed } from './cells.ts'
import { turnedBlocks } from './models.ts'

export const WIDEST_BUILDING = 40
const TALLEST_BUILDING = 64
/** From afar it is a stack of this many boxes at most. */
const MOST_BOXES = 6
/** A box leaves out the rows with less than this share of the fullest row's blocks. */
const THIN_ROW = 0.3

interface FarBox {
  /** Both corners are included. */
  readonly from: Vec3
  readonly to: Vec3
  readonly cell: number
}

/** Turned so that its door looks north, with a rim of one block to walk round it on. */
export interface OwnBuilding {
  readonly clip: Clip
  /** 1 for each empty cell that is left to the ground. */
  readonly earth: Uint16Array
  /** The layer that lies level with the ground's top block, from -1. */
  readonly ground: number
  /** The lower half of its front door. */
  readonly door: Vec3
  /** The x at which one walks in over the north edge. */
  readonly entrance: number
  /** The columns on the way from there to the door, as `z * width + x`. */
  readonly path: ReadonlySet<number>
  /** Where the door looked in the stamp, in quarter turns from north. */
  readonly front: number
  /** The block for each value of a cell, by the quarter turns from north of where it is to look. */
  readonly blocks: readonly Uint16Array[]
  readonly boxes: readonly FarBox[]
}

function span(counts: readonly number[]): [first: number, last: number] {
  const least = Math.max(...counts) * THIN_ROW
  return [counts.findIndex((count) => count >= least), counts.findLastIndex((count) => count >= least)]
}

/** The box round the bulk of some layers, of the block that shows most from above and from the sides. */
function boxOf(clip: Clip, bulky: readonly boolean[], bottom: number, top: number): FarBox[] {
  const [width, , depth] = clip.size
  const across = new Array<number>(width).fill(0)
  const down = new Array<number>(depth).fill(0)
  const shown: number[] = []
  const ends = (cells: readonly number[]): number[] =>
    cells.filter((_, i) => i === 0 || i === cells.length - 1)
  for (let y = bottom; y <= top; y++) {
    const row = (z: number): number[] =>
      across.map((_, x) => cellAt(clip, x, y, z)).filter((cell) => bulky[cell])
    const column = (x: number): number[] =>
      down.map((_, z) => cellAt(clip, x, y, z)).filter((cell) => bulky[cell])
    for (const [counts, line] of [[down, row] as const, [across, column] as const]) {
      counts.forEach((_, i) => {
        counts[i] += line(i).length
        shown.push(...ends(line(i)))
      })
    }
  }
  const [[x0, x1], [z0, z1]] = [span(across), span(down)]
  return shown.length > 0 ? [{ from: [x0, bottom, z0], to: [x1, top, z1], cell: commonest(shown) }] : []
}

function boxesOf(clip: Clip, blocks: readonly BlockInfo[], ground: number): FarBox[] {
  const bulky = blocks.map(({ name, shape }) => shape.form === Form.Opaque || /_(stairs|slab)$/.test(name))
  const height = clip.size[1]
  const thickness = Math.max(2, Math.ceil((height - ground - 1) / MOST_BOXES))
  const boxes: FarBox[] = []
  for (let y = ground + 1; y < height; y += thickness)
    boxes.push(...boxOf(clip, bulky, y, Math.min(y + thickness, height) - 1))
  return boxes
}

/** Throws an Error that says why the clip cannot be a building. */
export const ownBuilding = perObject((stamped: Clip): OwnBuilding => {
  const found = trimmed(stamped, 1)
  const [width, height, depth] = found.size
  if (Math.max(width, depth) - 2 > WIDEST_BUILDING || height > TALLEST_BUILDING)
    throw new Error(
      `It is ${width - 2} × ${height} × ${depth - 2} blocks. A building may be ${WIDEST_BUILDING} blocks each way, and ${TALLEST_BUILDING} tall.`,
    )
  const blocks = blocksOf(stamped)
  if (!found.cells.some((cell) => isDoor(blocks[cell])))
    throw new Error('It has no door. Place it, give it one, and save it as a stamp again.')
  const approach = findApproach(found, blocks)
  if (!approach)
    throw new Error(
      `None of its doors can be walked up to from outside, with up to ${DEEPEST_CELLAR} of its layers in the ground. Clear the way to one, or give it steps.`,
    )
  const { ground, front } = approach
  const quarters = -front & 3
  const clip = orientClip(found, quarters)
  const way = approach.way.map(([x, y, z]): Vec3 => {
    const [xs, zs] = [
      [x, depth - 1 - z, width - 1 - x, z],
      [z, x, depth - 1 - z, width - 1 - x],
    ]
    return [xs[quarters], y, zs[quarters]]
  })
  const [rimX, , rimZ] = way[way.length - 1]
  const [newWidth] = clip.size
  // A way that leaves by a side goes on along the rim to the front.
  const entrance = rimZ === clip.size[2] - 1 ? 0 : rimX
  const path = way.map(([x, , z]) => z * newWidth + x)
  for (let z = 0; z < rimZ; z++) path.push(z * newWidth + entrance)
  return {
    clip,
    earth: orientClip({ ...found, cells: Uint16Array.from(approach.earth) }, quarters).cells,
    ground,
    door: way[0],
    entrance,
    path: new Set(path),
    front,
    blocks: [0, 1, 2, 3].map((facing) => turnedBlocks(stamped)[2 * ((quarters + facing) & 3)]),
    boxes: boxesOf(clip, blocks, ground),
  }
})
