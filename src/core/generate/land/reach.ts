import { clamp } from '../../math/scalar.ts'
import { MEANDER_REACH } from './meanders.ts'

/**
 * One straight stretch of a valley, from a node to the next one downstream. It is drawn through
 * the meanders' warp, which bends it. Shares run from 0 at its head to 1 at its foot.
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
  dropFrom = 0.5
  dropTo = 0.5
  private readonly inverseSquare: number

  constructor(x: number, z: number, footX: number, footZ: number) {
    this.x = x
    this.z = z
    this.dx = footX - x
    this.dz = footZ - z
    const square = this.dx * this.dx + this.dz * this.dz
    this.length = Math.sqrt(square)
    this.inverseSquare = square > 0 ? 1 / square : 0
  }

  /** How far from its straight line it can change the land. */
  get extent(): number {
    return this.valley + Math.max(this.headRadius, this.footRadius) + MEANDER_REACH
  }

  /** The share at which it passes nearest to a point. */
  nearest(x: number, z: number): number {
    return clamp(((x - this.x) * this.dx + (z - this.z) * this.dz) * this.inverseSquare, 0, 1)
  }

  squareDistance(x: number, z: number, share: number): number {
    const offX = x - this.x - this.dx * share
    const offZ = z - this.z - this.dz * share
    return offX * offX + offZ * offZ
  }

  radius(share: number): number {
    return this.headRadius + (this.footRadius - this.headRadius) * share
  }

  /** `spread` stretches the drop, so that the cliff of a waterfall eases into the valley's sides. */
  level(share: number, spread: number): number {
    const dropped = clamp((share - this.dropFrom + spread) / (this.dropTo - this.dropFrom + 2 * spread), 0, 1)
    return this.headLevel + (this.footLevel - this.headLevel) * dropped
  }
}
