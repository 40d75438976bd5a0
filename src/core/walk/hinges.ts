/** Doors, gates and trapdoors: their other state, and how their leaves turn between the two. */
import type { BlockInfo } from '../blocks/registry.ts'
import type { Box } from '../blocks/types.ts'
import { opposite, toward, withProperties } from '../edit/traits.ts'
import { vector } from '../math/cuboid.ts'
import type { Vec3 } from '../math/geometry.ts'

const HINGED = /_(door|trapdoor|fence_gate)$/

/** A rigid part of an open block. Lengths are in sixteenths. */
export interface Leaf {
  readonly boxes: readonly Box[]
  /** A point of its hinge, which lies along `axis`. */
  readonly pivot: Vec3
  readonly axis: number
  /** The turn that shuts it, in radians. A gatepost has none. */
  readonly angle: number
}

export function isHinged({ name, type }: BlockInfo): boolean {
  return HINGED.test(name) && 'open' in type.properties
}

export function isOpen({ properties }: BlockInfo): boolean {
  return properties.open === 'true'
}

function isGate({ name }: BlockInfo): boolean {
  return name.endsWith('_gate')
}

/** The state of a block once it is opened or shut by someone who looks in a direction. A gate opens away from them. */
export function swung(info: BlockInfo, open: boolean, [east, , south]: Vec3): string {
  const { facing } = info.properties
  // A mod's door may have no facing.
  const [x, , z] = toward(facing) ?? [0, 0, 0]
  const flips = open && isGate(info) && x * east + z * south < 0
  return withProperties(info, { open: String(open), ...(flips && { facing: opposite(facing) }) })
}

/** Whether a state looks just like a block. A shut gate is the same both ways round. */
export function looksLike(info: BlockInfo, state: string): boolean {
  const twoFaced = isGate(info) && !isOpen(info)
  return (
    info.text === state ||
    (twoFaced && withProperties(info, { facing: opposite(info.properties.facing) }) === state)
  )
}

function middleOf({ from, to }: Pick<Box, 'from' | 'to'>): Vec3 {
  return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2, (from[2] + to[2]) / 2]
}

function apart(a: Box, b: Box): number {
  return Math.hypot(...middleOf(a).map((at, axis) => at - middleOf(b)[axis]))
}

/** The leaf that makes a quarter turn about a hinge, from where it is toward `shut`. */
function leafOf(boxes: readonly Box[], pivot: Vec3, axis: number, shut: Vec3): Leaf {
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3]
  const open = middleOf(boxes[0])
  const turn = (open[u] - pivot[u]) * (shut[v] - pivot[v]) - (open[v] - pivot[v]) * (shut[u] - pivot[u])
  return { boxes, pivot, axis, angle: (Math.sign(turn) * Math.PI) / 2 }
}

/** The parts of an open block. The hinges are found from its shapes: they are where the open and the shut one agree. */
export function leavesOf(open: BlockInfo): Leaf[] {
  const { boxes } = open.shape
  const shut = open.type.shape({ ...open.properties, open: 'false' }).boxes
  if (isGate(open)) {
    const posts = boxes.filter((box) => shut.some((other) => apart(box, other) === 0))
    const leaves = posts.map((post, i) => {
      const own = boxes.filter((box) => !posts.includes(box) && apart(box, post) < apart(box, posts[1 - i]))
      return leafOf(own, middleOf(post), 1, middleOf(posts[1 - i]))
    })
    return [{ boxes: posts, pivot: [0, 0, 0], axis: 1, angle: 0 }, ...leaves]
  }
  const [a, b] = [boxes[0], shut[0]]
  const from = vector((axis) => Math.max(a.from[axis], b.from[axis]))
  const to = vector((axis) => Math.min(a.to[axis], b.to[axis]))
  const along = to.findIndex((end, axis) => end - from[axis] === 16)
  return [leafOf(boxes, middleOf({ from, to }), along, middleOf(b))]
}
