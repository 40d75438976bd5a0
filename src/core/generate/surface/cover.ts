import { blockId } from '../../blocks/registry.ts'
import { GROUND_BLOCKS } from '../../document/recipe/biomeOptions.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import type { BiomeTable } from '../land/biomeTable.ts'
import { Field } from '../land/field.ts'
import { LOWEST_GROUND } from '../land/settings.ts'
import { Claim, type Groundworks, type SlopedLand, type Surface } from '../samples.ts'
import type { BiomeGround, SurfaceSettings } from './settings.ts'
import { foldAt, Strata } from './strata.ts'
import { Tints } from './tints.ts'

const WATER = blockId('water')
const ICE = blockId('ice')
const GRAVEL = blockId('gravel')
const IDS = new Map(Object.keys(GROUND_BLOCKS).map((name) => [name, blockId(name)]))
const PATCH_WIDTH = 16
/** From this stride on, a thin bed of rock would show only as a stray speck. */
const BEDS_UNSEEN = 8
/** Snow clings to steeper ground than soil does, and the colder it is the better. */
const SNOW_GRIP = 1.3
const GRIP_PER_FROST = 2
const SNOW = blockId('snow_block')
/** The steepest that levelled ground counts as, so that it keeps its turf. */
const LEVELLED_SLOPE = 0.4

interface Ground {
  readonly top: number
  readonly patch: number
  /** The value of the patch noise above which a patch lies. */
  readonly patchFrom: number
  readonly soil: number
  readonly bed: number
  /** What loose stone is here, or 0 where none shows. */
  readonly scree: number

  readonly strata: Strata
}

/** Chooses what each column is made of, from its biome, its slope and the water. */
export class Cover {
  /** By biome. */
  readonly grounds: readonly Ground[]
  private readonly slopes: SurfaceSettings['slopes']
  private readonly freezing: number
  private readonly tints: Tints
  private readonly patches: Field
  private readonly drifts: Field

  constructor({ slopes, grounds }: SurfaceSettings, table: BiomeTable, waterLevel: number, seed: string) {
    const rocks: Partial<Record<BiomeGround['rock'], Strata>> = {}
    const id = (name: string): number => IDS.get(name)!
    this.grounds = grounds.map((row) => ({
      top: id(row.top),
      patch: id(row.patch),
      patchFrom:
        row.patchShare === 0 ? Infinity : row.patchShare === 1 ? -Infinity : (0.5 - row.patchShare) * 1.6,
      soil: id(row.soil),
      bed: id(row.bed),
      scree: row.rock === 'stone' && row.top !== 'snow_block' ? GRAVEL : 0,

      strata: (rocks[row.rock] ??= new Strata(seed, row.rock, waterLevel)),
    }))
    this.slopes = slopes
    this.freezing = table.temperatures[0]
    this.tints = new Tints(table, grounds)
    this.patches = new Field(seed, 'patches', PATCH_WIDTH)
    this.drifts = new Field(seed, 'drifts of patches', PATCH_WIDTH * 6)
  }

  lay(land: SlopedLand, works: Groundworks): Surface {
    const { grid, water, temperature, humidity, biome } = land
    const { height, paving, claim } = works
    const size = grid.columns * grid.rows
    const slope = new Float32Array(size)
    const top = new Uint16Array(size)
    const soil = new Uint16Array(size)
    const soilDepth = new Uint8Array(size)
    const rock = new Uint16Array(size)
    const waterTop = new Uint16Array(size)
    const tint = new Uint32Array(size)
    const screeFrom = 1 - this.slopes.scree * 0.4
    for (let row = 0, i = 0; row < grid.rows; row++) {
      const z = grid.z0 + row * grid.stride
      for (let column = 0; column < grid.columns; column++, i++) {
        const y = height[i]
        if (y < MIN_Y) continue
        const x = grid.x0 + column * grid.stride
        const ground = this.grounds[biome[i]]
        const steepness =
          y === land.height[i] || claim[i] === Claim.None
            ? land.slope[i]
            : Math.min(land.slope[i], LEVELLED_SLOPE)
        const grip =
          ground.top === SNOW ? SNOW_GRIP + Math.max(0, this.freezing - temperature[i]) * GRIP_PER_FROST : 1
        const bareness = steepness / (this.slopes.rockSlope * grip)

        let surface = ground.top
        let below = ground.soil
        let depth = this.slopes.soilDepth
        if (water[i] > y && bareness < 1.5) surface = below = ground.bed
        else if (bareness > 0.5 || ground.patchFrom < 1) {
          const patch = grid.stride < PATCH_WIDTH ? this.patches.at(x, z) : 0
          if (bareness + patch * 0.14 > 1) {
            surface = grid.stride < BEDS_UNSEEN ? ground.strata.at(y, foldAt(x, z)) : ground.strata.main
            below = ground.strata.main
            depth = 0
          } else if (
            ground.scree !== 0 &&
            screeFrom < 1 &&
            patch <= 0 &&
            bareness - patch * 0.1 > screeFrom
          ) {
            surface = ground.scree
            below = ground.strata.main
            depth = 0
          } else if (patch * 0.55 + this.drifts.at(x, z) * 0.75 > ground.patchFrom) surface = ground.patch
        }
        if (water[i] > y + 1) waterTop[i] = temperature[i] < this.freezing ? ICE : WATER
        slope[i] = steepness
        top[i] = paving[i] || surface
        soil[i] = below
        soilDepth[i] = Math.min(depth, y - LOWEST_GROUND)
        rock[i] = ground.strata.main
        tint[i] = this.tints.at(y, temperature[i], humidity[i])
      }
    }
    return {
      grid,
      height,
      water,
      temperature,
      humidity,
      biome,
      slope,
      claim,
      top,
      soil,
      soilDepth,
      rock,
      waterTop,
      tint,
    }
  }
}
