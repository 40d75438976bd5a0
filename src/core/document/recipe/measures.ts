/** The two kinds of number that most settings are. */
import type { z } from 'zod'
import { number } from '../params.ts'

type Range = readonly [min: number, max: number]

/** A whole number of blocks. */
export function blocks(
  label: string,
  hint: string,
  value: number,
  [min, max]: Range,
  slider?: Range,
): z.ZodType<number> {
  return number({ label, hint, unit: 'blocks', default: value, min, max, slider, step: 1, integer: true })
}

/** From none (0) to as much as there can be (1). */
export function amount(label: string, hint: string, value: number): z.ZodType<number> {
  return number({ label, hint, default: value, min: 0, max: 1, step: 0.01 })
}
