import type { Appearance } from './appearance.ts'
import { EVERY_CORNER, FULL_SKY, NO_TINT, QuadWriter, type QuadMesh } from './quads.ts'

/** One untinted block in daylight, at the corner of a full-detail tile. */
export function meshLoneBlock(appearance: Appearance, block: number): QuadMesh {
  const writer = new QuadWriter()
  for (const { face, x, y, z, width, height, look } of appearance.faces(block)) {
    writer.add(face, x, y, z, width, height, look, Math.imul(FULL_SKY, EVERY_CORNER), NO_TINT)
  }
  return writer.finish()
}
