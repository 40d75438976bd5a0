import { blockId } from '../../blocks/registry.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import { fillRun, type Volume } from '../../voxels/volume.ts'
import type { Surface } from '../samples.ts'
import type { Cover } from './cover.ts'
import { foldAt } from './strata.ts'

const WATER = blockId('water')
const SPILLING = blockId('water[level=1]')
const FALLING = blockId('water[level=8]')

/** Fills a volume with bare columns. The surface must reach at least one block beyond it. */
export function fillColumns(volume: Volume, surface: Surface, cover: Cover): void {
  const { blocks, ceiling, ground, tint } = volume
  const { grid, height, water, top, soil, soilDepth, biome } = surface
  for (let z = volume.z0, column = 0; z < volume.z1; z++) {
    let i = (z - grid.z0) * grid.columns + volume.x0 - grid.x0
    for (let x = volume.x0; x < volume.x1; x++, column++, i++) {
      const y = height[i]
      ground[column] = y
      tint[column] = surface.tint[i]
      if (y < MIN_Y) continue
      const base = column * WORLD_HEIGHT - MIN_Y
      blocks.set(cover.grounds[biome[i]].strata.column(y, foldAt(x, z)), base + MIN_Y)
      for (let depth = soilDepth[i]; depth > 0; depth--) blocks[base + y - depth] = soil[i]
      blocks[base + y] = top[i]
      ceiling[column] = water[i] > y + 1 ? fillWater(blocks, base, surface, i) : y + 1
    }
  }
}

/** Fills a wet column, with the water that falls into it from a higher one. Returns the first y above. */
function fillWater(blocks: Uint16Array, base: number, surface: Surface, i: number): number {
  const level = surface.water[i]
  const { columns } = surface.grid
  const west = levelOf(surface, i - 1, level)
  const east = levelOf(surface, i + 1, level)
  const north = levelOf(surface, i - columns, level)
  const south = levelOf(surface, i + columns, level)
  const highest = Math.max(west, east, north, south, level)
  const still = highest === level && Math.min(west, east, north, south) === level
  fillRun(blocks, base + surface.height[i] + 1, base + level, WATER)
  // Water that feeds or receives a fall does not freeze.
  if (still) blocks[base + level - 1] = surface.waterTop[i]
  if (highest > level) {
    fillRun(blocks, base + level, base + highest - 1, FALLING)
    blocks[base + highest - 1] = SPILLING
  }
  return highest
}

function levelOf({ height, water }: Surface, i: number, ifDry: number): number {
  return water[i] > height[i] + 1 ? water[i] : ifDry
}
