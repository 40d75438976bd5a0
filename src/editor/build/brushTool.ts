import type { Edits } from '../../core/document/edits.ts'
import { paintRegion } from '../../core/edit/paint.ts'
import { brushBox, brushRegion, pathBetween } from '../../core/edit/regions.ts'
import { offset, spanning, widened } from '../../core/math/cuboid.ts'
import { FACE_NORMALS, type Vec3 } from '../../core/math/geometry.ts'
import type { Ray, RayHit } from '../../core/voxels/ray.ts'
import { blockInReach, draftOf } from '../tools/editBlocks.ts'
import { boxSketch } from '../tools/sketch.ts'
import type { Tool, ToolContext } from '../tools/tool.ts'
import { createRehearsal, firmHit, paintOf, runJob, type Job } from './job.ts'
import type { BuildSettings } from './state.ts'

type Mode = BuildSettings['brushMode']

const GESTURE = 'brush stroke'
const LABELS = { add: 'Brush on', erase: 'Brush away', paint: 'Paint blocks' } as const
const TONES = { add: 'add', erase: 'remove', paint: 'paint' } as const
/** Where the pointer slips off an edge onto land farther away than this, the stroke is not joined up. */
const LONGEST_JOIN = 48

/** Adds, erases or paints along a stroke. */
export function brushTool(context: ToolContext): Tool {
  const { store, reader } = context
  const rehearse = createRehearsal(context)
  /** A stroke follows the blocks as they were when it began, or it would climb its own work towards the camera. */
  let stroke: { edits: Edits; mode: Mode; last?: Vec3 } | undefined

  function modeOf(reversed: boolean): Mode {
    const { brushMode } = store.getState().build
    return reversed ? (brushMode === 'erase' ? 'add' : 'erase') : brushMode
  }

  function dabAt(block: RayHit, mode: Mode, edits?: Edits): { hit: RayHit; middle: Vec3 } {
    const hit = firmHit(draftOf(context, edits), block)
    return { hit, middle: mode === 'add' ? offset(hit.at, FACE_NORMALS[hit.face]) : hit.at }
  }

  function jobFor(ray: Ray, hit: RayHit, mode: Mode, middles: Vec3[]): Job {
    const state = store.getState()
    const { brushShape, brushWidth } = state.build
    return {
      label: LABELS[mode],
      tone: TONES[mode],
      box: widened(spanning(...middles), brushWidth >> 1),
      work: (draft) =>
        paintRegion(
          draft,
          brushRegion(brushShape, brushWidth, middles),
          paintOf(state, draft, mode, { ray, hit }),
        ),
    }
  }

  function brush(ray: Ray): void {
    const block = stroke && reader.pickBlock(ray, stroke.edits)
    if (!stroke || !block) return
    const { last, mode, edits } = stroke
    const { hit, middle } = dabAt(block, mode, edits)
    const path = pathBetween(last ?? middle, middle, false)
    if (last && path.length === 1) return
    const spacing = Math.ceil(store.getState().build.brushWidth / 12)
    const middles = path.length > LONGEST_JOIN ? [middle] : path.reverse().filter((_, i) => i % spacing === 0)
    stroke.last = middle
    runJob(context, jobFor(ray, hit, mode, middles), GESTURE)
  }

  return {
    preview(aim) {
      if (stroke?.last) {
        const { low, high } = brushBox(stroke.last, store.getState().build.brushWidth)
        return boxSketch(low, high, aim.ray.origin, TONES[stroke.mode])
      }
      if (!aim.block) return []
      const mode = modeOf(aim.reversed)
      const { hit, middle } = dabAt(aim.block, mode)
      return rehearse(aim, [middle, hit.face, mode], () => jobFor(aim.ray, hit, mode, [middle]))
    },
    press(aim) {
      if (!blockInReach(context, aim)) return
      stroke = { edits: store.getState().history.document.edits, mode: modeOf(aim.reversed) }
      brush(aim.ray)
    },
    drag: ({ ray }) => brush(ray),
    release() {
      stroke = undefined
      store.getState().endGesture(GESTURE)
    },
    cancel() {
      if (!stroke) return false
      stroke = undefined
      store.getState().cancelGesture(GESTURE)
      return true
    },
  }
}
