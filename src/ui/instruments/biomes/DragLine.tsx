import type { ScaleLinear } from 'd3-scale'
import {
  useEffect,
  useId,
  useRef,
  type CSSProperties,
  type JSX,
  type KeyboardEvent,
  type PointerEvent,
} from 'react'
import type { NumberParam } from '../../../core/document/params.ts'
import { clamp } from '../../../core/math/scalar.ts'
import { useEditor, useEditorStore } from '../../../editor/context.ts'
import { paramAt, setParameter, valueAt, type ParamPath } from '../../../editor/parameters.ts'
import { tidy } from '../../controls/numbers.ts'
import { capturePointer } from '../../../viewport/capture.ts'
import styles from './biomes.module.css'

const KEY_STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -10,
  PageUp: 10,
  Home: -Infinity,
  End: Infinity,
}

interface DragLineProps {
  /** Of a number in the recipe. */
  readonly path: ParamPath
  readonly label: string
  /** The way that it moves. */
  readonly orientation: 'horizontal' | 'vertical'
  /** From the number to percent of the plot that it lies in, from the left or the bottom. */
  readonly scale: ScaleLinear<number, number>
  /** How far its tag stands aside from it, in percent of the plot. */
  readonly tagShift?: number
}

/** A line across a chart that is a slider for one setting. A drag, or a held key, is one undo step. */
export function DragLine({ path, label, orientation, scale, tagShift = 0 }: DragLineProps): JSX.Element {
  const store = useEditorStore()
  const value = useEditor(({ history }) => valueAt(history.document.recipe, path) as number)
  const gesture = useId()
  /** While it is dragged: how far from the line it was taken hold of. */
  const grip = useRef<number>(undefined)
  const param = paramAt(path) as NumberParam
  const [min, max] = scale.domain().map((end) => clamp(end, param.min, param.max))
  const across = orientation === 'horizontal'
  const end = (): void => store.getState().endGesture(gesture)
  useEffect(() => () => store.getState().endGesture(gesture), [store, gesture])

  function set(next: number): void {
    setParameter(store, path, clamp(tidy(Math.round(next / param.step) * param.step), min, max), { gesture })
  }

  function pointedAt({ currentTarget, clientX, clientY }: PointerEvent): number {
    const { left, bottom, width, height } = currentTarget.parentElement!.getBoundingClientRect()
    return scale.invert(100 * (across ? (clientX - left) / width : (bottom - clientY) / height))
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key in KEY_STEPS)
      set(clamp(value + KEY_STEPS[event.key] * (event.shiftKey ? 10 : 1) * param.step, min, max))
    else if (event.key === 'Escape' && grip.current !== undefined) {
      grip.current = undefined
      store.getState().cancelGesture(gesture)
    } else return
    event.preventDefault()
  }

  return (
    <div
      role="slider"
      tabIndex={0}
      aria-label={label}
      aria-orientation={orientation}
      aria-valuemin={min}
      aria-valuemax={max}
      aria-valuenow={value}
      title={`${param.label}: ${param.hint}`}
      className={styles.line}
      style={{ [across ? 'left' : 'bottom']: `${scale(value)}%` }}
      onPointerDown={(event) => {
        if (event.button !== 0) return
        capturePointer(event.currentTarget, event)
        grip.current = pointedAt(event) - value
      }}
      onPointerMove={(event) => grip.current !== undefined && set(pointedAt(event) - grip.current)}
      onLostPointerCapture={() => {
        grip.current = undefined
        end()
      }}
      onKeyDown={onKeyDown}
      onKeyUp={() => grip.current === undefined && end()}
      onBlur={end}
    >
      <span style={{ '--shift': tagShift } as CSSProperties}>{param.integer ? value : value.toFixed(2)}</span>
    </div>
  )
}
