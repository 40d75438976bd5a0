import type { EditorStore } from '../../editor/store.ts'
import { stepHotbar } from '../../editor/walk/hands.ts'
import { isForTheWorld } from '../camera/keyboard.ts'
import { capturePointer } from '../capture.ts'
import { onClick } from '../clicks.ts'

/** In radians per pixel: Minecraft's own, and more for a drag, which ends at the edge of the screen. */
const SENSITIVITY = { locked: (0.15 * Math.PI) / 180, dragged: (0.25 * Math.PI) / 180 }
/** A held button acts again after these many milliseconds. */
const REPEAT = { first: 400, later: 250 }
/** A trackpad turns the wheel a little at a time. This many pixels are a notch, and so is any turn after a pause. */
const NOTCH = { pixels: 50, pauseMs: 150 }
/** Some browsers pass on the Escape with which they have just freed the pointer. */
const ECHO_MS = 100

/** In this page, in any walk. */
let everLocked = false

export interface Hands {
  /** By angles in radians. */
  readonly look: (right: number, up: number, time: number) => void
  /** Does what a mouse button does. Returns whether holding the button should do it again. */
  readonly act: (button: number, repeated: boolean) => boolean
}

/** Gives a walker the mouse, locked to the view if the browser allows it. Escape frees it, and then ends the walk. */
export function bindWalkMouse(
  canvas: HTMLElement,
  store: EditorStore,
  hands: Hands,
  signal: AbortSignal,
): void {
  const isLocked = (): boolean => document.pointerLockElement === canvas
  const unlock = (): void => void (isLocked() && document.exitPointerLock())
  let freedAt = -Infinity
  let freeing = false
  let dragged: PointerEvent | undefined
  let repeating: number | undefined
  let wheel = { pixels: 0, time: -Infinity }

  function onRefusal(): void {
    // Browsers also refuse for a moment after Escape, and a click that is meant to lock must break nothing.
    if (!everLocked && !signal.aborted) store.setState({ walkPointer: 'refused' })
  }

  async function lock(): Promise<void> {
    try {
      await canvas.requestPointerLock()
      if (signal.aborted) unlock()
    } catch {
      onRefusal()
    }
  }

  function onLockChange({ timeStamp }: Event): void {
    everLocked ||= isLocked()
    if (!isLocked() && !freeing) freedAt = timeStamp
    freeing = false
    clearTimeout(repeating)
    store.setState({ walkPointer: isLocked() ? 'locked' : 'free' })
  }

  function onEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !isForTheWorld(event)) return
    event.preventDefault()
    if (event.repeat || event.timeStamp - freedAt < ECHO_MS) return
    freeing = isLocked()
    if (freeing) unlock()
    else store.setState({ tool: 'look' })
  }

  function act(button: number, repeated: boolean): void {
    clearTimeout(repeating)
    if (hands.act(button, repeated))
      repeating = window.setTimeout(() => act(button, true), repeated ? REPEAT.later : REPEAT.first)
  }

  function onMouseDown(event: MouseEvent): void {
    // The middle button would start to scroll.
    if (event.button === 1) event.preventDefault()
    if (isLocked()) act(event.button, false)
  }

  function onPointerDown(event: PointerEvent): void {
    dragged = isLocked() ? undefined : event
    if (dragged) capturePointer(canvas, event)
  }

  function onMove(event: PointerEvent): void {
    const { locked, dragged: pace } = SENSITIVITY
    if (isLocked()) {
      if (event.movementX || event.movementY)
        hands.look(event.movementX * locked, -event.movementY * locked, event.timeStamp)
    } else if (dragged?.pointerId === event.pointerId && event.buttons !== 0) {
      hands.look(
        (event.clientX - dragged.clientX) * pace,
        (dragged.clientY - event.clientY) * pace,
        event.timeStamp,
      )
      dragged = event
    }
  }

  function onFreeClick({ button }: PointerEvent): void {
    if (!dragged) return
    if (button !== 0 || store.getState().walkPointer === 'refused') hands.act(button, false)
    if (button === 0) void lock()
  }

  function onWheel(event: WheelEvent): void {
    event.preventDefault()
    // With Shift down, as in a sprint, some systems turn the wheel sideways.
    const pixels = wheel.pixels + (event.deltaY || event.deltaX) * (event.deltaMode === 0 ? 1 : NOTCH.pixels)
    const notched = Math.abs(pixels) >= NOTCH.pixels || event.timeStamp - wheel.time > NOTCH.pauseMs
    if (notched) stepHotbar(store, Math.sign(event.deltaY || event.deltaX))
    wheel = { pixels: notched ? 0 : pixels, time: event.timeStamp }
  }

  document.addEventListener('pointerlockchange', onLockChange, { signal })
  document.addEventListener('pointerlockerror', onRefusal, { signal })
  window.addEventListener('keydown', onEscape, { capture: true, signal })
  window.addEventListener('mouseup', () => clearTimeout(repeating), { signal })
  canvas.addEventListener('mousedown', onMouseDown, { signal })
  canvas.addEventListener('pointerdown', onPointerDown, { signal })
  canvas.addEventListener('pointermove', onMove, { signal })
  canvas.addEventListener('wheel', onWheel, { passive: false, signal })
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal })
  onClick(canvas, onFreeClick, signal)
  // A dialog needs the pointer.
  const unsubscribe = store.subscribe(({ dialog }) => dialog !== undefined && unlock())
  signal.addEventListener('abort', () => {
    unsubscribe()
    clearTimeout(repeating)
    unlock()
  })
  // Without a fresh key or click behind it, the request would only be refused.
  if (navigator.userActivation?.isActive !== false) void lock()
}
