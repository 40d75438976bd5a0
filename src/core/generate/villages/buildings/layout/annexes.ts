/** What is built on to the body of a house. Wings and sheds go to the east; mirroring does the rest. */
import type { RoomKind } from '../data/furniture.ts'
import type { Model } from '../data/model.ts'
import type { Porch } from '../data/styles.ts'
import type { Storey } from './layout.ts'
import { middle, outline, widen } from './rect.ts'
import { hasGables, type Roof } from './roof.ts'
import { plateOf, type Sketch } from './sketch.ts'

export interface Body {
  /** From the ground up. */
  readonly storeys: readonly Storey[]
  readonly roof: Roof
  readonly doorX: number
}

/** Roofs an annex, running its ridge on into the body until the two roofs meet. */
function joinRoof(
  sketch: Sketch,
  { roof }: Body,
  annex: Storey,
  from: 'front' | 'side',
  form = roof.form,
): void {
  if (form === 'flat') {
    sketch.roof(annex, annex.room && sketch.dice.chance(0.6) ? 'dome' : 'flat')
    return
  }
  const ridge = from === 'front' ? 'z' : 'x'
  const [x, z] = middle(roof.walls)
  const eaves = widen(annex.outline, 1)
  const reach = from === 'front' ? { ...eaves, z1: z } : { ...eaves, x0: x }
  sketch.roof(annex, form, { ridge, reach })
}

export function addWing(sketch: Sketch, body: Body, rooms: readonly RoomKind[], lShaped: boolean): void {
  const { x1, z1 } = body.storeys[0].outline
  const width = lShaped && x1 >= 12 ? 7 : 5
  const length = sketch.dice.pick([4, 4, 5])
  const levels = body.roof.form === 'flat' || !lShaped ? 1 : body.storeys.length
  let below: Storey | undefined
  rooms.slice(0, levels).forEach((room, level) => {
    const { outline: walls, floor, height, skin } = body.storeys[level]
    const wing = lShaped
      ? outline(x1 - width + 1, walls.z0 - length, width, length + 1)
      : outline(x1, z1 - width, length + 1, width)
    below = sketch.storey({ outline: wing, floor, height, skin, room, below })
    const [x, z] = middle(wing)
    sketch.doorways.push(
      lShaped
        ? { x, y: floor + 1, z: walls.z0, facing: 'north', kind: 'gap' }
        : { x: x1, y: floor + 1, z, facing: 'east', kind: 'gap' },
    )
  })
  if (below) joinRoof(sketch, body, below, lShaped ? 'front' : 'side')
}

export function addShed(sketch: Sketch, body: Body, model: Model): void {
  const [{ outline: walls, floor, height }] = body.storeys
  const posts = outline(walls.x1, walls.z0 + 1, 6, 5)
  const shed = sketch.storey({
    outline: posts,
    floor,
    height,
    skin: sketch.skins.boards,
    railing: sketch.raised,
  })
  joinRoof(sketch, body, shed, 'side', body.roof.form === 'steep' ? 'gable' : body.roof.form)
  sketch.fixture(model, posts.x0 + 2, floor, posts.z1 - 2)
  sketch.doorways.push({ x: walls.x1, y: floor + 1, z: posts.z0 + 2, facing: 'east', kind: 'door' })
}

/** Small gables in the slopes that face the street and the back. */
export function addDormers(sketch: Sketch, { storeys, roof, doorX }: Body, lShaped: boolean): void {
  const { walls } = roof
  if (!hasGables(roof) || roof.ridge !== 'x' || walls.z1 - walls.z0 < 6) return
  const top = storeys[storeys.length - 1]
  const [centre, z] = middle(walls)
  const wide = walls.x1 - walls.x0 >= 10
  const add = (x: number, half: number, front: boolean): void => {
    const cheeks = {
      x0: x - half,
      x1: x + half,
      z0: front ? walls.z0 : z,
      z1: front ? z : walls.z1,
      corner: 0,
    }
    const reach = { ...widen(cheeks, 1), ...(front ? { z1: z } : { z0: z }) }
    const base = plateOf(top) + (half > 1 ? 0 : 2)
    sketch.roof(top, half > 1 ? roof.form : 'gable', { ridge: 'z', walls: cheeks, reach, base })
  }
  const pair = [centre - 3, centre + 3]
  if (lShaped) add(doorX, 1, true)
  else if (wide && sketch.dice.chance(0.6)) pair.forEach((x) => add(x, 1, true))
  else add(centre, sketch.dice.pick([1, 2]), true)
  for (const x of wide ? pair : [centre]) add(x, 1, false)
}

/** Shelters the door, and returns how far in front of the wall the floor now begins, as a z. */
export function addPorch(sketch: Sketch, body: Body, porch: Porch): number {
  const { doorX, storeys } = body
  const [{ floor, outline: walls }, upper] = storeys
  const underJetty = upper !== undefined && upper.outline.z0 < walls.z0
  if (porch === 'awning') sketch.feature({ kind: 'awning', rect: outline(doorX - 2, -2, 5, 2), y: floor + 3 })
  if (porch === 'court') sketch.feature({ kind: 'court', rect: { ...widen(walls, 1), z0: -4, z1: 1 }, y: 1 })
  if (porch === 'balcony' && upper?.outline === walls) {
    sketch.feature({ kind: 'balcony', rect: outline(doorX - 2, -2, 5, 2), y: upper.floor })
    sketch.doorways.push({ x: doorX, y: upper.floor + 1, z: 0, facing: 'north', kind: 'door' })
  }
  if ((porch !== 'hood' && porch !== 'gable') || underJetty) return 0
  // A wide porch would hide the whole front of a narrow house.
  const wide = porch === 'gable' && walls.x1 > 6
  const posts = wide ? outline(doorX - 2, -2, 5, 3) : outline(doorX - 1, -1, 3, 2)
  const storey = sketch.storey({
    outline: posts,
    floor,
    height: wide ? 4 : 3,
    skin: sketch.skins.upper,
    railing: wide,
    slim: true,
  })
  joinRoof(sketch, body, storey, 'front', 'gable')
  return posts.z0
}
