/** Opening and shutting doors, gates and trapdoors. */
import { NO_EDITS, withChanges } from '../../core/document/edits.ts'
import { placesOf } from '../../core/edit/halves.ts'
import { pointAlong } from '../../core/voxels/ray.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { isHinged, isOpen, looksLike, swung } from '../../core/walk/hinges.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import { draftOf } from '../tools/editBlocks.ts'
import type { Sketch } from '../tools/sketch.ts'
import type { Aim, ToolContext } from '../tools/tool.ts'

export interface DoorContext extends Pick<ToolContext, 'store' | 'reader'> {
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
export function swingDoor({ store, reader, swing }: DoorContext, { ray, block }: Aim): boolean {
  const world = draftOf({ store, reader })
  const info = block && world.infoAt(block.at)
  if (!info || !isHinged(info)) return false
  const places = placesOf(world, block.at)
  const changes = places.map((at) => {
    const state = swung(world.infoAt(at), !isOpen(info), ray.direction)
    // Put back as the generator made it, it is no edit, and will not be left behind when the village moves.
    const generated = reader.registry.info(reader.blockAt(...at, NO_EDITS))
    return { at, state: looksLike(generated, state) ? undefined : state }
  })
  swing(places)
  store.getState().transact({
    label: `${isOpen(info) ? 'Shut' : 'Open'} ${info.type.label}`,
    change: (document) => ({ ...document, edits: withChanges(document.edits, changes) }),
  })
  return true
}
