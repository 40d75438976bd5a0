import { FACINGS } from '../../../../blocks/shapes/boxes.ts'
import { span, STEP, turn } from '../layout/rect.ts'
import type { Facing } from '../types.ts'
import type { Canvas } from './canvas.ts'
import type { Cell, Room } from './room.ts'

export function stepFrom([x, z]: Cell, towards: Facing, count = 1): Cell {
  return [x + STEP[towards][0] * count, z + STEP[towards][1] * count]
}

interface Flight {
  readonly start: Cell
  readonly uphill: Facing
  /** Higher along a wall and in a corner, where a flight takes the least of a room. */
  readonly score: number
}

function rankFlights(canvas: Canvas, lower: Room, upper: Room): Flight[] {
  const steps = lower.storey.height
  const isWall = (cell: Cell): number => Number(lower.isWall(cell) || upper.isWall(cell))
  const flights: Flight[] = []
  for (const start of upper.cells) {
    for (const uphill of FACINGS) {
      const end = stepFrom(start, uphill, steps - 1)
      if (!upper.isFree(end)) continue
      const walls = isWall(stepFrom(start, turn(uphill, 1))) + isWall(stepFrom(start, turn(uphill, 3)))
      flights.push({
        start,
        uphill,
        score: 2 * walls + isWall(stepFrom(end, uphill)) + canvas.dice.below(100) / 100,
      })
    }
  }
  return flights.sort((a, b) => b.score - a.score)
}

/** Where one steps on or off at an end of a flight: straight on if there is room, otherwise at the side. */
function landing(room: Room, cells: readonly Cell[], end: Cell, ahead: Facing): Cell | undefined {
  return [0, 1, 3]
    .map((quarters) => stepFrom(end, turn(ahead, quarters)))
    .find((cell) => room.fitsStairs(cells, cell))
}

function railStairwell(canvas: Canvas, upper: Room, cells: readonly Cell[], uphill: Facing): void {
  const sides = cells
    .slice(0, -1)
    .flatMap((cell) => [1, 3].map((quarters) => stepFrom(cell, turn(uphill, quarters))))
  for (const cell of sides) {
    if (!upper.fits([cell])) continue
    upper.fill([cell])
    canvas.put(cell[0], upper.storey.floor + 1, cell[1], '{wood}_fence')
  }
}

/** Builds a straight flight from one room to the one above. */
export function drawStairs(canvas: Canvas, lower: Room, upper: Room): void {
  for (const { start, uphill } of rankFlights(canvas, lower, upper)) {
    const cells = Array.from({ length: lower.storey.height }, (_, step) => stepFrom(start, uphill, step))
    const foot = landing(lower, cells, cells[0], turn(uphill, 2))
    const head = landing(upper, cells, cells[cells.length - 1], uphill)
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
    if (span(upper.storey.outline) > 7) railStairwell(canvas, upper, cells, uphill)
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
