import { useState, type ComponentType } from 'react'
import type { z } from 'zod'
import { describe, type Param } from '../../src/core/document/params.ts'
import type { ControlProps } from '../../src/ui/controls/types.ts'

/** Holds one control's value, and refuses what its schema does. */
export function Held<Kind extends Param, Value>(props: {
  control: ComponentType<ControlProps<Kind, Value>>
  schema: z.ZodType<Value>
}) {
  const [value, setValue] = useState(() => props.schema.parse(undefined))
  const change = (next: Value) => {
    const { error } = props.schema.safeParse(next)
    if (!error) setValue(next)
    return error?.issues[0].message
  }
  return <props.control param={describe(props.schema) as Kind} value={value} onChange={change} />
}
