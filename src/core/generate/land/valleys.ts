import { clamp } from '../../math/scalar.ts'
import { Gullies } from './gullies.ts'
import { Scratch, Slot, SLOTS, type Lattice } from './lattice.ts'
import { MEANDER_REACH, type Meanders } from './meanders.ts'
import type { Reach } from './reach.ts'
import type { LandSettings } from './settings.ts'

/** What the reaches add up to at a lattice point: the relief left by dry valleys and by wet ones, and the floor. */
const DRY = 0
const WET = 1
const FLOOR = 2
const WEIGHT = 3
/** The way up the valley's side. */
const UPHILL_X = 4
const UPHILL_Z = 5
const SUMS = 6
/** A valley's sides are furrowed once it is cut this deep. */
const FURROWED_FROM = 22
/** A narrower valley could pass between the points of a rough lattice, and its river would be lost. */
const NARROWEST_ROUGH = 24
/** Distances to a bank are not told apart beyond this. */
const FAR_FROM_WATER = 400

/** From this stride on, dry valleys are shallower than a sample is wide, and their average stands in for them. */
export const DRY_VALLEYS_UNSEEN = 32
const AVERAGE_CUT = 0.2

/** Carves the valleys of the reaches into the lattice. */
export class Valleys {
  private readonly scratch = new Scratch()
  private sums: Float64Array = new Float64Array(0)
  private readonly meanders: Meanders
  private readonly waterLevel: number
  private readonly averageStanding: number
  private readonly erosion: number
  private readonly gullies: Gullies

  constructor({ terrain, water }: LandSettings, meanders: Meanders, seed: string) {
    this.averageStanding = water.rivers.enabled ? 1 - water.rivers.dryValleys * AVERAGE_CUT : 1
    this.erosion = terrain.mountains.erosion
    this.gullies = new Gullies(seed, 'valley gullies', water.rivers.valleyWidth * 0.45)
    this.meanders = meanders
    this.waterLevel = water.level
  }

  /** Measures each point against the reaches, and writes its bank and meander slots. */
  survey(lattice: Lattice, values: Float64Array, reaches: readonly Reach[], stride: number): void {
    const sums = (this.sums = this.scratch.take(lattice.size * SUMS))
    for (let point = 0; point < lattice.size; point++) {
      sums[point * SUMS + DRY] = stride < DRY_VALLEYS_UNSEEN ? 1 : this.averageStanding
      sums[point * SUMS + WET] = 1
      sums[point * SUMS + FLOOR] = sums[point * SUMS + WEIGHT] = 0
      sums[point * SUMS + UPHILL_X] = sums[point * SUMS + UPHILL_Z] = 0
      values[point * SLOTS + Slot.Bank] = FAR_FROM_WATER
      values[point * SLOTS + Slot.MeanderX] = NaN
    }
    for (const reach of reaches) {
      if (reach.wet) this.addWet(reach, lattice, values, stride)
      else this.addDry(reach, lattice)
    }
  }

  /** From 0 on the bank of a river to 1 beyond its valley. */
  openness(point: number): number {
    return this.sums[point * SUMS + WET]
  }

  /** The share of the relief that dry valleys leave standing. */
  standing(point: number): number {
    return this.sums[point * SUMS + DRY]
  }

  /** How far a height is drawn to the floor of the rivers near it, from 0 to 1. */
  pull(point: number, height: number): number {
    const weight = this.sums[point * SUMS + WEIGHT]
    if (weight === 0) return 0
    const floor = this.sums[point * SUMS + FLOOR] / weight
    const pull = 1 - this.openness(point)
    // Low ground is built up to hold a river, but not the sea floor at its mouth.
    return height < floor ? pull * (pull * clamp(floor - this.waterLevel, 0, 1)) : pull
  }

