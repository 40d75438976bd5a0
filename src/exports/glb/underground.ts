import type { BlockRegistry } from '../../core/blocks/registry.ts'
import { Form } from '../../core/blocks/types.ts'
import { forEachEdit, type EditedSection } from '../../core/document/edits.ts'
import { contains } from '../../core/math/geometry.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../core/voxels/coords.ts'
import type { Volume } from '../../core/voxels/volume.ts'

/** Caves are kept this many steps in from the open air, and from what was dug by hand. */
export const CAVE_REACH = 15

/** Fills the rest with the rock above it. That is exact from `CAVE_REACH` columns inside the volume's sides. */
export function fillCaves(volume: Volume, edits: readonly EditedSection[], { form }: BlockRegistry): void {
  const { blocks, ground, width } = volume
  const isOpen = (cell: number): boolean => form[blocks[cell]] !== Form.Opaque
  /** Per column: the cell above the first solid one, counting down from the ground. */
  const floors = Int32Array.from(ground, (y, column) => {
    let cell = column * WORLD_HEIGHT + y - MIN_Y
    while (cell >= column * WORLD_HEIGHT && isOpen(cell)) cell--
    return cell + 1
  })
  const kept = new Uint8Array(blocks.length)
  let front: number[] = []

  function reach(cell: number): void {
    if (cell >= floors[Math.floor(cell / WORLD_HEIGHT)] || kept[cell] || !isOpen(cell)) return
    kept[cell] = 1
    front.push(cell)
  }

  function forEachBeside(column: number, visit: (step: number) => void): void {
    if (column % width > 0) visit(-1)
    if (column % width < width - 1) visit(1)
    if (column >= width) visit(-width)
    if (column + width < floors.length) visit(width)
  }

  for (const section of edits) {
    forEachEdit(section, (x, y, z) => {
      if (contains(volume, x, z)) reach(volume.column(x, z) * WORLD_HEIGHT + y - MIN_Y)
    })
  }
  floors.forEach((floor, column) =>
    forEachBeside(column, (step) => {
      for (let cell = floor + step * WORLD_HEIGHT; cell < floors[column + step]; cell++) reach(cell)
    }),
  )
  for (let steps = 1; steps < CAVE_REACH; steps++) {
    const last = front
    front = []
    for (const cell of last) {
      if (cell % WORLD_HEIGHT > 0) reach(cell - 1)
      reach(cell + 1)
      forEachBeside(Math.floor(cell / WORLD_HEIGHT), (step) => reach(cell + step * WORLD_HEIGHT))
    }
  }

  floors.forEach((floor, column) => {
    for (let cell = floor - 1, rock = 0; cell >= column * WORLD_HEIGHT; cell--) {
      if (!isOpen(cell)) rock = blocks[cell]
      else if (!kept[cell]) blocks[cell] = rock
    }
  })
}
