import type { Biome, Biomes } from '../../document/recipe/biomes.ts'
import type { Recipe } from '../../document/recipe/index.ts'
import type { Terrain } from '../../document/recipe/terrain.ts'
import type { Water } from '../../document/recipe/water.ts'
import type { Area } from '../../math/geometry.ts'
import { MAX_Y, MIN_Y } from '../../voxels/coords.ts'

export const BEDROCK_LAYERS = 5
/** The ground keeps above the bedrock, and leaves room for trees under the top of the world. */
export const LOWEST_GROUND = MIN_Y + BEDROCK_LAYERS
export const HIGHEST_GROUND = MAX_Y - 14

export type BiomeRange = Pick<Biome, 'zone' | 'coldest' | 'hottest' | 'driest' | 'wettest'>

/** The part of the recipe that shapes the land. */
export interface LandSettings {
  readonly terrain: Omit<Terrain, 'slopes' | 'heightmap'>
  readonly water: Water
  readonly thresholds: Biomes['thresholds']
  readonly climate: Biomes['climate']
  readonly ranges: readonly BiomeRange[]
}

/** The rectangle beyond which there is no world at all, if there is one. */
export function worldBounds({ shape, size }: Terrain['bounds']): Area | undefined {
  const first = -Math.floor(size / 2)
  return shape === 'square' ? { x0: first, z0: first, x1: first + size, z1: first + size } : undefined
}

export function landSettings({ terrain, water, biomes }: Recipe): LandSettings {
  const { groundLevel, octaves, smoothing, continents, mountains, hills, plateaus, bounds } = terrain
  return {
    terrain: { groundLevel, octaves, smoothing, continents, mountains, hills, plateaus, bounds },
    water,
    thresholds: biomes.thresholds,
    climate: biomes.climate,
    ranges: biomes.list.map(({ zone, coldest, hottest, driest, wettest }) => ({
      zone,
      coldest,
      hottest,
      driest,
      wettest,
    })),
  }
}
