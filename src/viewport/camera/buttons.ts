import { CameraControlsImpl } from '@react-three/drei'
import type { EditorStore } from '../../editor/store.ts'

const { ACTION } = CameraControlsImpl

/** The left button is the tool's, unless the tool only looks or a key is held. */
export function bindButtons(
  controls: CameraControlsImpl,
  canvas: HTMLElement,
  store: EditorStore,
  signal: AbortSignal,
): void {
  const { mouseButtons, touches } = controls
  mouseButtons.middle = ACTION.SCREEN_PAN
  // The controls' own zoom knows nothing of the land and would pass through it, so the pilot zooms instead.
  mouseButtons.wheel = ACTION.NONE

  function onPointerDown({ target, altKey, shiftKey }: PointerEvent): void {
    const onWorld = target === canvas
    const looking = onWorld && (altKey || store.getState().tool === 'look')
    mouseButtons.left = onWorld && shiftKey ? ACTION.SCREEN_PAN : looking ? ACTION.ROTATE : ACTION.NONE
    mouseButtons.right = shiftKey ? ACTION.SCREEN_PAN : ACTION.ROTATE
    touches.one = looking ? ACTION.TOUCH_ROTATE : ACTION.NONE
  }

  window.addEventListener('pointerdown', onPointerDown, { capture: true, signal })
}
