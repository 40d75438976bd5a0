import { useId, useRef, useState } from 'react'
import type { Param } from '../../core/document/params.ts'
import type { ControlProps } from './types.ts'

export interface Control<Value> {
  readonly id: string
  /** Why the last change was refused, until the value changes. */
  readonly refusal: string | undefined
  readonly change: (value: Value) => void
  readonly refuse: (reason: string | undefined) => void
  /** Spread on an element, these make each press of a button or a key on it one gesture. */
  readonly gestureHandlers: Readonly<
    Record<'onPointerDownCapture' | 'onKeyDownCapture' | 'onKeyUp' | 'onBlur', () => void>
  >
}

/** The behaviour that all controls share: gestures and refusals. */
export function useControl<Value>({
  value,
  onChange,
  onGestureEnd,
}: ControlProps<Param, Value>): Control<Value> {
  const id = useId()
  const [refused, setRefused] = useState<{ reason: string; at: Value }>()
  const heldBy = useRef<'pointer' | 'key'>(undefined)
  if (refused && refused.at !== value) setRefused(undefined)

  const refuse = (reason: string | undefined): void => setRefused(reason ? { reason, at: value } : undefined)
  const release = (holder: 'pointer' | 'key'): void => {
    if (heldBy.current !== holder) return
    heldBy.current = undefined
    onGestureEnd?.()
  }

  return {
    id,
    refusal: refused?.reason,
    refuse,
    change: (next) => refuse(onChange(next, heldBy.current !== undefined)),
    gestureHandlers: {
      onPointerDownCapture() {
        release('key')
        heldBy.current = 'pointer'
        // On the window, because a drag may end anywhere.
        const listening = new AbortController()
        const end = (): void => {
          listening.abort()
          release('pointer')
        }
        window.addEventListener('pointerup', end, listening)
        window.addEventListener('pointercancel', end, listening)
      },
      onKeyDownCapture() {
        heldBy.current ??= 'key'
      },
      onKeyUp: () => release('key'),
      onBlur: () => release('key'),
    },
  }
}
