import type { ComponentType, JSX } from 'react'
import type { z } from 'zod'
import { describe, type ChoiceParam, type GroupParam, type Param } from '../../core/document/params.ts'
import { ENGINE_SIZES, size } from '../../exports/maps/rows.ts'
import { NumberControl } from '../controls/NumberControl.tsx'
import { ChoiceControl, ToggleControl } from '../controls/simpleControls.tsx'
import type { ControlProps } from '../controls/types.ts'

type AnyControl = ComponentType<ControlProps<Param, unknown>>

const CONTROLS = { number: NumberControl, toggle: ToggleControl, choice: ChoiceControl }

const SIZES: ChoiceParam = {
  kind: 'choice',
  label: 'Size',
  hint: "The area is stretched to a size that the engine's terrain takes.",
  default: 'blocks',
  options: Object.fromEntries([
    ['blocks', 'A sample a block'],
    ...Object.entries(ENGINE_SIZES).flatMap(([engine, sides]) =>
      sides.map((side) => [`${side} a side`, `${side} (${engine})`]),
    ),
  ]),
}

/** Of all the sizes that a picture may have, it offers those that engines want. */
function SizeControl({ value, onChange }: ControlProps<Param, unknown>): JSX.Element {
  return (
    <ChoiceControl
      param={SIZES}
      value={value ? `${value as number} a side` : 'blocks'}
      onChange={(choice) => onChange(parseInt(choice) || 0)}
    />
  )
}

interface FormatOptionsProps {
  readonly schema: z.ZodType
  readonly values: object
  readonly onChange: (values: object) => void
}

/** A control for each of a format's options. */
export function FormatOptions({ schema, values, onChange }: FormatOptionsProps): JSX.Element {
  function change(key: string, value: unknown): string | undefined {
    const { error } = schema.safeParse({ ...values, [key]: value })
    if (!error) onChange({ ...values, [key]: value })
    return error?.issues[0].message
  }
  return (
    <div>
      {Object.entries((describe(schema) as GroupParam).fields).map(([key, param]) => {
        const Control =
          param === describe(size)
            ? SizeControl
            : (CONTROLS[param.kind as keyof typeof CONTROLS] as AnyControl)
        return (
          <div key={key} title={param.hint}>
            <Control
              param={param}
              value={values[key as keyof object]}
              onChange={(value) => change(key, value)}
            />
          </div>
        )
      })}
    </div>
  )
}
