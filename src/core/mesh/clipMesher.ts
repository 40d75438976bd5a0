import type { Clip } from '../document/stamps.ts'
import { grow } from '../math/geometry.ts'
import { TEMPERATE_GREEN } from '../textures/index.ts'
import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import { Volume } from '../voxels/volume.ts'
import type { Appearance } from './appearance.ts'
import { PATCH } from './occupancy.ts'
import { FULL_SKY, quadCount, QuadWriter, type QuadMesh } from './quads.ts'
import { VoxelMesher } from './voxelMesher.ts'

const AREA = { x0: 0, z0: 0, x1: PATCH, z1: PATCH }
const MARGIN = 2
/** The clip stands this far above the bottom of the world, so that it has an underside. */
export const CLIP_FLOOR = 1

/** A square of a clip, as a full-detail tile's mesh. `x` and `z` are its place in the clip. */
export interface ClipPiece {
  readonly x: number
  readonly z: number
  readonly mesh: QuadMesh
}

/** Meshes clips on their own, in even daylight. */
export class ClipMesher {
  private readonly volume = new Volume(grow(AREA, MARGIN))
  private readonly everywhere = new Int16Array(this.volume.ceiling.length)
  private readonly light = new Uint8Array(this.volume.blocks.length).fill(FULL_SKY)
  private readonly writer = new QuadWriter()
  private readonly appearance: Appearance
  private readonly mesher: VoxelMesher

  constructor(appearance: Appearance) {
    this.appearance = appearance
    this.mesher = new VoxelMesher(appearance, this.writer)
    this.volume.tint.fill(TEMPERATE_GREEN)
  }

  mesh(clip: Clip): ClipPiece[] {
    const { volume, light, everywhere, appearance } = this
    const blocks = [0, ...clip.palette.map((state) => appearance.registry.id(state))]
    appearance.update()
    const pieces: ClipPiece[] = []
    for (let z = 0; z < clip.size[2]; z += PATCH) {
      for (let x = 0; x < clip.size[0]; x += PATCH) {
        this.load(clip, blocks, x, z)
        this.mesher.mesh(volume, AREA, { light, floor: everywhere, daylit: everywhere })
        pieces.push({ x, z, mesh: this.writer.finish() })
      }
    }
    return pieces.filter(({ mesh }) => quadCount(mesh) > 0)
  }

  private load({ size, cells }: Clip, blocks: readonly number[], x0: number, z0: number): void {
    const { volume } = this
    const [width, height, depth] = size
    const top = Math.min(height, WORLD_HEIGHT - CLIP_FLOOR)
    volume.reset(-MARGIN, -MARGIN)
    for (let z = Math.max(z0 - 1, 0); z < Math.min(z0 + PATCH + 1, depth); z++) {
      for (let x = Math.max(x0 - 1, 0); x < Math.min(x0 + PATCH + 1, width); x++) {
        const column = volume.column(x - x0, z - z0)
        const from = (z * width + x) * height
        for (let y = 0; y < top; y++)
          volume.blocks[column * WORLD_HEIGHT + CLIP_FLOOR + y] = blocks[cells[from + y]]
        volume.ceiling[column] = MIN_Y + CLIP_FLOOR + top
      }
    }
  }
}
