import type { Recipe } from '../../core/document/recipe/index.ts'
import type { LayerName } from '../../core/instruments/layers.ts'
import type { Sheet } from '../../core/instruments/paint.ts'
import type { EditorState, Viewpoint } from '../store.ts'
import type { Lens } from './footprint.ts'
import type { Surveyor } from './surveyor.ts'

export type InstrumentName =
  'map' | 'layers' | 'biomes' | 'cut' | 'inspector' | 'octaves' | 'stages' | 'seeds' | 'compare'

export interface InstrumentState {
  /** The one whose panel is open. */
  readonly instrument: InstrumentName | undefined
  /** Answers the instruments' queries, while there is a viewport. */
  readonly surveyor?: Surveyor
  /** The camera as of the last frame, also while it moves. */
  readonly camera?: Viewpoint & Lens
  readonly showMinimap: boolean
  /** The newcomer's hint has not been dismissed. */
  readonly showHint: boolean
  /** What the map is coloured by, and the terrain too if `layerOnTerrain`. */
  readonly layer?: LayerName
  readonly layerOnTerrain: boolean
  /** The name of the one biome that the biome layer shows. */
  readonly spotlight?: string
  /** The layer's colours for the terrain: near, farther and to the horizon. */
  readonly drape?: readonly Sheet[]
  /** Is shown in place of the document's recipe, to compare with it. */
  readonly shownRecipe?: Recipe
}

export const INSTRUMENT_STATE: InstrumentState = {
  instrument: undefined,
  showMinimap: false,
  showHint: true,
  layerOnTerrain: true,
}

export function recipeOnShow({ shownRecipe, history }: EditorState): Recipe {
  return shownRecipe ?? history.document.recipe
}
