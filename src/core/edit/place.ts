/** One block at a time. `settle` does what follows. */
import { turned } from '../blocks/orientation.ts'
import { AIR, type BlockInfo } from '../blocks/registry.ts'
import { formatState, parseState } from '../blocks/state.ts'
import { offset, spanning } from '../math/cuboid.ts'
import { FACE_NORMALS, FACES, type Vec3 } from '../math/geometry.ts'
import { CUT_AWAY, isCutAway, type Cut } from '../voxels/cut.ts'
import { pointAlong, type Ray, type RayHit } from '../voxels/ray.ts'
import type { Draft } from './draft.ts'
import { placesOf } from './halves.ts'
import { checkHeight } from './regions.ts'
import { isHeld } from './support.ts'
import { ON_WALLS, opposite, otherHalf, supportOf, toward, withProperties } from './traits.ts'

/** These face the way that the builder looks. Everything else with a front faces the builder. */
const FACING_AWAY = /_stairs|_door|_bed|_fence_gate/
const SUPPORTS: Readonly<Record<string, string>> = { down: 'under', up: 'over' }

/** Where a block would go: in place of a plant that was hit, or else against the face. */
function placeFor(draft: Draft, { at, face }: RayHit): Vec3 {
  return draft.infoAt(at).type.replaceable ? placesOf(draft, at)[0] : offset(at, FACE_NORMALS[face])
}

/** The properties that a click suggests. A block takes those that it has. */
function suggested(name: string, ray: Ray, hit: RayHit): Record<string, string[]> {
  const [x, , z] = ray.direction
  const looking = Math.abs(x) > Math.abs(z) ? (x > 0 ? 'east' : 'west') : z > 0 ? 'south' : 'north'
  const face = FACES[hit.face]
  const onWall = face !== 'up' && face !== 'down'
  const high = onWall ? pointAlong(ray, hit.distance)[1] - hit.at[1] > 0.5 : face === 'down'
  const hinged = ON_WALLS.test(name) || name.endsWith('_trapdoor')
  return {
    facing: [onWall && hinged ? face : FACING_AWAY.test(name) ? looking : opposite(looking)],
    axis: ['xyz'[hit.face >> 1]],
    half: [high ? 'top' : 'bottom', 'lower'],
    type: [high ? 'top' : 'bottom'],
    hanging: [String(face === 'down')],
    part: ['foot'],
  }
}

/** A block turned to suit a click, in each property that `state` leaves open. */
export function orientedBy(draft: Draft, state: string, ray: Ray, hit: RayHit): BlockInfo {
  const held = parseState(state)
  const name = held.name === 'minecraft:torch' && hit.face >> 1 !== 1 ? 'minecraft:wall_torch' : held.name
  const known = draft.infoOf(name).type.properties
  const chosen = Object.entries(suggested(name, ray, hit)).flatMap(([key, values]) =>
    values.filter((value) => known[key]?.includes(value)).map((value) => [key, value] as const),
  )
  return draft.infoOf(
    formatState({ ...held, name, properties: { ...Object.fromEntries(chosen), ...held.properties } }),
  )
}

/** A door that has another on its left hangs on the right, so that the pair opens in the middle. */
function paired(draft: Draft, at: Vec3, door: BlockInfo): BlockInfo {
  const { facing } = door.properties
  const left = draft.infoAt(offset(at, toward(turned(facing, 3)))).properties
  return left.hinge === 'left' && left.facing === facing
    ? draft.infoOf(withProperties(door, { hinge: 'right' }))
    : door
}

/** Places a block where a ray hit. Throws if it cannot. */
export function placeBlock(draft: Draft, state: string, ray: Ray, hit: RayHit, cut?: Cut): void {
  const target = draft.infoAt(hit.at)
  let info = orientedBy(draft, state, ray, hit)
  const openSide = { bottom: 'up', top: 'down' }[target.properties.type]
  if (target.name === info.name && openSide === FACES[hit.face])
    return draft.set(hit.at, withProperties(target, { type: 'double' }))

  const afloat = info.name === 'minecraft:lily_pad'
  let at = placeFor(draft, hit)
  if (isCutAway(cut, ...at)) throw new Error(CUT_AWAY)
  while (afloat && draft.infoAt(at).name === 'minecraft:water') at = offset(at, toward('up'))
  if ('hinge' in info.properties && !state.includes('hinge=')) info = paired(draft, at, info)
  const other = otherHalf(info)
  const parts: [Vec3, string][] = [[at, info.text]]
  if (other) parts.push([offset(at, other.way), withProperties(info, other.properties)])
  for (const [place] of parts) {
    checkHeight(spanning(place))
    const { replaceable, label } = draft.infoAt(place).type
    if (!replaceable) throw new Error(`There is no room here: ${label} is in the way.`)
  }
  for (const [place, text] of parts) draft.set(place, text)
  if (!isHeld(draft, at, info))
    throw new Error(`${info.type.label} needs a block ${SUPPORTS[supportOf(info)!] ?? 'behind'} it.`)
}

/** Takes a block away, with its other half if it has one. */
export function breakBlock(draft: Draft, at: Vec3): void {
  for (const place of placesOf(draft, at)) draft.put(...place, AIR)
}
