import { blockId } from '../../blocks/registry.ts'
import type { Shaping } from '../../document/shaping.ts'
import { featureSeed } from '../../math/hash.ts'
import { noise2, type Noise2 } from '../../math/noise.ts'
import { clamp, lerp, smoothstep } from '../../math/scalar.ts'
import { nodeX, nodeZ } from '../grid.ts'
import { cached } from '../../math/memo.ts'
import { isWild, type Surface } from '../samples.ts'
import { maskAt } from '../shaping/masks.ts'
import { NURSERY, type Stock } from './nursery.ts'
import type { PlantRow, PlantSettings } from './settings.ts'
import { FERTILE, SNOW_BLOCK } from './soils.ts'
import { stockOf, type AnyStock } from './stocks.ts'

/** Which trees a biome has. */
interface Species {
  readonly first: Stock
  readonly second: Stock
  readonly secondShare: number
  /** The designer's trees, whose shares come first, and the share that they leave to the two above. */
  readonly own: readonly { readonly stock: AnyStock; readonly share: number }[]
  readonly nativeShare: number
}

/** The trees of one biome. */
export interface Wood extends Species {
  readonly ownTop: number
  /** The share of the ground that should lie under crowns. */
  readonly cover: number
  /** The columns under a crown of the usual size. */
  readonly shade: number
  /** The share of the biome that its groves take. */
  readonly groveShare: number
  /** No place in it has more trees per column. */
  readonly mostDense: number
  /** Painted woods have no groves or clearings. */
  readonly even: boolean
}

/** The growth of a tree of the default size in a fair climate. */
const USUAL_GROWTH = 0.42
/** Trees dwindle over this many blocks below the tree line. */
const TREE_LINE_BAND = 45
const STEEP = [0.9, 1.7] as const
/** The cover that open country gains for each unit of tree density above 1, so that woods spread over it. */
const SPREAD = 0.2
const BEST_CLIMATE = 1.15
/** The cover of the designer's trees, at their full share, in a biome that has none. */
const PLANTED_COVER = 0.2
/** The values of tree paint lie below this. */
const PAINTS = 128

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
  private readonly rows: readonly PlantRow[]
  private readonly masks: Shaping['masks']
  private readonly painted = new Map<number, Wood | undefined>()

  constructor({ trees, rows }: PlantSettings, masks: Shaping['masks'], seed: string) {
    this.rows = rows
    this.masks = masks
    this.trees = trees
    this.woods = rows.map((row) => woodOf(row, trees.density))
    this.groves = noise2(featureSeed(seed, 'trees/groves'))
    this.glades = noise2(featureSeed(seed, 'trees/glades'))
  }

  /** The biome's wood, as dense as it is painted at a place. Where a biome has no trees, paint plants the designer's or oaks. */
  woodAt(biome: number, x: number, z: number): Wood | undefined {
    const paint = this.masks.size > 0 ? maskAt(this.masks, 'trees', x, z) : 0
    if (paint === 0) return this.woods[biome]
    return cached(this.painted, biome * PAINTS + paint, this.paintedWood)
  }

  private readonly paintedWood = (key: number): Wood | undefined => {
    const row = this.rows[Math.floor(key / PAINTS)]
    const bare = row.own.length > 0 ? 'none' : 'oak'
    const tree = row.tree !== 'none' ? row.tree : row.secondTree !== 'none' ? row.secondTree : bare
    const wood = woodOf({ ...row, tree }, 1, ((key % PAINTS) - 1) / 100)
    return wood && { ...wood, even: true }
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
    const grove = wood.even ? 1 : lerp(inGrove / wood.groveShare, 1, scattered)

    const temperature = surface.temperature[at]
    const humidity = surface.humidity[at]
    const vigour = smoothstep(-0.15, 0.5, temperature) * smoothstep(-0.15, 0.6, humidity)
    const climate = wood.even ? 1 : lerp(1, BEST_CLIMATE * vigour, trees.climate)
    const exposure = smoothstep(0, TREE_LINE_BAND, height - trees.treeLine + TREE_LINE_BAND + 5 * (glade + 1))
    const footing = 1 - smoothstep(STEEP[0], STEEP[1], surface.slope[at])

    const thriving = trees.climate * (0.4 * (vigour - 0.85) + 0.3 * (temperature * humidity - 0.3))
    const usual = USUAL_GROWTH + 0.9 * (trees.size - 0.5)
    this.growth = clamp(usual + thriving - 0.3 * exposure - 0.08 * (1 - inGrove) * trees.clearings, 0, 1)
    this.stand = glade
    return (wood.cover * grove * climate * (1 - exposure) * footing) / wood.shade
  }

  /** The trees per column at each sample. */
  densityOver(surface: Surface): Float32Array {
    return Float32Array.from(surface.biome, (biome, at) => {
      const [x, z] = [nodeX(surface.grid, at), nodeZ(surface.grid, at)]
      const wood = this.woodAt(biome, x, z)
      return wood ? this.assess(wood, surface, at, x, z) : 0
    })
  }

  /** The species of a tree at the place last assessed, for a roll from 0 to 1. */
  speciesAt({ first, second, secondShare, own, nativeShare }: Wood, roll: number): AnyStock {
    for (const { stock, share } of own) if ((roll -= share) < 0) return stock
    const share = secondShare + 1.6 * this.stand * Math.min(secondShare, 1 - secondShare)
    return roll < share * nativeShare ? second : first
  }
}

/** The columns under the average crown of a wood, at some growth. */
export function shadeOf(wood: Species, growth: number): number {
  let shade = lerp(wood.first.shade(growth), wood.second.shade(growth), wood.secondShare) * wood.nativeShare
  for (const { stock, share } of wood.own) shade += stock.shade(growth) * share
  return shade
}

function woodOf(row: PlantRow, density: number, painted?: number): Wood | undefined {
  const kinds = [row.tree, row.secondTree].filter((kind) => kind !== 'none')
  const named = row.tree === 'none' ? row.secondShare : 1
  const treeDensity = painted ?? row.treeDensity
  const bare = kinds.length === 0 || treeDensity * named === 0
  const planted = row.own.reduce((sum, { share }) => sum + share, 0)
  const cover = bare
    ? (painted ?? PLANTED_COVER * Math.min(planted, 1)) * density
    : (treeDensity * density + SPREAD * Math.max(density - 1, 0)) * named
  if (cover === 0 || (bare && planted === 0)) return undefined
  const whole = bare ? planted : Math.max(planted, 1)
  const species: Species = {
    first: NURSERY[kinds.at(0) ?? 'oak'],
    second: NURSERY[kinds.at(-1) ?? 'oak'],
    secondShare: row.secondShare,
    own: row.own.map(({ id, share }) => ({ stock: stockOf(id), share: share / whole })),
    nativeShare: 1 - planted / whole,
  }
  const shade = shadeOf(species, USUAL_GROWTH)
  const groveShare = clamp(0.9 * Math.sqrt(cover), 0.1, 1.05)
  const mostDense = (cover * BEST_CLIMATE) / Math.min(groveShare, 1) / shade
  return {
    ...species,
    ownTop: blockId(row.top),
    cover,
    shade,
    groveShare,
    mostDense,
    even: false,
  }
}
