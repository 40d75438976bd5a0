/** A square of faces in one plane, merged greedily into rectangles. */
import { lowestBit, PATCH } from './occupancy.ts'

/** Each face has this many integers that must agree for it to merge with another. */
export const KEYS = 3

/** Bit v of row u is set where there is a face. Merging clears them. */
export const rows = new Int32Array(PATCH)
/** The keys of face (u, v) start at `(u * PATCH + v) * KEYS`. */
export const keys = new Int32Array(PATCH * PATCH * KEYS)
/** After merging, a byte each of u, v, width and height per rectangle, from the low end. */
export const rectangles = new Int32Array(PATCH * PATCH)

function agrees(at: number, a: number, b: number, c: number): boolean {
  return ((keys[at] ^ a) | (keys[(at + 1) | 0] ^ b) | (keys[(at + 2) | 0] ^ c)) === 0
}

/** `used` has a bit for each row that may have faces. Returns the number of rectangles. */
export function mergePlane(used: number): number {
  let count = 0
  for (; used !== 0; used &= used - 1) {
    const u = lowestBit(used)
    for (let bits = rows[u]; bits !== 0;) {
      const v = lowestBit(bits)
      const first = (u * PATCH + v) * KEYS
      const a = keys[first]
      const b = keys[first + 1]
      const c = keys[first + 2]
      let span = 1 << v
      let height = 1
      for (let at = first + KEYS, next = span << 1; bits & next; at += KEYS, next <<= 1) {
        if (!agrees(at, a, b, c)) break
        span |= next
        height++
      }
      let width = 1
      widen: for (; u + width < PATCH && (rows[u + width] & span) === span; width++) {
        for (let at = first + width * PATCH * KEYS, end = at + height * KEYS; at < end; at += KEYS) {
          if (!agrees(at, a, b, c)) break widen
        }
        rows[u + width] &= ~span
      }
      bits &= ~span
      rectangles[count++] = u | (v << 8) | (width << 16) | (height << 24)
    }
    rows[u] = 0
  }
  return count
}
