import type { Area } from '../../math/geometry.ts'
import { clamp } from '../../math/scalar.ts'
import { MEANDER_REACH } from './meanders.ts'

/**
 * One stretch of a valley, from a node to the next one downstream: a curve that swings to either side
 * of the straight line between them. Shares run from 0 at its head to 1 at its foot.
 */
export class Reach {
  readonly x: number
  readonly z: number
  readonly dx: number
  readonly dz: number
  readonly length: number
  /** From the bank, or the middle of a dry valley, to the top of the slope. */
  valley = 0
  /** How much of the relief a dry valley removes at its head and foot. */
  headCut = 0.5
  footCut = 0.5
  wet = false
  lake = false
  /** Half of the water's width. */
  headRadius = 0
  footRadius = 0
  headLevel = 0
  footLevel = 0
  /** The shares between which the water drops. Outside them it is level, so it meets its neighbours. */
  dropFrom = 0.25
  dropTo = 0.75
  /** The slope at which it leaves the line at its head and meets it at its foot, and the strength of an S-bend. */
  headTurn = 0
  footTurn = 0
  bend = 0
  private readonly inverseSquare: number
  private knownBounds: Area | undefined

  constructor(x: number, z: number, footX: number, footZ: number) {
    this.x = x
    this.z = z
    this.dx = footX - x
    this.dz = footZ - z
    const square = this.dx * this.dx + this.dz * this.dz
    this.length = Math.sqrt(square)
    this.inverseSquare = square > 0 ? 1 / square : 0
  }

  /** How far from its curve it can change the land. */
  get extent(): number {
    return this.valley + Math.max(this.headRadius, this.footRadius)
  }

  /** A rectangle that holds all the land that it changes. Not to be asked for before the reach is complete. */
  get bounds(): Area {
    return (this.knownBounds ??= this.area(this.extent + (this.wet ? MEANDER_REACH : 0)))
  }

  /** A rectangle that holds all within a distance of the curve. */
  area(distance: number): Area {
    const { x, z, dx, dz } = this
    const margin = distance + this.swing
    return {
      x0: x + Math.min(dx, 0) - margin,
      z0: z + Math.min(dz, 0) - margin,
      x1: x + Math.max(dx, 0) + margin,
      z1: z + Math.max(dz, 0) + margin,
    }
  }

  /** The most that the curve can stray from the line. */
  get swing(): number {
    return (
      this.length * ((Math.abs(this.headTurn) + Math.abs(this.footTurn)) * 0.15 + Math.abs(this.bend) * 0.018)
    )
  }

  /** The point of the curve at a share. */
  pointAt(share: number): [x: number, z: number] {
    const aside = this.aside(share)
    return [this.x + this.dx * share - this.dz * aside, this.z + this.dz * share + this.dx * aside]
  }

  /** The share at which the line passes nearest to a point. */
  nearest(x: number, z: number): number {
    return clamp(((x - this.x) * this.dx + (z - this.z) * this.dz) * this.inverseSquare, 0, 1)
  }

  squareDistanceToLine(x: number, z: number): number {
    const share = this.nearest(x, z)
    const offX = x - this.x - this.dx * share
    const offZ = z - this.z - this.dz * share
    return offX * offX + offZ * offZ
  }

  /** To the curve's point at a share. */
  squareDistance(x: number, z: number, share: number): number {
    const aside = this.aside(share)
    const offX = x - this.x - this.dx * share + this.dz * aside
    const offZ = z - this.z - this.dz * share - this.dx * aside
    return offX * offX + offZ * offZ
  }

  /** `swell`, from -1 to 1, makes the banks uneven. */
  radius(share: number, swell: number): number {
    return (this.headRadius + (this.footRadius - this.headRadius) * share) * (0.72 + swell * 0.28)
  }

  /** `spread` stretches the drop, so that the cliff of a waterfall eases into the valley's sides. */
  level(share: number, spread: number): number {
    const dropped = clamp((share - this.dropFrom + spread) / (this.dropTo - this.dropFrom + 2 * spread), 0, 1)
    return this.headLevel + (this.footLevel - this.headLevel) * dropped
  }

  /** How far the curve lies to the side of the line, in lengths. */
  private aside(share: number): number {
    const rest = 1 - share
    const middle = share * rest
    return middle * (this.headTurn * rest - this.footTurn * share + this.bend * middle * (rest - share))
  }
}
