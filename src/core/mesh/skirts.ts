import { Form } from '../blocks/types.ts'
import type { Area } from '../math/geometry.ts'
import { MIN_Y, WORLD_HEIGHT } from '../voxels/coords.ts'
import type { LazyVolume } from '../voxels/lazyVolume.ts'
import { Kind, type Appearance } from './appearance.ts'
import { EVERY_CORNER, Face, FULL_SKY, Look, NO_TINT, packTint, type QuadWriter } from './quads.ts'

const DEPTH = 16

/**
 * Walls along the sides of a full-detail tile, from its ground downward. They are buried where the next tile
 * is as detailed, and close the gap where it is coarser and lies lower.
 */
export function addSkirts(
  volume: LazyVolume,
  area: Area,
  light: Uint8Array,
  appearance: Appearance,
  writer: QuadWriter,
): void {
  const { blocks, ground, width } = volume
  const size = area.x1 - area.x0
  const solid = (cell: number): boolean => appearance.kind[blocks[cell]] === Kind.Solid

  function addSkirt(face: number, x: number, z: number, outward: number): void {
    const column = volume.column(area.x0 + x, area.z0 + z)
    const base = column * WORLD_HEIGHT
    const top = Math.min(ground[column], ground[column + outward]) - MIN_Y + 1
    volume.reveal(column, top - DEPTH)
    volume.reveal(column + outward, top - DEPTH)
    let bottom = top
    while (bottom > Math.max(0, top - DEPTH) && solid(base + bottom - 1)) {
      if (!solid(base + outward * WORLD_HEIGHT + bottom - 1)) break
      bottom--
    }
    if (bottom === top) return
    const above = base + Math.min(ground[column] - MIN_Y + 1, WORLD_HEIGHT - 1)
    const wet = appearance.registry.form[blocks[above]] === Form.Water
    const look = appearance.look(blocks[base + top - 1], face) | (wet ? Look.Wet : 0)
    writer.add(
      face,
      (face === Face.East ? size : x) * 16,
      bottom * 16,
      (face === Face.South ? size : z) * 16,
      16,
      (top - bottom) * 16 - 1,
      look,
      Math.imul(wet ? light[above] : FULL_SKY, EVERY_CORNER),
      look & Look.Tinted ? packTint(volume.tint[column]) : NO_TINT,
    )
  }

  for (let i = 0; i < size; i++) {
    addSkirt(Face.East, size - 1, i, 1)
    addSkirt(Face.West, 0, i, -1)
    addSkirt(Face.South, i, size - 1, width)
    addSkirt(Face.North, i, 0, -width)
  }
}
