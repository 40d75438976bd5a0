import { builtInBlock, type BlockInfo } from '../../blocks/registry.ts'
import { Form } from '../../blocks/types.ts'
import type { Clip } from '../../document/stamps.ts'
import { cuboidAt, forEachCell } from '../../math/cuboid.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { turnedBlocks } from './models.ts'

export function cellIndex([width, height]: Vec3, x: number, y: number, z: number): number {
  return (z * width + x) * height + y
}

/** 0, which is air, outside the clip. */
export function cellAt({ size, cells }: Clip, x: number, y: number, z: number): number {
  const inside = x >= 0 && y >= 0 && z >= 0 && x < size[0] && y < size[1] && z < size[2]
  return inside ? cells[cellIndex(size, x, y, z)] : 0
}

/** What each value of a cell stands for. */
export function blocksOf(clip: Clip): BlockInfo[] {
  return Array.from(turnedBlocks(clip)[0], builtInBlock)
}

export function isGround({ type }: BlockInfo): boolean {
  return type.category === 'Ground'
}

export function isSoft({ type, shape }: BlockInfo): boolean {
  return shape.form === Form.Air || shape.form === Form.Cross || type.passable === true
}

/** The tight box round a clip's blocks, with `rim` columns of air on each side. The palette stays as it is. */
export function trimmed(clip: Clip, rim = 0): Clip {
  const low = [...clip.size]
  const high = [-1, -1, -1]
  let from = 0
  forEachCell(cuboidAt([0, 0, 0], clip.size), (x, y, z) => {
    if (clip.cells[from++] === 0) return
    if (x < low[0]) low[0] = x
    if (y < low[1]) low[1] = y
    if (z < low[2]) low[2] = z
    if (x > high[0]) high[0] = x
    if (y > high[1]) high[1] = y
    high[2] = z
  })
  if (high[0] < 0) throw new Error('It holds only air.')
  const size: Vec3 = [high[0] - low[0] + 1 + 2 * rim, high[1] - low[1] + 1, high[2] - low[2] + 1 + 2 * rim]
  const cells = new Uint16Array(size[0] * size[1] * size[2])
  let to = 0
  forEachCell(cuboidAt([low[0] - rim, low[1], low[2] - rim], size), (x, y, z) => {
    cells[to++] = cellAt(clip, x, y, z)
  })
  return { size, palette: clip.palette, cells }
}

/** The value that most of these cells have, or 0 if there are none. */
export function commonest(cells: readonly number[]): number {
  const counts = new Map([[0, 0]])
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1)
  return [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most))[0]
}
