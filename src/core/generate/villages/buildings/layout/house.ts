import type { RoomKind } from '../data/furniture.ts'
import type { HousePlan } from '../data/plans.ts'
import type { Porch } from '../data/styles.ts'
import { addDormers, addPorch, addShed, addWing, type Body } from './annexes.ts'
import type { Doorway, Layout, Storey } from './layout.ts'
import { middle, outline, span, widen, type Outline } from './rect.ts'
import { peakOf, type Roof, type RoofForm } from './roof.ts'
import { plateOf, STOREY_HEIGHT, type Sketch } from './sketch.ts'
import { stackTiers } from './tower.ts'

/** How far a top storey stands back from the west wall, or from the front of a narrow house, to leave a terrace. */
const TERRACE = 4
const VERANDA = 2
/** A narrower front has no room for a wing beside its door. */
const L_SHAPE_WIDTH = 11

function stackStoreys(
  sketch: Sketch,
  plan: HousePlan,
  rooms: readonly RoomKind[],
  ground: Outline,
  floor: number,
  axis: number,
): Storey[] {
  const { style, dice, skins } = sketch

  const square = ground.corner === 0
  // A tall house without a jetty would be a plain shaft.
  const jetty = square && dice.chance((style.chances.jetty ?? 0) * (rooms.length - 1))
  const terrace =
    square && Math.max(ground.x1, ground.z1) >= 2 * TERRACE && dice.chance(style.chances.terrace)
  const storeys: Storey[] = []
  rooms.forEach((room, level) => {
    const below = storeys.at(-1)
    let walls = ground
    if (below && !square) walls = { ...widen(ground, -1), corner: ground.corner }
    if (below && jetty) walls = { ...widen(ground, 0, 1), corner: 0 }
    if (below && terrace && level === rooms.length - 1) {
      walls = ground.x1 >= 2 * TERRACE ? { ...ground, x0: TERRACE } : { ...ground, z0: TERRACE }
    }
    storeys.push(
      sketch.storey({
        outline: walls,
        floor: below ? plateOf(below) : floor,
        height: plan.height ?? STOREY_HEIGHT,
        skin: below ? skins.upper : skins[plan.walls ?? 'ground'],
        ascent: below && 'stairs',
        axis: walls.x0 === 0 ? axis : undefined,
        windows: plan.windows,
        room,
        below,
      }),
    )
  })
  return storeys
}

/** Gives a flat-roofed house its skyline: a shaded terrace, a dome, or both. */
function crownFlatRoof(sketch: Sketch, plan: HousePlan, storeys: readonly Storey[]): void {
  const top = storeys[storeys.length - 1]
  const { below } = top
  if (below && top.outline !== below.outline) {
    sketch.roof(below, 'flat')
    const { x0, z0 } = top.outline
    const [x, z] = middle(top.outline)
    const door = x0 > 0 ? ({ x: x0, z, facing: 'west' } as const) : ({ x, z: z0, facing: 'north' } as const)
    sketch.doorways.push({ ...door, y: top.floor + 1, kind: 'door' })
    const rect = { ...below.outline, ...(x0 > 0 ? { x1: x0 - 1 } : { z1: z0 - 1 }) }
    sketch.feature({ kind: sketch.dice.pick(['pergola', 'awning']), rect, y: top.floor + 4 })
  }
  if (plan.barn) return
  if (plan.walls === 'masonry' || sketch.dice.chance(0.45)) sketch.dome(top, span(top.outline) - 2)
  else if (!below) {
    sketch.feature({ kind: 'pergola', rect: { ...top.outline, x1: TERRACE - 1 }, y: plateOf(top) + 3 })
  }
}

/** An open gallery along the front, and sometimes the west side. Returns it, for the roof to cover. */
function addVeranda(sketch: Sketch, { outline: walls, floor, height, axis }: Storey): Storey {
  const x0 = walls.x0 - (sketch.dice.chance(0.5) ? VERANDA : 0)
  const posts = { ...walls, x0, z0: walls.z0 - VERANDA, z1: x0 < walls.x0 ? walls.z1 : walls.z0 }
  return sketch.storey({
    outline: posts,
    floor,
    height,
    axis,
    skin: sketch.skins.boards,
    railing: sketch.raised,
    slim: true,
  })
}

