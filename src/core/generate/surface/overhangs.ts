import { AIR } from '../../blocks/registry.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import { fillRun, type Volume } from '../../voxels/volume.ts'
import { Field } from '../land/field.ts'
import type { ImportedGround } from '../land/imported.ts'
import { Claim, type Surface } from '../samples.ts'

/** The furthest that a cliff is undercut. */
const DEEPEST = 5
/** The rock left between the soil and the hollow, at the face. The roof thickens further in. */
const ROOF = 2
/** The lowest face that can be undercut. */
const LOWEST_CLIFF = 6

/** Hollows out the foot of sheer cliffs, so that their rims jut out. */
export class Overhangs {
  private readonly amount: number
  private readonly recesses: Field
  private readonly imported: ImportedGround | undefined

  constructor(amount: number, seed: string, imported?: ImportedGround) {
    this.imported = imported
    this.amount = amount
    this.recesses = new Field(seed, 'overhangs', 46)
  }

  /** The surface must reach `DEEPEST` blocks beyond the volume. */
  carve(volume: Volume, surface: Surface): void {
    if (this.amount === 0) return
    const { grid, height } = surface
    const { columns } = grid
    // Cliffs are rare, so this finds their faces and works inward from each.
    for (let z = volume.z0 - DEEPEST; z < volume.z1 + DEEPEST; z++) {
      let i = (z - grid.z0) * columns + volume.x0 - DEEPEST - grid.x0
      for (let x = volume.x0 - DEEPEST; x < volume.x1 + DEEPEST; x++, i++) {
        const east = height[i + 1] - height[i]
        const south = height[i + columns] - height[i]
        if (east >= LOWEST_CLIFF) this.undercut(volume, surface, x, z, 1, 0)
        else if (east <= -LOWEST_CLIFF) this.undercut(volume, surface, x + 1, z, -1, 0)
        if (south >= LOWEST_CLIFF) this.undercut(volume, surface, x, z, 0, 1)
        else if (south <= -LOWEST_CLIFF) this.undercut(volume, surface, x, z + 1, 0, -1)
      }
    }
  }

  /** Cuts in from the column at the foot of a cliff. */
  private undercut(
    volume: Volume,
    surface: Surface,
    footX: number,
    footZ: number,
    dx: number,
    dz: number,
  ): void {
    const { grid, height, water, soilDepth, claim } = surface
    const { columns } = grid
    const foot = (footZ - grid.z0) * columns + footX - grid.x0
    if (height[foot] < MIN_Y || claim[foot] !== Claim.None) return
    const depth = Math.min(
      DEEPEST,
      Math.floor((this.recesses.at(footX, footZ) + this.amount * 2.2 - 1.1) * DEEPEST),
    )
    let roof = Infinity
    for (let step = 1; step <= depth; step++) {
      const i = foot + step * (dx + dz * columns)
      if (claim[i] !== Claim.None || water[i] > height[i] + 1) return
      roof = Math.min(roof - 1, height[i] - soilDepth[i] - ROOF)
      const x = footX + dx * step
      const z = footZ + dz * step
      if (this.imported?.rules(x, z)) return
      if (x < volume.x0 || x >= volume.x1 || z < volume.z0 || z >= volume.z1) continue
      const floor = Math.max(
        height[foot] + 1,
        water[i - 1],
        water[i + 1],
        water[i - columns],
        water[i + columns],
      )
      const base = volume.column(x, z) * WORLD_HEIGHT - MIN_Y
      fillRun(volume.blocks, base + floor, base + roof, AIR)
    }
  }
}
