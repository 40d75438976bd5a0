import { swingDoor } from '../editor/walk/doors.ts'
import { onClick } from './clicks.ts'
import { aimAlong, hoverOf, type PointerOptions } from './pointer.ts'
import { rayAt } from './view.ts'

/**
 * With the Look tool, whose drags are the camera's, a click swings a door, or holds a block for the
 * inspector. Returns its own undoing.
 */
export function bindLookClicks({ canvas, camera, link, store }: PointerOptions): () => void {
  const listening = new AbortController()
  const use = ({ button, clientX, clientY }: PointerEvent): void => {
    const { tool, shownRecipe, instrument } = store.getState()
    if (button !== 0 || tool !== 'look' || shownRecipe || !link.view) return
    const aim = aimAlong(link.engine.reader, rayAt(camera, canvas, clientX, clientY))
    if (instrument === 'inspector') store.setState({ heldSpot: hoverOf(link, aim) })
    else swingDoor(link.toolContext, aim)
  }
  onClick(canvas, use, listening.signal)
  return () => listening.abort()
}
