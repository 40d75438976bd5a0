import type { Sketch } from '../sketch.ts'

/** One tree's size. `growth` runs from 0, a sapling, to 1, a giant. */
export interface Size {
  readonly growth: number
  readonly height: number
  readonly radius: number
}

export interface Species {
  readonly log: string
  /** Each tree takes one of these. The first stands for all of them from afar. */
  readonly leaves: readonly string[]
  /** Of a sapling and of a giant, in blocks. */
  readonly height: readonly [number, number]
  readonly radius: readonly [number, number]
  /** The share of the circle of that radius that lies under leaves. */
  readonly fullness: number
  readonly draw: (sketch: Sketch, size: Size) => void
}

export const ROOT = [0, 0, 0] as const
