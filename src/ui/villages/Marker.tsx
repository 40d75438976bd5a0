import { House, Lock, TriangleAlert } from 'lucide-react'
import { useEffect, useEffectEvent, useRef, type JSX } from 'react'
import type { Village } from '../../core/generate/villages/village.ts'
import { capturePointer } from '../../viewport/capture.ts'
import styles from './Marker.module.css'

/** A press that travels fewer pixels than this is a click, and moves nothing. */
const DRAG_THRESHOLD = 4
const NUDGE_BLOCKS = 8
const NUDGES: Readonly<Record<string, readonly [east: number, south: number]>> = {
  ArrowLeft: [-NUDGE_BLOCKS, 0],
  ArrowRight: [NUDGE_BLOCKS, 0],
  ArrowUp: [0, -NUDGE_BLOCKS],
  ArrowDown: [0, NUDGE_BLOCKS],
}

interface MarkerProps {
  readonly village: Village
  readonly selected: boolean
  /** Its name would cover another's, so it shows only its icon. */
  readonly crowded: boolean
  readonly onSelect: () => void
  /** Where on the screen the foot of the marker's pole has been dragged. */
  readonly onDrag: (clientX: number, clientY: number) => void
  readonly onNudge: (east: number, south: number) => void
  readonly onDrop: () => void
}

interface Press {
  readonly x: number
  readonly y: number
  readonly foot: DOMRect
  dragging: boolean
}

/** A name on a pole, whose foot is at the parent's top left corner. */
export function Marker({
  village,
  selected,
  crowded,
  onSelect,
  onDrag,
  onNudge,
  onDrop,
}: MarkerProps): JSX.Element {
  const foot = useRef<HTMLDivElement>(null)
  const press = useRef<Press>(undefined)
  const Icon = village.refusal ? TriangleAlert : village.locked ? Lock : House

  const release = (): void => {
    if (press.current) onDrop()
    press.current = undefined
  }
  const releaseOnLeaving = useEffectEvent(release)
  useEffect(() => () => releaseOnLeaving(), [])

  return (
    <div
      ref={foot}
      className={styles.foot}
      data-selected={selected || undefined}
      data-crowded={crowded || undefined}
      data-refused={village.refusal && true}
    >
      <button
        type="button"
        className={styles.flag}
        aria-label={`Marker of ${village.name}`}
        aria-description={village.refusal}
        title={`Drag to move ${village.name}, or use the arrow keys`}
        onClick={onSelect}
        onPointerDown={(event) => {
          if (event.button !== 0) return
          // The camera and the tool below must not see this press.
          event.stopPropagation()
          capturePointer(event.currentTarget, event)
          press.current = {
            x: event.clientX,
            y: event.clientY,
            foot: foot.current!.getBoundingClientRect(),
            dragging: false,
          }
          onSelect()
        }}
        onPointerMove={({ clientX, clientY }) => {
          const start = press.current
          if (!start) return
          start.dragging ||= Math.hypot(clientX - start.x, clientY - start.y) >= DRAG_THRESHOLD
          if (start.dragging) onDrag(start.foot.left + clientX - start.x, start.foot.top + clientY - start.y)
        }}
        onLostPointerCapture={release}
        onKeyDown={(event) => {
          if (!(event.key in NUDGES)) return
          event.preventDefault()
          event.stopPropagation()
          onSelect()
          onNudge(...NUDGES[event.key])
        }}
        onBlur={() => press.current ?? onDrop()}
        onKeyUp={(event) => event.key in NUDGES && onDrop()}
      >
        <b>
          <Icon size={12} aria-hidden />
          {!crowded && village.name}
        </b>
        {village.refusal && selected && <small>{village.refusal}</small>}
      </button>
    </div>
  )
}
