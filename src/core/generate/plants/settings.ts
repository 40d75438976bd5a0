import type { WorldInput } from '../../document/document.ts'
import type { Biome } from '../../document/recipe/biomes.ts'
import type { Recipe } from '../../document/recipe/index.ts'
import { ownTrees, type OwnTree } from '../own/models.ts'

export type PlantRow = Pick<
  Biome,
  'top' | 'tree' | 'secondTree' | 'secondShare' | 'treeDensity' | 'cover' | 'secondCover' | 'coverDensity'
> & { readonly own: readonly Omit<OwnTree, 'biomes'>[] }

/** All that plants read of the recipe. */
export interface PlantSettings {
  readonly trees: Recipe['trees']
  /** One per biome. */
  readonly rows: readonly PlantRow[]
}

export function plantSettings(input: WorldInput): PlantSettings | null {
  const { recipe } = input
  if (!recipe.trees.enabled) return null
  const own = ownTrees(input).filter(({ share }) => share > 0)
  const rows = recipe.biomes.list.map(
    ({ name, top, tree, secondTree, secondShare, treeDensity, cover, secondCover, coverDensity }) => ({
      top,
      tree,
      secondTree,
      secondShare,
      treeDensity,
      cover,
      secondCover,
      coverDensity,
      own: own.filter(({ biomes }) => biomes.includes(name)).map(({ id, share }) => ({ id, share })),
    }),
  )
  return { trees: recipe.trees, rows }
}
