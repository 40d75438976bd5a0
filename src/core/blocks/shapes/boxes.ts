import { Form, type Box, type FaceTextures, type Shape } from '../types.ts'

/** Two opposite corners of a box, in sixteenths. */
export type Bounds = readonly [x0: number, y0: number, z0: number, x1: number, y1: number, z1: number]

/** Each is a quarter turn clockwise from the one before, seen from above. */
export const FACINGS = ['north', 'east', 'south', 'west'] as const

const WHOLE: Bounds = [0, 0, 0, 16, 16, 16]

export function skin(side: string, top = side, bottom = top): FaceTextures {
  return [side, side, top, bottom, side, side]
}

/** The same textures, with another on the north face. */
export function withFront([east, west, up, down, south]: FaceTextures, front: string): FaceTextures {
  return [east, west, up, down, south, front]
}

export function box(bounds: Bounds, textures: FaceTextures | string): Box {
  return {
    from: [bounds[0], bounds[1], bounds[2]],
    to: [bounds[3], bounds[4], bounds[5]],
    textures: typeof textures === 'string' ? skin(textures) : textures,
  }
}

function quarterTurn({ from, to, textures: t }: Box): Box {
  return {
    from: [16 - to[2], from[1], from[0]],
    to: [16 - from[2], to[1], to[0]],
    textures: [t[5], t[4], t[2], t[3], t[0], t[1]],
  }
}

/** Shapes are written facing north. This turns one of their boxes to face another way. */
export function turn(part: Box, facing: string): Box {
  for (let turns = FACINGS.indexOf(facing as 'north'); turns > 0; turns--) part = quarterTurn(part)
  return part
}

export function boxes(parts: readonly Box[], facing = 'north'): Shape {
  return { form: Form.Boxes, boxes: facing === 'north' ? parts : parts.map((part) => turn(part, facing)) }
}

export function cube(textures: FaceTextures | string, form: Form = Form.Opaque): Shape {
  return { form, boxes: [box(WHOLE, textures)] }
}

export function facingCube(textures: FaceTextures, facing: string): Shape {
  return { form: Form.Opaque, boxes: [turn(box(WHOLE, textures), facing)] }
}

/** A cube with a grain, such as a log, lying along an axis. */
export function pillar(side: string, end: string, axis: string): Shape {
  if (axis === 'x') return { ...cube([end, end, side, side, side, side]), turnedFaces: 0b111100 }
  if (axis === 'z') return { ...cube([side, side, side, side, end, end]), turnedFaces: 0b000011 }
  return cube(skin(side, end))
}

export function cross(texture: string, height: number): Shape {
  return { form: Form.Cross, boxes: [box([2, 0, 2, 14, height, 14], texture)] }
}

/** A number from a property. A state from a file may hold anything there. */
export function amount(value: string, min: number, max: number): number {
  return Math.min(max, Math.max(min, Number.parseInt(value, 10) || 0))
}
