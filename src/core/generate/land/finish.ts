import { clamp } from '../../math/scalar.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import type { Grid } from '../grid.ts'
import type { SlopedLand } from '../samples.ts'
import type { BiomeTable } from './biomeTable.ts'
import type { Columns } from './columns.ts'
import { HIGHEST_GROUND, LOWEST_GROUND, worldBounds, type LandSettings } from './settings.ts'

/** The height of a column beyond the edge of a square world. */
const VOID = MIN_Y - 1

function topBlock(height: number): number {
  return clamp(Math.floor(height + 0.5), LOWEST_GROUND, HIGHEST_GROUND)
}

/**
 * Rounds the columns to blocks and gives them their biomes. With a `margin` of 1 the columns are a block
 * wider than the grid all round, and each dry one is raised to hold whatever water lies beside it.
 */
export function finish(
  grid: Grid,
  margin: number,
  columns: Columns,
  settings: LandSettings,
  biomes: BiomeTable,
): SlopedLand {
  const size = grid.columns * grid.rows
  const land = {
    grid,
    height: new Int16Array(size),
    water: new Int16Array(size),
    temperature: new Float32Array(size),
    humidity: new Float32Array(size),
    biome: new Uint8Array(size),
    slope: new Float32Array(size),
  }
  const { height, water, rag } = columns
  const seaLevel = settings.water.level
  const cooling = settings.climate.cooling / 100
  const square = worldBounds(settings.terrain.bounds)
  const width = grid.columns + 2 * margin
  const depth = grid.rows + 2 * margin
  for (let row = margin, out = 0; row < depth - margin; row++) {
    const north = row > 0 ? width : 0
    const south = row < depth - 1 ? width : 0
    const perRow = width / (Math.max(north + south, 1) * grid.stride)
    for (let column = margin; column < width - margin; column++, out++) {
      const i = row * width + column
      const west = column > 0 ? 1 : 0
      const east = column < width - 1 ? 1 : 0
      const slopeX = (seen(columns, i + east) - seen(columns, i - west)) / ((east + west || 1) * grid.stride)
      const slopeZ = (seen(columns, i + south) - seen(columns, i - north)) * perRow
      let top = topBlock(height[i])
      let level = water[i]
      let inside = 1
      if (square) {
        const x = grid.x0 + (column - margin) * grid.stride
        const z = grid.z0 + (row - margin) * grid.stride
        inside = Math.min(x - square.x0, square.x1 - 1 - x, z - square.z0, square.z1 - 1 - z)
        // The rim of a square world is dry, so that no water pours over the edge.
        if (inside === 0) top = Math.max(top, level - 1)
      }
      if (margin > 0 && top + 1 >= level) {
        level = Math.max(level, wetLevel(columns, i - 1), wetLevel(columns, i + 1))
        level = Math.max(level, wetLevel(columns, i - width), wetLevel(columns, i + width))
        top = Math.max(top, level - 1)
      }
      const above = Math.max(0, height[i] - seaLevel, level - seaLevel)
      // Cooling quickens with height: hills stay green, and peaks are white in all but the hottest country.
      const temperature = clamp(columns.temperature[i] - above * (0.4 + above * 0.006) * cooling, 0, 1)
      land.temperature[out] = temperature
      land.humidity[out] = clamp(columns.humidity[i], 0, 1)
      const zone = biomes.zoneAt(
        level > seaLevel ? Math.max(top, level) : top + rag[i] * Math.max(0, above - 2) * 0.3,
      )
      land.biome[out] = biomes.at(zone, land.temperature[out], land.humidity[out])
      land.height[out] = inside < 0 ? VOID : top
      land.water[out] = inside < 0 ? VOID : level
      land.slope[out] = Math.sqrt(slopeX * slopeX + slopeZ * slopeZ)
    }
  }
  return land
}

/** Slopes are measured over the water's surface, so that a bank is not taken for a cliff. */
function seen({ height, water }: Columns, i: number): number {
  return Math.max(height[i], water[i] - 1)
}

function wetLevel({ height, water }: Columns, i: number): number {
  return height[i] + 1.5 < water[i] ? water[i] : VOID
}
