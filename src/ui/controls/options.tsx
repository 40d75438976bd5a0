/** Controls for settings that are not in the recipe: those of tools, instruments and dialogs. */
import type { JSX } from 'react'
import type { NumberParam } from '../../core/document/params.ts'
import { NumberControl } from './NumberControl.tsx'
import { expected } from './numbers.ts'
import { ToggleControl } from './simpleControls.tsx'
import styles from './options.module.css'

interface OptionProps<Value> {
  readonly label: string
  readonly value: Value
  readonly onChange: (value: Value) => void
}

/** One of a few, all in view. */
export function Segments<Value extends string>({
  label,
  value,
  options,
  onChange,
}: OptionProps<Value> & { readonly options: Readonly<Record<Value, string>> }): JSX.Element {
  return (
    <div role="group" aria-label={label} className={styles.segments}>
      {Object.entries<string>(options).map(([option, text]) => (
        <button
          key={option}
          type="button"
          aria-pressed={option === value}
          onClick={() => onChange(option as Value)}
        >
          {text}
        </button>
      ))}
    </div>
  )
}

export function Amount({
  value,
  onChange,
  ...spec
}: OptionProps<number> & Omit<NumberParam, 'kind'>): JSX.Element {
  const change = (next: number): string | undefined => {
    const valid = next >= spec.min && next <= spec.max && (!spec.integer || Number.isInteger(next))
    if (!valid) return expected(spec)
    onChange(next)
    return undefined
  }
  return <NumberControl param={{ kind: 'number', ...spec }} value={value} onChange={change} />
}

export function Switch({
  value,
  onChange,
  ...spec
}: OptionProps<boolean> & { readonly hint: string; readonly default: boolean }): JSX.Element {
  return (
    <ToggleControl param={{ kind: 'toggle', ...spec }} value={value} onChange={(on) => void onChange(on)} />
  )
}

export function Note({ children }: { readonly children: string }): JSX.Element {
  return <p className={styles.note}>{children}</p>
}
