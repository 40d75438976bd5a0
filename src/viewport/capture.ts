/** Keeps a drag with an element when the pointer leaves it. */
export function capturePointer(element: Element, { pointerId }: Pick<PointerEvent, 'pointerId'>): void {
  try {
    element.setPointerCapture(pointerId)
  } catch {
    // Browsers refuse while a pointer lock is on its way, as just after Walk is chosen. The drag works without.
  }
}
