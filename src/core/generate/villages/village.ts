/** What the rest of the program knows of a village: plain data that can be posted between threads. */
import type { VillageStyle } from '../../document/villageChoices.ts'
import type { Area, Vec3 } from '../../math/geometry.ts'
import type { VillageSize, Trade } from './buildings/index.ts'

export interface VillageBuilding {
  /** A preset's id, or a stamp's name. */
  readonly kind: string
  readonly footprint: Area
  /** The lower half of each outer door. Fields and landmarks have none. */
  readonly doors: readonly Vec3[]
}

export interface Village {
  readonly id: string
  readonly name: string
  /** The middle of the square: what a move sets and a lock keeps. */
  readonly source: readonly [x: number, z: number]
  /** A cell of the square that one can stand in. */
  readonly centre: Vec3
  /** Every building, and all levelled ground, lies within this distance of the source. */
  readonly radius: number
  readonly size: VillageSize
  readonly style: VillageStyle
  readonly trade: Trade
  readonly locked: boolean
  /** Added, moved or locked by the designer. */
  readonly placed: boolean
  readonly buildings: readonly VillageBuilding[]
  /** Why a placed village cannot stand here, in a sentence. Such a village has no buildings. */
  readonly refusal?: string
}
