import { swingDoor } from '../../editor/walk/doors.ts'
import { aimAlong, type PointerOptions } from '../pointer.ts'
import { rayAt } from '../view.ts'
import { onClick } from './clicks.ts'

/** With the Look tool, whose drags are the camera's, a click swings a door. Returns its own undoing. */
export function bindDoorClicks({ canvas, camera, link, store }: PointerOptions): () => void {
  const { reader } = link.engine
  const listening = new AbortController()
  const use = ({ button, clientX, clientY }: PointerEvent): void => {
    if (button !== 0 || store.getState().tool !== 'look' || !link.view) return
    const aim = aimAlong(reader, rayAt(camera, canvas, clientX, clientY))
    swingDoor({ store, reader, swing: (places) => link.swing(places) }, aim)
  }
  onClick(canvas, use, listening.signal)
  return () => listening.abort()
}
