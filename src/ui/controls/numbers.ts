import type { NumberParam } from '../../core/document/params.ts'

const DECIMAL = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i
/** "1,000" is a thousand to some and one to others, so it is not guessed at. */
const AMBIGUOUS = /^[-+]?[1-9]\d{0,2},\d{3}$/

/** Reads a typed number, with a point or a comma for decimals. */
export function parseNumber(typed: string): number | undefined {
  const text = typed.trim().replace('−', '-')
  const plain = text.replace(',', '.')
  return DECIMAL.test(plain) && !AMBIGUOUS.test(text) ? Number(plain) + 0 : undefined
}

/** Why a typed number is refused. */
export function expected({ min, max, integer }: Pick<NumberParam, 'min' | 'max' | 'integer'>): string {
  return `Expected a ${integer ? 'whole ' : ''}number from ${min} to ${max}.`
}

/** Drops the noise of binary fractions: 0.1 + 0.2 gives 0.3. */
export function tidy(value: number): number {
  return Number(value.toFixed(10)) + 0
}
