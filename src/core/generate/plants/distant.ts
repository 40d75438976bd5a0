/** The same forests with less detail: boxes for single trees, and farther off a bumpy blanket. */
import { hash2, unit } from '../../math/hash.ts'
import { clamp } from '../../math/scalar.ts'
import type { PropSink, Scenery, Surface } from '../samples.ts'
import type { Tree } from './forest.ts'
import type { Box } from './outline.ts'
import { SNOW_BLOCK } from './soils.ts'
import { shadeOf, type Woodland } from './woodland.ts'

/** Trees are boxes up to this stride, and a canopy beyond. */
export const PROP_STRIDE = 4
const TRUNK_STRIDE = 2
const SNOW_DEPTH = 0.25

export function emitProps(tree: Tree, stride: number, sink: PropSink): void {
  const { trunk, crown } = tree.model.outline
  if (trunk && stride <= TRUNK_STRIDE) emitBox(tree, trunk, tree.stock.logs[1], sink)
  for (const box of crown) {
    emitBox(tree, box, tree.leaves, sink)
    if (tree.snowy) emitBox(tree, { ...box, y0: box.y1, y1: box.y1 + SNOW_DEPTH }, SNOW_BLOCK, sink)
  }
}

function emitBox({ x, y, z, swapped, signX, signZ }: Tree, box: Box, block: number, sink: PropSink): void {
  const x0 = swapped ? box.z0 : box.x0
  const x1 = swapped ? box.z1 : box.x1
  const z0 = swapped ? box.x0 : box.z0
  const z1 = swapped ? box.x1 : box.z1
  const west = x + (signX > 0 ? x0 : 1 - x1)
  const north = z + (signZ > 0 ? z0 : 1 - z1)
  sink(west, y + box.y0, north, west + x1 - x0, y + box.y1, north + z1 - z0, block)
}

export type Canopy = Pick<Scenery, 'canopy' | 'canopyHeight'>

export function emptyCanopy({ height }: Surface): Canopy {
  return { canopy: new Uint16Array(height.length), canopyHeight: new Uint8Array(height.length) }
}

export function canopyOver(surface: Surface, woodland: Woodland, seed: number): Canopy {
  const result = emptyCanopy(surface)
  const { x0, z0, stride, columns, rows } = surface.grid
  if (stride <= PROP_STRIDE) return result
  const { biome } = surface
  for (let row = 0, at = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++, at++) {
      const x = x0 + column * stride
      const z = z0 + row * stride
      const wood = woodland.woodAt(biome[at], x, z)
      if (!wood) continue
      const density = woodland.assess(wood, surface, at, x, z)
      if (density === 0) continue
      const { growth } = woodland
      const hash = hash2(seed, x, z)
      const shade = shadeOf(wood, growth)
      if (unit(hash) >= coverUnder(density * shade)) continue
      const stock = woodland.speciesAt(wood, (hash & 0xff) / 0x100)
      const bump = ((hash >> 8) & 0xff) / 0x100 - 0.5
      const snowy = surface.top[at] === SNOW_BLOCK && (hash & 0x30000) === 0
      result.canopy[at] = snowy ? SNOW_BLOCK : stock.leaves[0]
      result.canopyHeight[at] = Math.round(CROWN_TOP * stock.height(clamp(growth + 0.4 * bump, 0, 1)))
    }
  }
  return result
}

/** A crown's average top, as a share of its tree's height. */
const CROWN_TOP = 0.9

/** The share of ground that is covered when an average column has this many crowns over it. */
function coverUnder(crowns: number): number {
  return 1 - 1 / (1 + crowns * (1 + crowns * (0.8 + 0.4 * crowns)))
}