  /** Draws a height towards the floor of the rivers near it. */
  carve(point: number, x: number, z: number, height: number, finest: number): number {
    const weight = this.sums[point * SUMS + WEIGHT]
    if (weight === 0) return height
    const floor = this.sums[point * SUMS + FLOOR] / weight
    const pull = this.pull(point, height)
    const carved = height + (floor - height) * pull
    const depth = (height - floor - FURROWED_FROM) * pull * (1 - pull) * this.erosion
    if (depth <= 0) return carved
    const sum = point * SUMS
    return (
      carved +
      this.gullies.at(x, z, this.sums[sum + UPHILL_X], this.sums[sum + UPHILL_Z], finest) * depth * 0.7
    )
  }

  /** A dry valley is not warped like a river: it is too broad and shallow for that to show. */
  private addDry(reach: Reach, lattice: Lattice): void {
    const { sums } = this
    const { valley, headCut, footCut } = reach
    const xs = lattice.x.lines
    const zs = lattice.z.lines
    const { x0, z0, x1, z1 } = reach.area(valley)
    const firstColumn = lattice.x.from(x0)
    for (let row = lattice.z.from(z0); row < zs.length && zs[row] <= z1; row++) {
      for (let column = firstColumn; column < xs.length && xs[column] <= x1; column++) {
        const share = reach.nearest(xs[column], zs[row])
        const square = reach.squareDistance(xs[column], zs[row], share)
        if (square >= valley * valley) continue
        const up = Math.sqrt(square) / valley
        const standing = 1 - (headCut + (footCut - headCut) * share) * (1 - up) * (1 - up) * (1 + up)
        const sum = (row * xs.length + column) * SUMS + DRY
        if (standing < sums[sum]) sums[sum] = standing
      }
    }
  }

  private addWet(reach: Reach, lattice: Lattice, values: Float64Array, stride: number): void {
    const { sums, meanders } = this
    const valley = lattice.rough ? Math.max(reach.valley, NARROWEST_ROUGH) : reach.valley
    const extent = reach.extent + (valley - reach.valley)
    const xs = lattice.x.lines
    const zs = lattice.z.lines
    const { x0, z0, x1, z1 } = reach.area(extent + MEANDER_REACH)
    const firstColumn = lattice.x.from(x0)
    const outermost = extent + reach.swing + MEANDER_REACH * Math.SQRT2
    for (let row = lattice.z.from(z0); row < zs.length && zs[row] <= z1; row++) {
      for (let column = firstColumn; column < xs.length && xs[column] <= x1; column++) {
        const point = row * xs.length + column
        const slots = point * SLOTS
        let x = xs[column]
        let z = zs[row]
        if (Number.isNaN(values[slots + Slot.MeanderX])) {
          if (reach.squareDistanceToLine(x, z) > outermost * outermost) continue
          meanders.locate(x, z, stride)
          values[slots + Slot.MeanderX] = meanders.dx
          values[slots + Slot.MeanderZ] = meanders.dz
          values[slots + Slot.Swell] = meanders.swell
        }
        x += values[slots + Slot.MeanderX]
        z += values[slots + Slot.MeanderZ]
        const share = reach.nearest(x, z)
        const square = reach.squareDistance(x, z, share)
        if (square >= extent * extent) continue
        const bank = Math.sqrt(square) - reach.radius(share, values[slots + Slot.Swell])
        if (bank >= valley) continue
        if (bank < values[slots + Slot.Bank]) values[slots + Slot.Bank] = bank
        const up = bank > 0 ? bank / valley : 0
        const sum = point * SUMS
        const openness = up * up * (3 - 2 * up)
        if (openness < sums[sum + WET]) sums[sum + WET] = openness
        const closeness = (1 - up) / (up + 0.02)
        const weight = closeness * closeness * closeness
        sums[sum + FLOOR] += weight * (reach.level(share, bank > 8 ? (bank - 8) * 0.006 : 0) - 0.3)
        sums[sum + WEIGHT] += weight
        const uphill = ((1 - up) * 3) / (Math.sqrt(square) + 1)
        sums[sum + UPHILL_X] += (x - reach.x - reach.dx * share) * uphill
        sums[sum + UPHILL_Z] += (z - reach.z - reach.dz * share) * uphill
      }
    }
  }
}
