import type { WorldDocument } from '../../core/document/document.ts'
import type { MapPoint, Shaping } from '../../core/document/shaping.ts'
import type { EditorStore } from '../store.ts'
import type { Aim } from '../tools/tool.ts'

/** Changes the shaping in one transaction. Hidden work is shown again first, so that nothing is done blind. */
export function changeShaping(
  store: EditorStore,
  label: string,
  change: (shaping: Shaping, document: WorldDocument) => Shaping,
  gesture?: string,
): boolean {
  if (store.getState().hideEdits) store.setState({ hideEdits: false })
  return store.getState().transact({
    label,
    gesture,
    change(document) {
      const shaping = change(document.shaping, document)
      return shaping === document.shaping ? document : { ...document, shaping }
    },
  })
}

export function shapingOf(store: EditorStore): Shaping {
  return store.getState().history.document.shaping
}

export function placeOf({ ground }: Aim): MapPoint | undefined {
  return ground && [ground.at[0], ground.at[2]]
}
