import { RotateCcw } from 'lucide-react'
import type { JSX, ReactNode } from 'react'
import { defaultOf, type Param } from '../../core/document/params.ts'
import { sameValue } from '../../editor/parameters.ts'
import { Button } from '../Button.tsx'
import styles from './controls.module.css'
import type { ControlProps } from './types.ts'
import type { Control } from './useControl.ts'

interface ControlRowProps<Value> extends ControlProps<Param, Value> {
  readonly control: Control<Value>
  readonly children: ReactNode
}

/** The frame of every control: its label and unit, its reset button, and the reason for a refusal. */
export function ControlRow<Value>({
  param,
  value,
  resetTo,
  control,
  children,
}: ControlRowProps<Value>): JSX.Element {
  const original = resetTo ?? (defaultOf(param) as Value)
  const unit = param.kind === 'number' ? param.unit : undefined
  return (
    <div className={styles.row} data-kind={param.kind} data-label={param.label} data-hint={param.hint}>
      <span className={styles.label}>
        <label htmlFor={control.id}>{param.label}</label>
        {unit && <span className={styles.unit}>, {unit}</span>}
      </span>
      {children}
      <span className={styles.reset}>
        <Button
          icon={RotateCcw}
          look="small"
          label={`Reset ${param.label}`}
          title={param.kind === 'number' ? `Reset to ${original}` : 'Reset'}
          disabled={sameValue(value, original)}
          tabIndex={sameValue(value, original) ? -1 : 0}
          onClick={() => control.change(original)}
        />
      </span>
      {control.refusal && (
        <p role="alert" className={styles.refusal}>
          {control.refusal}
        </p>
      )}
    </div>
  )
}
