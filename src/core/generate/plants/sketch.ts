import type { Vec3 } from '../../math/geometry.ts'
import type { Random } from '../../math/hash.ts'
import { lerp } from '../../math/scalar.ts'
import { MARGIN } from '../surface/surroundings.ts'

/** No part of a tree lies farther from its root along x or z. One less than the margin, to see round the root. */
export const TREE_REACH = MARGIN - 1
export const SKETCH_HEIGHT = 36
export const SKETCH_WIDTH = 2 * TREE_REACH + 1

/** What a cell of a tree is made of. A log is named for the axis that it lies along. */
export const Part = { None: 0, Leaves: 1, LogX: 2, LogY: 3, LogZ: 4 } as const

/** Cosine and sine of the golden angle: turning by it again and again spreads branches evenly round a trunk. */
const GOLDEN = [-0.7373688780783197, 0.6754902942615238] as const

/** A level unit vector. */
export type Heading = readonly [x: number, z: number]

/** The place `distance` from another along a heading, at the height `y`. */
export function toward(from: Vec3, [dx, dz]: Heading, distance: number, y: number): Vec3 {
  return [from[0] + dx * distance, y, from[2] + dz * distance]
}

/** A tree being drawn, in a small box with the root at (0, 0, 0). What falls outside is dropped. */
export class Sketch {
  readonly cells = new Uint8Array(SKETCH_WIDTH * SKETCH_WIDTH * SKETCH_HEIGHT)
  readonly random: Random
  /** All is empty from this y up. */
  ceiling = 0
  private heading: Heading

  constructor(random: Random) {
    this.random = random
    const slant = random()
    const length = Math.sqrt(1 + slant * slant)
    this.heading = [1 / length, slant / length]
  }

  between(least: number, most: number): number {
    return lerp(least, most, this.random())
  }

  /** A heading well away from the last few. */
  turn(): Heading {
    const [x, z] = this.heading
    this.heading = [x * GOLDEN[0] - z * GOLDEN[1], x * GOLDEN[1] + z * GOLDEN[0]]
    return this.heading
  }

  /** Leaves never take the place of wood. */
  put(x: number, y: number, z: number, part: number): void {
    if (Math.abs(x) > TREE_REACH || Math.abs(z) > TREE_REACH || y < 0 || y >= SKETCH_HEIGHT) return
    const at = ((z + TREE_REACH) * SKETCH_WIDTH + x + TREE_REACH) * SKETCH_HEIGHT + y
    if (this.cells[at] <= Part.Leaves) this.cells[at] = part
    if (y >= this.ceiling) this.ceiling = y + 1
  }

  /** Fills a column from `bottom` to `top`, both included. */
  post(x: number, z: number, bottom: number, top: number, part: number): void {
    for (let y = Math.round(bottom); y <= Math.round(top); y++) this.put(x, y, z, part)
  }

  /** A line of wood whose blocks meet face to face. */
  limb(from: Vec3, to: Vec3): void {
    const [dx, dy, dz] = to.map((value, axis) => Math.abs(value - from[axis]))
    this.line(from, to, dy * 1.3 >= Math.max(dx, dz) ? Part.LogY : dx > dz ? Part.LogX : Part.LogZ)
  }

  line(from: Vec3, to: Vec3, part: number): void {
    const at = from.map(Math.round)
    const whole = to.map((value, axis) => Math.round(value) - at[axis])
    const done = [0, 0, 0]
    const progress = (axis: number): number => (done[axis] + 0.5) / Math.abs(whole[axis])
    this.put(at[0], at[1], at[2], part)
    for (let left = Math.abs(whole[0]) + Math.abs(whole[1]) + Math.abs(whole[2]); left > 0; left--) {
      const axis = [1, 0, 2].reduce((behind, other) => (progress(other) < progress(behind) ? other : behind))
      at[axis] += Math.sign(whole[axis])
      done[axis]++
      this.put(at[0], at[1], at[2], part)
    }
  }

  /** An upright trunk two blocks square, with a flared foot. Returns the middle of its top. */
  stoutTrunk(top: number, flare: number): Vec3 {
    for (const x of [0, 1]) for (const z of [0, 1]) this.post(x, z, 0, top, Part.LogY)
    for (const [x, z] of [
      [-1, 0],
      [-1, 1],
      [0, -1],
      [1, -1],
    ]) {
      if (this.random() < 0.55) this.post(x, z, 0, this.between(-0.4, flare), Part.LogY)
    }
    return [0.5, top, 0.5]
  }

  /** A ragged ball of leaves that reaches `up` above its centre and `down` below. */
  clump(centre: Vec3, radius: number, up: number, down: number): void {
    this.disc(centre, radius, (x, z, rim) => {
      const bulge = Math.sqrt(1 - rim)
      this.post(x, z, centre[1] - down * Math.min(1, bulge * 1.3), centre[1] + up * bulge, Part.Leaves)
    })
  }

  /** Fills the dents in a crown and clips its lone tufts. They add many faces to draw and little to look at. */
  trim(): void {
    const { cells } = this
    const row = SKETCH_HEIGHT * SKETCH_WIDTH
    const end = Math.min(this.ceiling, SKETCH_HEIGHT - 1)
    for (let pass = 0; pass < 2; pass++) {
      for (let z = 1; z < SKETCH_WIDTH - 1; z++) {
        for (let x = 1; x < SKETCH_WIDTH - 1; x++) {
          const base = (z * SKETCH_WIDTH + x) * SKETCH_HEIGHT
          for (let at = base + 1; at < base + end; at++) {
            const east = cells[at + SKETCH_HEIGHT]
            const west = cells[at - SKETCH_HEIGHT]
            const south = cells[at + row]
            const north = cells[at - row]
            if ((cells[at] | east | west | south | north) === Part.None) continue
            const beside = +(east > 0) + +(west > 0) + +(south > 0) + +(north > 0)
            const filled = beside + +(cells[at - 1] > 0) + +(cells[at + 1] > 0)
            if (cells[at] === Part.None && filled >= 4) cells[at] = Part.Leaves
            else if (cells[at] === Part.Leaves && filled <= 1) cells[at] = Part.None
          }
        }
      }
    }
  }

  /** Visits the columns of a ragged disc. `rim` runs from 0 at the centre to 1 at the edge, as distance squared. */
  disc([cx, , cz]: Vec3, radius: number, visit: (x: number, z: number, rim: number) => void): void {
    for (let z = Math.floor(cz - radius); z <= cz + radius + 1; z++) {
      for (let x = Math.floor(cx - radius); x <= cx + radius + 1; x++) {
        const rim =
          (((x - cx) * (x - cx) + (z - cz) * (z - cz)) / (radius * radius)) * this.between(0.93, 1.07)
        if (rim < 1) visit(x, z, rim)
      }
    }
  }
}
