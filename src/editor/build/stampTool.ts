import type { Clip } from '../../core/document/stamps.ts'
import { emptyBox, pasteClip } from '../../core/edit/clips.ts'
import type { Rules } from '../../core/edit/settle.ts'
import { cuboidAt, offset, vector, type Cuboid } from '../../core/math/cuboid.ts'
import { FACE_NORMALS } from '../../core/math/geometry.ts'
import { clamp } from '../../core/math/scalar.ts'
import { MAX_Y, MIN_Y } from '../../core/voxels/coords.ts'
import { blockInReach, draftOf, editBlocks } from '../tools/editBlocks.ts'
import { boxSketch, type Ghost } from '../tools/sketch.ts'
import type { Aim, Tool, ToolContext } from '../tools/tool.ts'
import { firmHit } from './job.ts'
import { recordMove } from './moves.ts'
import type { Carried } from './state.ts'

/** It is meshed once and then only moved, so it can be larger than the other tools' ghosts. */
const LARGEST_STAMP_GHOST = 6_000_000
/** A model from a file keeps every block: none falls, joins its new neighbours or is flooded. */
const AS_IT_CAME: Rules = { fit: 'none', dry: true, firm: true }

/** Puts down what is carried: a stamp, the clipboard, or a selection on the move. */
export function stampTool(context: ToolContext): Tool {
  const { store } = context
  let ghost: Ghost | undefined

  /** It rests against the face under the pointer, and stays inside the world. */
  function boxFor({ block }: Aim, { clip, source, lift }: Carried): Cuboid | undefined {
    if (!block) return undefined
    const { at, face } = firmHit(draftOf(context), block)
    const { size } = clip
    const held = store.getState().build.useOffset && source.offset?.some(Boolean) && clip.offset
    const low = vector((axis) => {
      if (held) return at[axis] + FACE_NORMALS[face][axis] + held[axis]
      if (axis === face >> 1) return face & 1 ? at[axis] - size[axis] : at[axis] + 1
      return axis === 1 ? at[1] : at[axis] - (size[axis] >> 1)
    })
    return cuboidAt([low[0], clamp(low[1] + (held ? 0 : lift), MIN_Y, MAX_Y + 1 - size[1]), low[2]], size)
  }

  function hasGhost({ cells, palette }: Clip): boolean {
    return cells.length <= LARGEST_STAMP_GHOST && context.reader.registry.hasRoom(palette)
  }

  return {
    preview(aim) {
      const { carried } = store.getState()
      const box = carried && boxFor(aim, carried)
      if (!box) return []
      const { clip } = carried
      const edges = boxSketch(box.low, box.high, aim.ray.origin, 'add')
      if (ghost?.clip !== clip && !hasGhost(clip)) return edges
      if (ghost?.clip !== clip || offset(ghost.low, box.low, -1).some(Boolean))
        ghost = { kind: 'ghost', clip, low: box.low, tone: 'add' }
      return [ghost, ...edges]
    },
    press(aim) {
      const { carried, build, history, notify } = store.getState()
      if (!carried) return notify('info', 'Choose a stamp first, or select some blocks and save them as one.')
      const box = blockInReach(context, aim) && boxFor(aim, carried)
      if (!box) return
      const { label, clip, from } = carried
      const done = editBlocks(
        context,
        { label, ...(clip.offset ? AS_IT_CAME : { fit: 'edges' }) },
        (draft) => {
          if (from) emptyBox(draft, from)
          pasteClip(draft, clip, box.low, build.pasteAir)
        },
      )
      if (!done || !from) return
      recordMove(
        { edits: history.document.edits, selection: from },
        { edits: store.getState().history.document.edits, selection: box },
      )
      store.setState({ carried: undefined, selection: box, tool: 'select' })
    },
    cancel() {
      const { carried, tool } = store.getState()
      if (!carried?.from) return false
      store.setState({ carried: undefined, tool: tool === 'stamp' ? 'select' : tool })
      return true
    },
  }
}
