import type { Area } from '../math/geometry.ts'
import type { Volume } from '../voxels/volume.ts'
import type { Appearance } from './appearance.ts'
import { CubeMesher } from './cubes.ts'
import { Occupancy, PATCH } from './occupancy.ts'
import type { QuadWriter } from './quads.ts'
import { ShapeMesher } from './shapes.ts'

/** Turns blocks into quads: only visible faces, with ambient occlusion and smooth light, merged greedily. */
export class VoxelMesher {
  private readonly occupancy = new Occupancy()
  private readonly appearance: Appearance
  private readonly cubes: CubeMesher
  private readonly shapes: ShapeMesher

  constructor(appearance: Appearance, writer: QuadWriter) {
    this.appearance = appearance
    this.cubes = new CubeMesher(appearance, writer)
    this.shapes = new ShapeMesher(appearance, writer)
  }

  /**
   * Meshes an area of 32 or 64 blocks a side, which must lie at least one column inside the volume.
   * `light` and `floor` are as in `Lighting`: cells below a column's floor are taken for stone.
   */
  mesh(volume: Volume, area: Area, light: Uint8Array, floor: Int16Array): void {
    const { occupancy } = this
    for (let z = area.z0; z < area.z1; z += PATCH) {
      for (let x = area.x0; x < area.x1; x += PATCH) {
        const patch = { volume, light, origin: volume.column(x, z), x: x - area.x0, z: z - area.z0 }
        occupancy.read(volume, patch.origin, floor, this.appearance)
        for (let slab = occupancy.firstSlab; slab <= occupancy.lastSlab; slab++) {
          this.cubes.meshSlab(patch, occupancy, slab)
          this.shapes.meshSlab(patch, occupancy, slab)
        }
      }
    }
  }
}
