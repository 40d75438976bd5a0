import type { Param } from '../../core/document/params.ts'

/** What every control takes. Controls hold no value of their own, and know nothing of the store. */
export interface ControlProps<Kind extends Param, Value> {
  readonly param: Kind
  readonly value: Value
  /** Returns the reason if the value is refused. Changes that are part of a gesture make one undo step. */
  readonly onChange: (value: Value, inGesture?: boolean) => string | undefined
  readonly onGestureEnd?: () => void
  /** What the reset button restores, where that is not the parameter's default. */
  readonly resetTo?: Value
}
