/** Floors, walls and posts. */
import type { Skin } from '../data/styles.ts'
import type { Storey } from '../layout/layout.ts'
import { eachCell, inset, onSide, sidesOf, turn, type Outline } from '../layout/rect.ts'
import { plateOf } from '../layout/sketch.ts'
import { baysOf } from './bays.ts'
import type { Canvas } from './canvas.ts'

const PLINTH = '{stone.block}'
/** Between the posts under the middle of a raised floor. */
const PILE_SPACING = 4

/** The way that the wall runs at one of its cells. */
export function wallAxis({ z0, z1 }: Outline, z: number): 'x' | 'z' {
  return z === z0 || z === z1 ? 'x' : 'z'
}

export function wallBlock(canvas: Canvas, skin: Skin, axis: 'x' | 'z'): number {
  return canvas.laid(canvas.dice.pick(skin.fill), axis)
}

/** Whether an earlier storey on the same floor has this cell. */
export function isTaken({ layout }: Canvas, storey: Storey, x: number, z: number): boolean {
  for (const other of layout.storeys) {
    if (other === storey) break
    if (other.floor === storey.floor && inset(other.outline, x, z) >= 0) return true
  }
  return false
}

function drawFloor(canvas: Canvas, storey: Storey): void {
  const { outline, floor, below, skin, room } = storey
  const grounded = !below && !canvas.layout.raised
  eachCell(outline, (x, z) => {
    const depth = inset(outline, x, z)
    if (depth < 0 || isTaken(canvas, storey, x, z)) return
    if (grounded) canvas.pillar(x, 0, floor, z, PLINTH)
    else if (
      !below &&
      (x - outline.x0) % PILE_SPACING === 0 &&
      (z - outline.z0) % PILE_SPACING === 0 &&
      depth > 1
    ) {
      canvas.pillar(x, 0, floor - 1, z, '{log}')
    }
    if (depth > 0 && (room || !grounded)) canvas.put(x, floor, z, room ? '{floor}' : '{wood.block}')
    else if (!grounded && !canvas.get(x, floor, z)) {
      canvas.put(x, floor, z, canvas.laid(below ? skin.beam : '{log}', wallAxis(outline, z)))
    }
  })
}

function drawWalls(canvas: Canvas, storey: Storey): void {
  const { outline, floor, skin, room, below } = storey
  const plate = plateOf(storey)
  eachCell(outline, (x, z) => {
    if (inset(outline, x, z) !== 0 || isTaken(canvas, storey, x, z)) return
    const axis = wallAxis(outline, z)
    canvas.put(x, plate, z, canvas.laid(skin.beam, axis))
    if (!room) return
    for (let y = floor + 1; y < plate; y++) canvas.put(x, y, z, wallBlock(canvas, skin, axis))
    if (skin.dado && !below) canvas.put(x, floor + 1, z, skin.dado)
    if (skin.frieze) canvas.put(x, plate - 1, z, skin.frieze[(x + z) & 1])
    // A round wall has its posts where it runs diagonally.
    const diagonal = x !== outline.x0 && x !== outline.x1 && z !== outline.z0 && z !== outline.z1
    if (diagonal && skin.post) canvas.pillar(x, floor + 1, plate, z, skin.post)
  })
}

function drawPosts(canvas: Canvas, storey: Storey): void {
  const { outline, floor, skin, room, below, slim } = storey
  const plate = plateOf(storey)
  const post = room ? skin.post : slim ? '{wood}_fence' : (skin.post ?? '{log}')
  for (const side of sidesOf(outline)) {
    const bays = baysOf(storey, side)
    for (let along = 0; along < side.length; along++) {
      const [x, z] = onSide(side, along)
      if (bays[along] !== 'P' || isTaken(canvas, storey, x, z)) continue
      const atEnd = along === 0 || along === side.length - 1
      if (post && (atEnd || skin.framed || skin.buttressed || !room)) {
        canvas.pillar(x, below ? floor : floor + 1, slim ? plate - 1 : plate, z, post)
      }
      // One of the two posts that flank a door is enough to go down to the ground.
      const byDoor = side.facing === 'north' && x + 1 === storey.axis
      if (!below && canvas.layout.raised && !byDoor) canvas.pillar(x, 0, floor, z, '{log}')
      if (below && inset(below.outline, x, z) < 0) {
        canvas.add(x, floor - 1, z, canvas.facing('{wood}_stairs[half=top]', turn(side.facing, 2)))
      }
    }
  }
}

export function drawShell(canvas: Canvas): void {
  for (const storey of canvas.layout.storeys) {
    drawFloor(canvas, storey)
    drawWalls(canvas, storey)
    drawPosts(canvas, storey)
  }
}
