import type { FACINGS } from '../../../blocks/shapes/boxes.ts'
import type { Vec3 } from '../../../math/geometry.ts'
import type { OwnBuilding } from '../../own/building.ts'
import type { Layout } from './layout/layout.ts'

export const BUILDING_STYLES = ['timber', 'sandstone', 'snow', 'stilts', 'savanna'] as const
export type BuildingStyle = (typeof BUILDING_STYLES)[number]

export type Facing = (typeof FACINGS)[number]

/**
 * Where the planner puts a kind.
 * - `home`, `workshop`, `civic`: on a street; civic ones near the square.
 * - `landmark`: in the middle of the square. `stall`: at its side.
 * - `field`, `pen`, `farm`: at the edge of the village.
 * - `shore`: its front on the bank and its back over water.
 * - `hillside`: its back to rising ground.
 */
export type Role =
  'home' | 'workshop' | 'civic' | 'landmark' | 'stall' | 'field' | 'pen' | 'farm' | 'shore' | 'hillside'

export type Trade = 'farming' | 'fishing' | 'lumber' | 'mining'
export type VillageSize = 'hamlet' | 'village' | 'town'

/** What the planner knows of a kind of building. */
export interface BuildingKind {
  readonly id: string
  readonly label: string
  readonly role: Role
  /** Built only where the site has this trade. */
  readonly trade?: Trade
  /** How often it is chosen among the kinds of its role. */
  readonly weight: number
  /** The smallest settlement that has one. */
  readonly smallest: VillageSize
  /** At most this many in one settlement. */
  readonly limit?: number
}

/**
 * One building's measurements, without its blocks. In its own frame it faces north: x runs along the street,
 * z from the front edge (0) to the back, and y = 0 is the ground's top block.
 */
interface Measurements {
  readonly kind: BuildingKind
  readonly style: BuildingStyle
  /** Equal for designs that have the same blocks. */
  readonly key: string
  /** The footprint, with eaves, porch and yard. Nothing is drawn outside it. */
  readonly width: number
  readonly depth: number
  /** Nothing is drawn from this y up. */
  readonly height: number
  /** The x of the cell on the front edge by which one walks in. */
  readonly entrance: number
  /** The lower half of each outer door. Wells, fields and the like have none. */
  readonly doors: readonly Vec3[]
  /** Whether it is drawn as its mirror image. */
  readonly mirrored: boolean
}

export interface PresetDesign extends Measurements {
  /** What `drawBuilding` works from. */
  readonly layout: Layout
  readonly own?: undefined
}

/** One of the designer's stamps. */
export interface OwnDesign extends Measurements {
  readonly own: OwnBuilding
}

export type Design = PresetDesign | OwnDesign

export interface Placement {
  /** The north-west corner of the footprint in the world, after turning. */
  readonly x: number
  readonly z: number
  /** The y of the ground's top block at the entrance. On a shore, the first y above the water. */
  readonly y: number
  /** Where the front looks: towards the street. */
  readonly facing: Facing
}
