/** What gives a wall depth: windows, shutters, sills, buttresses, railings. */
import type { Storey } from '../layout/layout.ts'
import { onSide, sidesOf, turn, type Side } from '../layout/rect.ts'
import { plateOf } from '../layout/sketch.ts'
import { baysOf } from './bays.ts'
import type { Canvas } from './canvas.ts'
import { isTaken } from './shell.ts'

const STAINED = ['red', 'yellow', 'blue', 'orange'].map((dye) => `${dye}_stained_glass_pane`)
const POTS = ['potted_poppy', 'potted_dandelion', 'potted_cornflower']

interface Trimmings {
  readonly tall: boolean
  readonly shutters: boolean
  readonly flowers: boolean
}

function isIndoors({ layout }: Canvas, x: number, y: number, z: number): boolean {
  return layout.storeys.some(({ room, floor, height, outline: { x0, z0, x1, z1, corner } }) => {
    return room && !corner && y >= floor && y <= floor + height && x >= x0 && x <= x1 && z >= z0 && z <= z1
  })
}

/** Glazes a window where there is daylight outside it. */
function drawWindow(canvas: Canvas, storey: Storey, side: Side, along: number, tall: boolean): boolean {
  const [x, z] = onSide(side, along)
  const [outX, outZ] = onSide(side, along, 1)
  const sill = storey.floor + (storey.height > 6 ? storey.height - 3 : 2)
  const head = storey.height > 4 ? plateOf(storey) - 2 : sill
  if (isIndoors(canvas, outX, sill, outZ)) return false
  for (let y = sill; y <= head; y++) {
    if (!canvas.isFree(outX, y, outZ) || canvas.isReserved(x, y, z) || !canvas.isSolid(x, y, z)) return false
  }
  for (let y = sill; y <= head; y++) {
    canvas.put(x, y, z, storey.windows === 'stained' ? canvas.dice.pick(STAINED) : 'glass_pane')
  }
  if (tall && !storey.windows && canvas.isFree(outX, head + 1, outZ)) canvas.put(x, head + 1, z, 'glass_pane')
  return true
}

function dressWindow(canvas: Canvas, storey: Storey, side: Side, along: number, trimmings: Trimmings): void {
  const y = storey.floor + 2
  const [x, z] = onSide(side, along, 1)
  const ledge = `{${canvas.layout.raised ? 'wood' : 'stone'}}_stairs[half=top]`
  if (storey.windows === 'stained') canvas.add(x, y - 1, z, canvas.facing(ledge, turn(side.facing, 2)))
  if (storey.windows) return
  if (trimmings.flowers && canvas.dice.chance(0.6)) {
    if (!storey.below) canvas.add(x, y - 1, z, 'flowering_azalea_leaves')
    else if (canvas.add(x, y - 1, z, '{joinery}_trapdoor[half=top]'))
      canvas.add(x, y, z, canvas.dice.pick(POTS))
  }
  const [glassX, glassZ] = onSide(side, along)
  const head = canvas.isSolid(glassX, y + 1, glassZ) ? y : y + 1
  if (!trimmings.shutters) {
    if (head === y && !storey.below) canvas.add(x, y + 1, z, '{joinery}_trapdoor')
    return
  }
  for (const beside of [along - 1, along + 1]) {
    const [wallX, wallZ] = onSide(side, beside)
    const [shutterX, shutterZ] = onSide(side, beside, 1)
    if (baysOf(storey, side)[beside] !== '.' || !canvas.isSolid(wallX, y, wallZ)) continue
    const shutter = canvas.facing('{joinery}_trapdoor[open=true]', side.facing)
    for (let row = y; row <= head; row++) canvas.add(shutterX, row, shutterZ, shutter)
  }
}

function drawButtress(canvas: Canvas, storey: Storey, side: Side, along: number): void {
  const [x, z] = onSide(side, along, 1)
  const top = storey.floor + storey.height - 2
  for (let y = 1; y <= top; y++) if (!canvas.isFree(x, y, z) || isIndoors(canvas, x, y, z)) return
  canvas.pillar(x, 0, top - 1, z, '{stone.block}')
  canvas.put(x, top, z, canvas.facing('{stone}_stairs', turn(side.facing, 2)))
}

/** Log ends that stick out at a corner, in every other row. */
function drawNotches(canvas: Canvas, storey: Storey, side: Side, along: number): void {
  const [x, z] = onSide(side, along, 1)
  const across = side.axis === 'x' ? 'z' : 'x'
  for (let y = storey.floor + (across === 'x' ? 1 : 2); y < plateOf(storey); y += 2) {
    if (!isIndoors(canvas, x, y, z)) canvas.add(x, y, z, canvas.laid('{log}', across))
  }
}

function drawClosedSide(canvas: Canvas, storey: Storey, side: Side, trimmings: Trimmings): void {
  const { skin, below, outline } = storey
  const bays = baysOf(storey, side)
  const glazed: number[] = []
  for (let along = 0; along < side.length; along++) {
    if (isTaken(canvas, storey, ...onSide(side, along))) continue
    const atEnd = along === 0 || along === side.length - 1
    if (bays[along] === 'w' && drawWindow(canvas, storey, side, along, trimmings.tall)) glazed.push(along)
    if (bays[along] === 'P' && skin.buttressed && !below) drawButtress(canvas, storey, side, along)
    if (atEnd && skin.notched && outline.corner === 0) drawNotches(canvas, storey, side, along)
  }
  for (const along of glazed) dressWindow(canvas, storey, side, along, trimmings)
}

function drawOpenSide(canvas: Canvas, storey: Storey, side: Side): void {
  const bays = baysOf(storey, side)
  const family = storey.skin.framed || storey.skin.notched ? 'wood' : 'stone'
  const [back, on] = side.axis === 'x' ? (['west', 'east'] as const) : (['north', 'south'] as const)
  for (let along = 1; along < side.length - 1; along++) {
    const [x, z] = onSide(side, along)
    if (isTaken(canvas, storey, x, z)) continue
    if (storey.railing)
      canvas.add(x, storey.floor + 1, z, family === 'wood' ? '{wood}_fence' : '{stone}_wall')
    const [before, after] = [bays[along - 1] === 'P', bays[along + 1] === 'P']
    if (!storey.slim && before !== after) {
      canvas.add(x, plateOf(storey) - 1, z, canvas.facing(`{${family}}_stairs[half=top]`, before ? back : on))
    }
  }
}

export function drawFacades(canvas: Canvas): void {
  const { dice, style, layout } = canvas
  const trimmings = {
    tall: dice.chance(style.chances.tallWindows),
    shutters: dice.chance(style.chances.shutters),
    flowers: dice.chance(style.chances.flowers),
  }
  for (const storey of layout.storeys) {
    for (const side of sidesOf(storey.outline)) {
      if (storey.room) drawClosedSide(canvas, storey, side, trimmings)
      else drawOpenSide(canvas, storey, side)
    }
  }
}
