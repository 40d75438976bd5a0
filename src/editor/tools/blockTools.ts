import { blockType } from '../../core/blocks/registry.ts'
import { Form } from '../../core/blocks/types.ts'
import { NO_EDITS, withChanges, type BlockChange } from '../../core/document/edits.ts'
import { settle } from '../../core/edit/gravity.ts'
import { breakBlock, placeBlock } from '../../core/edit/place.ts'
import { Draft, type BlockSource } from '../../core/edit/world.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import { takeBlock } from '../hotbar.ts'
import type { EditorStore } from '../store.ts'
import { blockSketch, type Sketch, type Tone } from './sketch.ts'
import type { Aim, ToolContext } from './tool.ts'

/** The blocks of the store's document, with any that are still falling at rest. */
export function blocksOf(store: EditorStore, reader: WorldReader): BlockSource {
  const { registry } = reader
  const { edits } = store.getState().history.document
  return {
    infoAt: (at) => registry.info(reader.blockAt(...at, edits)),
    infoOf: (state) => registry.info(registry.id(state)),
  }
}

/** Air or water that the land has there anyway is no edit: kept as one, it would be a hole after a retune. */
function unlessGenerated(reader: WorldReader, change: BlockChange): BlockChange {
  const { text, shape } = reader.registry.info(reader.blockAt(...change.at, NO_EDITS))
  const empty = shape.form === Form.Air || shape.form === Form.Water
  return empty && text === change.state ? { at: change.at, state: undefined } : change
}

/** The block under the pointer, with the face that it points at lit. */
export function outlineOf(reader: WorldReader, { ray, block }: Aim, tone: Tone): Sketch {
  if (!block) return []
  const { boxes } = reader.registry.info(reader.blockAt(...block.at)).shape
  return boxes.length > 0 ? blockSketch(block.at, boxes, ray.origin, tone, block.face) : []
}

/** Places, breaks or picks one block. The edit and all that follows from it are one transaction. */
export function applyTool(
  { store, reader, drop }: ToolContext,
  tool: 'place' | 'break' | 'pick',
  aim: Aim,
): void {
  const { block, transact, notify } = store.getState()
  const { ray, block: hit } = aim
  if (!hit) return aim.ground && notify('info', 'That is too far away to edit. Zoom in first.')
  const world = blocksOf(store, reader)
  const target = world.infoAt(hit.at)
  if (tool === 'pick') {
    const offered = blockType(target.name)?.category !== undefined
    return takeBlock(store, offered ? target.name : target.text)
  }
  transact({
    label: tool === 'place' ? `Place ${world.infoOf(block).type.label}` : `Break ${target.type.label}`,
    change(document) {
      const draft = new Draft(world)
      if (tool === 'place') placeBlock(draft, block, ray, hit)
      else breakBlock(draft, hit.at)
      drop(settle(draft))
      const changes = draft.changes.map((change) => unlessGenerated(reader, change))
      const edits = withChanges(document.edits, changes)
      return edits === document.edits ? document : { ...document, edits }
    },
  })
}
