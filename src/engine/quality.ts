import { SMALLEST_TILE } from './tiles.ts'

export const QUALITIES = ['low', 'medium', 'high'] as const
export type Quality = (typeof QUALITIES)[number]

/** How finely the land is cut into tiles. */
export interface Detail {
  /** A tile is split in four while the camera is within this many times its side. */
  readonly split: number
  /** The side at which splitting ends. */
  readonly smallest: number
  /** The cells along the side of a tile that is seen from afar: 16, 32 or 64. */
  readonly cells: (size: number, altitude: number) => number
  /** Whether those tiles are rough. */
  readonly rough?: boolean
}

export const QUALITY_DETAIL: Readonly<Record<Quality, Detail>> = {
  low: {
    split: 1,
    smallest: SMALLEST_TILE,
    cells: (size, altitude) => (size <= Math.max(256, altitude * 2) ? 64 : 32),
  },
  medium: { split: 1.75, smallest: SMALLEST_TILE, cells: () => 64 },
  high: { split: 2.75, smallest: SMALLEST_TILE, cells: () => 64 },
}

/** Previews, coarsest first. The engine uses the finest that its workers finish in time. */
export const PREVIEW_DETAIL: readonly Detail[] = [
  { split: 0.75, smallest: 128, cells: (size) => (size <= 128 ? 32 : 16), rough: true },
  { split: 1, smallest: 128, cells: (size) => (size <= 512 ? 32 : 16), rough: true },
  { split: 1, smallest: 128, cells: (size) => (size <= 512 ? 32 : 16) },
  { split: 1, smallest: 128, cells: (size) => (size <= 128 ? 64 : 32) },
  { split: 1, smallest: 128, cells: () => 64 },
  { split: 1.75, smallest: 128, cells: () => 64 },
]

const FRAMES_PER_VERDICT = 12
const SLOW_FRAME_MS = 45
const FAST_FRAME_MS = 20

/** Chooses a quality from frame times. It never returns to one that proved too slow. */
export class QualityMeter {
  private frames: number[] = []
  private ceiling = QUALITIES.length - 1

  /** Takes the time of a frame drawn at `quality`, and returns the quality to go on with. */
  record(quality: Quality, milliseconds: number): Quality {
    if (this.frames.push(milliseconds) < FRAMES_PER_VERDICT) return quality
    const median = this.frames.sort((a, b) => a - b)[FRAMES_PER_VERDICT >> 1]
    this.frames = []
    const level = QUALITIES.indexOf(quality)
    if (median > SLOW_FRAME_MS) this.ceiling = Math.max(level - 1, 0)
    return QUALITIES[Math.min(median < FAST_FRAME_MS ? level + 1 : level, this.ceiling)]
  }
}
