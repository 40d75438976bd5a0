import type { WorldInput } from '../../document/document.ts'
import type { Biome } from '../../document/recipe/biomes.ts'
import type { Recipe } from '../../document/recipe/index.ts'

export type PlantRow = Pick<
  Biome,
  'top' | 'tree' | 'secondTree' | 'secondShare' | 'treeDensity' | 'cover' | 'secondCover' | 'coverDensity'
>

/** All that plants read of the recipe. */
export interface PlantSettings {
  readonly trees: Recipe['trees']
  /** One per biome. */
  readonly rows: readonly PlantRow[]
}

export function plantSettings({ recipe }: WorldInput): PlantSettings | null {
  if (!recipe.trees.enabled) return null
  const rows = recipe.biomes.list.map(
    ({ top, tree, secondTree, secondShare, treeDensity, cover, secondCover, coverDensity }) => ({
      top,
      tree,
      secondTree,
      secondShare,
      treeDensity,
      cover,
      secondCover,
      coverDensity,
    }),
  )
  return { trees: recipe.trees, rows }
}
