/** What lies in an area, as `worldwright survey --json` and the library give it. Fields may be added, but never changed. */
import type { Area, Vec3 } from '../core/math/geometry.ts'

export interface SurveyedBuilding {
  /** Such as `cottage`, `inn`, `well` or `field`. For one of the project's stamps, its name. */
  readonly kind: string
  readonly footprint: Area
  /** The lower half of each outer door. Fields and wells have none. */
  readonly doors: readonly Vec3[]
}

export interface SurveyedVillage {
  readonly name: string
  /** A cell of its square that one can stand in. */
  readonly centre: Vec3
  /** `hamlet`, `village` or `town`. */
  readonly size: string
  /** `timber`, `sandstone`, `snow`, `stilts` or `savanna`. */
  readonly style: string
  readonly buildings: readonly SurveyedBuilding[]
}

export interface SurveyedRiver {
  /** The top blocks of its water, or of its ice, from source to mouth. */
  readonly points: readonly Vec3[]
  readonly mouth: 'sea' | 'lake' | 'river'
}

export interface Survey {
  readonly seed: string
  readonly area: Area
  /** Each biome's share of the area, 0 to 1, the largest first. */
  readonly biomes: Readonly<Record<string, number>>
  /** A cell of the area to start in: on safe ground, if there is any. */
  readonly spawn: Vec3
  /** False if no safe ground was found, as in the open sea. */
  readonly spawnIsSafe: boolean
  /** Those whose centres lie in the area. */
  readonly villages: readonly SurveyedVillage[]
  /** Each that passes through the area, whole. */
  readonly rivers: readonly SurveyedRiver[]
}
