import { blockId } from '../../blocks/registry.ts'
import { GROUND_BLOCKS } from '../../document/recipe/biomeOptions.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import type { BiomeTable } from '../land/biomeTable.ts'
import { Field } from '../land/field.ts'
import { LOWEST_GROUND } from '../land/settings.ts'
import { Claim, type Groundworks, type SlopedLand, type Surface } from '../samples.ts'
import type { BiomeGround, SurfaceSettings } from './settings.ts'
import { foldAt, Strata } from './strata.ts'
import { tintsOf, type Tints } from './tints.ts'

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
/** How far the patch noise moves the edges of bare rock and of scree. */
const ROCK_RAG = 0.14
const SCREE_RAG = 0.1
/** The parts that the fine noise and the broad one have in where patches lie. */
const PATCH_WEIGHT = 0.55
const DRIFT_WEIGHT = 0.75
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
    this.tints = tintsOf(table, grounds)
    this.patches = new Field(seed, 'patches', PATCH_WIDTH)
    this.drifts = new Field(seed, 'drifts of patches', PATCH_WIDTH * 6)
  }

  lay(land: SlopedLand, works: Groundworks): Surface {
    const { grid, water, temperature, humidity, biome, painted } = land
    const { height, paving, claim } = works
    const { height: natural, slope: naturalSlope } = land
    const { x0, z0, stride, columns, rows } = grid
    const { grounds, freezing, tints } = this
    const { rockSlope, scree, soilDepth: fullDepth } = this.slopes
    const size = columns * rows
    const slope = new Float32Array(size)
    const top = new Uint16Array(size)
    const soil = new Uint16Array(size)
    const soilDepth = new Uint8Array(size)
    const rock = new Uint16Array(size)
    const waterTop = new Uint16Array(size)
    const tint = new Uint32Array(size)
    const screeFrom = 1 - scree * 0.4
    const neverBare = Math.min(1 - ROCK_RAG, screeFrom - SCREE_RAG)
    for (let row = 0, i = 0; row < rows; row++) {
      const z = z0 + row * stride
      for (let column = 0; column < columns; column++, i++) {
        const y = height[i]
        if (y < MIN_Y) continue
        const x = x0 + column * stride
        const ground = grounds[biome[i]]
        const steepness =
          y === natural[i] || claim[i] === Claim.None
            ? naturalSlope[i]
            : Math.min(naturalSlope[i], LEVELLED_SLOPE)
        const grip =
          ground.top === SNOW ? SNOW_GRIP + Math.max(0, freezing - temperature[i]) * GRIP_PER_FROST : 1
        const bareness = steepness / (rockSlope * grip)

        let surface = ground.top
        let below = ground.soil
        let depth = fullDepth
        if (water[i] > y && bareness < 1.5) surface = below = ground.bed
        else if (bareness > 0.5 || ground.patchFrom < 1) {
          const patch = bareness > neverBare && stride < PATCH_WIDTH ? this.patches.at(x, z) : 0
          if (bareness + patch * ROCK_RAG > 1) {
            surface = stride < BEDS_UNSEEN ? ground.strata.at(y, foldAt(x, z)) : ground.strata.main
            below = ground.strata.main
            depth = 0
          } else if (
            ground.scree !== 0 &&
            screeFrom < 1 &&
            patch <= 0 &&
            bareness - patch * SCREE_RAG > screeFrom
          ) {
            surface = ground.scree
            below = ground.strata.main
            depth = 0
          } else if (this.isPatch(ground, x, z, stride)) surface = ground.patch
        }
        if (water[i] > y + 1) waterTop[i] = temperature[i] < freezing ? ICE : WATER
        slope[i] = steepness
        top[i] = paving[i] || surface
        soil[i] = below
        soilDepth[i] = Math.min(depth, y - LOWEST_GROUND)
        rock[i] = ground.strata.main
        tint[i] = painted[i] ? tints.colours[biome[i]] : tints.at(y, temperature[i], humidity[i])
      }
    }
    return {
      grid,
      height,
      water,
      temperature,
      humidity,
      biome,
      painted,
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

  /** The fine noise is read only where the broad one leaves the answer open. */
  private isPatch({ patchFrom }: Ground, x: number, z: number, stride: number): boolean {
    if (patchFrom >= PATCH_WEIGHT + DRIFT_WEIGHT) return false
    const drift = this.drifts.at(x, z) * DRIFT_WEIGHT
    if (stride >= PATCH_WIDTH || Math.abs(drift - patchFrom) > PATCH_WEIGHT) return drift > patchFrom
    return this.patches.at(x, z) * PATCH_WEIGHT + drift > patchFrom
  }
}
