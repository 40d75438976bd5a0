/** The range that a figure should lie in. */
export type Targets = Readonly<Record<string, { readonly atLeast?: number; readonly atMost?: number }>>

/** Prints figures as JSON, or as a table beside their targets. */
export function report(figures: Record<string, number>, targets: Targets, json: boolean): void {
  const rounded = Object.entries(figures).map(([key, value]) => [key, Number(value.toPrecision(4))] as const)
  if (json) return console.log(JSON.stringify(Object.fromEntries(rounded), undefined, 2))
  for (const [key, value] of rounded) {
    const { atLeast = -Infinity, atMost = Infinity } = targets[key] ?? {}
    const target = atLeast > -Infinity ? `${atLeast} or more` : `${atMost} or less`
    const verdict =
      key in targets ? `${value >= atLeast && value <= atMost ? 'meets' : 'MISSES'} ${target}` : ''
    console.log(`${key.padEnd(42)}${String(value).padStart(10)}  ${verdict}`)
  }
}
