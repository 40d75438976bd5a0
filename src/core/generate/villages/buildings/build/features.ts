/** The parts that are drawn by a rule of their own, apart from fields and pens. */
import type { Feature } from '../layout/layout.ts'
import { eachCell, inset, middle } from '../layout/rect.ts'
import type { Canvas } from './canvas.ts'

const FENCE = '{wood}_fence'

export function drawChimney(canvas: Canvas, { rect, y: top }: Feature): void {
  const [x, z] = middle(rect)
  const shoulder = canvas.layout.storeys[0].floor + (canvas.layout.roofs[0].plate > 6 ? 5 : 2)
  const family = canvas.dice.chance(0.25) && canvas.layout.materials.roof !== 'brick' ? 'brick' : undefined
  const [block, stairs] = family ? ['bricks', 'brick_stairs'] : ['{stone.block}', '{stone}_stairs']
  canvas.pillar(x, 0, top, z, block)
  canvas.put(x, top + 1, z, canvas.dice.chance(0.5) ? 'campfire' : family ? 'brick_wall' : '{stone}_wall')
  for (const [side, facing] of [
    [-1, 'south'],
    [1, 'north'],
  ] as const) {
    canvas.pillar(x, 0, shoulder - 1, z + side, block)
    canvas.put(x, shoulder, z + side, canvas.facing(stairs, facing))
  }
}

/** Stands a post under a corner of a canopy, on whatever is there. */
function prop(canvas: Canvas, x: number, top: number, z: number): void {
  let y = top
  while (y > 0 && canvas.add(x, y, z, FENCE)) y--
  // On a parapet's slab, the post would stop half a block short.
  if (canvas.get(x, y, z) === canvas.id('{stone}_slab')) canvas.put(x, y, z, FENCE)
}

/** Striped cloth, sloping down to its front edge. */
export function drawAwning(canvas: Canvas, { rect, y }: Feature): void {
  eachCell(rect, (x, z) => {
    const family = (x - rect.x0) & 1 ? 'quartz' : '{awning}'
    const edge = z === rect.z0 || (z === rect.z1 && rect.z1 - rect.z0 > 1)
    canvas.add(x, y, z, `${family}_slab[type=${edge ? 'bottom' : 'top'}]`)
    if (edge && (x === rect.x0 || x === rect.x1)) prop(canvas, x, y - 1, z)
  })
}

/** Slats on posts, with a creeper over them. */
export function drawPergola(canvas: Canvas, { rect, y }: Feature): void {
  eachCell(rect, (x, z) => {
    const end = z === rect.z0 || z === rect.z1
    if (end || ((z - rect.z0) & 1) === 0) canvas.add(x, y, z, '{wood}_slab')
    else if (canvas.dice.chance(0.45)) canvas.add(x, y, z, 'flowering_azalea_leaves')
    else canvas.add(x, y, z, '{wood}_trapdoor')
    if (end && (x === rect.x0 || x === rect.x1)) prop(canvas, x, y - 1, z)
  })
}

/** A swept yard in front of a house, inside a low wall. */
export function drawCourt(canvas: Canvas, { rect }: Feature): void {
  const { approach, storeys } = canvas.layout
  eachCell(rect, (x, z) => {
    if (storeys.some(({ outline }) => inset(outline, x, z) >= 0)) return
    canvas.add(x, 0, z, canvas.dice.pick(['packed_mud', 'packed_mud', 'coarse_dirt']))
    if (z !== rect.z0 && x !== rect.x0 && x !== rect.x1) return
    if (z === rect.z0 && Math.abs(x - approach.x) === 1) canvas.add(x, 1, z, '{accent}')
    else canvas.add(x, 1, z, '{stone}_wall')
  })
}

/** Four sails on the diagonals, each widening evenly on both sides of its spar. */
export function drawSails(canvas: Canvas, { rect, y: hubY }: Feature): void {
  const [hubX, z] = middle(rect)
  const length = rect.x1 - hubX
  const band = canvas.dice.pick(['white_wool', '{cloth}_wool'])
  for (let back = z; !canvas.isSolid(hubX, hubY, back) && back < z + 4; back++) {
    canvas.put(hubX, hubY, back, '{log}[axis=z]')
  }
  for (let dx = -length; dx <= length; dx++) {
    for (let dy = -length; dy <= length; dy++) {
      const out = Math.abs(dx) + Math.abs(dy)
      const aside = Math.abs(Math.abs(dx) - Math.abs(dy))
      if (aside === 0 && out < 2 * length) canvas.add(hubX + dx, hubY + dy, z, '{log}[axis=z]')
      else if (out >= 2 * length - 1 || aside > (out > 6 ? 2 : 1)) continue
      else canvas.add(hubX + dx, hubY + dy, z, out < 4 ? FENCE : out >= 2 * length - 3 ? band : 'white_wool')
    }
  }
}

/** A railed platform on two posts, which also shelters the door below it. */
export function drawBalcony(canvas: Canvas, { rect, y }: Feature): void {
  eachCell(rect, (x, z) => {
    const side = x === rect.x0 || x === rect.x1
    canvas.add(x, y, z, side && z === rect.z0 ? '{wood.block}' : '{wood}_slab[type=top]')
    if (side || z === rect.z0) canvas.add(x, y + 1, z, FENCE)
    if (side && z === rect.z0) prop(canvas, x, y - 1, z)
  })
}

/** Boards on piles, with a rail along the sides and the catch at the far end. */
export function drawDeck(canvas: Canvas, { rect }: Feature): void {
  eachCell(rect, (x, z) => {
    const side = x === rect.x0 || x === rect.x1
    const end = z === rect.z0 || z === rect.z1
    if (side && (end || (z - rect.z0) % 4 === 0)) canvas.pillar(x, 0, 1, z, '{log}')
    else canvas.add(x, 0, z, '{wood.block}')
    if (side && end) canvas.add(x, 2, z, 'lantern')
    if (x === rect.x1 || (side && z < rect.z1 - 4)) canvas.add(x, 1, z, FENCE)
    if (z === rect.z1 && x > rect.x1 - 3) canvas.add(x, 1, z, 'barrel[facing=up]')
  })
}
