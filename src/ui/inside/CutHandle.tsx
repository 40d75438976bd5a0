import { MoveVertical } from 'lucide-react'
import { useRef, type JSX } from 'react'
import type { Cut } from '../../core/voxels/cut.ts'
import { cutRange } from '../../editor/inside/cut.ts'
import { capturePointer } from '../../viewport/capture.ts'
import styles from './CutHandle.module.css'
import { placeOfCut } from './words.ts'

const ARROWS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 }

interface CutHandleProps {
  readonly cut: Cut
  /** How far it travels on the screen, in pixels, when the plane moves by one block along its axis. */
  readonly step: readonly [x: number, y: number]
  readonly onMove: (at: number) => void
}

/** A grip on the cutting plane, centred on its parent's top left corner. */
export function CutHandle({ cut, step, onMove }: CutHandleProps): JSX.Element {
  const press = useRef<{ x: number; y: number; at: number; step: CutHandleProps['step'] }>(undefined)
  const [min, max] = cutRange(cut.axis)
  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label="Handle of the cutting plane"
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={cut.at}
      className={styles.handle}
      onPointerDown={(event) => {
        if (event.button !== 0) return
        // The camera and the tool below must not see this press.
        event.stopPropagation()
        capturePointer(event.currentTarget, event)
        press.current = { x: event.clientX, y: event.clientY, at: cut.at, step }
      }}
      onPointerMove={({ clientX, clientY }) => {
        const start = press.current
        if (!start) return
        const [x, y] = start.step
        onMove(start.at + ((clientX - start.x) * x + (clientY - start.y) * y) / (x * x + y * y))
      }}
      onLostPointerCapture={() => (press.current = undefined)}
      onKeyDown={(event) => {
        if (!(event.key in ARROWS)) return
        event.preventDefault()
        event.stopPropagation()
        onMove(cut.at + ARROWS[event.key] * (event.shiftKey ? 10 : 1))
      }}
    >
      <MoveVertical size={15} aria-hidden style={{ rotate: `${Math.atan2(-step[0], step[1])}rad` }} />
      {placeOfCut(cut)}
    </div>
  )
}
