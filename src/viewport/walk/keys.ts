import type { Walk } from '../../core/walk/walk.ts'
import type { Control } from '../../core/walk/walker.ts'
import { takeBlock } from '../../editor/hotbar.ts'
import type { EditorStore } from '../../editor/store.ts'
import { isForTheWorld, onKeysLost } from '../camera/keyboard.ts'

/** By the key's place on the keyboard. Ctrl cannot sprint, as in Minecraft, since Ctrl+W closes the tab. */
const CONTROLS: Readonly<Record<string, Control | undefined>> = {
  KeyW: 'forward',
  KeyS: 'back',
  KeyA: 'left',
  KeyD: 'right',
  Space: 'jump',
  ShiftLeft: 'sprint',
  ShiftRight: 'sprint',
  KeyQ: 'sneak',
  ArrowLeft: 'turnLeft',
  ArrowRight: 'turnRight',
  ArrowUp: 'lookUp',
  ArrowDown: 'lookDown',
}

/** Gives a walker the keyboard, ahead of the focused button and the shortcuts. */
export function bindWalkKeys(
  walk: Walk,
  store: EditorStore,
  onChange: () => void,
  signal: AbortSignal,
): void {
  let controlHeld = false

  function onKey(event: KeyboardEvent): void {
    const { code, type, timeStamp } = event
    const control = CONTROLS[code]
    const slot = /^Digit([1-9])$/.exec(code)?.[1]
    controlHeld = event.ctrlKey
    if (control && type === 'keyup') walk.release(control, timeStamp)
    if ((control || slot) && isForTheWorld(event)) {
      event.preventDefault()
      event.stopPropagation()
      if (control && type === 'keydown') walk.press(control, timeStamp)
      else if (type === 'keydown') takeBlock(store, store.getState().hotbar[Number(slot) - 1])
    }
    if (control && !walk.resting) onChange()
  }

  window.addEventListener('keydown', onKey, { capture: true, signal })
  window.addEventListener('keyup', onKey, { capture: true, signal })
  onKeysLost(() => {
    walk.releaseAll(performance.now())
    onChange()
  }, signal)
  // A player's fingers will try Ctrl+W to sprint. The browser then asks before it closes the tab.
  window.addEventListener('beforeunload', (event) => controlHeld && event.preventDefault(), { signal })
}
