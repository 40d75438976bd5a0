import type { OwnKind } from '../../core/blocks/own.ts'
import { typeOf } from '../../core/blocks/registry.ts'
import { parseState } from '../../core/blocks/state.ts'
import type { BlockType, Properties, Shape } from '../../core/blocks/types.ts'
import type { Vec3 } from '../../core/math/geometry.ts'

/** One block of a picture, and where it stands, in blocks. */
export interface Piece {
  readonly shape: Shape
  readonly at: Vec3
  /** The colour of its grass or leaves, as 0xRRGGBB. */
  readonly tint?: number
  /** Less than 1 in the shade. */
  readonly light?: number
}

/** The pose that shows a kind of block best from the north-west: a default fence would be a bare post. */
function poseOf({ name, properties }: BlockType): Properties {
  const pose = Object.fromEntries(Object.entries(properties).map(([key, values]) => [key, values[0]]))
  if (name.endsWith('_stairs') || name.endsWith('_bed')) pose.facing = 'south'
  if (name.endsWith(':barrel')) pose.facing = 'up'
  if (properties.east && !name.endsWith(':vine')) pose.east = pose.west = properties.east[1]
  if (properties.age) pose.age = properties.age[properties.age.length - 1]
  return pose
}

const AHEAD: Readonly<Record<string, Vec3>> = { north: [0, 0, -1], east: [1, 0, 0], west: [-1, 0, 0] }

/** What to draw for a state. A door, a bed or a tall plant is shown whole unless the state names one part. */
export function specimenOf(state: string, ownBlocks: readonly OwnKind[] = []): Piece[] {
  const { name, properties: chosen } = parseState(state)
  const type = typeOf(name, ownBlocks)
  const properties = { ...poseOf(type), ...chosen }
  const pieces: Piece[] = [{ shape: type.shape(properties), at: [0, 0, 0] }]
  if (properties.half === 'lower' && !chosen.half) {
    pieces.push({ shape: type.shape({ ...properties, half: 'upper' }), at: [0, 1, 0] })
  }
  if (properties.part === 'foot' && !chosen.part) {
    const at = Object.hasOwn(AHEAD, properties.facing) ? AHEAD[properties.facing] : ([0, 0, 1] as const)
    pieces.push({ shape: type.shape({ ...properties, part: 'head' }), at })
  }
  return pieces
}
