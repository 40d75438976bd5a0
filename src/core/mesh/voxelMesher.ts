import type { Area } from '../math/geometry.ts'
import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import type { Volume } from '../voxels/volume.ts'
import type { Appearance } from './appearance.ts'
import { CubeMesher } from './cubes.ts'
import { PADDED, PADDED_COLUMNS, PATCH, readSlab, SLAB } from './occupancy.ts'
import type { LightMap, Patch } from './patch.ts'
import type { QuadWriter } from './quads.ts'
import { ShapeMesher } from './shapes.ts'

/** Turns blocks into quads: only visible faces, with ambient occlusion and smooth light, merged greedily. */
export class VoxelMesher {
  private readonly daylit = new Int16Array(PADDED_COLUMNS)
  private readonly appearance: Appearance
  private readonly cubes: CubeMesher
  private readonly shapes: ShapeMesher

  constructor(appearance: Appearance, writer: QuadWriter) {
    this.appearance = appearance
    this.cubes = new CubeMesher(appearance, writer)
    this.shapes = new ShapeMesher(appearance, writer)
  }

  /** Meshes an area of 32 or 64 blocks a side, which must lie at least two columns inside the volume. */
  mesh(volume: Volume, area: Area, lightMap: LightMap): void {
    const { daylit } = this
    for (let z = area.z0; z < area.z1; z += PATCH) {
      for (let x = area.x0; x < area.x1; x += PATCH) {
        const origin = volume.column(x, z)
        this.meshPatch(
          { volume, light: lightMap.light, daylit, origin, x: x - area.x0, z: z - area.z0 },
          lightMap,
        )
      }
    }
  }

  private meshPatch(patch: Patch, { floor, daylit }: LightMap): void {
    const { volume, origin } = patch
    const { width, ceiling } = volume
    const highestAround = (at: number): number => Math.max(daylit[at - width], daylit[at], daylit[at + width])
    let low = WORLD_HEIGHT
    let high = 0
    for (let z = 0, i = 0; z < PADDED; z++) {
      let column = origin + (z - 1) * width - 1
      let before = highestAround(column - 1)
      let here = highestAround(column)
      for (let x = 0; x < PADDED; x++, column++, i++) {
        const next = highestAround(column + 1)
        patch.daylit[i] = Math.max(before, here, next)
        before = here
        here = next
        low = Math.min(low, floor[column])
        high = Math.max(high, ceiling[column] - MIN_Y)
      }
    }
    for (let bottom = (Math.max(low, 1) - 2) & ~1; bottom + 1 < high; bottom += SLAB) {
      const slab = readSlab(volume, origin, bottom, floor, this.appearance)
      this.cubes.meshSlab(patch, slab)
      this.shapes.meshSlab(patch, slab)
    }
  }
}
