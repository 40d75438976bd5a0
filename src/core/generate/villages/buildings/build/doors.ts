/** The way in from the street, and the ways through walls. */
import type { Doorway } from '../layout/layout.ts'
import { STEP, turn } from '../layout/rect.ts'
import type { Canvas } from './canvas.ts'

const HANGING_LANTERN = 'lantern[hanging=true]'

/** Paves the way to the front door, builds its steps, and keeps it clear. */
export function drawApproach(canvas: Canvas): void {
  const { approach, bounds, raised, frontDoor } = canvas.layout
  if (!frontDoor) return
  const { x, floor } = approach
  const step = raised ? '{wood}_stairs[facing=south]' : '{stone}_stairs[facing=south]'
  for (let z = bounds.z0; z < frontDoor.z; z++) {
    const y = Math.min(floor, Math.max(0, floor + 1 - (approach.z - z)))
    canvas.reserve(x, y + 1, y + (y < floor ? 3 : 2), z)
    if (z >= approach.z) continue
    if (y === 0 || !raised) canvas.pillar(x, 0, y, z, raised ? '{log}' : '{stone.block}')
    if (y === 0) continue
    canvas.put(x, y, z, step)
    if (raised && y > 1) canvas.put(x, y - 1, z, '{wood}_stairs[facing=north,half=top]')
    if (raised && y === 1) canvas.put(x, 0, z, '{log}')
    for (const side of [-1, 1]) {
      if (!raised) canvas.add(x + side, y, z, canvas.facing(step, side < 0 ? 'west' : 'east'))
      else {
        canvas.pillar(x + side, 0, y, z, '{log}')
        canvas.add(x + side, y + 1, z, y === 1 ? 'lantern' : '{wood}_fence')
      }
    }
  }
}

function drawDoorway(canvas: Canvas, { x, y, z, facing, kind }: Doorway): void {
  const [outX, outZ] = STEP[facing]
  const [rightX, rightZ] = STEP[turn(facing, 1)]
  const half = kind === 'arch' ? 1 : 0
  for (let across = -half; across <= half; across++) {
    const [cellX, cellZ] = [x + across * rightX, z + across * rightZ]
    canvas.pillar(cellX, y, y + 1 + half, cellZ, 0)
    for (const out of [-1, 0, 1]) canvas.reserve(cellX + out * outX, y, y + 1, cellZ + out * outZ)
    if (across)
      canvas.put(cellX, y + 2, cellZ, canvas.facing('{wood}_stairs[half=top]', turn(facing, across)))
  }
  if (kind !== 'door') return
  // Hung on the inner face of the wall, so that the doorway has depth.
  canvas.put(x, y, z, canvas.facing('{joinery}_door[half=lower]', facing))
  canvas.put(x, y + 1, z, canvas.facing('{joinery}_door[half=upper]', facing))
}

export function drawDoorways(canvas: Canvas): void {
  const { frontDoor, doorways } = canvas.layout
  for (const doorway of frontDoor ? [frontDoor, ...doorways] : doorways) drawDoorway(canvas, doorway)
}

/** Hangs a lantern on each side of the front door, from whatever is above or from a bracket. */
export function lightFrontDoor(canvas: Canvas): void {
  const { frontDoor } = canvas.layout
  if (!frontDoor) return
  const { y, z, kind } = frontDoor
  const reach = kind === 'arch' ? 2 : 1
  for (const x of [frontDoor.x - reach, frontDoor.x + reach]) {
    if (!canvas.isFree(x, y + 1, z - 1)) continue
    canvas.add(x, y + 2, z - 1, '{wood}_fence')
    canvas.put(x, y + 1, z - 1, HANGING_LANTERN)
  }
}
