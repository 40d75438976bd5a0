import { AIR } from '../blocks/registry.ts'
import { forEachEdit, type Edits } from '../document/edits.ts'
import { FACE_NORMALS } from '../math/geometry.ts'
import { CHUNK_SIZE, chunkKey } from '../voxels/coords.ts'
import type { Draft } from './draft.ts'
import { MOST_INFLOW } from './inflow.ts'
import { STILL_WATER } from './traits.ts'

/**
 * After the sea has moved from one level to another, fills or drains the dug cells that connect to it, as those of
 * a harbour do. Pools and rooms that are shut off from it stay as they are. The draft is of the new world.
 */
export function followSea(draft: Draft, edits: Edits, from: number, to: number): void {
  const top = Math.max(from, to)
  const isOpen = (block: number): boolean => block === AIR || block === STILL_WATER
  const isDug = (x: number, y: number, z: number): boolean =>
    y < top && draft.isEdited(x, y, z) && isOpen(draft.blockAt(x, y, z))
  const meetsSea = (x: number, y: number, z: number): boolean =>
    FACE_NORMALS.some(([dx, dy, dz]) => {
      const block = draft.blockAt(x + dx, y + dy, z + dz)
      // Where the sea has gone, it has left air, which takes no water from beneath it.
      const sea = y + dy < to ? block === STILL_WATER : block === AIR && dy <= 0
      return sea && !draft.isEdited(x + dx, y + dy, z + dz)
    })

  const seen = new Set<number>()
  const cells: number[] = []
  function take(x: number, y: number, z: number): void {
    const key = chunkKey(x, z) * 512 + y
    if (seen.size === MOST_INFLOW || seen.has(key)) return
    seen.add(key)
    cells.push(x, y, z)
  }
  for (const section of edits.values()) {
    if (section.sectionY * CHUNK_SIZE >= top) continue
    const open = section.palette.map((state) => isOpen(draft.registry.id(state)))
    if (!open.includes(true)) continue
    forEachEdit(section, (x, y, z, index) => {
      if (open[index] && y < top && meetsSea(x, y, z)) take(x, y, z)
    })
  }
  for (let i = 0; i < cells.length; i += 3) {
    for (const [dx, dy, dz] of FACE_NORMALS) {
      if (isDug(cells[i] + dx, cells[i + 1] + dy, cells[i + 2] + dz))
        take(cells[i] + dx, cells[i + 1] + dy, cells[i + 2] + dz)
    }
  }
  for (let i = 0; i < cells.length; i += 3)
    draft.put(cells[i], cells[i + 1], cells[i + 2], cells[i + 1] < to ? STILL_WATER : AIR)
}
