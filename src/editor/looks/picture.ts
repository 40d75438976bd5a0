import { download } from '../files.ts'
import { qualityOf, type EditorStore } from '../store.ts'
import type { PictureSize } from './state.ts'

export const PICTURE_SIDE = { min: 16, max: 8192 } as const

/** Resolves when the viewport matches the document. */
function settled(store: EditorStore, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    function check(): void {
      const { status } = store.getState()
      if (status?.busy && !signal.aborted) return
      unsubscribe()
      if (status?.failure) reject(new Error(status.failure))
      else resolve()
    }
    const unsubscribe = store.subscribe(check)
    signal.addEventListener('abort', check, { once: true })
    check()
  })
}

/** Waits for the land, and hands a picture of the view to the browser's downloads. */
export async function savePicture(
  store: EditorStore,
  size: PictureSize,
  finest: boolean,
  signal: AbortSignal,
): Promise<void> {
  store.setState({ picturing: finest ? 'high' : qualityOf(store.getState()) })
  try {
    await settled(store, signal)
    signal.throwIfAborted()
    const { drawPicture, project } = store.getState()
    if (!drawPicture) throw new Error('The world is not on show.')
    const png = await drawPicture(size, signal)
    signal.throwIfAborted()
    download(project.name, `-${size.width}x${size.height}.png`, png)
  } finally {
    store.setState({ picturing: undefined })
  }
}
