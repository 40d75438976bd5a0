import type { JSX } from 'react'
import type { ChoiceParam, TextParam, ToggleParam } from '../../core/document/params.ts'
import { ControlRow } from './ControlRow.tsx'
import styles from './controls.module.css'
import { DraftField } from './DraftField.tsx'
import type { ControlProps } from './types.ts'
import { useControl } from './useControl.ts'

export function ToggleControl(props: ControlProps<ToggleParam, boolean>): JSX.Element {
  const control = useControl(props)
  return (
    <ControlRow {...props} control={control}>
      <input
        type="checkbox"
        id={control.id}
        className={styles.toggle}
        checked={props.value}
        aria-description={props.param.hint}
        onChange={(event) => control.change(event.target.checked)}
      />
    </ControlRow>
  )
}

export function ChoiceControl<Value extends string>(
  props: ControlProps<ChoiceParam<Value>, Value>,
): JSX.Element {
  const control = useControl(props)
  return (
    <ControlRow {...props} control={control}>
      <select
        id={control.id}
        className={styles.wide}
        value={props.value}
        aria-description={props.param.hint}
        onChange={(event) => control.change(event.target.value as Value)}
      >
        {Object.entries<string>(props.param.options).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </ControlRow>
  )
}

export function TextControl(props: ControlProps<TextParam, string>): JSX.Element {
  const control = useControl(props)
  return (
    <ControlRow {...props} control={control}>
      <DraftField
        id={control.id}
        className={styles.wide}
        value={props.value}
        aria-description={props.param.hint}
        aria-invalid={control.refusal !== undefined}
        onCommit={control.change}
      />
    </ControlRow>
  )
}
