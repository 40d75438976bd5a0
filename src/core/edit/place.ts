import type { BlockInfo } from '../blocks/registry.ts'
import { formatState, parseState } from '../blocks/state.ts'
import { Form, type Properties } from '../blocks/types.ts'
import { FACE_NORMALS, FACES, type Vec3 } from '../math/geometry.ts'
import { MAX_Y, MIN_Y } from '../voxels/coords.ts'
import { pointAlong, type Ray, type RayHit } from '../voxels/ray.ts'
import { otherHalf, placesOf } from './halves.ts'
import { removeBlock, replaceBlock } from './remove.ts'
import { offset, opposite, SIDES, toward, type BlockSource, type Draft } from './world.ts'

const ON_WALLS = /ladder|wall_torch/
/** These face the way that the builder looks. Everything else with a front faces the builder. */
const FACING_AWAY = /_stairs|_door|_bed|_fence_gate/
const JOINING = /_fence$|_pane$|iron_bars|_wall$/

/** Where a block would go: in place of a plant that was hit, or else against the face. */
export function placeFor(world: BlockSource, { at, face }: RayHit): Vec3 {
  return world.infoAt(at).type.replaceable ? placesOf(world, at)[0] : offset(at, FACE_NORMALS[face])
}

/** The properties that a click suggests. A block takes those that it has. */
function suggested(name: string, ray: Ray, hit: RayHit): Record<string, string[]> {
  const [x, , z] = ray.direction
  const looking = Math.abs(x) > Math.abs(z) ? (x > 0 ? 'east' : 'west') : z > 0 ? 'south' : 'north'
  const face = FACES[hit.face]
  const onWall = face !== 'up' && face !== 'down'
  const high = onWall ? pointAlong(ray, hit.distance)[1] - hit.at[1] > 0.5 : face === 'down'
  const facing = onWall && ON_WALLS.test(name) ? face : FACING_AWAY.test(name) ? looking : opposite(looking)
  return {
    facing: [facing],
    axis: ['xyz'[hit.face >> 1]],
    half: [high ? 'top' : 'bottom', 'lower'],
    type: [high ? 'top' : 'bottom'],
    hanging: [String(face === 'down')],
    part: ['foot'],
  }
}

function withProperties({ name, properties }: BlockInfo, changes: Properties): string {
  return formatState({ name, properties: { ...properties, ...changes } })
}

/** Joins the fences, panes and walls at and around a place to their neighbours. */
function join(draft: Draft, middle: Vec3): void {
  for (const at of [middle, ...SIDES.map((side) => offset(middle, toward(side)))]) {
    const info = draft.infoAt(at)
    if (!JOINING.test(info.name)) continue
    const sides = SIDES.filter((side) => side in info.type.properties).map((side) => {
      const { name, shape } = draft.infoAt(offset(at, toward(side)))
      const joins = shape.form === Form.Opaque || JOINING.test(name) || name.endsWith('_fence_gate')
      const [no, yes] = info.name.endsWith('_wall') ? ['none', 'low'] : ['false', 'true']
      return [side, joins ? yes : no] as const
    })
    const joined = withProperties(info, Object.fromEntries(sides))
    if (joined !== info.text) draft.set(at, joined)
  }
}

/** Places a block where a ray hit, turned to suit the click unless `state` says otherwise. Throws if it cannot. */
export function placeBlock(draft: Draft, state: string, ray: Ray, hit: RayHit): void {
  const held = parseState(state)
  const name = held.name === 'minecraft:torch' && hit.face >> 1 !== 1 ? 'minecraft:wall_torch' : held.name
  const known = draft.infoOf(name).type.properties
  const turned = Object.entries(suggested(name, ray, hit)).flatMap(([key, values]) =>
    values.filter((value) => known[key]?.includes(value)).map((value) => [key, value] as const),
  )
  const info = draft.infoOf(
    formatState({ name, properties: { ...Object.fromEntries(turned), ...held.properties } }),
  )
  const at = placeFor(draft, hit)
  const other = otherHalf(info)
  const parts: [Vec3, string][] = [[at, info.text]]
  if (other) parts.push([offset(at, other.way), withProperties(info, other.properties)])
  for (const [place] of parts) {
    if (place[1] < MIN_Y || place[1] > MAX_Y)
      throw new Error(`Blocks can stand from y = ${MIN_Y} to ${MAX_Y}.`)
    const { replaceable, label } = draft.infoAt(place).type
    if (!replaceable) throw new Error(`There is no room here: ${label} is in the way.`)
  }
  for (const [place, text] of parts) replaceBlock(draft, place, text)
  join(draft, at)
}

/** Takes a block away, with its other half if it has one. */
export function breakBlock(draft: Draft, at: Vec3): void {
  removeBlock(draft, at)
  join(draft, at)
}