function roofHouse(sketch: Sketch, plan: HousePlan, storeys: readonly Storey[], veranda?: Storey): Roof {
  const { style, dice } = sketch
  const [ground] = storeys
  const top = storeys[storeys.length - 1]
  const form: RoofForm = dice.pick(
    style.roofs[ground.outline.corner ? 'round' : plan.barn ? 'barn' : 'house'],
  )
  if (form === 'flat') crownFlatRoof(sketch, plan, storeys)
  const { x1: width, z1: depth } = ground.outline
  const endOn = plan.barn || plan.steeple || depth > width || (depth === width && dice.chance(0.6))
  const ridge = endOn ? 'z' : 'x'
  if (ground.outline.corner && top !== ground) sketch.roof(ground, 'lowCone')
  if (!veranda) return sketch.roof(top, form, { ridge })
  const reach = widen({ ...veranda.outline, z1: ground.outline.z1 }, 1)
  if (top === ground) return sketch.roof(top, form, { ridge, reach })
  const roof = sketch.roof(top, form, { ridge, reach: widen(top.outline, sketch.raised ? 2 : 1) })
  sketch.roof(ground, 'lowHip', { reach })
  return roof
}

function addChimney(sketch: Sketch, { storeys: [ground], roof }: Body): void {
  const [, z] = middle(ground.outline)
  const x = ground.outline.x0 - 1
  const y = roof.ridge === 'x' ? peakOf(roof) + 1 : Math.min(peakOf(roof), roof.base + 6)
  sketch.feature({ kind: 'chimney', rect: { x0: x, z0: z - 1, x1: x, z1: z + 1 }, y })
}

function choosePorch({ style, dice }: Sketch, plan: HousePlan, tall: boolean, round: boolean): Porch {
  if (plan.barn || plan.steeple || plan.moored) return 'none'
  if (round) return dice.pick(style.porches) === 'court' ? 'court' : 'none'
  return dice.pick(tall ? (style.tallPorches ?? style.porches) : style.porches)
}

export function layOutHouse(sketch: Sketch, plan: HousePlan): Layout {
  const { style, dice } = sketch
  const rooms = dice.pick(plan.storeys)
  const tall = rooms.length > 1
  const round = plan.round === true && dice.chance(style.chances.round)
  const width = Math.max(dice.pick(plan.widths), round && tall ? 9 : 0)
  const walls = outline(0, 0, width, round ? width : dice.pick(plan.depths), round ? 2 : 0)
  const floor = plan.barn || plan.moored ? 0 : dice.pick(style.floors)
  sketch.raised = plan.moored !== undefined || (style.raised === true && !plan.barn)

  const porch = choosePorch(sketch, plan, tall, round)
  const wing = !round && plan.wing && dice.chance(plan.wing.chance) ? plan.wing.rooms : undefined
  const lShaped = wing !== undefined && width >= L_SHAPE_WIDTH && porch !== 'veranda'
  const offCentre = lShaped || (!round && !plan.barn && !plan.steeple && dice.chance(0.3))
  const doorX = offCentre ? 3 : width >> 1

  const storeys = stackStoreys(sketch, plan, rooms, walls, floor, doorX)
  const veranda = porch === 'veranda' ? addVeranda(sketch, storeys[0]) : undefined
  const body: Body = { storeys, roof: roofHouse(sketch, plan, storeys, veranda), doorX }
  if (wing) addWing(sketch, body, wing, lShaped)
  if (plan.shed) addShed(sketch, body, plan.shed)
  if (!plan.barn && !plan.steeple) {
    if (dice.chance(style.chances.dormers)) addDormers(sketch, body, lShaped)
    if (!plan.moored && dice.chance(style.chances.chimney)) addChimney(sketch, body)
  }

  let door: Doorway = { x: doorX, y: floor + 1, z: 0, facing: 'north', kind: plan.barn ? 'arch' : 'door' }
  if (plan.steeple) {
    const half = plan.steeple[0].size >> 1
    const tiers = stackTiers(sketch, plan.steeple, { x: doorX, z: -half, floor, ascent: 'ladder' })
    sketch.roof(tiers[tiers.length - 1], dice.pick(style.roofs.steeple))
    sketch.doorways.push({ ...door, kind: 'arch' })
    door = { ...door, z: -2 * half }
  }
  const front = veranda ? veranda.outline.z0 : door.z + addPorch(sketch, body, porch)

  if (plan.moored) {
    const rect = { ...widen(walls, 2), z1: walls.z1 + 3 }
    sketch.feature({ kind: 'deck', rect, y: 0 })
    sketch.beside(plan.moored, rect.z1 - 4)
  }
  if (!sketch.raised) {
    const yard = plan.yard && dice.pick(plan.yard)
    if (plan.sign) sketch.fixture(plan.sign, -1, 0, veranda ? front - 3 : -4)
    if (yard) sketch.beside(yard, 0)
  }
  return sketch.finish({ x: doorX, z: front, floor }, door)
}
