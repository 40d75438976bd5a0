import { paintRegion } from '../../core/edit/paint.ts'
import { boxRegion, brushRegion, pathBetween, shellRegion, wallRegion } from '../../core/edit/regions.ts'
import { offset, sizeOf, spanning, vector, widened } from '../../core/math/cuboid.ts'
import { FACE_NORMALS, type Vec3 } from '../../core/math/geometry.ts'
import { pointAlong, type Ray, type RayHit } from '../../core/voxels/ray.ts'
import { blockInReach, draftOf } from '../tools/editBlocks.ts'
import type { Aim, Tool, ToolContext } from '../tools/tool.ts'
import { createRehearsal, firmHit, measures, paintOf, runJob, type Job } from './job.ts'

/** A ray that grazes a plane meets it no farther off than this. */
const FARTHEST = 2000

/** Where a drag began. */
interface Start {
  readonly ray: Ray
  readonly hit: RayHit
  readonly erases: boolean
}

function cellOf({ at, face }: RayHit, erases: boolean): Vec3 {
  return erases ? at : offset(at, FACE_NORMALS[face])
}

/** The cell under a ray, in the layer that a drag began in. */
function inLayer({ hit, erases }: Start, ray: Ray): Vec3 | undefined {
  const axis = hit.face >> 1
  const plane = hit.at[axis] + (hit.face & 1 ? 0 : 1)
  const distance = (plane - ray.origin[axis]) / ray.direction[axis]
  if (!(distance > 0)) return undefined
  const point = pointAlong(ray, Math.min(distance, FARTHEST))
  return vector((along) => (along === axis ? cellOf(hit, erases)[axis] : Math.floor(point[along])))
}

/** Drags out a line or a wall between two places on the land, or a box that stands on the face where it began. */
export function shapeTool(context: ToolContext): Tool {
  const { store } = context
  const rehearse = createRehearsal(context)
  let drag: { start: Start; end: Vec3 } | undefined

  function startAt({ ray, block, reversed }: Aim): typeof drag {
    const hit = block && firmHit(draftOf(context), block)
    return hit && { start: { ray, hit, erases: reversed }, end: cellOf(hit, reversed) }
  }

  function jobFor(start: Start, to: Vec3): Job {
    const state = store.getState()
    const { shape, height, thickness, hollow } = state.build
    const { hit, erases } = start
    const from = cellOf(hit, erases)
    const common = {
      label: `${erases ? 'Erase' : 'Draw'} a ${shape}`,
      tone: erases ? 'remove' : 'add',
    } as const
    const mode = erases ? 'erase' : 'fill'
    if (shape === 'box') {
      const box = spanning(from, offset(to, FACE_NORMALS[hit.face], (erases ? -1 : 1) * (height - 1)))
      const region = hollow ? shellRegion(box) : boxRegion(box)
      const work: Job['work'] = (draft) => paintRegion(draft, region, paintOf(state, draft, mode, start))
      return { ...common, box, caption: measures(box), work }
    }
    const span = sizeOf(spanning(from, to))
    const length = shape === 'wall' ? Math.max(span[0], span[2]) : Math.max(...span)
    const rise = shape === 'wall' ? height - 1 : 0
    return {
      ...common,
      box: widened(spanning(from, to, offset(from, [0, rise, 0]), offset(to, [0, rise, 0])), thickness >> 1),
      cells: length * (rise + thickness) * thickness,
      caption: `${length} long`,
      work(draft) {
        if (shape === 'wall') {
          const wall = wallRegion(draft, from, to, height, thickness)
          return paintRegion(draft, wall, paintOf(state, draft, mode, start))
        }
        // Logs and chains lie along a line.
        const along = length > 1 ? { ...hit, face: span.indexOf(length) * 2 } : hit
        const paint = paintOf(state, draft, mode, start)
        const lying = paintOf(state, draft, mode, { ray: start.ray, hit: along }).mix
        const mix = paint.mix.map((each, i) => ('axis' in each.info.properties ? lying[i] : each))
        const joins = mix.some(({ info }) => 'north' in info.properties)
        paintRegion(draft, brushRegion('sphere', thickness, pathBetween(from, to, joins)), { ...paint, mix })
      },
    }
  }

  return {
    preview(aim) {
      const shown = drag ?? startAt(aim)
      if (!shown) return []
      const { start, end } = shown
      return rehearse(aim, [start.hit.at, start.hit.face, start.erases, end], () => jobFor(start, end))
    },
    press(aim) {
      drag = blockInReach(context, aim) && startAt(aim)
    },
    drag({ ray, block }) {
      if (!drag) return
      const { start, end } = drag
      const onLand = store.getState().build.shape !== 'box' && block
      const next = onLand ? cellOf(firmHit(draftOf(context), onLand), start.erases) : inLayer(start, ray)
      drag = { start, end: next ?? end }
    },
    release() {
      if (drag) runJob(context, jobFor(drag.start, drag.end))
      drag = undefined
    },
    cancel() {
      const dragging = drag !== undefined
      drag = undefined
      return dragging
    },
  }
}
