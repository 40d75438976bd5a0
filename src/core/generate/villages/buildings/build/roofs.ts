/** Each roof is a field of heights. Where several meet, only the highest is drawn, which makes the valleys. */
import { FACINGS } from '../../../../blocks/shapes/boxes.ts'
import { eachCell, inRect, inset, middle, onSide, sidesOf, STEP, turn } from '../layout/rect.ts'
import { hasGables, isPitched, slopeAt, surfaceAt, topAt, type Roof } from '../layout/roof.ts'
import { plateOf } from '../layout/sketch.ts'
import type { Facing } from '../types.ts'
import type { Block, Canvas } from './canvas.ts'
import { wallAxis, wallBlock } from './shell.ts'

/** Whether a cell of a roof lies in a room, or under another roof. */
function isIndoors({ layout }: Canvas, roof: Roof, x: number, y: number, z: number): boolean {
  for (const storey of layout.storeys) {
    if (
      (storey.room || storey.below) &&
      y >= storey.floor &&
      y <= plateOf(storey) &&
      inset(storey.outline, x, z) >= 0
    )
      return true
  }
  const overRoom = roof.closed && inset(roof.walls, x, z) >= 0
  for (const other of layout.roofs) {
    if (other === roof || other.form === 'flat' || other.form === 'dome' || !inRect(other.reach, x, z))
      continue
    const inAttic = y > other.plate && inset(other.walls, x, z) >= 0
    // What keeps the weather out of a room gives way only to another attic, not to eaves or a porch.
    const covered = overRoom ? inAttic && other.closed : inAttic || y >= other.base
    if (covered && y < topAt(other, x, z)) return true
  }
  return false
}

function lay(canvas: Canvas, roof: Roof, x: number, y: number, z: number, block: Block): boolean {
  return !isIndoors(canvas, roof, x, y, z) && canvas.add(x, y, z, block)
}

/** The end of a gabled roof that a cell is on, if any. */
function vergeAt(roof: Roof, x: number, z: number): Facing | undefined {
  const { reach, ridge } = roof
  if (!hasGables(roof)) return undefined
  if (ridge === 'x') return x === reach.x0 ? 'west' : x === reach.x1 ? 'east' : undefined
  return z === reach.z0 ? 'north' : z === reach.z1 ? 'south' : undefined
}

function drawPitched(canvas: Canvas, roof: Roof): void {
  eachCell(roof.reach, (x, z) => {
    const slope = slopeAt(roof, x, z)
    if (!slope) return
    const { course, uphill, onRidge, rise } = slope
    const height = surfaceAt(roof, x, z)
    const top = topAt(roof, x, z)
    const verge = vergeAt(roof, x, z)
    const edge = verge || (onRidge && rise <= 2) || (course === 0 && roof.base <= roof.plate)
    const family = edge || (onRidge && hasGables(roof)) ? 'trim' : 'roof'
    const whole = `{${family}.block}`
    let cap: Block = whole
    if (height & 1) cap = `{${family}}_slab`
    else if (rise > 1) cap = canvas.facing(`{${family}}_stairs`, uphill)
    else if (course === 0) cap = `{${family}}_slab[type=top]`
    // The ends of the ridge kick up and out.
    if (verge && onRidge && height & 1) cap = canvas.facing('{trim}_stairs', verge)
    if (!lay(canvas, roof, x, top, z, cap)) return

    const previous = surfaceAt(roof, x - STEP[uphill][0], z - STEP[uphill][1])
    const bottom = course === 0 ? top : Math.min(top, roof.base + (previous >> 1))
    for (let y = bottom; y < top; y++) lay(canvas, roof, x, y, z, whole)
    if (verge && course > 0) {
      const under = onRidge ? turn(verge, 2) : turn(uphill, 2)
      if (rise > 1) lay(canvas, roof, x, bottom - 1, z, canvas.facing('{trim}_stairs[half=top]', under))
      else if (height & 1) lay(canvas, roof, x, bottom - 1, z, '{trim}_slab[type=top]')
    }
  })
}

/** The top block of a dome or a cone: stairs where a dome falls away, and otherwise a slab or a whole block. */
function roundCap(canvas: Canvas, roof: Roof, x: number, z: number): Block {
  const height = surfaceAt(roof, x, z)
  if (roof.form !== 'dome') return height & 1 ? '{roof}_slab' : '{roof.block}'
  const [middleX, middleZ] = middle(roof.reach)
  const alongX = Math.abs(x - middleX) > Math.abs(z - middleZ)
  const uphill = alongX ? (x < middleX ? 'east' : 'west') : z < middleZ ? 'south' : 'north'
  const falls = surfaceAt(roof, x - STEP[uphill][0], z - STEP[uphill][1]) < height
  return falls && (x !== middleX || z !== middleZ) ? canvas.facing('{trim}_stairs', uphill) : '{trim.block}'
}

function drawRound(canvas: Canvas, roof: Roof): void {
  const dome = roof.form === 'dome'
  eachCell(roof.reach, (x, z) => {
    if (surfaceAt(roof, x, z) === 0) return
    const lowest = Math.min(...FACINGS.map((side) => surfaceAt(roof, x + STEP[side][0], z + STEP[side][1])))
    const top = topAt(roof, x, z)
    if (!dome && lowest === 0) lay(canvas, roof, x, roof.base, z, '{trim}_slab[type=top]')
    // A dome is solid, or one would see in between its stairs.
    for (let y = roof.base + (dome ? 0 : lowest >> 1); y < top; y++)
      lay(canvas, roof, x, y, z, dome ? '{trim.block}' : '{roof.block}')
    lay(canvas, roof, x, top, z, roundCap(canvas, roof, x, z))
  })
}

