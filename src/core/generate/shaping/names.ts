/** Short names for content, by which two threads, or two versions of a world, tell what is the same. */
import type { Line, MaskTile, Pin } from '../../document/shaping.ts'
import { digest, mix } from '../../math/hash.ts'
import { perObject } from '../../math/memo.ts'

const bits = new Float64Array(1)
const halves = new Int32Array(bits.buffer)

export function nameNumbers(values: ArrayLike<number>): string {
  let a = values.length
  let b = 0x13198a2e
  for (let i = 0; i < values.length; i++) {
    bits[0] = values[i]
    a = mix(a + halves[0] + Math.imul(halves[1], 0x9e3779b1))
    b = (Math.imul(b, 31) + a) | 0
  }
  return `${(a >>> 0).toString(36)}-${(b >>> 0).toString(36)}`
}

const nameLayer = perObject((values: Int16Array) => nameNumbers(values))

export const nameOf = perObject((item: MaskTile | Pin | Line): string => {
  const entries = (part: object): unknown[] =>
    Object.entries(part)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, value]) => [
        key,
        key === 'layers' ? entries(value) : value instanceof Int16Array ? nameLayer(value) : value,
      ])
  return digest(JSON.stringify(entries(item)))
})
