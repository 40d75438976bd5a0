/** What is typed after a flag, as a value. */
import { InvalidArgumentError } from 'commander'
import type { Param } from '../core/document/params.ts'

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text)
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`)
  }
}

/** A text or a choice is taken as it is typed, and anything else as JSON. */
export function typedValue({ kind }: Param, text: string): unknown {
  if (kind === 'text' || kind === 'choice') return text
  try {
    return kind === 'number' && text.trim() ? Number(text) : JSON.parse(text)
  } catch {
    // The schema says what was expected.
    return text
  }
}
