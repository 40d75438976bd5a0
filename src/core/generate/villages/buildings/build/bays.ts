import type { Storey } from '../layout/layout.ts'
import type { Side } from '../layout/rect.ts'

/** What lies between two posts, by the number of cells. */
const BAYS = ['', 'w', 'ww', '.w.', '.ww.', '.w.w.', '.w..w.']

/** Divides a wall evenly, with a post at each end. */
function divide(length: number): string {
  const count = Math.max(1, (length - 1) >> 2)
  let pattern = 'P'
  for (let bay = 1; bay <= count; bay++)
    pattern += `${BAYS[Math.round((bay * (length - 1)) / count) - pattern.length]}P`
  return pattern
}

/** One letter for each cell of a side: P for a post, w for a window, and a dot for plain wall. */
export function baysOf({ outline, axis, windows, below }: Storey, { facing, x, length }: Side): string {
  if (outline.corner > 0) return 'w'.padStart((length + 1) >> 1, '.').padEnd(length, '.')
  if (windows === 'slits' && length <= 7)
    return 'P'.padEnd(length >> 1, '.') + 'w' + 'P'.padStart(length >> 1, '.')
  if (length === 7 && facing === 'north' && axis !== undefined) return below ? 'P.www.P' : 'Pw.w.wP'
  if (facing !== 'north' || axis === undefined || length < 7 || (below && length < 11)) return divide(length)
  return `${divide(axis - x)}w${divide(length - (axis - x) - 1)}`
}
