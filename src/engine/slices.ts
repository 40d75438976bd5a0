/** What the cut face of a tile is made of. */
import { AIR, blockId } from '../core/blocks/registry.ts'
import type { Depths, Scenery } from '../core/generate/samples.ts'
import { Kind, type Appearance } from '../core/mesh/appearance.ts'
import type { LightMap } from '../core/mesh/patch.ts'
import { HOLLOW, type Slice } from '../core/mesh/section.ts'
import { MIN_Y } from '../core/voxels/coords.ts'
import type { Cut } from '../core/voxels/cut.ts'
import type { LazyVolume } from '../core/voxels/lazyVolume.ts'
import type { Square } from './tiles.ts'

const STONE = blockId('stone')
const WATER = blockId('water')

/** A cut as seen from a tile's corner. */
export function cutWithin(cut: Cut, { x, z }: Square): Cut {
  return { ...cut, at: cut.at - [x, 0, z][cut.axis] }
}

/** The real blocks. Where a cave is walled off and left unmeshed, it is only painted on. */
export function nearSlice(
  volume: LazyVolume,
  { floor }: LightMap,
  { kind }: Appearance,
  { x: x0, z: z0, size }: Square,
): Slice {
  return {
    cells: size,
    blockAt(x, y, z) {
      const column = volume.column(x0 + x, z0 + z)
      volume.reveal(column, y - MIN_Y)
      const block = volume.get(x0 + x, y, z0 + z)
      return y - MIN_Y < floor[column] && kind[block] !== Kind.Solid ? STONE | HOLLOW : block
    },
    tintAt: (x, z) => volume.tint[volume.column(x0 + x, z0 + z)],
  }
}

/** `tops` are those of the columns as they are drawn, which may stand a little above the land. */
export function farSlice(scenery: Scenery, tops: Int16Array, depths: Depths): Slice {
  const { grid, height, water, waterTop, top, canopy, tint } = scenery
  const sampleOf = (x: number, z: number): number => (z + 1) * grid.columns + x + 1
  return {
    cells: grid.columns - 2,
    blockAt(x, y, z) {
      const i = sampleOf(x, z)
      if (y > height[i] && waterTop[i] !== 0 && y < water[i]) return WATER
      if (y - MIN_Y >= tops[i]) return AIR
      if (y >= height[i]) return (y > height[i] && canopy[i]) || top[i]
      const rock = depths.rockAt(i, y)
      const filling = depths.caveAt(i, y)
      return filling === AIR ? rock | HOLLOW : (filling ?? rock)
    },
    tintAt: (x, z) => tint[sampleOf(x, z)],
  }
}
