/** Opening and shutting doors, gates and trapdoors. */
import { placesOf } from '../../core/edit/halves.ts'
import { pointAlong } from '../../core/voxels/ray.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { isHinged, isOpen, looksLike, swung } from '../../core/walk/hinges.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import { draftOf, editBlocks } from '../tools/editBlocks.ts'
import type { Sketch } from '../tools/sketch.ts'
import type { Aim, ToolContext } from '../tools/tool.ts'

export interface DoorContext extends ToolContext {
  /** Lets the block at these places be seen to swing. */
  readonly swing: (places: readonly Vec3[]) => void
}

/** Says what a `gesture` would do to the door that is aimed at. */
export function doorHint(reader: WorldReader, { ray, block }: Aim, gesture: string): Sketch {
  const info = block && reader.registry.info(reader.blockAt(...block.at))
  if (!info || !isHinged(info)) return []
  const text = `${gesture} to ${isOpen(info) ? 'shut' : 'open'}`
  return [{ kind: 'label', tone: 'plain', at: pointAlong(ray, block.distance), text }]
}

/** Opens or shuts what is aimed at, as one undo step. Returns whether it was a thing that swings. */
export function swingDoor(context: DoorContext, { ray, block }: Aim): boolean {
  const info = block && draftOf(context).infoAt(block.at)
  if (!info || !isHinged(info)) return false
  editBlocks(
    context,
    { label: `${isOpen(info) ? 'Shut' : 'Open'} ${info.type.label}`, alone: true },
    (draft) => {
      const places = placesOf(draft, block.at)
      for (const at of places) {
        const state = swung(draft.infoAt(at), !isOpen(info), ray.direction)
        // Put back as the generator made it, it is no edit, and will not be left behind when the village moves.
        if (looksLike(draft.registry.info(draft.generatedAt(...at)), state)) draft.revert(...at)
        else draft.set(at, state)
      }
      context.swing(places)
    },
  )
  return true
}
