import { clamp } from '../../math/scalar.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import type { Grid } from '../grid.ts'
import type { SlopedLand } from '../samples.ts'
import type { BiomeTable } from './biomeTable.ts'
import type { Columns } from './columns.ts'
import { Scratch } from './lattice.ts'
import { HIGHEST_GROUND, LOWEST_GROUND, worldBounds, type LandSettings } from './settings.ts'

/** The height of a column beyond the edge of a square world. */
const VOID = MIN_Y - 1

const surfaces = new Scratch()

function topBlock(height: number): number {
  return clamp(Math.floor(height + 0.5) | 0, LOWEST_GROUND, HIGHEST_GROUND)
}

/** The height that gives a column its zone: that of a river over it, or else its own, with ragged borders. */
export function zoneHeight(top: number, level: number, exact: number, rag: number, seaLevel: number): number {
  if (level > seaLevel) return Math.max(top, level)
  const above = exact - seaLevel
  return above > 2 ? top + rag * (above - 2) * 0.3 : top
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
  const { x0, z0, stride } = grid
  const size = grid.columns * grid.rows
  const heights = new Int16Array(size)
  const waters = new Int16Array(size)
  const temperatures = new Float32Array(size)
  const humidities = new Float32Array(size)
  const biome = new Uint8Array(size)
  const slope = new Float32Array(size)
  const { height, water, rag, temperature, humidity } = columns
  const seaLevel = settings.water.level
  const cooling = settings.climate.cooling / 100
  const square = worldBounds(settings.terrain.bounds)
  const width = grid.columns + 2 * margin
  const depth = grid.rows + 2 * margin
  // Slopes are measured over the water's surface, so that a bank is not taken for a cliff.
  const seen = surfaces.take(width * depth)
  let highestWater = VOID
  for (let i = 0; i < width * depth; i++) {
    seen[i] = height[i] > water[i] - 1 ? height[i] : water[i] - 1
    if (water[i] > highestWater) highestWater = water[i]
  }
  for (let row = margin, out = 0; row < depth - margin; row++) {
    const north = row > 0 ? width : 0
    const south = row < depth - 1 ? width : 0
    const perRow = width / (Math.max(north + south, 1) * stride)
    for (let column = margin; column < width - margin; column++, out++) {
      const i = row * width + column
      const west = column > 0 ? 1 : 0
      const east = column < width - 1 ? 1 : 0
      const slopeX = (seen[i + east] - seen[i - west]) / ((east + west || 1) * stride)
      const slopeZ = (seen[i + south] - seen[i - north]) * perRow
      const exact = height[i]
      let top = topBlock(exact)
      let level = water[i]
      let inside = 1
      if (square) {
        const x = x0 + (column - margin) * stride
        const z = z0 + (row - margin) * stride
        inside = Math.min(x - square.x0, square.x1 - 1 - x, z - square.z0, square.z1 - 1 - z)
        // The rim of a square world is dry, so that no water pours over the edge.
        if (inside === 0) top = Math.max(top, level - 1)
      }
      if (margin > 0 && top + 1 >= level && level < highestWater) {
        level = Math.max(level, wetLevel(columns, i - 1), wetLevel(columns, i + 1))
        level = Math.max(level, wetLevel(columns, i - width), wetLevel(columns, i + width))
        top = Math.max(top, level - 1)
      }
      const highest = exact > level ? exact : level
      const above = highest > seaLevel ? highest - seaLevel : 0
      // Cooling quickens with height: hills stay green, and peaks are white in all but the hottest country.
      temperatures[out] = clamp(temperature[i] - above * (0.4 + above * 0.006) * cooling, 0, 1)
      humidities[out] = clamp(humidity[i], 0, 1)
      const zone = biomes.zoneAt(zoneHeight(top, level, exact, rag[i], seaLevel))
      biome[out] = biomes.at(zone, temperatures[out], humidities[out])
      heights[out] = inside < 0 ? VOID : top
      waters[out] = inside < 0 ? VOID : level
      slope[out] = Math.sqrt(slopeX * slopeX + slopeZ * slopeZ)
    }
  }
  return {
    grid,
    height: heights,
    water: waters,
    temperature: temperatures,
    humidity: humidities,
    biome,
    painted: new Uint8Array(size),
    slope,
  }
}

function wetLevel({ height, water }: Columns, i: number): number {
  return height[i] + 1.5 < water[i] ? water[i] : VOID
}
