import { Field } from './field.ts'

/** Too gentle to fold the map over itself, which would turn a river back on its course. */
const BEND = 17
const WIGGLE = 4
/** The furthest that the warp moves a point along either axis. */
export const MEANDER_REACH = BEND + WIGGLE

/** The warp from the world to the plane in which rivers are planned, which makes them irregular. A cursor, like `Regions`. */
export class Meanders {
  /** What to add to the position last located. */
  dx = 0.5
  dz = 0.5
  /** From -1 where the water narrows to 1 where it widens. */
  swell = 0.5
  private readonly strength: number
  private readonly swells: Field
  private readonly bendX: Field
  private readonly bendZ: Field
  private readonly wiggleX: Field
  private readonly wiggleZ: Field

  constructor(seed: string, strength: number) {
    this.strength = strength
    this.swells = new Field(seed, 'river banks', 75)
    this.bendX = new Field(seed, 'bends x', 230)
    this.bendZ = new Field(seed, 'bends z', 230)
    this.wiggleX = new Field(seed, 'wiggles x', 66)
    this.wiggleZ = new Field(seed, 'wiggles z', 66)
  }

  locate(x: number, z: number, stride: number): void {
    this.dx = this.dz = this.swell = 0
    if (stride >= 32) return
    const fine = stride < 8
    const wiggleX = fine ? this.wiggleX.at(x, z) : 0
    const wiggleZ = fine ? this.wiggleZ.at(x, z) : 0
    this.dx = (this.bendX.at(x, z) * BEND + wiggleX * WIGGLE) * this.strength
    this.dz = (this.bendZ.at(x, z) * BEND + wiggleZ * WIGGLE) * this.strength
    this.swell = this.swells.at(x, z) * 0.85 + wiggleX * 0.25
  }

  /** The place in the world that the warp takes to this point. */
  invert(x: number, z: number): [x: number, z: number] {
    let worldX = x
    let worldZ = z
    for (let step = 0; step < 40; step++) {
      this.locate(worldX, worldZ, 1)
      const missX = x - worldX - this.dx
      const missZ = z - worldZ - this.dz
      if (Math.abs(missX) + Math.abs(missZ) < 0.05) break
      worldX += missX * 0.7
      worldZ += missZ * 0.7
    }
    return [worldX, worldZ]
  }
}
