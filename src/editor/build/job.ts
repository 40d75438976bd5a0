/** What the building tools share: where they aim, what they lay, and how they show it beforehand. */
import { shallow } from 'zustand/shallow'
import { AIR, blockId } from '../../core/blocks/registry.ts'
import { parseState } from '../../core/blocks/state.ts'
import { Form } from '../../core/blocks/types.ts'
import { copyClip } from '../../core/edit/clips.ts'
import type { Draft } from '../../core/edit/draft.ts'
import type { Paint } from '../../core/edit/paint.ts'
import { orientedBy } from '../../core/edit/place.ts'
import { checkSize, oversize } from '../../core/edit/regions.ts'
import { sizeOf, volumeOf, type Cuboid } from '../../core/math/cuboid.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { counted } from '../../core/math/words.ts'
import { Face } from '../../core/mesh/quads.ts'
import type { Ray, RayHit } from '../../core/voxels/ray.ts'
import type { EditorState } from '../store.ts'
import { draftOf, editBlocks } from '../tools/editBlocks.ts'
import { boxSketch, type Mark, type Sketch, type Tone } from '../tools/sketch.ts'
import type { Aim, ToolContext } from '../tools/tool.ts'

/** In a larger box, only its outline is shown. */
const LARGEST_GHOST = 600_000
/** Stands in for the blocks that would go. */
const GOING = blockId('white_concrete')

/** One use of a tool. */
export interface Job {
  readonly label: string
  /** Holds all that it may change. */
  readonly box: Cuboid
  /** How many cells it takes, if far fewer than its box has. */
  readonly cells?: number
  readonly tone: Tone
  /** Shown beside it, with the count of blocks. */
  readonly caption?: string
  /** May return a remark to be shown too. */
  readonly work: (draft: Draft) => string | void
}

/** A hit on a plant counts as one on the ground beneath it. */
export function firmHit(draft: Draft, hit: RayHit): RayHit {
  const [x, top, z] = hit.at
  let y = top
  while (draft.infoAt([x, y, z]).shape.form === Form.Cross) y--
  return y === top ? hit : { at: [x, y, z], face: Face.Up, distance: hit.distance }
}

/** The block in hand or the mix, turned to suit a click if there is one, with the filter. */
export function paintOf(
  { block, build, cut }: EditorState,
  draft: Draft,
  mode: Paint['mode'],
  click?: { ray: Ray; hit: RayHit },
): Paint {
  const mix = (build.mix.length > 0 ? build.mix : [{ state: block, weight: 1 }]).map(({ state, weight }) => ({
    info: click ? orientedBy(draft, state, click.ray, click.hit) : draft.infoOf(state),
    chosen: Object.keys(parseState(state).properties),
    weight,
  }))
  return { mode, mix, only: build.only, cut }
}

export function captionAt({ low, high }: Cuboid, text: string, tone: Tone): Mark {
  return { kind: 'label', at: [(low[0] + high[0]) / 2, high[1], (low[2] + high[2]) / 2], text, tone }
}

export function measures(box: Cuboid): string {
  return sizeOf(box).join(' × ')
}

/** Tries a job on a draft, and shows the blocks that it changed. */
function rehearse(context: ToolContext, job: Job, eye: Vec3): Sketch {
  const { box, tone, caption } = job
  const refusal = oversize(box, job.cells)
  if (refusal) return [...boxSketch(box.low, box.high, eye, 'remove'), captionAt(box, refusal, 'remove')]
  if (volumeOf(box) > LARGEST_GHOST)
    return [...boxSketch(box.low, box.high, eye, tone), captionAt(box, caption ?? measures(box), tone)]
  const draft = draftOf(context)
  const remark = job.work(draft)
  const bounds = draft.bounds
  if (!bounds)
    return [...boxSketch(box.low, box.high, eye, 'plain'), captionAt(box, 'No block would change', 'plain')]
  let count = 0
  const clip = copyClip(draft, bounds, (x, y, z) => {
    if (!draft.hasChanged(x, y, z)) return AIR
    count++
    return draft.blockAt(x, y, z) || GOING
  })
  const blocks = counted(count, 'block')
  return [
    { kind: 'ghost', clip, low: bounds.low, tone },
    ...(caption ? boxSketch(bounds.low, bounds.high, eye, tone) : []),
    captionAt(bounds, [caption, blocks, remark].filter(Boolean).join(' · '), tone),
  ]
}

/** Returns a function that previews jobs. It tries one anew only when its `key`, the world or a setting has changed. */
export function createRehearsal(context: ToolContext): (aim: Aim, key: unknown, job: () => Job) => Sketch {
  let last: { causes: unknown[]; sketch: Sketch } | undefined
  return ({ ray }, key, job) => {
    const { history, block, build, cut, hideEdits } = context.store.getState()
    const causes = [JSON.stringify([key, ray.origin]), history.document, block, build, cut, hideEdits]
    if (!last || !shallow(last.causes, causes))
      last = { causes, sketch: rehearse(context, job(), ray.origin) }
    return last.sketch
  }
}

export function runJob(context: ToolContext, { label, box, cells, work }: Job, gesture?: string): boolean {
  return editBlocks(context, { label, gesture }, (draft) => {
    checkSize(box, cells)
    work(draft)
  })
}
