/**
 * The vocabulary of the recipe. Each parameter is defined once, as a zod schema with a description attached;
 * validation, defaults, panels and the reference page all come from that.
 */
import { z } from 'zod'

interface Described {
  /** In a designer's words: "Hill width". */
  readonly label: string
  /** One line on what it does. */
  readonly hint: string
}

export interface NumberParam extends Described {
  readonly kind: 'number'
  readonly default: number
  /** The valid range. */
  readonly min: number
  readonly max: number
  /** The slider's range, where it is narrower than the valid one. */
  readonly slider?: readonly [min: number, max: number]
  readonly step: number
  readonly integer?: boolean
  /** Shown after the label: "blocks". */
  readonly unit?: string
}

export interface ToggleParam extends Described {
  readonly kind: 'toggle'
  readonly default: boolean
}

export interface TextParam extends Described {
  readonly kind: 'text'
  readonly default: string
  readonly maxLength: number
  /** The editor sets it, and shows no control for it. */
  readonly hidden?: boolean
}

export interface ChoiceParam<Value extends string = string> extends Described {
  readonly kind: 'choice'
  readonly default: NoInfer<Value>
  /** Each value's label. */
  readonly options: Readonly<Record<Value, string>>
}

export type CurvePoint = readonly [input: number, output: number]

export interface CurveParam extends Described {
  readonly kind: 'curve'
  /** At least two points, in rising order of input. */
  readonly default: readonly CurvePoint[]
  readonly input: CurveAxis
  readonly output: CurveAxis
}

export interface CurveAxis {
  readonly label: string
  readonly min: number
  readonly max: number
}

export interface GroupParam extends Described {
  readonly kind: 'group'
  /** Starts folded in its panel. */
  readonly folded?: boolean
  readonly fields: Readonly<Record<string, Param>>
}

export interface ListParam extends Described {
  readonly kind: 'list'
  readonly folded?: boolean
  readonly default: readonly unknown[]
  /** An item is titled by its `name` field if it has one, else by this group's label and its position. */
  readonly item: GroupParam
  readonly minItems: number
  readonly maxItems: number
  /** The values of an item that is added after `last`, where they are not the defaults. */
  readonly following?: (last: never) => object
}

export type Param = NumberParam | ToggleParam | TextParam | ChoiceParam | CurveParam | GroupParam | ListParam

export const MAX_CURVE_POINTS = 16

const descriptions = new WeakMap<z.ZodType, Param>()

function described<Schema extends z.ZodType>(schema: Schema, param: Param): Schema {
  descriptions.set(schema, param)
  return schema
}

/** The description of a schema made by this module. */
export function describe(schema: z.ZodType): Param {
  const param = descriptions.get(schema)
  if (!param) throw new Error('A recipe field was not made with the helpers of params.ts.')
  return param
}

export function isHidden(param: Param): boolean {
  return param.kind === 'text' && param.hidden === true
}

export function defaultOf(param: Param): unknown {
  if (param.kind !== 'group') return param.default
  return Object.fromEntries(Object.entries(param.fields).map(([key, field]) => [key, defaultOf(field)]))
}

export function number(spec: Omit<NumberParam, 'kind'>): z.ZodType<number> {
  const error = `expected a ${spec.integer ? 'whole ' : ''}number from ${spec.min} to ${spec.max}`
  const base = spec.integer ? z.int({ error }) : z.number({ error })
  const schema = base.min(spec.min, { error }).max(spec.max, { error }).default(spec.default)
  return described(schema, { kind: 'number', ...spec })
}

export function toggle(spec: Omit<ToggleParam, 'kind'>): z.ZodType<boolean> {
  const schema = z.boolean({ error: 'expected true or false' }).default(spec.default)
  return described(schema, { kind: 'toggle', ...spec })
}

export function text(spec: Omit<TextParam, 'kind'>): z.ZodType<string> {
  const error = `expected a text of at most ${spec.maxLength} characters`
  const schema = z.string({ error }).max(spec.maxLength, { error }).default(spec.default)
  return described(schema, { kind: 'text', ...spec })
}

export function choice<Value extends string>(spec: Omit<ChoiceParam<Value>, 'kind'>): z.ZodType<Value> {
  const values = Object.keys(spec.options)
  const schema = z.enum(values, { error: `expected one of ${values.join(', ')}` }).default(spec.default)
  return described(schema as z.ZodType as z.ZodType<Value>, { kind: 'choice', ...spec })
}

export function curve(spec: Omit<CurveParam, 'kind'>): z.ZodType<readonly CurvePoint[]> {
  const along = ({ min, max }: CurveAxis): z.ZodNumber => {
    const error = `expected a number from ${min} to ${max}`
    return z.number({ error }).min(min, { error }).max(max, { error })
  }
  const error = `expected 2 to ${MAX_CURVE_POINTS} points, in rising order of their first number`
  const schema = z
    .array(z.tuple([along(spec.input), along(spec.output)]).readonly(), { error })
    .min(2, { error })
    .max(MAX_CURVE_POINTS, { error })
    .refine((points) => points.every(([input], i) => i === 0 || input > points[i - 1][0]), { error })
    .default([...spec.default])
  return described(schema, { kind: 'curve', ...spec })
}

type Fields = Record<string, z.ZodType>
type ValuesOf<Shape extends Fields> = { readonly [Key in keyof Shape]: z.output<Shape[Key]> }

export function group<Shape extends Fields>(
  spec: Omit<GroupParam, 'kind' | 'fields'>,
  shape: Shape,
): z.ZodType<ValuesOf<Shape>> {
  const object = z.strictObject(shape) as z.ZodType as z.ZodType<ValuesOf<Shape>, object>
  const fields = Object.fromEntries(Object.entries(shape).map(([key, field]) => [key, describe(field)]))
  return described(object.prefault({}), { kind: 'group', ...spec, fields })
}

/** `item` must be a group. The default items may leave out fields. */
export function list<Item>(
  spec: Omit<ListParam, 'kind' | 'item' | 'default'> & {
    readonly default: readonly Partial<NoInfer<Item>>[]
  },
  item: z.ZodType<Item>,
): z.ZodType<readonly Item[]> {
  const error = `expected a list of ${spec.minItems} to ${spec.maxItems} items`
  const items = spec.default.map((values) => item.parse(values))
  const schema = z
    .array(item, { error })
    .min(spec.minItems, { error })
    .max(spec.maxItems, { error })
    .default(items)
  return described(schema, { kind: 'list', ...spec, default: items, item: describe(item) as GroupParam })
}
