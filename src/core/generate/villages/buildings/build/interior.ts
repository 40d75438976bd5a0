import { FACINGS } from '../../../../blocks/shapes/boxes.ts'
import { FURNITURE, ROOMS, type RoomPlan } from '../data/furniture.ts'
import { modelSize, type Model } from '../data/model.ts'
import type { Storey } from '../layout/layout.ts'
import { inset, middle, span, turn } from '../layout/rect.ts'
import { plateOf } from '../layout/sketch.ts'
import type { Facing } from '../types.ts'
import { eachLetter, type Canvas } from './canvas.ts'
import { Room, type Cell } from './room.ts'
import { drawLadder, drawStairs, stepFrom } from './stairs.ts'

/** Stands a piece with its back to the wall behind `back`, if it fits there. */
function tryPiece(canvas: Canvas, room: Room, piece: Model, back: Cell, facing: Facing): boolean {
  if (!room.isFree(back)) return false
  const { floor } = room.storey
  const { width, depth, top } = modelSize(piece)
  for (let along = 0; along < width; along++) {
    const cell = stepFrom(back, turn(facing, 1), along)
    const wall = stepFrom(cell, facing, -1)
    // Tall pieces keep away from windows.
    if (!room.isFree(cell) || !room.isWall(wall) || !canvas.isSolid(wall[0], floor + top, wall[1]))
      return false
  }
  const front = stepFrom(back, facing, depth - 1)
  const cells: Cell[] = []
  eachLetter(piece, [front[0], 0, front[1]], facing, (x, y, z) => y === 1 && cells.push([x, z]))
  const sides = depth > 1 ? [0, 1, 3] : [0]
  const access = sides
    .map((quarters) => stepFrom(front, turn(facing, quarters)))
    .find((cell) => room.fits(cells, cell))
  if (!access) return false
  room.fill(cells, access)
  canvas.stamp(piece, front[0], floor, front[1], facing)
  return true
}

function furnishWalls(canvas: Canvas, room: Room, { pieces }: RoomPlan): void {
  const spots: { cell: Cell; facing: Facing }[] = []
  for (const cell of room.cells) {
    if (inset(room.storey.outline, cell[0], cell[1]) > 1) continue
    for (const facing of FACINGS) if (room.isWall(stepFrom(cell, facing, -1))) spots.push({ cell, facing })
  }
  const centre = middle(room.storey.outline)
  if (room.isOpen(centre)) room.fill([], centre)
  for (const name of pieces) {
    if (room.isCrowded()) break
    canvas.dice
      .shuffle(spots)
      .some(({ cell, facing }) => tryPiece(canvas, room, FURNITURE[name], cell, facing))
  }
}

/** What stands on a cell in the middle of a room, if anything. */
function middlePiece({ outline }: Storey, plan: RoomPlan, [x, z]: Cell): string | undefined {
  const [aisle, centre] = middle(outline)
  const depth = inset(outline, x, z)
  switch (plan.middle) {
    case 'rug':
      if (depth < 2 || Math.abs(x - aisle) > 1 || Math.abs(z - centre) > 1) return undefined
      return x === aisle && z === centre ? 'white_carpet' : '{cloth}_carpet'
    case 'pews':
      if (x === aisle) return '{cloth}_carpet'
      return (z & 1) === 0 && z < outline.z1 - 2 ? 'dark_oak_stairs[facing=north]' : undefined
    case 'tables':
      if (depth < 3 || x === aisle) return undefined
      if (z === centre) return 'dark_oak_slab[type=top]'
      return (x - aisle) & 1 ? undefined : `{joinery}_stairs[facing=${z < centre ? 'north' : 'south'}]`
    default:
      return undefined
  }
}

function furnishMiddle(canvas: Canvas, room: Room, plan: RoomPlan): void {
  const { outline, floor } = room.storey
  if (plan.middle === 'pews')
    tryPiece(canvas, room, FURNITURE.altar, [middle(outline)[0] - 1, outline.z1 - 1], 'north')
  for (const cell of room.cells) {
    const block = room.isOpen(cell) && middlePiece(room.storey, plan, cell)
    if (!block) continue
    if (!block.endsWith('carpet')) {
      if (!room.fits([cell])) continue
      room.fill([cell])
    }
    canvas.put(cell[0], floor + 1, cell[1], block)
  }
}

/** Under an open roof a lantern needs a beam across the room to hang from. */
function drawTieBeam(canvas: Canvas, storey: Storey, [x, z]: Cell, axis: 'x' | 'z'): void {
  const { x0, z0, x1, z1 } = storey.outline
  const [from, to] = axis === 'x' ? [x0, x1] : [z0, z1]
  for (let along = from; along <= to; along++) {
    const [cellX, cellZ] = axis === 'x' ? [along, z] : [x, along]
    if (inset(storey.outline, cellX, cellZ) > 0)
      canvas.add(cellX, plateOf(storey), cellZ, canvas.laid('{log}', axis))
  }
}

function light(canvas: Canvas, room: Room): void {
  const { storey } = room
  const { outline } = storey
  const plate = plateOf(storey)
  const [x, z] = middle(outline)
  const wide = outline.x1 - outline.x0 > outline.z1 - outline.z0
  const long = Math.max(outline.x1 - outline.x0, outline.z1 - outline.z0) >= 8
  for (const offset of long ? [-2, 2] : [0]) {
    const [wantX, wantZ] = wide ? [x + offset, z] : [x, z + offset]
    const distance = ([cellX, cellZ]: Cell): number =>
      Math.abs(cellX - wantX) + Math.abs(cellZ - wantZ) + (canvas.get(cellX, plate, cellZ) ? 0 : 0.5)
    const places = room.cells.filter(([cellX, cellZ]) => canvas.isFree(cellX, plate - 1, cellZ))
    const cell = places.sort((a, b) => distance(a) - distance(b)).at(0)
    if (!cell) continue
    if (!canvas.get(cell[0], plate, cell[1])) drawTieBeam(canvas, storey, cell, wide ? 'z' : 'x')
    const y = Math.min(plate - 1, storey.floor + 4)
    canvas.pillar(cell[0], y + 1, plate - 1, cell[1], 'chain')
    canvas.put(cell[0], y, cell[1], 'lantern[hanging=true]')
  }
}

export function drawInteriors(canvas: Canvas): void {
  const rooms = canvas.layout.storeys.map((storey) => new Room(canvas, storey))
  for (const upper of rooms) {
    const lower = rooms.find(({ storey }) => storey === upper.storey.below)
    if (lower && upper.storey.ascent === 'stairs') drawStairs(canvas, lower, upper)
    if (lower && upper.storey.ascent === 'ladder') drawLadder(canvas, lower, upper)
  }
  for (const room of rooms) {
    const { room: kind, outline, height } = room.storey
    if (kind) {
      furnishWalls(canvas, room, ROOMS[kind])
      furnishMiddle(canvas, room, ROOMS[kind])
    }
    // Porches and verandas have the lanterns of the front door.
    const gallery = !kind && canvas.layout.frontDoor && room.storey.slim && !room.storey.below
    if (height > 3 && span(outline) >= 5 && !gallery) light(canvas, room)
  }
}
