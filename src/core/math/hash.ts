/** All randomness is a hash of seed, feature name and position, so it never depends on the order of work. */

/** Scrambles 32 bits so that each input bit flips about half of the output. */
export function mix(value: number): number {
  let h = Math.imul(value ^ (value >>> 16), 0x7feb352d)
  h = Math.imul(h ^ (h >>> 15), 0x846ca68b)
  return h ^ (h >>> 16)
}

/** Two 32-bit lanes, so that texts which collide in one still differ in the other. */
function hashLanes(text: string): [number, number] {
  let a = 0x243f6a88
  let b = 0x13198a2e
  for (let i = 0; i < text.length; i++) {
    a = mix(a + text.charCodeAt(i))
    b = mix(b ^ a) + i
  }
  return [a, mix(b)]
}

/** A short name for a long text: 64 bits, in base 36. */
export function digest(text: string): string {
  return hashLanes(text)
    .map((lane) => (lane >>> 0).toString(36))
    .join('-')
}

/** The seed of one feature of one world. Features are independent: retuning one never reshuffles another. */
export function featureSeed(worldSeed: string, feature: string): number {
  return hashLanes(`${feature}\n${worldSeed}`)[1]
}

export function hash2(seed: number, x: number, z: number): number {
  return mix(mix(seed + Math.imul(x, 0x9e3779b1)) + Math.imul(z, 0x85ebca77))
}

export function hash3(seed: number, x: number, y: number, z: number): number {
  return hash2(seed ^ Math.imul(y, 0xc2b2ae3d), x, z)
}

/** A hash as a number in [0, 1). */
export function unit(hash: number): number {
  return (hash >>> 0) / 0x100000000
}

/** Returns numbers in [0, 1). */
export type Random = () => number

/** A repeatable sequence, for planning one thing (a tree, a house) from its own hash. */
export function createRandom(seed: number): Random {
  let state = seed | 0
  return () => {
    state = (state + 0x9e3779b9) | 0
    return unit(mix(state))
  }
}
