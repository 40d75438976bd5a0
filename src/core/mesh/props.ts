import type { PropSink, Scenery } from '../generate/samples.ts'
import { clamp } from '../math/scalar.ts'
import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import { Kind, type Appearance } from './appearance.ts'
import {
  EVERY_CORNER,
  Face,
  FULL_SKY,
  inPass,
  Look,
  Pass,
  NO_TINT,
  packTint,
  POSITION_BIAS,
  TILE_UNITS,
  type QuadWriter,
} from './quads.ts'

/** The lower edge of a crown is shaded, as the leaves of a real one shade each other. */
const CROWN_SHADE = 0b1010 << Look.OcclusionShift
const LIGHT = Math.imul(FULL_SKY, EVERY_CORNER)

/** Returns a sink that draws the boxes that stand for distant trees, buildings and edits, on a tile's scenery. */
export function propMesher({ grid, tint }: Scenery, appearance: Appearance, writer: QuadWriter): PropSink {
  const { x0: gridX, z0: gridZ, stride, columns } = grid
  const scale = TILE_UNITS / ((columns - 2) * stride)
  const tileX = gridX + stride / 2
  const tileZ = gridZ + stride / 2
  const place = (units: number): number => clamp(units | 0, -POSITION_BIAS, TILE_UNITS + POSITION_BIAS - 1)
  const sample = (offset: number): number => clamp(Math.floor(offset / stride + 0.5) | 0, 0, columns - 1)

  return (x0, y0, z0, x1, y1, z1, block) => {
    const x = place(Math.floor((x0 - tileX) * scale))
    const z = place(Math.floor((z0 - tileZ) * scale))
    const y = (Math.max(y0 - MIN_Y, 0) * 16) | 0
    const width = Math.min(place(Math.ceil((x1 - tileX) * scale)) - x, TILE_UNITS)
    const depth = Math.min(place(Math.ceil((z1 - tileZ) * scale)) - z, TILE_UNITS)
    const top = (Math.min(y1 - MIN_Y, WORLD_HEIGHT) * 16) | 0
    if (x1 <= x0 || z1 <= z0 || width <= 0 || depth <= 0 || top <= y) return
    const colour = packTint(tint[sample(z0 - gridZ) * columns + sample(x0 - gridX)])
    const shade = appearance.kind[block] === Kind.Leaves ? CROWN_SHADE : 0
    for (let face: number = Face.East; face <= Face.North; face++) {
      const look = inPass(appearance.look(block, face), Pass.Opaque) & ~Look.Wet
      const shown = look & Look.Tinted ? colour : NO_TINT
      if (face === Face.Up || face === Face.Down) {
        writer.add(face, x, face === Face.Up ? top : y, z, width, depth, look, LIGHT, shown)
        continue
      }
      const wallX = face === Face.East ? x + width : x
      const wallZ = face === Face.South ? z + depth : z
      for (let from = y; from < top; from += TILE_UNITS) {
        const height = Math.min(top - from, TILE_UNITS)
        writer.add(
          face,
          wallX,
          from,
          wallZ,
          face < Face.Up ? depth : width,
          height,
          look | shade,
          LIGHT,
          shown,
        )
      }
    }
  }
}
