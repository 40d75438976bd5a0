import { Minus, Plus } from 'lucide-react'
import { useRef, useState, type JSX, type KeyboardEvent, type PointerEvent } from 'react'
import {
  MAX_CURVE_POINTS,
  type CurveAxis,
  type CurveParam,
  type CurvePoint,
} from '../../core/document/params.ts'
import { lerp } from '../../core/math/scalar.ts'
import { Button } from '../Button.tsx'
import { capturePointer } from '../../viewport/capture.ts'
import { ControlRow } from './ControlRow.tsx'
import styles from './CurveControl.module.css'
import { addPoint, midpointBeside, movePoint, stepOf } from './curvePoints.ts'
import type { ControlProps } from './types.ts'
import { useControl } from './useControl.ts'

const ARROWS: Readonly<Record<string, CurvePoint>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowDown: [0, -1],
  ArrowUp: [0, 1],
}

function percent(value: number, { min, max }: CurveAxis): number {
  return (100 * (value - min)) / (max - min)
}

/** Drag a point, or press on the plot to add one. Arrow keys move the focused point and Delete removes it. */
export function CurveControl(props: ControlProps<CurveParam, readonly CurvePoint[]>): JSX.Element {
  const { param, value: points } = props
  const { input, output } = param
  const control = useControl(props)
  const plot = useRef<HTMLDivElement>(null)
  /** The point in hand, and how far from the pointer it was grabbed, so that it does not jump. */
  const drag = useRef<{ index: number; offset: CurvePoint }>(undefined)
  const [chosen, setChosen] = useState(0)
  const selected = Math.min(chosen, points.length - 1)

  const pointAt = ({ clientX, clientY }: PointerEvent): CurvePoint => {
    const { left, bottom, width, height } = plot.current!.getBoundingClientRect()
    return [
      lerp(input.min, input.max, (clientX - left) / width),
      lerp(output.min, output.max, (bottom - clientY) / height),
    ]
  }

  const grab = (event: PointerEvent, index: number, [x, y]: CurvePoint): void => {
    const [pointerX, pointerY] = pointAt(event)
    drag.current = { index, offset: [x - pointerX, y - pointerY] }
    capturePointer(plot.current!, event)
    setChosen(index)
  }

  const add = (point: CurvePoint): number | undefined => {
    const added = addPoint(param, points, point)
    if (added) {
      control.change(added.points)
      setChosen(added.index)
    } else {
      control.refuse(
        points.length < MAX_CURVE_POINTS ? 'There is no room for a point there.' : 'The curve is full.',
      )
    }
    return added?.index
  }

  const remove = (index: number): void => {
    if (points.length > 2) control.change(points.toSpliced(index, 1))
    else control.refuse('A curve needs at least two points.')
  }

  const onKeyDown = (event: KeyboardEvent<HTMLElement>, index: number): void => {
    if (event.key in ARROWS) {
      const [across, up] = ARROWS[event.key].map((sign) => sign * (event.shiftKey ? 10 : 1))
      const [x, y] = points[index]
      control.change(movePoint(param, points, index, [x + across * stepOf(input), y + up * stepOf(output)]))
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      // The last handle is the one that leaves the page, and it must not take the focus with it.
      if (index === points.length - 1) (event.currentTarget.previousElementSibling as HTMLElement).focus()
      remove(index)
    } else return
    event.preventDefault()
  }

  const spots = points.map(([x, y]) => [percent(x, input), 100 - percent(y, output)])
  const line = [[0, spots[0][1]], ...spots, [100, spots[spots.length - 1][1]]].join(' ')
  const inWords = ([x, y]: CurvePoint): string => `${input.label} ${x}, ${output.label} ${y}`

  return (
    <ControlRow {...props} control={control}>
      <span className={styles.buttons}>
        <Button
          icon={Plus}
          look="small"
          label={`Add a point to ${param.label}`}
          disabled={points.length >= MAX_CURVE_POINTS}
          onClick={() => add(midpointBeside(points, selected))}
        />
        <Button
          icon={Minus}
          look="small"
          label={`Remove the selected point of ${param.label}`}
          disabled={points.length <= 2}
          onClick={() => remove(selected)}
        />
      </span>
      <div className={styles.frame}>
        <div
          ref={plot}
          id={control.id}
          role="group"
          aria-label={param.label}
          aria-description={param.hint}
          className={styles.plot}
          {...control.gestureHandlers}
          onPointerDown={(event) => {
            if (event.button !== 0 || event.target !== event.currentTarget) return
            const index = add(pointAt(event))
            if (index !== undefined) grab(event, index, pointAt(event))
          }}
          onPointerMove={(event) => {
            if (!drag.current || drag.current.index >= points.length) return
            const { index, offset } = drag.current
            const [x, y] = pointAt(event)
            control.change(movePoint(param, points, index, [x + offset[0], y + offset[1]]))
          }}
          onLostPointerCapture={() => (drag.current = undefined)}
        >
          <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden>
            <path className={styles.grid} d="M25 0v100M50 0v100M75 0v100M0 25h100M0 50h100M0 75h100" />
            <polygon className={styles.area} points={`0,100 ${line} 100,100`} />
            <polyline className={styles.line} points={line} />
          </svg>
          {points.map((point, index) => (
            <span
              key={index}
              role="slider"
              tabIndex={0}
              className={styles.point}
              style={{ left: `${spots[index][0]}%`, top: `${spots[index][1]}%` }}
              data-selected={index === selected || undefined}
              aria-label={`${param.label} point ${index + 1}`}
              aria-valuemin={output.min}
              aria-valuemax={output.max}
              aria-valuenow={point[1]}
              aria-valuetext={inWords(point)}
              onFocus={() => setChosen(index)}
              onPointerDown={(event) => event.button === 0 && grab(event, index, point)}
              onKeyDown={(event) => onKeyDown(event, index)}
            />
          ))}
        </div>
      </div>
      <p className={styles.readout}>
        <span>
          ↑ {output.label} <b>{points[selected][1]}</b>
        </span>
        <span>
          → {input.label} <b>{points[selected][0]}</b>
        </span>
      </p>
    </ControlRow>
  )
}
