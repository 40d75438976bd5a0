/**
 * Carves the cave field from samples on two world-aligned lattices. The coarse one rules out most of the rock;
 * the fine one is sampled only in the coarse cells that remain, and interpolated only in its own that remain.
 */
import type { Noise3 } from '../../math/noise.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import { ROUGHNESS, type CaveField } from './caveField.ts'
import { CAVE_FLOOR, type Excavation } from './excavation.ts'

const FINE = 4
const COARSE = 2 * FINE

/** Where the fine lattice lies. Point (i, j, k) along x, y and z has the index `i * xStep + j + k * zStep`. */
interface Frame {
  readonly x0: number
  readonly z0: number
  readonly xStep: number
  readonly zStep: number
  readonly size: number
}

/** One field's values on the fine lattice, each computed when it is first wanted. */
class Samples {
  /** The last cell read: corner `dx * 4 + dz * 2 + dy`, and the least and greatest of them. */
  readonly corners = new Float64Array(8)
  least = 0
  greatest = 0
  private readonly values: Float32Array
  private readonly frame: Frame
  private readonly field: Noise3

  constructor(frame: Frame, field: Noise3) {
    this.values = new Float32Array(frame.size)
    this.frame = frame
    this.field = field
  }

  /** Zero stands for "not yet": a value that really is zero is only computed again. */
  at(i: number, j: number, k: number): number {
    const { x0, z0, xStep, zStep } = this.frame
    const index = i * xStep + j + k * zStep
    if (this.values[index] === 0)
      this.values[index] = this.field(x0 + i * FINE, MIN_Y + j * FINE, z0 + k * FINE)
    return this.values[index]
  }

  /** Reads the cell that is `span` fine steps wide. */
  read(i: number, j: number, k: number, span: number): void {
    let least = Infinity
    let greatest = -Infinity
    for (let corner = 0; corner < 8; corner++) {
      const value = this.at(i + (corner >> 2) * span, j + (corner & 1) * span, k + ((corner >> 1) & 1) * span)
      this.corners[corner] = value
      if (value < least) least = value
      if (value > greatest) greatest = value
    }
    this.least = least
    this.greatest = greatest
  }

  /** How near to zero the last cell comes. */
  gap(): number {
    return this.least > 0 ? this.least : this.greatest < 0 ? -this.greatest : 0
  }

  /** The value on the last cell's bottom (0) or top (1), at shares of the way along x and z. */
  across(side: number, sx: number, sz: number): number {
    const { corners } = this
    const west = corners[side] + (corners[side + 2] - corners[side]) * sz
    const east = corners[side + 4] + (corners[side + 6] - corners[side + 4]) * sz
    return west + (east - west) * sx
  }
}

export function carveOnLattice(field: CaveField, excavation: Excavation): void {
  const { volume } = excavation
  const x0 = Math.floor(volume.x0 / COARSE) * COARSE
  const z0 = Math.floor(volume.z0 / COARSE) * COARSE
  const columns = Math.ceil((volume.x1 - x0) / COARSE)
  const rows = Math.ceil((volume.z1 - z0) / COARSE)
  const tops = highestRoofs(excavation, x0, z0, columns, rows)
  const xStep = 2 * Math.ceil((tops.reduce((a, b) => Math.max(a, b)) + 1 - MIN_Y) / COARSE) + 1
  const zStep = xStep * (2 * columns + 1)
  const frame = { x0, z0, xStep, zStep, size: zStep * (2 * rows + 1) }

  const hall = new Samples(frame, field.hall)
  const cavern = new Samples(frame, (x, y, z) => field.hall(x, y, z) + field.roughness(x, y, z))
  const level = new Samples(frame, field.level)
  const course = new Samples(frame, field.course)
  const slack = field.slack(COARSE)

  for (let k = 0; k < 2 * rows; k += 2) {
    for (let i = 0; i < 2 * columns; i += 2) {
      const top = tops[(k * columns + i) / 2]
      for (let j = 0; MIN_Y + j * FINE <= top; j += 2) {
        if (MIN_Y + j * FINE < field.cavernTop) {
          hall.read(i, j, k, 2)
          if (hall.greatest + ROUGHNESS + slack.hall > 0) refineCavern(excavation, frame, cavern, i, j, k)
        }
        if (field.hasTunnels && nearTunnel(level, course, i, j, k, 2, 1 + slack.tunnel)) {
          refineTunnel(excavation, frame, level, course, i, j, k)
        }
      }
    }
  }
}

