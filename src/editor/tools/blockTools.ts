import { blockType } from '../../core/blocks/registry.ts'
import { Form } from '../../core/blocks/types.ts'
import { NO_EDITS, withChanges, type BlockChange } from '../../core/document/edits.ts'
import { settle, type Fall } from '../../core/edit/gravity.ts'
import { breakBlock, placeBlock } from '../../core/edit/place.ts'
import { Draft, type BlockSource } from '../../core/edit/world.ts'
import type { Ray, RayHit } from '../../core/voxels/ray.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import type { EditorStore } from '../store.ts'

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

/**
 * Uses the tool in hand on a block. The edit and all that falls because of it are one transaction;
 * `onFalls` is told of the falls just before it takes effect.
 */
export function applyTool(
  store: EditorStore,
  reader: WorldReader,
  ray: Ray,
  hit: RayHit,
  onFalls: (falls: readonly Fall[]) => void,
): void {
  const { tool, block, transact } = store.getState()
  const world = blocksOf(store, reader)
  const target = world.infoAt(hit.at)
  if (tool === 'pick') {
    const offered = blockType(target.name)?.category !== undefined
    store.setState({ block: offered ? target.name : target.text, tool: 'place' })
    return
  }
  transact({
    label: tool === 'place' ? `Place ${world.infoOf(block).type.label}` : `Break ${target.type.label}`,
    change(document) {
      const draft = new Draft(world)
      if (tool === 'place') placeBlock(draft, block, ray, hit)
      else breakBlock(draft, hit.at)
      onFalls(settle(draft))
      const changes = draft.changes.map((change) => unlessGenerated(reader, change))
      const edits = withChanges(document.edits, changes)
      return edits === document.edits ? document : { ...document, edits }
    },
  })
}
