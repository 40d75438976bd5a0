import type { Area } from '../../core/math/geometry.ts'
import { editAt, type Edits } from '../../core/document/edits.ts'
import { worldBounds } from '../../core/generate/land/settings.ts'
import { WORLD_REACH } from '../../core/voxels/coords.ts'
import type { Land } from '../../core/walk/footing.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import type { EditorStore } from '../store.ts'

const EVERYWHERE: Area = { x0: -WORLD_REACH, z0: -WORLD_REACH, x1: WORLD_REACH, z1: WORLD_REACH }

/** The world that a walker meets: always the store's newest, in which falls and swings are already over. */
export function landOf(store: EditorStore, reader: WorldReader): Land {
  /** Undefined stands for those that are shown. */
  const edits = (): Edits | undefined => {
    const { hideEdits, history } = store.getState()
    return hideEdits ? undefined : history.document.edits
  }
  return {
    get bounds() {
      return worldBounds(store.getState().history.document.recipe.terrain.bounds) ?? EVERYWHERE
    },
    infoAt: (at) => reader.registry.info(reader.blockAt(...at, edits())),
    heightAt: (x, z) => reader.heightAt(x, z),
    isHandMade(at) {
      const all = edits()
      return all !== undefined && editAt(all, ...at) !== undefined
    },
  }
}
