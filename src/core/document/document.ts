import type { OwnBlock } from '../blocks/own.ts'
import { NO_EDITS, type Edits } from './edits.ts'
import type { Heightmap } from './heightmap.ts'
import type { Recipe } from './recipe/index.ts'
import { NO_SHAPING, type Shaping } from './shaping.ts'
import type { RecipeSnapshot } from './snapshots.ts'
import type { Stamp } from './stamps.ts'
import type { VillageChoices } from './villageChoices.ts'

/** All that generation reads. */
export interface WorldInput {
  readonly recipe: Recipe
  readonly villages: VillageChoices
  readonly shaping?: Shaping
  /** The pixels that the recipe names. */
  readonly heightmap?: Heightmap
  /** Only those count that have a `use`, or that a pin or a locked village keeps. */
  readonly stamps?: readonly Stamp[]
}

/**
 * All that a designer has made. Voxels are derived from it. It is immutable, and versions share
 * what did not change, so two versions are compared by reference.
 */
export interface WorldDocument extends WorldInput {
  readonly shaping: Shaping
  readonly edits: Edits
  readonly snapshots: readonly RecipeSnapshot[]
  readonly stamps: readonly Stamp[]
  readonly ownBlocks: readonly OwnBlock[]
}

export function createDocument(recipe: Recipe): WorldDocument {
  return {
    recipe,
    villages: {},
    shaping: NO_SHAPING,
    edits: NO_EDITS,
    stamps: [],
    ownBlocks: [],
    snapshots: [],
  }
}
