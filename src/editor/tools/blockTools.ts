import { blockType } from '../../core/blocks/registry.ts'
import { withChanges } from '../../core/document/edits.ts'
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
      return { ...document, edits: withChanges(document.edits, draft.changes) }
    },
  })
}
