import QuickLRU from 'quick-lru'
import { AIR, builtInBlock } from '../../../blocks/registry.ts'
import { Form } from '../../../blocks/types.ts'
import { contains, overlaps } from '../../../math/geometry.ts'
import type { Volume } from '../../../voxels/volume.ts'
import { build } from './build/build.ts'
import { LOWEST } from './build/canvas.ts'
import { orient } from './build/states.ts'
import { eachCell, quartersOf } from './layout/rect.ts'
import { footprintOf, layoutToWorld } from './placement.ts'
import type { Design, Placement } from './types.ts'

interface Column {
  readonly x: number
  readonly z: number
  /** From `LOWEST` up to the last block that is not air. */
  readonly blocks: Uint16Array
  /** What carries it down to lower ground, or 0. */
  readonly footing: number
}

/** How far below the plot a footing looks for solid ground under an overhang. */
const MAX_FOOTING = 24

const built = new QuickLRU<string, readonly Column[]>({ maxSize: 200 })

function columnsOf(design: Design): readonly Column[] {
  const known = built.get(design.key)
  if (known) return known
  const canvas = build(design)
  const columns: Column[] = []
  eachCell(design.layout.bounds, (x, z) => {
    const start = columns.length * canvas.columnHeight
    const cells = canvas.blocks.subarray(start, start + canvas.columnHeight)
    const bottom = canvas.get(x, 0, z)
    const post = builtInBlock(bottom).properties.axis === 'y' ? bottom : AIR
    const blocks = cells.subarray(0, cells.findLastIndex((block) => block !== AIR) + 1)
    columns.push({ x, z, blocks, footing: design.layout.raised ? post : canvas.id('{stone.block}') })
  })
  built.set(design.key, columns)
  return columns
}

/** Cuts or builds up one column to the plot's level, `y`, and clears it from there up to `clearTo`. */
function prepareGround(
  volume: Volume,
  x: number,
  y: number,
  z: number,
  footing: number,
  clearTo: number,
): void {
  const column = volume.column(x, z)
  const ground = volume.ground[column]
  const turf = volume.get(x, ground, z)
  volume.fill(x, z, y + 1, Math.min(clearTo, volume.ceiling[column]), AIR)
  if (footing !== AIR) {
    let bottom = Math.min(ground + 1, y)
    const isSolid = (at: number): boolean => builtInBlock(volume.get(x, at, z)).shape.form === Form.Opaque
    while (bottom > y - MAX_FOOTING && !isSolid(bottom - 1)) bottom--
    volume.fill(x, z, bottom, y, footing)
  }
  if (ground > y || (ground < y && footing !== AIR)) volume.set(x, y, z, turf)
}

/** Draws the part of a building that lies inside the volume. Each column depends on that column alone. */
export function drawBuilding(volume: Volume, design: Design, placement: Placement): void {
  if (!overlaps(volume, footprintOf(design, placement))) return
  const { buried = Infinity } = design.layout
  const quarters = quartersOf(placement.facing)
  for (const column of columnsOf(design)) {
    const { blocks, footing } = column
    const [x, y, z] = layoutToWorld(design, placement, column.x, 0, column.z)
    if (!contains(volume, x, z)) continue
    prepareGround(volume, x, y, z, footing, column.z >= buried ? y + LOWEST + blocks.length : Infinity)
    for (let i = 0; i < blocks.length; i++) {
      if (blocks[i] !== AIR) volume.set(x, y + LOWEST + i, z, orient(blocks[i], quarters, design.mirrored))
    }
  }
}
