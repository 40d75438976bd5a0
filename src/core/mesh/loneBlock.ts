/** Meshes for blocks that have left their tile's mesh. */
import type { Box } from '../blocks/types.ts'
import type { Vec3 } from '../math/geometry.ts'
import type { Appearance, ShapeFace } from './appearance.ts'
import { EVERY_CORNER, Face, forEachQuad, FULL_SKY, NO_TINT, QuadWriter, type QuadMesh } from './quads.ts'

/** Where no face borders on a cell, its light is taken from those within this many sixteenths. */
const WIDER = 40

const writer = new QuadWriter()

function isFaceOf({ from, to }: Box, { face, x, y, z }: ShapeFace): boolean {
  const axis = face >> 1
  return [x, y, z].every((at, i) => at === (i === axis && !(face & 1) ? to[i] : from[i]))
}

/** One untinted block, or some of its boxes, at the corner of a full-detail tile. */
export function meshLoneBlock(
  appearance: Appearance,
  block: number,
  light: number,
  boxes?: readonly Box[],
): QuadMesh {
  for (const shapeFace of appearance.faces(block)) {
    if (boxes && !boxes.some((box) => isFaceOf(box, shapeFace))) continue
    const { face, x, y, z, width, height, look } = shapeFace
    writer.add(face, x, y, z, width, height, look, Math.imul(light, EVERY_CORNER), NO_TINT)
  }
  return writer.finish()
}

function meanLight(mesh: QuadMesh, [cellX, cellY, cellZ]: Vec3, margin: number): number | undefined {
  /** A face's own plane may lie on the cell's side, but along the face it must reach into the cell. */
  const meets = (start: number, length: number, cell: number): boolean => {
    const slack = margin + (length === 0 ? 1 : 0)
    return start + length > cell * 16 - slack && start < cell * 16 + 16 + slack
  }
  let [sky, lamp, corners] = [0, 0, 0]
  forEachQuad(mesh, (face, x, y, z, width, height, _look, light) => {
    const axis = face > Face.North ? 2 : face >> 1
    if (
      !meets(x, axis === 0 ? 0 : width, cellX) ||
      !meets(y, axis === 1 ? 0 : height, cellY) ||
      !meets(z, axis === 0 ? width : axis === 1 ? height : 0, cellZ)
    )
      return
    for (let shift = 0; shift < 32; shift += 8, corners++) {
      sky += (light >> (shift + 4)) & 15
      lamp += (light >> shift) & 15
    }
  })
  return corners > 0 ? (Math.round(sky / corners) << 4) | Math.round(lamp / corners) : undefined
}

/** The light in a cell of a full-detail tile, read from the faces round it: a tile's light is kept nowhere else. */
export function lightIn(mesh: QuadMesh, cell: Vec3): number {
  return meanLight(mesh, cell, 0) ?? meanLight(mesh, cell, WIDER) ?? FULL_SKY
}
