/** A box of blocks as x0, y0, z0, x1, y1, z1, far edges included, and the block that it looks like. */
export type FarBox = readonly [number, number, number, number, number, number, string]

/** A small thing that is drawn block by block. It faces north. */
export interface Model {
  /** From the bottom up. Each is its rows from front to back, with spaces between. A dot is left as it is. */
  readonly layers: readonly string[]
  /** The block for each letter. Of a list, one is chosen at each place. */
  readonly legend: Readonly<Record<string, string | readonly string[]>>
  /** The y of the first layer, where 0 is the ground's top block or the floor. 1 if left out. */
  readonly base?: number
  /** Where to walk in, if not in the middle. */
  readonly entrance?: number
  /** What stands for it from afar. */
  readonly far?: readonly FarBox[]
}

export function modelSize({ layers, base = 1 }: Model): { width: number; depth: number; top: number } {
  const rows = layers[0].split(' ')
  return { width: rows[0].length, depth: rows.length, top: base + layers.length - 1 }
}
