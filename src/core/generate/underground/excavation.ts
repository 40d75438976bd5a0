import { AIR, blockId } from '../../blocks/registry.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import type { Volume } from '../../voxels/volume.ts'
import { LOWEST_GROUND } from '../land/settings.ts'
import { Claim, isWild, type Surface } from '../samples.ts'
import { MARGIN } from '../surface/surroundings.ts'

/** The lowest y above the bedrock. */
export const CAVE_FLOOR = LOWEST_GROUND

/** Blocks of ground left over a cave: anywhere, and under a village or a road. */
const COVER = 5
const CLAIMED_COVER = 14

const LAVA = blockId('lava')

/** What a falling block turns into where it has to hold up a roof. */
const FIRMED = new Map(
  Object.entries({ sand: 'sandstone', red_sand: 'red_sandstone', gravel: 'stone' }).map(([loose, firm]) => [
    blockId(loose),
    blockId(firm),
  ]),
)

/** What fills a cave at a y. All lava has one level, so it is held. */
export function fillingAt(y: number, lavaLevel: number): number {
  return y < lavaLevel ? LAVA : AIR
}

/** The highest y that a cave may take under one sample, whatever lies beside it. */
export function roofUnder({ height, claim }: Surface, at: number): number {
  return height[at] - (claim[at] === Claim.None ? COVER : CLAIMED_COVER)
}

/** Takes rock out of a volume, within limits that keep water held, sand supported and villages on firm ground. */
export class Excavation {
  readonly volume: Volume
  /** Per column: the highest y that a cave may take. */
  readonly roof: Int16Array
  /** Per column: the highest y that a ravine or an entrance may take. It is the ground's top where that is safe. */
  private readonly rim: Int16Array
  readonly highestRoof: number
  private readonly lavaLevel: number

  /** `surface` covers the volume and its margin. */
  constructor(volume: Volume, surface: Surface, lavaLevel: number) {
    this.volume = volume
    this.lavaLevel = lavaLevel
    this.roof = new Int16Array(volume.width * volume.depth)
    this.rim = new Int16Array(volume.width * volume.depth)
    const { height, soilDepth } = surface
    const { columns } = surface.grid
    const limits = sideLimits(surface, lavaLevel)
    let highestRoof = MIN_Y
    for (let z = 0, column = 0; z < volume.depth; z++) {
      for (let x = 0, at = (z + MARGIN) * columns + MARGIN; x < volume.width; x++, at++, column++) {
        const limit = Math.min(
          limits[at],
          limits[at - 1],
          limits[at + 1],
          limits[at - columns],
          limits[at + columns],
        )
        const roof = Math.min(limit, height[at] - Math.max(COVER, soilDepth[at] + 2))
        this.roof[column] = roof
        this.rim[column] = limit === NO_LIMIT ? height[at] : roof
        if (roof > highestRoof) highestRoof = roof
      }
    }
    this.highestRoof = highestRoof
  }

  /** Hollows a column from `bottom` to `top`, both included, as far as that lies under the roof. */
  hollow(column: number, bottom: number, top: number): void {
    this.empty(column, Math.max(bottom, CAVE_FLOOR), Math.min(top, this.roof[column]))
  }

  /** The same, but it may break the surface. */
  open(column: number, bottom: number, top: number): void {
    const from = Math.max(bottom, CAVE_FLOOR)
    const to = Math.min(top, this.rim[column])
    if (from > to) return
    this.empty(column, from, to)
    if (to === this.volume.ground[column]) return
    const { blocks } = this.volume
    const above = column * WORLD_HEIGHT + to + 1 - MIN_Y
    blocks[above] = FIRMED.get(blocks[above]) ?? blocks[above]
  }

  private empty(column: number, from: number, to: number): void {
    const { lavaLevel } = this
    const { blocks } = this.volume
    const base = column * WORLD_HEIGHT - MIN_Y
    for (let y = from | 0; y <= to; y++) blocks[base + y] = fillingAt(y, lavaLevel)
  }
}

const NO_LIMIT = 0x7fff

/** Per sample in the volume or next to it: the highest y that may be hollowed in it or beside it. */
function sideLimits(surface: Surface, lavaLevel: number): Int16Array {
  const { height } = surface
  const { columns, rows } = surface.grid
  const limits = new Int16Array(height.length).fill(NO_LIMIT)
  for (let at = (MARGIN - 1) * columns; at < (rows - MARGIN + 1) * columns; at++)
    if (!isWild(surface, at)) limits[at] = roofUnder(surface, at)
  for (let at = 0; at < limits.length; at++) if (height[at] < lavaLevel) keepLavaFrom(surface, at, limits)
  return limits
}

/** Open air below the lava level must meet no cave, and it may reach in under a cliff's overhang. */
function keepLavaFrom({ height, grid }: Surface, low: number, limits: Int16Array): void {
  const x = low % grid.columns
  for (let step = 1 - MARGIN; step < MARGIN; step++) {
    const along = x + step >= 0 && x + step < grid.columns ? low + step : low
    for (const at of [along, low + step * grid.columns]) {
      if (at >= 0 && at < limits.length) limits[at] = Math.min(limits[at], height[low] - COVER)
    }
  }
}
