import { FACINGS } from '../../../../blocks/shapes/boxes.ts'
import type { Facing } from '../types.ts'

/** A rectangle of cells. Unlike an `Area` it includes its far edges, since walls stand on them. */
export interface Rect {
  readonly x0: number
  readonly z0: number
  readonly x1: number
  readonly z1: number
}

/** A rectangle whose corners are cut off by `corner` cells, to make it round. */
export interface Outline extends Rect {
  readonly corner: number
}

export const STEP: Readonly<Record<Facing, readonly [x: number, z: number]>> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
}

/** How many quarter turns a facing is from north, clockwise. */
export function quartersOf(facing: Facing): number {
  return facing === 'north' ? 0 : facing === 'east' ? 1 : facing === 'south' ? 2 : 3
}

/** Turns clockwise by quarters. */
export function turn(facing: Facing, quarters: number): Facing {
  return FACINGS[(quartersOf(facing) + quarters) & 3]
}

export function outline(x0: number, z0: number, width: number, depth: number, corner = 0): Outline {
  return { x0, z0, x1: x0 + width - 1, z1: z0 + depth - 1, corner }
}

export function widen({ x0, z0, x1, z1 }: Rect, x: number, z = x): Rect {
  return { x0: x0 - x, z0: z0 - z, x1: x1 + x, z1: z1 + z }
}

export function around(rects: readonly Rect[]): Rect {
  return rects.reduce((a, b) => ({
    x0: Math.min(a.x0, b.x0),
    z0: Math.min(a.z0, b.z0),
    x1: Math.max(a.x1, b.x1),
    z1: Math.max(a.z1, b.z1),
  }))
}

export function middle({ x0, z0, x1, z1 }: Rect): [x: number, z: number] {
  return [(x0 + x1) >> 1, (z0 + z1) >> 1]
}

/** The shorter side, in cells. */
export function span({ x0, z0, x1, z1 }: Rect): number {
  return Math.min(x1 - x0, z1 - z0) + 1
}

export function inRect(rect: Rect, x: number, z: number): boolean {
  return x >= rect.x0 && x <= rect.x1 && z >= rect.z0 && z <= rect.z1
}

/** How many cells lie between this one and the outside: 0 on the wall, negative beyond it. */
export function inset({ x0, z0, x1, z1, corner }: Outline, x: number, z: number): number {
  const alongX = Math.min(x - x0, x1 - x)
  const alongZ = Math.min(z - z0, z1 - z)
  return Math.min(alongX, alongZ, alongX + alongZ - corner)
}

export function eachCell(rect: Rect, visit: (x: number, z: number) => void): void {
  for (let z = rect.z0; z <= rect.z1; z++) for (let x = rect.x0; x <= rect.x1; x++) visit(x, z)
}

/** One straight wall of an outline. Its cells run from (x, z) towards the east or the south. */
export interface Side {
  /** Where its outer face looks. */
  readonly facing: Facing
  readonly x: number
  readonly z: number
  readonly length: number
  readonly axis: 'x' | 'z'
}

export function sidesOf({ x0, z0, x1, z1, corner }: Outline): Side[] {
  const width = x1 - x0 + 1 - 2 * corner
  const depth = z1 - z0 + 1 - 2 * corner
  return [
    { facing: 'north', x: x0 + corner, z: z0, length: width, axis: 'x' },
    { facing: 'south', x: x0 + corner, z: z1, length: width, axis: 'x' },
    { facing: 'west', x: x0, z: z0 + corner, length: depth, axis: 'z' },
    { facing: 'east', x: x1, z: z0 + corner, length: depth, axis: 'z' },
  ]
}

/** The cell that is `along` a side and `out` in front of it. */
export function onSide({ facing, x, z, axis }: Side, along: number, out = 0): [x: number, z: number] {
  const [dx, dz] = STEP[facing]
  return axis === 'x' ? [x + along, z + dz * out] : [x + dx * out, z + along]
}
