import { clamp } from '../../math/scalar.ts'
import { Scratch, Slot, SLOTS, type Lattice } from './lattice.ts'
import { MEANDER_REACH, type Meanders } from './meanders.ts'

import type { Reach } from './reach.ts'

/** What the reaches add up to at a lattice point: the relief left by dry valleys and by wet ones, and the floor. */
const DRY = 0
const WET = 1
const FLOOR = 2
const WEIGHT = 3
const SUMS = 4
/** Distances to a bank are not told apart beyond this. */
const FAR_FROM_WATER = 400

/** Carves the valleys of the reaches into the lattice. */
export class Valleys {
  private readonly scratch = new Scratch()
  private sums: Float64Array = new Float64Array(0)
  private readonly meanders: Meanders
  private readonly waterLevel: number

  constructor(meanders: Meanders, waterLevel: number) {
    this.meanders = meanders
    this.waterLevel = waterLevel
  }

  /** Measures each point against the reaches, and writes its bank and meander slots. */
  survey(lattice: Lattice, values: Float64Array, reaches: readonly Reach[], stride: number): void {
    const sums = (this.sums = this.scratch.take(lattice.size * SUMS))
    for (let point = 0; point < lattice.size; point++) {
      sums[point * SUMS + DRY] = sums[point * SUMS + WET] = 1
      sums[point * SUMS + FLOOR] = sums[point * SUMS + WEIGHT] = 0
      values[point * SLOTS + Slot.Bank] = FAR_FROM_WATER
      values[point * SLOTS + Slot.MeanderX] = NaN
    }
    for (const reach of reaches) this.add(reach, lattice, values, stride)
  }

  /** From 0 on the bank of a river to 1 beyond its valley. */
  openness(point: number): number {
    return this.sums[point * SUMS + WET]
  }

  /** The share of the relief that dry valleys leave standing. */
  standing(point: number): number {
    return this.sums[point * SUMS + DRY]
  }

  /** Draws a height towards the floor of the rivers near it. */
  carve(point: number, height: number): number {
    const weight = this.sums[point * SUMS + WEIGHT]
    if (weight === 0) return height
    const floor = this.sums[point * SUMS + FLOOR] / weight
    let pull = 1 - this.openness(point)
    // Low ground is built up to hold a river, but not the sea floor at its mouth.
    if (height < floor) pull *= pull * clamp(floor - this.waterLevel, 0, 1)
    return height + (floor - height) * pull
  }

  private add(reach: Reach, lattice: Lattice, values: Float64Array, stride: number): void {
    const { sums, meanders } = this
    const { extent } = reach
    const xs = lattice.x.lines
    const zs = lattice.z.lines
    const firstColumn = lattice.x.from(reach.x + Math.min(reach.dx, 0) - extent)
    const east = reach.x + Math.max(reach.dx, 0) + extent
    const south = reach.z + Math.max(reach.dz, 0) + extent
    const outermost = (extent - MEANDER_REACH) * (extent - MEANDER_REACH)
    const perBlock = 1 / reach.valley
    for (
      let row = lattice.z.from(reach.z + Math.min(reach.dz, 0) - extent);
      row < zs.length && zs[row] <= south;
      row++
    ) {
      for (let column = firstColumn; column < xs.length && xs[column] <= east; column++) {
        const point = row * xs.length + column
        const slots = point * SLOTS
        if (Number.isNaN(values[slots + Slot.MeanderX])) {
          meanders.locate(xs[column], zs[row], stride)
          values[slots + Slot.MeanderX] = meanders.dx
          values[slots + Slot.MeanderZ] = meanders.dz
          values[slots + Slot.Swell] = meanders.swell
        }
        const x = xs[column] + values[slots + Slot.MeanderX]
        const z = zs[row] + values[slots + Slot.MeanderZ]
        const share = reach.nearest(x, z)
        const square = reach.squareDistance(x, z, share)
        if (square >= outermost) continue
        const bank = Math.sqrt(square) - reach.radius(share, values[slots + Slot.Swell])
        if (bank >= reach.valley) continue
        const up = Math.max(bank, 0) * perBlock
        const down = 1 - up
        const sum = point * SUMS
        if (!reach.wet) {
          const cut = reach.headCut + (reach.footCut - reach.headCut) * share
          sums[sum + DRY] = Math.min(sums[sum + DRY], 1 - cut * down * down * (1 + up))
          continue
        }
        values[slots + Slot.Bank] = Math.min(values[slots + Slot.Bank], bank)
        sums[sum + WET] = Math.min(sums[sum + WET], up * up * (3 - 2 * up))
        const closeness = down / (up + 0.02)
        const weight = closeness * closeness * closeness
        sums[sum + FLOOR] += weight * (reach.level(share, Math.max(0, bank - 8) * 0.006) - 0.3)
        sums[sum + WEIGHT] += weight
      }
    }
  }
}
