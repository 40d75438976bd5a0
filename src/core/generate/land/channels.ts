import type { Grid } from '../grid.ts'
import { NEAR_WATER, type Columns } from './columns.ts'
import { Scratch, SPACING } from './lattice.ts'
import { MEANDER_REACH } from './meanders.ts'
import type { Reach } from './reach.ts'
import type { LandSettings } from './settings.ts'

/** Dry ground this near to the water is its bank. */
const BANK = 1.5
/** Stands for the depth of a bar, which lies level with the water. */
const BAR = -1

/** From afar, streams are drawn towards this radius, so that they do not break up into dots. */
export function thinnestAt({ stride }: Grid): number {
  return stride > SPACING ? stride * 0.55 : 0
}

/** Digs the beds of rivers and lakes, and fills them. */
export class Channels {
  private readonly rivers: LandSettings['water']['rivers']
  private readonly seaLevel: number
  private readonly edges = new Scratch()
  private readonly middles = new Scratch()
  private readonly depths = new Scratch()

  constructor({ water }: LandSettings) {
    this.rivers = water.rivers
    this.seaLevel = water.level
  }

  /** Streams are widened towards `thinnest`, a radius. */
  dig(grid: Grid, columns: Columns, reaches: readonly Reach[], thinnest: number): void {
    if (!reaches.some((reach) => reach.wet)) return
    const size = grid.columns * grid.rows
    const edges = this.edges.take(size).fill(Infinity, 0, size)
    const depths = this.depths.take(size).fill(0, 0, size)
    for (const reach of reaches) if (reach.wet) this.measure(reach, grid, columns, thinnest)
    const { height, water } = columns
    for (let i = 0; i < size; i++) {
      if (edges[i] < 0) height[i] = Math.min(height[i], water[i] - 1 - depths[i])
      else if (depths[i] === BAR && height[i] > water[i] - 1 && height[i] < water[i] + 1)
        height[i] = water[i] - 1
      else if (water[i] > this.seaLevel) height[i] = Math.max(height[i], water[i] - 1)
    }
  }

  private measure(reach: Reach, grid: Grid, columns: Columns, thinnest: number): void {
    const { bank, meanderX, meanderZ, swell, water } = columns
    const { x0, z0, stride, columns: width, rows } = grid
    const size = width * rows
    const edges = this.edges.take(size)
    const middles = this.middles.take(size)
    const depths = this.depths.take(size)
    const area = reach.area(
      Math.max(reach.headRadius, reach.footRadius, thinnest) + MEANDER_REACH + NEAR_WATER,
    )
    const firstColumn = Math.max(0, Math.ceil((area.x0 - x0) / stride))
    const lastColumn = Math.min(width - 1, Math.floor((area.x1 - x0) / stride))
    const firstRow = Math.max(0, Math.ceil((area.z0 - z0) / stride))
    const lastRow = Math.min(rows - 1, Math.floor((area.z1 - z0) / stride))
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const i = row * width + column
        if (bank[i] >= NEAR_WATER + thinnest) continue
        const x = x0 + column * stride + meanderX[i]
        const z = z0 + row * stride + meanderZ[i]
        const share = reach.nearest(x, z)
        const radius = reach.radius(share, swell[i])
        const middle = Math.sqrt(reach.squareDistance(x, z, share))
        const edge = middle - Math.max(radius, Math.min(thinnest, radius * 3))
        // Where the water narrows it leaves a bar of sand.
        const bar = Math.min(radius * 0.9, 7) * (-0.15 - swell[i])
        if (!(edge < Math.max(BANK, bar))) continue
        // Where channels overlap, the nearest middle sets the level, so each river keeps its own descent.
        if (edge < 0 && edges[i] < 0 ? middle < middles[i] : edge < edges[i]) {
          water[i] = Math.round(reach.level(share, 0))
          middles[i] = middle
        }
        edges[i] = Math.min(edges[i], edge)
        if (edge < 0) depths[i] = Math.max(depths[i], this.depth(-edge, reach.lake))
        else if (edge < bar && depths[i] === 0) depths[i] = BAR
      }
    }
  }

  /** The bed shelves from one block deep at the bank. */
  private depth(fromBank: number, lake: boolean): number {
    const { depth, width } = this.rivers
    const full = lake ? depth * 2 : depth
    const share = Math.min(1, fromBank / (lake ? 36 : width / 2))
    return 1 + (full - 1) * share * (2 - share)
  }
}
