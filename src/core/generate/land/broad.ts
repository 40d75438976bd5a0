import { Field } from './field.ts'
import { Axis, Scratch, SPACING, type Lattice } from './lattice.ts'
import type { LandSettings } from './settings.ts'

/** Where each value lies in a reading of the broad fields. */
export const Broad = {
  /** The domain warp, to be added to the position. */
  WarpX: 0,
  WarpZ: 1,
  /** The rest are noises from -1 to 1. */
  Continent: 2,
  /** Zero along the crests of the ranges. */
  Chain: 3,
  Country: 4,
  Table: 5,
  Heat: 6,
  Rain: 7,
} as const
const COUNT = 8
/** Lines of the broad lattice to the narrowest feature: at least this many near by, and a quarter as many afar. */
const LINES_PER_FEATURE = 32

/** How wide the continent's features are. An island's must fit on it. */
export function continentSize({ continents, bounds }: LandSettings['terrain']): number {
  return bounds.shape === 'island' ? Math.min(continents.size, bounds.size) : continents.size
}

/** The noises that change only over hundreds of blocks. They are read sparsely and interpolated. */
export class BroadFields {
  /** The latest reading. */
  readonly values = new Float64Array(COUNT)
  private readonly warpReach: number
  private readonly warpX: Field
  private readonly warpZ: Field
  private readonly continent: Field
  private readonly peninsulas: Field
  private readonly chains: Field
  private readonly country: Field
  private readonly tables: Field
  private readonly heat: Field
  private readonly rain: Field
  private readonly spacing: number
  private readonly corners = new Scratch()
  private readonly line = new Scratch()

  constructor({ terrain, climate }: LandSettings, seed: string) {
    const { mountains, hills } = terrain
    const size = continentSize(terrain)
    this.warpReach = terrain.continents.warp * size * 0.07
    this.warpX = new Field(seed, 'warp x', size * 0.3)
    this.warpZ = new Field(seed, 'warp z', size * 0.3)
    // Whatever the seed, the origin lies on temperate land, with a coast and a range not far off.
    this.continent = new Field(seed, 'continent', size * 1.25, [0.02, 0.2])
    this.peninsulas = new Field(seed, 'peninsulas', size * 0.5, [-0.3, 0.3])
    this.chains = new Field(seed, 'ranges', mountains.spacing * 1.7, [0.36, 0.5])
    this.country = new Field(seed, 'hill country', hills.regionSize)
    this.tables = new Field(seed, 'plateaus', hills.regionSize * 1.1, [-1, 0])
    // Temperature changes more slowly than humidity, so that deserts keep away from snow.
    this.heat = new Field(seed, 'temperature', climate.size * 4.4, [-0.15, 0.1])
    this.rain = new Field(seed, 'humidity', climate.size, [-0.25, 0.25])
    const narrowest = Math.min(size * 0.3, mountains.spacing * 1.7, hills.regionSize, climate.size * 2)
    let spacing = SPACING
    while (spacing * 2 * LINES_PER_FEATURE <= narrowest) spacing *= 2
    this.spacing = spacing
  }

  /** Reads only the values up to `Chain`, which are all that drainage needs. */
  readOutline(worldX: number, worldZ: number): void {
    const { values } = this
    const x = worldX + (values[Broad.WarpX] = this.warpX.at(worldX, worldZ) * this.warpReach)
    const z = worldZ + (values[Broad.WarpZ] = this.warpZ.at(worldX, worldZ) * this.warpReach)
    values[Broad.Continent] = this.continent.at(x, z) * 0.72 + this.peninsulas.at(x, z) * 0.24
    values[Broad.Chain] = this.chains.at(x, z)
  }

  read(worldX: number, worldZ: number): void {
    const { values } = this
    this.readOutline(worldX, worldZ)
    const x = worldX + values[Broad.WarpX]
    const z = worldZ + values[Broad.WarpZ]
    values[Broad.Country] = this.country.at(x, z)
    values[Broad.Table] = this.tables.at(x, z)
    values[Broad.Heat] = this.heat.at(x, z)
    values[Broad.Rain] = this.rain.at(x, z)
  }

  /** Visits each point of a lattice in order, with `values` set for it. */
  sweep(lattice: Lattice, visit: (point: number, x: number, z: number) => void): void {
    const { values } = this
    const { stride, rough } = lattice
    const sparseness = (stride > SPACING * 4 ? 4 : stride > SPACING * 2 ? 2 : 1) * (rough ? 2 : 1)
    const spacing = this.spacing * sparseness
    const xs = lattice.x.lines
    const zs = lattice.z.lines
    if (spacing <= stride) {
      for (let row = 0, point = 0; row < zs.length; row++) {
        for (const x of xs) {
          this.read(x, zs[row])
          visit(point++, x, zs[row])
        }
      }
      return
    }
    const across = new Axis(xs, spacing)
    const down = new Axis(zs, spacing)
    const width = across.lines.length * COUNT
    const corners = this.corners.take(width * down.lines.length)
    let next = 0
    for (const z of down.lines) {
      for (const x of across.lines) {
        this.read(x, z)
        for (let k = 0; k < COUNT; k++) corners[next++] = values[k]
      }
    }
    const line = this.line.take(width)
    for (let row = 0, point = 0; row < zs.length; row++) {
      down.blend(row, corners, width, line)
      for (let column = 0; column < xs.length; column++) {
        across.blend(column, line, COUNT, values)
        visit(point++, xs[column], zs[row])
      }
    }
  }
}
