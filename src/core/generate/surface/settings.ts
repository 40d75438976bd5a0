import type { Biome } from '../../document/recipe/biomes.ts'
import type { Recipe } from '../../document/recipe/index.ts'
import type { Terrain } from '../../document/recipe/terrain.ts'

export type BiomeGround = Pick<Biome, 'top' | 'patch' | 'patchShare' | 'soil' | 'bed' | 'rock' | 'green'>

/** The part of the recipe that says what the ground is made of. */
export interface SurfaceSettings {
  readonly slopes: Terrain['slopes']
  readonly overhangs: number
  readonly grounds: readonly BiomeGround[]
}

export function surfaceSettings({ terrain, biomes }: Recipe): SurfaceSettings {
  return {
    slopes: terrain.slopes,
    overhangs: terrain.plateaus.overhangs,
    grounds: biomes.list.map(({ top, patch, patchShare, soil, bed, rock, green }) => ({
      top,
      patch,
      patchShare,
      soil,
      bed,
      rock,
      green,
    })),
  }
}
