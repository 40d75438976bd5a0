import { STEP, turn } from '../layout/rect.ts'
import { FACINGS, type Facing } from '../types.ts'
import type { Canvas } from './canvas.ts'
import type { Cell, Room } from './room.ts'

export function stepFrom([x, z]: Cell, towards: Facing, count = 1): Cell {
  return [x + STEP[towards][0] * count, z + STEP[towards][1] * count]
}

interface Flight {
  readonly cells: readonly Cell[]
  readonly uphill: Facing
  /** Higher along a wall and in a corner, where a flight takes the least of a room. */
  readonly score: number
}

function possibleFlights(canvas: Canvas, lower: Room, upper: Room): Flight[] {
  const flights: Flight[] = []
  for (const start of upper.cells) {
    for (const uphill of FACINGS) {
      const cells = Array.from({ length: lower.storey.height }, (_, step) => stepFrom(start, uphill, step))
      if (!cells.every((cell) => lower.isFree(cell) && upper.isFree(cell))) continue
      const beside = cells.flatMap((cell) => [
        stepFrom(cell, turn(uphill, 1)),
        stepFrom(cell, turn(uphill, 3)),
      ])
      const walls = beside.filter((cell) => lower.isWall(cell) || upper.isWall(cell)).length
      const inCorner = upper.isWall(stepFrom(start, uphill, cells.length))
      flights.push({ cells, uphill, score: walls + Number(inCorner) })
    }
  }
  return canvas.dice.shuffle(flights).sort((a, b) => b.score - a.score)
}

/** Where one steps on or off at an end of a flight: straight on if there is room, otherwise at the side. */
function landing(room: Room, { cells }: Flight, end: Cell, ahead: Facing): Cell | undefined {
  return [0, 1, 3]
    .map((quarters) => stepFrom(end, turn(ahead, quarters)))
    .find((cell) => room.fitsStairs(cells, cell))
}

/** Builds a straight flight from one room to the one above. */
export function drawStairs(canvas: Canvas, lower: Room, upper: Room): void {
  for (const flight of possibleFlights(canvas, lower, upper)) {
    const { cells, uphill } = flight
    const foot = landing(lower, flight, cells[0], turn(uphill, 2))
    const head = landing(upper, flight, cells[cells.length - 1], uphill)
    if (!foot || !head) continue
    lower.fill(cells, foot)
    upper.fill(cells, head)
    const { floor } = lower.storey
    canvas.reserve(foot[0], floor + 1, floor + 3, foot[1])
    cells.forEach(([x, z], step) => {
      const y = floor + 1 + step
      canvas.put(x, upper.storey.floor, z, 0)
      canvas.put(x, y, z, canvas.facing('{wood}_stairs', uphill))
      if (step > 0) canvas.put(x, y - 1, z, canvas.facing('{wood}_stairs[half=top]', turn(uphill, 2)))
      canvas.reserve(x, y + 1, y + 3, z)
    })
    return
  }
  throw new Error('A storey is too small for its stairs.')
}

/** For a tower too narrow for stairs: a ladder in the north-west corner. */
export function drawLadder(canvas: Canvas, lower: Room, upper: Room): void {
  const [cell] = upper.cells
  lower.fill([cell])
  upper.fill([cell], stepFrom(cell, 'south'))
  canvas.pillar(cell[0], lower.storey.floor + 1, upper.storey.floor, cell[1], 'ladder[facing=south]')
}
