import type { Box, FaceTextures, Properties, Shape } from '../types.ts'
import { box, boxes, cube, FACINGS, skin, turn, type Bounds } from './boxes.ts'

type Shaper = (properties: Properties) => Shape

export function slab(textures: FaceTextures): Shaper {
  return ({ type }) =>
    type === 'double'
      ? cube(textures)
      : boxes([box(type === 'top' ? [0, 8, 0, 16, 16, 16] : [0, 0, 0, 16, 8, 16], textures)])
}

/** The upper step of stairs that rise to the north, as x0, z0, x1, z1. */
// prettier-ignore
const STEPS: Readonly<Record<string, readonly (readonly number[])[]>> = {
  straight: [[0, 0, 16, 8]],
  inner_left: [[0, 0, 16, 8], [0, 8, 8, 16]],
  inner_right: [[0, 0, 16, 8], [8, 8, 16, 16]],
  outer_left: [[0, 0, 8, 8]],
  outer_right: [[8, 0, 16, 8]],
}

/** Every material's stairs share their corners, which are worked out once. */
const STAIR_BOXES = new Map<string, readonly Box[]>()

function stairBoxes(facing: string, half: string, shape: string): readonly Box[] {
  const key = `${facing} ${half} ${shape}`
  let parts = STAIR_BOXES.get(key)
  if (!parts) {
    const y = half === 'top' ? 0 : 8
    const steps = Object.hasOwn(STEPS, shape) ? STEPS[shape] : STEPS.straight
    parts = [
      box([0, 8 - y, 0, 16, 16 - y, 16], 'empty'),
      ...steps.map(([x0, z0, x1, z1]) => turn(box([x0, y, z0, x1, y + 8, z1], 'empty'), facing)),
    ]
    STAIR_BOXES.set(key, parts)
  }
  return parts
}

export function stairs(textures: FaceTextures): Shaper {
  return ({ facing, half, shape }) =>
    boxes(stairBoxes(facing, half, shape).map(({ from, to }) => ({ from, to, textures })))
}

/** One arm that reaches north, turned to each of `FACINGS`. */
function arms(bounds: Bounds, textures: FaceTextures): readonly Box[] {
  return FACINGS.map((facing) => turn(box(bounds, textures), facing))
}

/** Where two opposite arms meet, one box does for both. */
function span(a: Box, b: Box): Box {
  return {
    from: [Math.min(a.from[0], b.from[0]), a.from[1], Math.min(a.from[2], b.from[2])],
    to: [Math.max(a.to[0], b.to[0]), a.to[1], Math.max(a.to[2], b.to[2])],
    textures: a.textures,
  }
}

function joinedArms(rail: readonly Box[], properties: Properties): Box[] {
  const parts: Box[] = []
  for (let side = 0; side < 2; side++) {
    const near = properties[FACINGS[side]] === 'true'
    const far = properties[FACINGS[side + 2]] === 'true'
    if (near && far) parts.push(span(rail[side], rail[side + 2]))
    else if (near || far) parts.push(rail[near ? side : side + 2])
  }
  return parts
}

export function fence(textures: FaceTextures): Shaper {
  const post = box([6, 0, 6, 10, 16, 10], textures)
  const rails = [arms([7, 6, 0, 9, 9, 6], textures), arms([7, 12, 0, 9, 15, 6], textures)]
  return (properties) => boxes([post, ...rails.flatMap((rail) => joinedArms(rail, properties))])
}

export function wall(textures: FaceTextures): Shaper {
  const post = box([4, 0, 4, 12, 16, 12], textures)
  const low = arms([5, 0, 0, 11, 14, 8], textures)
  const tall = arms([5, 0, 0, 11, 16, 8], textures)
  const lowToPost = arms([5, 0, 0, 11, 14, 4], textures)
  const tallToPost = arms([5, 0, 0, 11, 16, 4], textures)
  return (properties) => {
    const up = properties.up !== 'false'
    const parts = up ? [post] : []
    for (let side = 0; side < 4; side++) {
      const height = properties[FACINGS[side]]
      if (height === 'low') parts.push((up ? lowToPost : low)[side])
      if (height === 'tall') parts.push((up ? tallToPost : tall)[side])
    }
    return boxes(parts.length > 0 ? parts : [post])
  }
}

export function pane(face: string, edge: string): Shaper {
  const textures = skin(face, edge)
  const post = box([7, 0, 7, 9, 16, 9], edge)
  const rail = arms([7, 0, 0, 9, 16, 9], textures)
  return (properties) => {
    const parts = joinedArms(rail, properties)
    return boxes(parts.length > 0 ? parts : [post])
  }
}

export function gate(textures: FaceTextures): Shaper {
  const parts = (...list: Bounds[]): Box[] => list.map((bounds) => box(bounds, textures))
  const posts = parts([0, 5, 7, 2, 16, 9], [14, 5, 7, 16, 16, 9])
  const closed = [...posts, ...parts([2, 6, 7, 14, 9, 9], [2, 12, 7, 14, 15, 9], [6, 9, 7, 10, 12, 9])]
  const leaf = (x: number): Box[] =>
    parts([x, 6, 1, x + 2, 9, 7], [x, 12, 1, x + 2, 15, 7], [x, 9, 1, x + 2, 12, 3])
  const opened = [...posts, ...leaf(0), ...leaf(14)]
  return ({ facing, open }) => boxes(open === 'true' ? opened : closed, facing)
}

/** A board that stands against the south side of its block. */
function upright(face: string, edge: string): Box {
  return box([0, 0, 13, 16, 16, 16], [edge, edge, edge, edge, face, face])
}

export function door(name: string, edge: string): Shaper {
  const lower = upright(`${name}_bottom`, edge)
  const upper = upright(`${name}_top`, edge)
  return ({ facing, half, hinge, open }) => {
    const board = half === 'upper' ? upper : lower
    return boxes([open === 'true' ? turn(board, hinge === 'right' ? 'west' : 'east') : board], facing)
  }
}

export function trapdoor(face: string, edge: string): Shaper {
  return ({ facing, half, open }) => {
    if (open === 'true') return boxes([upright(face, edge)], facing)
    const y = half === 'top' ? 13 : 0
    return boxes([box([0, y, 0, 16, y + 3, 16], skin(edge, face))])
  }
}
