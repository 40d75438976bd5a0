import { oversize } from '../../core/edit/regions.ts'
import { offset, spanning, vector, type Cuboid } from '../../core/math/cuboid.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { clamp } from '../../core/math/scalar.ts'
import { MAX_Y, MIN_Y } from '../../core/voxels/coords.ts'
import type { Ray } from '../../core/voxels/ray.ts'
import { draftOf } from '../tools/editBlocks.ts'
import { boxSketch, faceCorners, facesAway, type Mark, type Sketch } from '../tools/sketch.ts'
import type { Aim, Tool, ToolContext } from '../tools/tool.ts'
import { captionAt, firmHit, measures } from './job.ts'

/** The pointer takes a handle within this angle of it, in radians: about 16 pixels. */
const GRASP = 0.024
const FACES = [0, 1, 2, 3, 4, 5]

function dot(a: Vec3, b: Vec3): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

/** The middle of a face. */
function handleOf({ low, high }: Cuboid, face: number): Vec3 {
  return vector((axis) => (axis === face >> 1 ? (face & 1 ? low : high)[axis] : (low[axis] + high[axis]) / 2))
}

/** Of the handles under a ray, the one nearest to it, and of two in line the one in front. */
function handleUnder(box: Cuboid, { origin, direction }: Ray): number | undefined {
  const near = FACES.flatMap((face) => {
    const towards = offset(handleOf(box, face), origin, -1)
    const distance = Math.hypot(...towards)
    const angle = Math.acos(Math.min(dot(towards, direction) / distance, 1))
    return angle < GRASP ? { face, rank: angle + (Math.log(distance) * GRASP) / 2 } : []
  })
  return near.sort((a, b) => a.rank - b.rank).at(0)?.face
}

/** How far along an axis through a point a ray passes nearest to it. */
function alongAxis(point: Vec3, axis: number, { origin, direction }: Ray): number {
  const from = offset(origin, point, -1)
  const slant = direction[axis]
  return (from[axis] - slant * dot(from, direction)) / Math.max(1 - slant * slant, 0.001)
}

function withFaceMoved({ low, high }: Cuboid, face: number, blocks: number): Cuboid {
  const axis = face >> 1
  const [least, most] = axis === 1 ? [MIN_Y, MAX_Y + 1] : [-Infinity, Infinity]
  const moved = (corner: Vec3, min: number, max: number): Vec3 =>
    vector((along) => (along === axis ? clamp(corner[axis] + blocks, min, max) : corner[along]))
  return face & 1
    ? { low: moved(low, least, high[axis] - 1), high }
    : { low, high: moved(high, low[axis] + 1, most) }
}

/** The selection as it is always shown. With the Select tool, it has its handles and its size. */
export function selectionSketch(box: Cuboid, eye: Vec3, selecting: boolean): Sketch {
  const refusal = oversize(box)
  const tone = refusal ? 'remove' : 'select'
  const edges = boxSketch(box.low, box.high, eye, tone)
  if (!selecting) return edges
  const handles = FACES.map((face): Mark => ({
    kind: 'dot',
    at: handleOf(box, face),
    tone,
    faint: facesAway(box.low, box.high, face, eye),
  }))
  return [...edges, ...handles, captionAt(box, refusal ?? measures(box), tone)]
}

/** Drags a box out between two blocks, or drags one of its faces by the handle. */
export function selectTool(context: ToolContext): Tool {
  const { store } = context
  let drag:
    { before: Cuboid | undefined; follow: (aim: Aim) => Cuboid | undefined; face?: number } | undefined

  const cellOf = ({ block, ground }: Aim): Vec3 | undefined =>
    block ? firmHit(draftOf(context), block).at : ground?.at

  function follow(aim: Aim): void {
    const selection = drag?.follow(aim)
    if (selection) store.setState({ selection })
  }

  return {
    preview(aim) {
      const { selection } = store.getState()
      const face = drag ? drag.face : selection && handleUnder(selection, aim.ray)
      if (selection && face !== undefined) {
        return [
          { kind: 'face', points: faceCorners(selection.low, selection.high, face), tone: 'select' },
          { kind: 'dot', at: handleOf(selection, face), large: true, tone: 'plain' },
        ]
      }
      const cell = drag ? undefined : cellOf(aim)
      return cell ? boxSketch(cell, offset(cell, [1, 1, 1]), aim.ray.origin, 'plain') : []
    },
    press(aim) {
      const { selection: before } = store.getState()
      const face = before && handleUnder(before, aim.ray)
      const first = cellOf(aim)
      if (before && face !== undefined) {
        const along = (ray: Ray): number => alongAxis(handleOf(before, face), face >> 1, ray)
        drag = {
          before,
          face,
          follow: ({ ray }) => withFaceMoved(before, face, Math.round(along(ray) - along(aim.ray))),
        }
      } else if (first) {
        const kept = aim.reversed && before ? [before.low, offset(before.high, [1, 1, 1], -1)] : []
        drag = { before, follow: (now) => (cellOf(now) ? spanning(...kept, first, cellOf(now)!) : undefined) }
        follow(aim)
      }
    },
    drag: follow,
    release: () => void (drag = undefined),
    cancel() {
      if (!drag) return false
      store.setState({ selection: drag.before })
      drag = undefined
      return true
    },
  }
}
