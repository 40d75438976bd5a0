import { intersection, type Area } from '../core/math/geometry.ts'
import { showCount } from '../core/math/words.ts'
import { CHUNK_SIZE, WORLD_REACH } from '../core/voxels/coords.ts'

/** The side of a piece of real blocks: 64 chunks, in 13 MB. */
export const PIECE_SIZE = 128

export function widthOf({ x0, x1 }: Area): number {
  return x1 - x0
}

export function depthOf({ z0, z1 }: Area): number {
  return z1 - z0
}

export function columnsIn(area: Area): number {
  return widthOf(area) * depthOf(area)
}

/** The smallest area with its edges on multiples of `side` that holds another. */
export function roundedOut({ x0, z0, x1, z1 }: Area, side = CHUNK_SIZE): Area {
  const down = (at: number): number => Math.floor(at / side) * side
  const up = (at: number): number => down(at + side - 1)
  return { x0: down(x0), z0: down(z0), x1: up(x1), z1: up(z1) }
}

/** An area cut along the multiples of `side`, row by row from the north-west. */
export function cutUp(area: Area, side: number): Area[] {
  const { x0, z0, x1, z1 } = roundedOut(area, side)
  const pieces: Area[] = []
  for (let z = z0; z < z1; z += side) {
    for (let x = x0; x < x1; x += side)
      pieces.push(intersection(area, { x0: x, z0: z, x1: x + side, z1: z + side }))
  }
  return pieces
}

export function showArea(area: Area): string {
  return `${showCount(widthOf(area))} x ${showCount(depthOf(area))}`
}

/** A format's refusal, if either side of an area is longer than its limit. */
export function tooLong(what: string, area: Area, longest: number): string | undefined {
  if (Math.max(widthOf(area), depthOf(area)) <= longest) return undefined
  return `${what} can be at most ${showCount(longest)} blocks a side, and this area is ${showArea(area)}.`
}

/** Why an area cannot be exported at all, if it cannot. */
export function faultIn(area: Area): string | undefined {
  const edges = Object.values(area)
  if (!edges.every(Number.isInteger)) return "An area's edges are whole numbers."
  if (edges.some((edge) => Math.abs(edge) > WORLD_REACH))
    return `The world reaches ${showCount(WORLD_REACH)} blocks each way.`
  if (widthOf(area) <= 0 || depthOf(area) <= 0)
    return 'The area is empty. Its east edge must lie beyond its west edge, and its south edge beyond its north edge.'
  return undefined
}
