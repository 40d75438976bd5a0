/** The way in from the street, and the ways through walls. */
import type { Doorway } from '../layout/layout.ts'
import { STEP, turn } from '../layout/rect.ts'
import type { Canvas } from './canvas.ts'

const HANGING_LANTERN = 'lantern[hanging=true]'

function drawWoodenStep(canvas: Canvas, x: number, y: number, z: number): void {
  if (y <= 1) canvas.put(x, 0, z, '{log}')
  if (y === 0) return
  for (const side of [-1, 0, 1]) {
    canvas.put(x + side, y, z, '{wood}_stairs[facing=south]')
    if (y === 1) canvas.put(x + side, 0, z, '{log}')
    else canvas.put(x + side, y - 1, z, '{wood}_stairs[facing=north,half=top]')
  }
}

function drawStoneStep(canvas: Canvas, x: number, y: number, z: number): void {
  canvas.pillar(x, 0, y, z, '{stone.block}')
  if (y === 0) return
  canvas.put(x, y, z, '{stone}_stairs[facing=south]')
  canvas.add(x - 1, y, z, '{stone}_stairs[facing=east]')
  canvas.add(x + 1, y, z, '{stone}_stairs[facing=west]')
}

/** Paves the way to the front door, builds its steps, and keeps it clear. */
export function drawApproach(canvas: Canvas): void {
  const { approach, bounds, raised, frontDoor } = canvas.layout
  if (!frontDoor) return
  const { x, floor } = approach
  for (let z = bounds.z0; z < frontDoor.z; z++) {
    const y = Math.min(floor, Math.max(0, floor + 1 - (approach.z - z)))
    canvas.reserve(x, y + 1, y + (y < floor ? 3 : 2), z)
    if (z >= approach.z || (raised && floor === 0)) continue
    if (raised) drawWoodenStep(canvas, x, y, z)
    else drawStoneStep(canvas, x, y, z)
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

/** Hangs lanterns by the front door, from whatever is above or from brackets, and clear of a veranda's way. */
export function lightFrontDoor(canvas: Canvas): void {
  const { frontDoor, approach, raised } = canvas.layout
  if (!frontDoor) return
  const { y, kind } = frontDoor
  const veranda = raised && approach.z < frontDoor.z
  const z = (veranda ? approach.z : frontDoor.z) - 1
  const reach = kind === 'arch' || veranda ? 2 : 1
  const height = veranda ? y + 2 : y + 1
  for (const x of [frontDoor.x - reach, frontDoor.x + reach]) {
    if (!canvas.isFree(x, height, z)) continue
    canvas.add(x, height + 1, z, '{wood}_fence')
    canvas.put(x, height, z, HANGING_LANTERN)
  }
}