/** A spike on a roof that comes to a point over the middle of its walls. */
function drawFinial(canvas: Canvas, roof: Roof): void {
  const { form, reach } = roof
  const [x, z] = middle(roof.walls)
  const pointed =
    reach.x0 + reach.x1 === 2 * x && reach.z0 + reach.z1 === 2 * z && reach.x1 - x === reach.z1 - z
  if (form === 'flat' || hasGables(roof) || !pointed) return
  // A slab at the tip gives way to the spike.
  const y = topAt(roof, x, z) + 1 - (surfaceAt(roof, x, z) & 1)
  if (isIndoors(canvas, roof, x, y, z)) return
  canvas.add(x, y - 1, z, form === 'dome' ? '{trim.block}' : '{roof.block}')
  canvas.put(x, y, z, form === 'spire' || form === 'dome' ? '{stone}_wall' : '{wood}_fence')
  if (form === 'spire') canvas.pillar(x, y + 1, y + 2, z, 'iron_bars')
}

function drawFlat(canvas: Canvas, roof: Roof): void {
  const { walls, plate, skin } = roof
  const battlements = canvas.dice.chance(0.5)
  // A dome as wide as the walls leaves no room for a parapet.
  const domed = canvas.layout.roofs.some(
    (other) => other.base === plate + 1 && other.reach.x0 === walls.x0 && other.reach.z0 === walls.z0,
  )
  eachCell(walls, (x, z) => {
    const depth = inset(walls, x, z)
    if (depth > 0) canvas.add(x, plate, z, '{roof.block}')
    if (depth !== 0 || isIndoors(canvas, roof, x, plate + 1, z)) return
    const corner = (x === walls.x0 || x === walls.x1) && (z === walls.z0 || z === walls.z1)
    const merlon = battlements && ((x - walls.x0 + z - walls.z0) & 1) === 0
    if (domed) {
      canvas.add(x, plate + 1, z, '{stone}_slab')
      return
    }
    if (corner) canvas.add(x, plate + 1, z, skin.post ?? '{stone.block}')
    else canvas.add(x, plate + 1, z, merlon ? '{stone.block}' : battlements ? '{stone}_slab' : '{stone}_wall')
    if (corner) lay(canvas, roof, x, plate + 2, z, '{stone}_slab')
  })
  if (!domed) drawCornice(canvas, roof)
}

/** Under a parapet, either a moulding or the ends of the joists. */
function drawCornice(canvas: Canvas, roof: Roof): void {
  const moulded = roof.skin.buttressed === true || (canvas.layout.seed & 1) === 1
  for (const side of sidesOf(roof.walls)) {
    const block = moulded ? canvas.facing('{stone}_stairs[half=top]', turn(side.facing, 2)) : '{wood}_fence'
    for (let along = 1; along < side.length - 1; along += moulded ? 1 : 2) {
      const [x, z] = onSide(side, along, 1)
      lay(canvas, roof, x, roof.plate, z, block)
    }
  }
}

/** Carries the walls up to the roof, with a post and a window in each gable. */
function closeAttic(canvas: Canvas, roof: Roof): void {
  const { walls, plate, skin } = roof
  eachCell(walls, (x, z) => {
    if (inset(walls, x, z) !== 0) return
    const top = topAt(roof, x, z)
    for (let y = plate + 1; y < top; y++)
      lay(canvas, roof, x, y, z, skin.gable ?? wallBlock(canvas, skin, wallAxis(walls, z)))
  })
  if (!hasGables(roof)) return
  for (const side of sidesOf(walls)) {
    if (side.axis === roof.ridge) continue
    const centre = side.length >> 1
    const [x, z] = onSide(side, centre)
    const [outX, outZ] = onSide(side, centre, 1)
    const [inX, inZ] = onSide(side, centre, -1)
    const top = topAt(roof, x, z)
    const tall = top - plate > 5
    if (!canvas.isSolid(x, top - 1, z) || isIndoors(canvas, roof, outX, top - 1, outZ)) continue
    if (skin.framed && side.length > 3) {
      for (let y = plate + 1; y < top; y++)
        if (!isIndoors(canvas, roof, x, y, z)) canvas.put(x, y, z, skin.post ?? skin.beam)
    }
    const sill = Math.min(plate + 2, top - 2)
    for (let y = sill; y <= sill + (tall ? 1 : 0); y++) {
      const clear = canvas.isFree(outX, y, outZ) && canvas.isFree(inX, y, inZ)
      if (y > plate && clear && !isIndoors(canvas, roof, outX, y, outZ)) canvas.put(x, y, z, 'glass_pane')
    }
  }
}

export function drawRoofs(canvas: Canvas): void {
  const { roofs } = canvas.layout
  for (const roof of roofs) {
    if (roof.form === 'flat') drawFlat(canvas, roof)
    else if (isPitched(roof)) drawPitched(canvas, roof)
    else drawRound(canvas, roof)
  }
  for (const roof of roofs) {
    if (roof.form !== 'flat' && roof.form !== 'dome') closeAttic(canvas, roof)
    drawFinial(canvas, roof)
  }
}
