import { AIR, blockId } from '../../blocks/registry.ts'
import { featureSeed, hash2, mix, unit } from '../../math/hash.ts'
import { noise2, type Noise2 } from '../../math/noise.ts'
import { smoothstep } from '../../math/scalar.ts'
import { MAX_Y, MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import type { Volume } from '../../voxels/volume.ts'
import { Claim, isWet, type Surface } from '../samples.ts'
import { MARGIN } from '../surface/surroundings.ts'
import { BANK_REEDS, COVERS, isBank, type Cover, type Plot } from './coverKinds.ts'
import type { PlantRow, PlantSettings } from './settings.ts'
import { FERTILE } from './soils.ts'

/** A biome's second cover is this much as thick as its first. */
export const SECOND_COVER = 0.6

/** Reeds line the banks of every biome that has any cover, where it is warmer than this. */
const REED_TEMPERATURE = 0.42
const BED_WIDTH = 24
const WATER = blockId('water')
const SANDS = ['sand', 'red_sand'].map(blockId)

/** The cover of one biome. A column whose roll is below `firstChance` is offered to the first kind. */
interface Sward {
  readonly first: Cover | undefined
  readonly second: Cover | undefined
  readonly firstChance: number
  readonly secondChance: number
  readonly reedChance: number
  readonly ownTop: number
}

function swardOf(row: PlantRow, amount: number): Sward {
  const [first, second] = [row.cover, row.secondCover].map((kind) =>
    kind === 'none' || kind === 'boulders' ? undefined : COVERS[kind],
  )
  const density = row.coverDensity * amount
  const wanted = [(first?.chance ?? 0) * density, (second?.chance ?? 0) * density * SECOND_COVER]
  const [firstChance, secondChance] = wanted.map((chance) => chance / Math.max(1, wanted[0] + wanted[1]))
  const reedChance = first || second ? Math.min(1, BANK_REEDS.chance * density) : 0
  return { first, second, firstChance, secondChance, reedChance, ownTop: blockId(row.top) }
}

/** Plants one column wide. They come after trees, and take only what is still empty. */
export class GroundCover {
  private readonly swards: readonly Sward[]
  private readonly seed: number
  private readonly patches: Noise2

  constructor({ trees, rows }: PlantSettings, seed: string) {
    this.swards = rows.map((row) => swardOf(row, trees.cover))
    this.seed = featureSeed(seed, 'cover')
    this.patches = noise2(featureSeed(seed, 'cover/patches'))
  }

  /** `surface` covers the volume and its margin. */
  draw(volume: Volume, surface: Surface): void {
    const { biome, claim, temperature } = surface
    const plot: Plot = { surface, at: 0, x: 0, z: 0, roll: 0, bed: 0 }
    for (let z = volume.z0; z < volume.z1; z++) {
      let at = (z - volume.z0 + MARGIN) * surface.grid.columns + MARGIN
      for (let x = volume.x0; x < volume.x1; x++, at++) {
        const sward = this.swards[biome[at]]
        if (sward.reedChance === 0 || claim[at] === Claim.Built) continue
        const hash = hash2(this.seed, x, z)
        const roll = unit(hash)
        let cover = sward.first
        let thinning = roll / sward.firstChance
        if (roll < sward.reedChance && temperature[at] > REED_TEMPERATURE && isBank(surface, at)) {
          cover = BANK_REEDS
          thinning = roll / sward.reedChance
        } else if (roll >= sward.firstChance) {
          if (roll >= sward.firstChance + sward.secondChance) continue
          cover = sward.second
          thinning = (roll - sward.firstChance) / sward.secondChance
        }
        if (!cover || !suits(cover, sward, surface, at) || thinning >= this.thickness(cover, x, z)) continue
        plot.at = at
        plot.x = x
        plot.z = z
        plot.roll = unit(mix(hash))
        plot.bed = this.bed(x, z, hash)
        plant(volume, plot, cover)
      }
    }
  }

  /** 1 in the heart of one of a kind's patches, and 0 between them. */
  private thickness({ patchWidth, patchShare }: Cover, x: number, z: number): number {
    const noise = this.patches(x / (2 * patchWidth) + patchWidth, z / (2 * patchWidth))
    return smoothstep(-0.18, 0.18, patchShare - 0.5 - 0.62 * noise)
  }

  /** Each plot looks a little to one side for its bed, so that neighbouring beds mingle. */
  private bed(x: number, z: number, hash: number): number {
    const column = Math.floor((x + (hash & 7)) / BED_WIDTH)
    const row = Math.floor((z + ((hash >> 3) & 7)) / BED_WIDTH)
    return unit(hash2(~this.seed, column, row))
  }
}

function suits(cover: Cover, sward: Sward, surface: Surface, at: number): boolean {
  if (cover.floats) return surface.waterTop[at] === WATER
  if (isWet(surface, at)) return false
  const top = surface.top[at]
  return FERTILE[top] === 1 || top === sward.ownTop || (cover === BANK_REEDS && SANDS.includes(top))
}

function plant(volume: Volume, plot: Plot, cover: Cover): void {
  const { surface, at, x, z } = plot
  const stalk = cover.grow(plot)
  const y = cover.floats ? surface.water[at] : surface.height[at] + 1
  if (y <= MIN_Y || y + stalk.length > MAX_Y) return
  const foot = volume.column(x, z) * WORLD_HEIGHT + y - MIN_Y
  // A ravine or a cave mouth may have taken the ground away.
  if (volume.blocks[foot - 1] !== (cover.floats ? WATER : surface.top[at])) return
  for (let i = 0; i < stalk.length; i++) if (volume.blocks[foot + i] !== AIR) return
  for (let i = 0; i < stalk.length; i++) volume.set(x, y + i, z, stalk[i])
}
