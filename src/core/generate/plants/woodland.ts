import { blockId } from '../../blocks/registry.ts'
import { featureSeed } from '../../math/hash.ts'
import { noise2, type Noise2 } from '../../math/noise.ts'
import { clamp, lerp, smoothstep } from '../../math/scalar.ts'
import type { Surface } from '../samples.ts'
import { isWild } from '../underground/surroundings.ts'
import { NURSERY, type Stock } from './nursery.ts'
import type { PlantRow, PlantSettings } from './settings.ts'
import { FERTILE, SNOW_BLOCK } from './soils.ts'

/** The trees of one biome. */
export interface Wood {
  readonly first: Stock
  readonly second: Stock
  readonly secondShare: number
  readonly ownTop: number
  /** The share of the ground that should lie under crowns. */
  readonly cover: number
  /** The columns under a crown of the usual size. */
  readonly shade: number
  /** The share of the biome that its groves take. */
  readonly groveShare: number
  /** No place in it has more trees per column. */
  readonly mostDense: number
}

/** The growth of a tree of the default size in a fair climate. */
const USUAL_GROWTH = 0.42
/** Trees dwindle over this many blocks below the tree line. */
const TREE_LINE_BAND = 45
const STEEP = [0.9, 1.7] as const
/** The cover that open country gains for each unit of tree density above 1, so that woods spread over it. */
const SPREAD = 0.2
const BEST_CLIMATE = 1.15

/** How thickly and how large trees grow at each place: the one rule behind trees near and far. */
export class Woodland {
  /** By biome. Missing where it has no trees. */
  readonly woods: readonly (Wood | undefined)[]
  /** Of the place last assessed: the growth of its average tree, and a noise that mixes its species in stands. */
  growth = 0.5
  private stand = 0.5
  private readonly trees: PlantSettings['trees']
  private readonly groves: Noise2
  private readonly glades: Noise2

  constructor({ trees, rows }: PlantSettings, seed: string) {
    this.trees = trees
    this.woods = rows.map((row) => woodOf(row, trees.density))
    this.groves = noise2(featureSeed(seed, 'trees/groves'))
    this.glades = noise2(featureSeed(seed, 'trees/glades'))
  }

  /** The trees per column around (x, z), whose ground is the sample `at`. */
  assess(wood: Wood, surface: Surface, at: number, x: number, z: number): number {
    const { trees } = this
    const top = surface.top[at]
    const height = surface.height[at]
    if (height >= trees.treeLine || !isWild(surface, at)) return 0
    if (!FERTILE[top] && top !== wood.ownTop && top !== SNOW_BLOCK) return 0

    const scale = 1 / (1.8 * trees.groveSize)
    const glade = this.glades(x * scale * 3.4, z * scale * 3.4)
    const openness = 0.5 + 0.62 * this.groves(x * scale, z * scale) + 0.27 * glade
    const inGrove = smoothstep(-0.09, 0.09, wood.groveShare - openness)
    const scattered = (1 - trees.clearings) * (1 - trees.clearings)
    const grove = lerp(inGrove / wood.groveShare, 1, scattered)

    const temperature = surface.temperature[at]
    const humidity = surface.humidity[at]
    const vigour = smoothstep(-0.15, 0.5, temperature) * smoothstep(-0.15, 0.6, humidity)
    const climate = lerp(1, BEST_CLIMATE * vigour, trees.climate)
    const exposure = smoothstep(0, TREE_LINE_BAND, height - trees.treeLine + TREE_LINE_BAND + 5 * (glade + 1))
    const footing = 1 - smoothstep(STEEP[0], STEEP[1], surface.slope[at])

    const thriving = trees.climate * (0.4 * (vigour - 0.85) + 0.3 * (temperature * humidity - 0.3))
    const usual = USUAL_GROWTH + 0.9 * (trees.size - 0.5)
    this.growth = clamp(usual + thriving - 0.3 * exposure - 0.08 * (1 - inGrove) * trees.clearings, 0, 1)
    this.stand = glade
    return (wood.cover * grove * climate * (1 - exposure) * footing) / wood.shade
  }

  /** The species of a tree at the place last assessed, for a roll from 0 to 1. */
  speciesAt({ first, second, secondShare }: Wood, roll: number): Stock {
    const share = secondShare + 1.6 * this.stand * Math.min(secondShare, 1 - secondShare)
    return roll < share ? second : first
  }
}

function woodOf(row: PlantRow, density: number): Wood | undefined {
  const kinds = [row.tree, row.secondTree].filter((kind) => kind !== 'none')
  const named = row.tree === 'none' ? row.secondShare : 1
  if (kinds.length === 0 || row.treeDensity * density * named === 0) return undefined
  const cover = (row.treeDensity * density + SPREAD * Math.max(density - 1, 0)) * named
  const first = NURSERY[kinds[0]]
  const second = NURSERY[kinds[kinds.length - 1]]
  const shade = lerp(first.shade(USUAL_GROWTH), second.shade(USUAL_GROWTH), row.secondShare)
  const groveShare = clamp(0.9 * Math.sqrt(cover), 0.1, 1.05)
  const mostDense = (cover * BEST_CLIMATE) / Math.min(groveShare, 1) / shade
  return {
    first,
    second,
    secondShare: row.secondShare,
    ownTop: blockId(row.top),
    cover,
    shade,
    groveShare,
    mostDense,
  }
}
