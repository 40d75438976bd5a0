import type { EditorStore } from '../../editor/store.ts'
import { swingDoor, type DoorContext } from '../../editor/walk/doors.ts'
import type { EngineLink } from '../link.ts'
import { aimAlong, hoverOf, type PointerOptions } from '../pointer.ts'
import { rayAt } from '../view.ts'
import { onClick } from './clicks.ts'

export function doorContext(store: EditorStore, link: EngineLink): DoorContext {
  const { reader } = link.engine
  return { store, reader, drop: (falls) => link.drop(falls), swing: (places) => link.swing(places) }
}

/**
 * With the Look tool, whose drags are the camera's, a click swings a door, or holds a block for the
 * inspector. Returns its own undoing.
 */
export function bindDoorClicks({ canvas, camera, link, store }: PointerOptions): () => void {
  const { reader } = link.engine
  const listening = new AbortController()
  const use = ({ button, clientX, clientY }: PointerEvent): void => {
    const { tool, shownRecipe } = store.getState()
    if (button !== 0 || tool !== 'look' || shownRecipe || !link.view) return
    const aim = aimAlong(reader, rayAt(camera, canvas, clientX, clientY))
    if (store.getState().instrument === 'inspector') store.setState({ heldSpot: hoverOf(link, aim) })
    else swingDoor(doorContext(store, link), aim)
  }
  onClick(canvas, use, listening.signal)
  return () => listening.abort()
}
