import { clamp, smoothstep } from '../../math/scalar.ts'
import { Broad, continentSize, type BroadFields } from './broad.ts'
import { Curve } from './curve.ts'
import { Field } from './field.ts'
import type { ImportedGround } from './imported.ts'
import type { LandSettings } from './settings.ts'

/** Bays and capes fade out between these distances from the coast, so that they leave no hollows inland. */
const COAST_NEAR = 0.15
const COAST_FAR = 0.45
/** How far inland the sea round a heightmap counts as. */
const OPEN_SEA = -0.3

/**
 * Continents, and where on them the ranges, plateaus and hills lie.
 * It is a cursor, to spare an object per sample: move it with `locate`, then read its fields.
 */
export class Regions {
  /** The position after the domain warp. */
  x = 0.5
  z = 0.5
  /** From -1 in the deep sea, through 0 at the coast, to 1 in the heartland. */
  inland = 0.5
  /** `inland` without bays and capes. Rivers drain down it. */
  smoothInland = 0.5
  /** The height of the continent, before any relief. */
  base = 0.5
  /** Set by `classify`, each from 0 to 1: how far into a range, up a plateau, and into hill country. */
  range = 0.5
  plateau = 0.5
  hilliness = 0.5

  readonly broad: BroadFields
  readonly imported: ImportedGround | undefined
  private readonly farthestInland: number
  private readonly terrain: LandSettings['terrain']
  private readonly islandRadius: number
  private readonly bays: Field
  private readonly coves: Field
  private readonly rims: Field
  private readonly profile: Curve
  private readonly bedProfile: Curve
  private readonly hillProfile: Curve

  constructor({ terrain }: LandSettings, broad: BroadFields, seed: string, imported?: ImportedGround) {
    const { continents, hills, bounds } = terrain
    this.terrain = terrain
    this.islandRadius = bounds.shape === 'island' ? bounds.size / 2 : 0
    this.broad = broad
    this.imported = imported
    this.farthestInland = imported?.marooned ? OPEN_SEA : Infinity
    const size = continentSize(terrain)
    this.bays = new Field(seed, 'bays', size * 0.15)
    this.coves = new Field(seed, 'coves', size * 0.05)
    this.rims = new Field(seed, 'plateau rims', hills.regionSize * 0.14)
    this.profile = new Curve(continents.profile)
    this.bedProfile = new Curve(
      continents.profile.map(([inland], i, points) => [
        inland,
        Math.min(...points.slice(i).map(([, y]) => y)),
      ]),
    )
    this.hillProfile = new Curve(hills.profile)
  }

  /** The broad fields must have been read at this place. */
  locate(worldX: number, worldZ: number): void {
    const { values } = this.broad
    const { continents } = this.terrain
    const x = (this.x = worldX + values[Broad.WarpX])
    const z = (this.z = worldZ + values[Broad.WarpZ])
    let smooth = 1
    if (continents.enabled) {
      smooth = values[Broad.Continent] + (continents.landShare - 0.5) * 1.7
    }
    let limit = this.farthestInland
    if (this.islandRadius > 0) {
      const out = Math.sqrt(worldX * worldX + worldZ * worldZ) / this.islandRadius
      smooth = Math.min(smooth, 1) * 0.45 + 0.75 - out * 1.1
      limit = Math.min(limit, (0.96 - out) * 3)
    }
    let inland = smooth
    const coastal = smoothstep(COAST_FAR, COAST_NEAR, Math.abs(smooth))
    if (coastal > 0) {
      inland +=
        (this.bays.at(x, z) * 0.26 + this.coves.at(x, z) * 0.085) * coastal * continents.coastRoughness
    }
    this.smoothInland = Math.min(smooth, limit)
    this.inland = Math.min(inland, limit)
    this.base = this.heightAt(this.inland)
  }

  /** The height of a river this far inland. Unlike the designer's curve, it never rises towards the sea. */
  bedAt(inland: number): number {
    const { continents, groundLevel } = this.terrain
    return continents.enabled ? groundLevel + this.bedProfile.at(inland) : groundLevel
  }

  private heightAt(inland: number): number {
    const { continents, groundLevel } = this.terrain
    const rise = this.profile.at(inland)
    // Without continents the ground is level, except where an island must sink into its sea.
    return groundLevel + (continents.enabled || inland < 0 ? rise : 0)
  }

  /** Finds the landforms at the place last located. */
  classify(): void {
    const { x, z, inland } = this
    this.range = this.plateau = this.hilliness = 0
    if (inland <= 0) return
    const { mountains, plateaus } = this.terrain
    const country = this.broad.values[Broad.Country]
    this.hilliness = this.hillProfile.at(country) * smoothstep(0, 0.22, inland)
    if (mountains.height > 0 && mountains.coverage > 0) this.range = this.rangeAt(country)
    if (plateaus.height > 0 && plateaus.coverage > 0) {
      const table =
        this.broad.values[Broad.Table] + (plateaus.coverage * 2 - 1) * 1.1 + 0.2 - this.range * 1.5
      if (table > -0.1) {
        // The climb from the coast is short, so a plateau meets the sea in cliffs.
        this.plateau = clamp(Math.min((table + this.rims.at(x, z) * 0.1) * 3.6, inland * 18), 0, 1)
      }
    }
  }

  /** 0 on the crest of a range and 1 at its foot. Crests are where a noise is zero, which makes them long. */
  offCrest(): number {
    const { height, coverage } = this.terrain.mountains
    return height > 0 && coverage > 0
      ? Math.abs(this.broad.values[Broad.Chain]) / (coverage * 1.25)
      : Infinity
  }

  /** An island has a summit in its middle, besides any range that crosses it. */
  private rangeAt(country: number): number {
    const { coverage } = this.terrain.mountains
    let crest = 1 - this.offCrest()
    if (this.islandRadius > 0)
      crest = Math.max(crest * 0.6, (this.smoothInland - 0.55 + coverage * 0.6) * 2.2)

    return smoothstep(-0.1, 0.9, crest) * smoothstep(0.02, 0.36, this.inland) * (0.9 + country * 0.1)
  }
}
