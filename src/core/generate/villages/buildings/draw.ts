import QuickLRU from 'quick-lru'
import { AIR, builtInBlock } from '../../../blocks/registry.ts'
import { contains, overlaps } from '../../../math/geometry.ts'
import type { Volume } from '../../../voxels/volume.ts'
import { cached } from '../../../math/memo.ts'
import { build } from './build/build.ts'
import { LOWEST } from './build/canvas.ts'
import { orient } from './build/states.ts'
import { prepareGround } from './foundation.ts'
import { eachCell, quartersOf } from './layout/rect.ts'
import { drawOwn } from './own.ts'
import { footprintOf, layoutToWorld } from './placement.ts'
import type { Design, Placement, PresetDesign } from './types.ts'

interface Column {
  readonly x: number
  readonly z: number
  /** From `LOWEST` up to the last block that is not air. */
  readonly blocks: Uint16Array
  /** What carries it down to lower ground, or 0. */
  readonly footing: number
}

const built = new QuickLRU<string, readonly Column[]>({ maxSize: 200 })

function columnsOf(design: PresetDesign): readonly Column[] {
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
  return columns
}

/** Draws the part of a building that lies inside the volume. Each column depends on that column alone. */
export function drawBuilding(volume: Volume, design: Design, placement: Placement): void {
  if (!overlaps(volume, footprintOf(design, placement))) return
  if (design.own) return drawOwn(volume, design, placement)
  const { buried = Infinity } = design.layout
  const quarters = quartersOf(placement.facing)
  for (const column of cached(built, design.key, () => columnsOf(design))) {
    const { blocks, footing } = column
    const [x, y, z] = layoutToWorld(design, placement, column.x, 0, column.z)
    if (!contains(volume, x, z)) continue
    prepareGround(volume, x, y, z, footing, column.z >= buried ? y + LOWEST + blocks.length : Infinity)
    for (let i = 0; i < blocks.length; i++) {
      if (blocks[i] !== AIR) volume.set(x, y + LOWEST + i, z, orient(blocks[i], quarters, design.mirrored))
    }
  }
}
