import { editAt, type Edits } from '../../core/document/edits.ts'
import type { Land } from '../../core/walk/footing.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import { EVERYWHERE, wholeWorld } from '../export/area.ts'
import type { EditorStore } from '../store.ts'

/** The world that a walker meets: always the store's newest, in which falls and swings are already over. */
export function landOf(store: EditorStore, reader: WorldReader): Land {
  /** Undefined stands for those that are shown. */
  const edits = (): Edits | undefined => {
    const { hideEdits, history } = store.getState()
    return hideEdits ? undefined : history.document.edits
  }
  return {
    get bounds() {
      return wholeWorld(store.getState()) ?? EVERYWHERE
    },
    infoAt: (at) => reader.registry.info(reader.blockAt(...at, edits())),
    heightAt: (x, z) => reader.heightAt(x, z),
    isHandMade(at) {
      const all = edits()
      return all !== undefined && editAt(all, ...at) !== undefined
    },
  }
}
