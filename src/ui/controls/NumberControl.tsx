import type { CSSProperties, JSX, KeyboardEvent } from 'react'
import type { NumberParam } from '../../core/document/params.ts'
import { clamp } from '../../core/math/scalar.ts'
import { ControlRow } from './ControlRow.tsx'
import styles from './controls.module.css'
import { DraftField } from './DraftField.tsx'
import { expected, parseNumber, tidy } from './numbers.ts'
import type { ControlProps } from './types.ts'
import { useControl } from './useControl.ts'

const FIELD_ARROWS: Readonly<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 }
const SLIDER_ARROWS: Readonly<Record<string, number>> = { ...FIELD_ARROWS, ArrowRight: 1, ArrowLeft: -1 }

/** A native slider, and a field that reaches the whole valid range and any precision. */
export function NumberControl(props: ControlProps<NumberParam, number>): JSX.Element {
  const { param, value } = props
  const control = useControl(props)
  const [low, high] = param.slider ?? [param.min, param.max]

  // The slider's own arrow keys would jump from a typed value that lies off its track.
  const stepWith = (arrows: typeof FIELD_ARROWS, event: KeyboardEvent): void => {
    if (!(event.key in arrows) || event.altKey || event.metaKey) return
    event.preventDefault()
    const steps = arrows[event.key] * (event.shiftKey ? 10 : 1)
    control.change(clamp(tidy(value + steps * param.step), param.min, param.max))
  }

  const commit = (text: string): void => {
    const typed = parseNumber(text)
    if (typed !== undefined) control.change(typed)
    else control.refuse(expected(param))
  }

  return (
    <ControlRow {...props} control={control}>
      <span className={styles.contents} {...control.gestureHandlers}>
        <input
          type="range"
          id={control.id}
          className={styles.slider}
          style={{ '--share': clamp((value - low) / (high - low), 0, 1) } as CSSProperties}
          min={low}
          max={high}
          step={param.step}
          value={value}
          aria-valuetext={param.unit ? `${value} ${param.unit}` : String(value)}
          aria-description={param.hint}
          onChange={(event) => control.change(event.target.valueAsNumber)}
          onKeyDown={(event) => stepWith(SLIDER_ARROWS, event)}
        />
        <DraftField
          className={styles.number}
          inputMode="decimal"
          aria-label={`${param.label} value`}
          aria-invalid={control.refusal !== undefined}
          value={String(value)}
          onCommit={commit}
          onFocus={(event) => event.target.select()}
          onKeyDown={(event) => stepWith(FIELD_ARROWS, event)}
        />
      </span>
    </ControlRow>
  )
}
