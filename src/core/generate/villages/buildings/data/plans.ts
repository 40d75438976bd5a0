/** What a preset can ask for. Of every list of choices, one entry is taken per building. */
import type { BuildingKind } from '../types.ts'
import type { RoomKind } from './furniture.ts'
import type { Model } from './model.ts'
import type { Style } from './styles.ts'

/** One storey of a tower. Sizes are odd, and count the walls. */
export interface Tier {
  readonly size: number
  readonly height?: number
  /** Without one, the tier is open between posts. */
  readonly room?: RoomKind
  readonly walls: keyof Style['walls']
  /** A model that hangs in its middle. */
  readonly hanging?: Model
}

export interface HousePlan {
  readonly form: 'house'
  /** Odd, and counting the walls. Stairs need 7 or more each way. */
  readonly widths: readonly number[]
  readonly depths: readonly number[]
  /** Each choice lists the rooms from the ground up. */
  readonly storeys: readonly (readonly RoomKind[])[]
  /** From floor to floor. 4 if left out. */
  readonly height?: number
  /** Of the ground floor, if not a home's. */
  readonly walls?: 'masonry' | 'boards'
  readonly windows?: 'stained' | 'slits'
  /** Styles that build round may do so here. */
  readonly round?: boolean
  /** A barn has its style's barn roof, a wide arch for a door, and no porch. */
  readonly barn?: boolean
  /** A wing that makes an L on a house 11 wide or more, and otherwise goes at the side. */
  readonly wing?: { readonly chance: number; readonly rooms: readonly RoomKind[] }
  /** An open shed at the side, over this model of 3 by 3. */
  readonly shed?: Model
  /** A tower over the door, from the ground up. */
  readonly steeple?: readonly Tier[]
  /** It stands on a deck over the water, with this moored beside it. */
  readonly moored?: Model
  /** What may stand by the street, and beside the house. */
  readonly sign?: Model
  readonly yard?: readonly (Model | undefined)[]
}

export interface TowerPlan {
  readonly form: 'tower'
  readonly tiers: readonly (readonly Tier[])[]
  /** Round, with sails. */
  readonly windmill?: boolean
}

/** A model, alone or under a roof on posts. */
export interface ModelPlan {
  readonly form: 'model'
  readonly model: Model
  readonly shelter?: { readonly roof: keyof Style['roofs']; readonly margin: number }
  /** Only its upright logs reach the ground. */
  readonly raised?: boolean
  /** From this row back, rising ground is left over it. */
  readonly buried?: number
  readonly yard?: readonly Model[]
}

export interface PlotPlan {
  readonly form: 'field' | 'pen'
  readonly widths: readonly number[]
  readonly depths: readonly number[]
}

export interface Preset extends BuildingKind {
  readonly plan: HousePlan | TowerPlan | ModelPlan | PlotPlan
}
