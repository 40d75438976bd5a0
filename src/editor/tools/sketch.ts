/** Marks that are drawn over the world, in its coordinates. They lie over the canvas, and so cost no frame. */
import type { Box } from '../../core/blocks/types.ts'
import type { Clip } from '../../core/document/stamps.ts'
import type { Vec3 } from '../../core/math/geometry.ts'

export type Tone = 'plain' | 'add' | 'remove' | 'paint' | 'select' | 'water'

export type Mark = { readonly tone: Tone } & (
  | { readonly kind: 'line'; readonly points: readonly Vec3[]; readonly faint?: boolean }
  /** A flat, tinted polygon. */
  | { readonly kind: 'face'; readonly points: readonly Vec3[] }
  | { readonly kind: 'dot'; readonly at: Vec3; readonly large?: boolean; readonly faint?: boolean }
  | { readonly kind: 'label'; readonly at: Vec3; readonly text: string }
)

/** Blocks that are drawn in the world, see-through. A new one costs a frame, so keep one while it holds. */
export interface Ghost {
  readonly kind: 'ghost'
  readonly clip: Clip
  readonly low: Vec3
  readonly tone: Tone
}

export type Sketch = readonly (Mark | Ghost)[]

const AROUND = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
]

/** The corners of one of a box's faces, in the order of `FACES`. */
export function faceCorners(low: Vec3, high: Vec3, face: number): Vec3[] {
  const axis = face >> 1
  return AROUND.map(([u, v]) => {
    const sides = [face & 1 ? 0 : 1, u, v]
    const along = (at: number): number => (sides[(at - axis + 3) % 3] ? high : low)[at]
    return [along(0), along(1), along(2)]
  })
}

export function facesAway(low: Vec3, high: Vec3, face: number, eye: Vec3): boolean {
  const axis = face >> 1
  return face & 1 ? eye[axis] >= low[axis] : eye[axis] <= high[axis]
}

/** A box whose far edges, as seen from `eye`, are faint. `lit` is a face to be tinted. */
export function boxSketch(low: Vec3, high: Vec3, eye: Vec3, tone: Tone, lit?: number): Mark[] {
  return [0, 1, 2, 3, 4, 5].flatMap((face): Mark[] => {
    const faint = facesAway(low, high, face, eye)
    const points = faceCorners(low, high, face)
    const edge: Mark = { kind: 'line', points: [...points, points[0]], tone, faint }
    return face === lit ? [edge, { kind: 'face', points, tone }] : [edge]
  })
}

/** The near edges of the box round a block's shape. */
export function blockSketch(at: Vec3, boxes: readonly Box[], eye: Vec3, tone: Tone, lit?: number): Mark[] {
  const corner = (of: (axis: number) => number): Vec3 => [at[0] + of(0), at[1] + of(1), at[2] + of(2)]
  const low = corner((axis) => Math.min(...boxes.map(({ from }) => from[axis])) / 16)
  const high = corner((axis) => Math.max(...boxes.map(({ to }) => to[axis])) / 16)
  return boxSketch(low, high, eye, tone, lit).filter((mark) => mark.kind !== 'line' || !mark.faint)
}
