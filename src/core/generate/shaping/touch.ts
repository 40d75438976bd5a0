/** What hand edits lie on or against. */
import { editAt, forEachEdit, sectionKey, type EditedSection, type Edits } from '../../document/edits.ts'
import { overlaps, type Area } from '../../math/geometry.ts'
import { chunkOf, forEachChunk, MAX_Y, MIN_Y } from '../../voxels/coords.ts'
import { perObject } from '../../math/memo.ts'
import { SIDES } from '../plane.ts'
import type { Tree } from '../plants/forest.ts'
import { Part } from '../plants/sketch.ts'
import type { House } from '../villages/limits.ts'

export function isAir(state: string): boolean {
  return state === 'minecraft:air'
}

/** The edited sections of a chunk that reach between two heights, both included. */
export function sectionsIn(
  edits: Edits,
  chunkX: number,
  chunkZ: number,
  low: number,
  high: number,
): EditedSection[] {
  const sections: EditedSection[] = []
  for (let y = chunkOf(Math.max(low, MIN_Y)); y <= chunkOf(Math.min(high, MAX_Y)); y++) {
    const section = edits.get(sectionKey(chunkX, y, chunkZ))
    if (section) sections.push(section)
  }
  return sections
}

/** The smallest area that holds a section's edits. */
export const extentOf = perObject((section: EditedSection): Area => {
  const extent = { x0: Infinity, z0: Infinity, x1: -Infinity, z1: -Infinity }
  forEachEdit(section, (x, _y, z) => {
    if (x < extent.x0) extent.x0 = x
    if (z < extent.z0) extent.z0 = z
    if (x >= extent.x1) extent.x1 = x + 1
    if (z >= extent.z1) extent.z1 = z + 1
  })
  return extent
})

export function touchesHouse(edits: Edits, { design, placement, footprint }: House): boolean {
  const { x0, z0, x1, z1 } = footprint
  const [low, high] = [placement.y, placement.y + design.height]
  let touched = false
  forEachChunk(footprint, (chunkX, chunkZ) => {
    for (const section of sectionsIn(edits, chunkX, chunkZ, low, high)) {
      if (touched || !overlaps(extentOf(section), footprint)) continue
      forEachEdit(section, (x, y, z) => {
        touched ||= x >= x0 && x < x1 && z >= z0 && z < z1 && y >= low && y <= high
      })
    }
  })
  return touched
}

/** Whether its wood is edited, or a block is set in its crown, on it or against its wood. Trimmed leaves do not count. */
export function touchesTree(edits: Edits, tree: Tree): boolean {
  const isBuilt = (x: number, y: number, z: number): boolean =>
    !isAir(editAt(edits, x, y, z) ?? 'minecraft:air')
  return tree.model.runs.some((run) => {
    const x = tree.x + tree.signX * (tree.swapped ? run.z : run.x)
    const z = tree.z + tree.signZ * (tree.swapped ? run.x : run.z)
    for (let y = tree.y + run.bottom; y <= tree.y + run.top; y++) {
      if (run.part === Part.Leaves ? isBuilt(x, y, z) : editAt(edits, x, y, z) !== undefined) return true
      if (run.part !== Part.Leaves && SIDES.some(([dx, dz]) => isBuilt(x + dx, y, z + dz))) return true
    }
    return isBuilt(x, tree.y + run.top + 1, z)
  })
}