/** The highest roof in each column of coarse cells. */
function highestRoofs(
  { volume, roof }: Excavation,
  x0: number,
  z0: number,
  columns: number,
  rows: number,
): Int16Array {
  const tops = new Int16Array(columns * rows).fill(MIN_Y - 1)
  for (let z = volume.z0, column = 0; z < volume.z1; z++) {
    const row = Math.floor((z - z0) / COARSE) * columns
    for (let x = volume.x0; x < volume.x1; x++, column++) {
      const cell = row + Math.floor((x - x0) / COARSE)
      if (roof[column] > tops[cell]) tops[cell] = roof[column]
    }
  }
  return tops
}

function nearTunnel(
  level: Samples,
  course: Samples,
  i: number,
  j: number,
  k: number,
  span: number,
  reach: number,
): boolean {
  course.read(i, j, k, span)
  const aside = course.gap()
  if (aside >= reach) return false
  level.read(i, j, k, span)
  const above = level.gap()
  return aside * aside + above * above < reach * reach
}

function refineCavern(
  excavation: Excavation,
  frame: Frame,
  cavern: Samples,
  i0: number,
  j0: number,
  k0: number,
): void {
  for (let part = 0; part < 8; part++) {
    const i = i0 + (part >> 2)
    const j = j0 + (part & 1)
    const k = k0 + ((part >> 1) & 1)
    cavern.read(i, j, k, 1)
    if (cavern.greatest > 0) carveCell(excavation, frame, i, j, k, cavern, undefined)
  }
}

function refineTunnel(
  excavation: Excavation,
  frame: Frame,
  level: Samples,
  course: Samples,
  i0: number,
  j0: number,
  k0: number,
): void {
  for (let part = 0; part < 8; part++) {
    const i = i0 + (part >> 2)
    const j = j0 + (part & 1)
    const k = k0 + ((part >> 1) & 1)
    if (nearTunnel(level, course, i, j, k, 1, 1)) carveCell(excavation, frame, i, j, k, level, course)
  }
}

/** Carves the fine cell that was last read: a cavern from one field, or a tunnel from two. */
function carveCell(
  excavation: Excavation,
  frame: Frame,
  i: number,
  j: number,
  k: number,
  first: Samples,
  second: Samples | undefined,
): void {
  const { volume, roof } = excavation
  const x0 = frame.x0 + i * FINE
  const y0 = MIN_Y + j * FINE
  const z0 = frame.z0 + k * FINE
  const xEnd = Math.min(x0 + FINE, volume.x1)
  const zEnd = Math.min(z0 + FINE, volume.z1)
  const bottom = Math.max(y0, CAVE_FLOOR)
  for (let z = Math.max(z0, volume.z0); z < zEnd; z++) {
    const sz = (z - z0) / FINE
    for (let x = Math.max(x0, volume.x0); x < xEnd; x++) {
      const sx = (x - x0) / FINE
      const column = volume.column(x, z)
      const top = Math.min(y0 + FINE - 1, roof[column])
      const a = first.across(0, sx, sz)
      const aRise = (first.across(1, sx, sz) - a) / FINE
      if (!second) {
        for (let y = bottom; y <= top; y++) if (a + aRise * (y - y0) > 0) excavation.hollow(column, y)
        continue
      }
      const b = second.across(0, sx, sz)
      const bRise = (second.across(1, sx, sz) - b) / FINE
      for (let y = bottom; y <= top; y++) {
        const level = a + aRise * (y - y0)
        const course = b + bRise * (y - y0)
        if (level * level + course * course < 1) excavation.hollow(column, y)
      }
    }
  }
}
