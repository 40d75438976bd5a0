/** A pointer that strays farther than this while it is down is dragging, in pixels. */
const CLICK_SLOP = 4

/** Calls back when a button comes up on an element where it went down, with no drag between. */
export function onClick(
  element: HTMLElement,
  callback: (event: PointerEvent) => void,
  signal: AbortSignal,
): void {
  let down: PointerEvent | undefined
  const stray = ({ clientX, clientY }: PointerEvent): void => {
    if (down && Math.hypot(clientX - down.clientX, clientY - down.clientY) > CLICK_SLOP) down = undefined
  }
  const release = (event: PointerEvent): void => {
    stray(event)
    const clicked = down?.pointerId === event.pointerId
    down = undefined
    if (clicked) callback(event)
  }
  element.addEventListener('pointerdown', (event) => (down = event.isPrimary ? event : undefined), { signal })
  window.addEventListener('pointermove', stray, { signal })
  window.addEventListener('pointerup', release, { signal })
}
