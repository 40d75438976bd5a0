import { Form } from '../../core/blocks/types.ts'
import { paintRegion } from '../../core/edit/paint.ts'
import { flood } from '../../core/edit/regions.ts'
import { offset, spanning, widened } from '../../core/math/cuboid.ts'
import { FACE_NORMALS } from '../../core/math/geometry.ts'
import type { RayHit } from '../../core/voxels/ray.ts'
import { blockInReach, draftOf } from '../tools/editBlocks.ts'
import type { Aim, Tool, ToolContext } from '../tools/tool.ts'
import { createRehearsal, firmHit, paintOf, runJob, type Job } from './job.ts'

/** Replaces the blocks that are like the one clicked, or pours into the hollow beside it, within a reach. */
export function fillTool(context: ToolContext): Tool {
  const rehearse = createRehearsal(context)

  function jobFor({ ray, reversed }: Aim, block: RayHit): Job {
    const state = context.store.getState()
    const { reach } = state.build
    const kind = reversed && state.build.flood === 'pour' ? 'connected' : state.build.flood
    const hit = firmHit(draftOf(context), block)
    const pours = kind === 'pour'
    const inWater = context.reader.formAt(hit.at) === Form.Water
    const start = pours && !inWater ? offset(hit.at, FACE_NORMALS[hit.face]) : hit.at
    const mode = reversed ? 'erase' : pours || inWater ? 'fill' : 'paint'
    return {
      label: reversed ? 'Flood erase' : 'Flood fill',
      tone: reversed ? 'remove' : pours ? 'add' : 'paint',
      box: widened(spanning(start), reach),
      work(draft) {
        const { region, bounded } = flood(draft, start, kind, reach)
        paintRegion(draft, region, paintOf(state, draft, mode, { ray, hit }))
        return bounded ? 'stops at the reach' : undefined
      },
    }
  }

  return {
    preview(aim) {
      const { block, reversed } = aim
      return block ? rehearse(aim, [block.at, block.face, reversed], () => jobFor(aim, block)) : []
    },
    press(aim) {
      const block = blockInReach(context, aim)
      if (block) runJob(context, jobFor(aim, block))
    },
  }
}
