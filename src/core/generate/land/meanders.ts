import { Field } from './field.ts'

const BEND = 27
const WIGGLE = 6
/** The furthest that the warp moves a point along either axis. */
export const MEANDER_REACH = BEND + WIGGLE

/** The warp from the world to the plane in which rivers are straight. A cursor, like `Regions`. */
export class Meanders {
  /** What to add to the position last located. */
  dx = 0.5
  dz = 0.5
  private readonly strength: number
  private readonly bendX: Field
  private readonly bendZ: Field
  private readonly wiggleX: Field
  private readonly wiggleZ: Field

  constructor(seed: string, strength: number) {
    this.strength = strength
    this.bendX = new Field(seed, 'bends x', 230)
    this.bendZ = new Field(seed, 'bends z', 230)
    this.wiggleX = new Field(seed, 'wiggles x', 66)
    this.wiggleZ = new Field(seed, 'wiggles z', 66)
  }

  locate(x: number, z: number, stride: number): void {
    const fine = stride < 16
    this.dx = (this.bendX.at(x, z) * BEND + (fine ? this.wiggleX.at(x, z) * WIGGLE : 0)) * this.strength
    this.dz = (this.bendZ.at(x, z) * BEND + (fine ? this.wiggleZ.at(x, z) * WIGGLE : 0)) * this.strength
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
