/** Fields, pens, and what grows along the walls of a house. */
import { builtInBlock } from '../../../../blocks/registry.ts'
import { SCARECROW } from '../data/yards.ts'
import type { Feature } from '../layout/layout.ts'
import { eachCell, inset, middle, widen, type Rect } from '../layout/rect.ts'
import type { Canvas } from './canvas.ts'

/** Fences a plot, with a stout post at each corner and a gate at the entrance. */
function enclose(canvas: Canvas, rect: Rect, gate: string): void {
  const hedge = canvas.dice.pick(canvas.style.hedges)
  const { x: gateX } = canvas.layout.approach
  eachCell(rect, (x, z) => {
    const [side, end] = [x === rect.x0 || x === rect.x1, z === rect.z0 || z === rect.z1]
    if (!side && !end) return
    canvas.put(x, 0, z, 'coarse_dirt')
    if (x === gateX && z === rect.z0) canvas.put(x, 1, z, gate)
    else canvas.add(x, 1, z, side && end ? (hedge.endsWith('_wall') ? '{stone.block}' : '{log}') : hedge)
    if (side && z === rect.z0) canvas.add(x, 2, z, 'lantern')
  })
}

/** Strips of crops on either side of a path, each beside a ditch. */
export function drawField(canvas: Canvas, { rect }: Feature): void {
  const { dice, style } = canvas
  const [path, centre] = middle(rect)
  const crops = [dice.pick(style.crops), dice.pick(style.crops)]
  const ditch = path - rect.x0 > 4 ? 3 : 2
  enclose(canvas, rect, '{wood}_fence_gate[facing=north,open=true]')
  eachCell(widen(rect, -1), (x, z) => {
    if (x === path) canvas.put(x, 0, z, 'coarse_dirt')
    else if (Math.abs(x - path) === ditch && z > rect.z0 + 1 && z < rect.z1 - 1) canvas.put(x, 0, z, 'water')
    else {
      canvas.put(x, 0, z, 'farmland[moisture=7]')
      canvas.put(x, 1, z, crops[Number(x > path)])
    }
  })
  canvas.put(path, 1, rect.z1 - 1, 'composter[level=4]')
  if (dice.chance(0.6)) canvas.stamp(SCARECROW, path - 1, 0, centre + 1)
}

export function drawPen(canvas: Canvas, { rect }: Feature): void {
  enclose(canvas, rect, '{wood}_fence_gate[facing=north]')
  eachCell(widen(rect, -1), (x, z) => {
    const sheltered = canvas.get(x, 0, z) !== 0
    if (sheltered || canvas.dice.chance(0.45))
      canvas.put(x, 0, z, canvas.dice.pick(['coarse_dirt', 'coarse_dirt', 'mud']))
  })
  canvas.add(rect.x1 - 1, 1, rect.z0 + 1, 'hay_block[axis=x]')
}

export function plantGarden(canvas: Canvas): void {
  const { layout, dice, style } = canvas
  if (layout.raised) return
  for (const { outline, below, room } of layout.storeys) {
    if (below || !room) continue
    eachCell(widen(outline, 1), (x, z) => {
      const bare = canvas.isFree(x, 0, z) && canvas.isFree(x, 1, z)
      if (!bare || inset(outline, x, z) !== -1 || !dice.chance(0.3)) return
      const plant = canvas.id(dice.pick(style.garden))
      canvas.put(x, 1, z, plant)
      if (builtInBlock(plant).type.passable) canvas.put(x, 0, z, 'grass_block')
    })
  }
}
