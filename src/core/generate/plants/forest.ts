import type { Shaping } from '../../document/shaping.ts'
import { grow, type Area } from '../../math/geometry.ts'
import { featureSeed, hash2, mix } from '../../math/hash.ts'
import { clamp } from '../../math/scalar.ts'
import { CHUNK_SIZE, chunkKey, forEachChunk, MAX_Y } from '../../voxels/coords.ts'
import { isWild, type Surface } from '../samples.ts'
import { keptTrees } from '../shaping/keptTrees.ts'
import { VARIANTS, type TreeModel } from './nursery.ts'
import { Holes, type HoleSources } from './holes.ts'
import type { PlantSettings } from './settings.ts'
import { SNOW_BLOCK } from './soils.ts'
import { spotsIn } from './spots.ts'
import { stockOf, type AnyStock } from './stocks.ts'
import { Woodland } from './woodland.ts'

/** One planned tree. */
export interface Tree {
  /** The lowest block of its trunk, just above the ground. */
  readonly x: number
  readonly y: number
  readonly z: number
  readonly stock: AnyStock
  readonly model: TreeModel
  readonly leaves: number
  /** How the model is turned: x and z trade places if `swapped`, then each is multiplied by its sign. */
  readonly swapped: boolean
  readonly signX: number
  readonly signZ: number
  readonly snowy: boolean
}

/** The ground round a root may differ from the root's by this much. */
export const UNEVEN = 2
/** How far one tree's growth strays from its neighbours', and how much an old one adds. */
const GROWTH_SPREAD = 0.26
const OLD_GROWTH = 0.42
/** A spot's rank is divided by a number that is at least the first, and up to the second more. */
const LEAST_LUCK = 0.3
const LUCK = 1.4
/** The share of old trees at the top of their slider. */
const MOST_OLD = 0.2

/** Decides where each tree stands and what it is. */
export class Forest {
  readonly woodland: Woodland
  private readonly sources: HoleSources
  private readonly seed: number
  private readonly oldShare: number
  private readonly pins: Shaping['pins']
  private readonly widestFoot: number

  constructor(settings: PlantSettings, sources: HoleSources, { masks, pins }: Shaping, seed: string) {
    this.woodland = new Woodland(settings, masks, seed)
    this.pins = pins
    this.widestFoot = Math.max(
      1,
      ...settings.rows.flatMap(({ own }) => own.map(({ id }) => stockOf(id).foot)),
    )
    this.sources = sources
    this.seed = featureSeed(seed, 'trees')
    this.oldShare = settings.trees.oldGrowth * MOST_OLD
  }

  /**
   * The trees rooted in an area, in an order that every area agrees on. The surface reaches a tree's foot beyond
   * the area. With `exact` it is at stride 1; without, each tree goes by the nearest sample.
   */
  plan(surface: Surface, area: Area, exact: boolean): Tree[] {
    const { woodland } = this
    const { x0, z0, stride, columns, rough } = surface.grid
    const { x0: west, z0: north, x1: east, z1: south } = area
    const { biome } = surface
    const holes = new Holes(this.sources, grow(area, this.widestFoot - 1), exact, rough)
    const trees: Tree[] = []
    forEachChunk(area, (chunkX, chunkZ) => {
      const pin = this.pins.size > 0 ? this.pins.get(chunkKey(chunkX, chunkZ)) : undefined
      if (pin) trees.push(...keptTrees(pin, surface, area))
      if (pin && !pin.wild) return
      // The seed also picks which part of the tile of spots lies here.
      for (const spot of spotsIn(chunkX + this.seed, chunkZ + (this.seed >> 8))) {
        const x = chunkX * CHUNK_SIZE + spot.localX
        const z = chunkZ * CHUNK_SIZE + spot.localZ
        if (x < west || x >= east || z < north || z >= south) continue
        const at = (((z - z0) / stride + 0.5) | 0) * columns + (((x - x0) / stride + 0.5) | 0)
        const wood = woodland.woodAt(biome[at], x, z)
        if (!wood || spot.rank >= wood.mostDense * (LEAST_LUCK + LUCK)) continue
        const hash = hash2(this.seed, x, z)
        // Chance blurs the ranks, which hides the tile's repeat and keeps thin woods from looking planted.
        const rank = spot.rank / (LEAST_LUCK + LUCK * byte(hash, 0))
        if (rank >= wood.mostDense || rank >= woodland.assess(wood, surface, at, x, z)) continue
        const stock = woodland.speciesAt(wood, byte(hash, 1))
        if ((exact && !hasFooting(surface, at, stock.foot)) || holes.near(x, z, stock.foot)) continue
        if (pin?.trees.some((kept) => kept.x === x && kept.z === z)) continue
        if (surface.height[at] + stock.height(0) >= MAX_Y) continue
        trees.push(this.grow(stock, x, z, surface, at, mix(hash)))
      }
    })
    return trees
  }

  private grow(stock: AnyStock, x: number, z: number, surface: Surface, at: number, hash: number): Tree {
    const own =
      GROWTH_SPREAD * (byte(hash, 0) + byte(hash, 1) - 1) + (byte(hash, 2) < this.oldShare ? OLD_GROWTH : 0)
    const growth = clamp(this.woodland.growth + own, 0, 1)
    const look = mix(hash)
    return {
      x,
      y: surface.height[at] + 1,
      z,
      stock,
      model: stock.model(growth, Math.floor(byte(look, 1) * VARIANTS)),
      leaves: stock.leaves[Math.floor(byte(look, 2) * stock.leaves.length)],
      swapped: (look & 1) !== 0,
      signX: (look & 2) - 1,
      signZ: ((look >> 1) & 2) - 1,
      snowy: surface.top[at] === SNOW_BLOCK,
    }
  }
}

/** One of a hash's four bytes, as a number in [0, 1). */
function byte(hash: number, index: number): number {
  return ((hash >>> (8 * index)) & 0xff) / 0x100
}

/** All the ground under a trunk's foot must be fit to stand on. */
function hasFooting(surface: Surface, root: number, foot: number): boolean {
  const { height, grid } = surface
  for (let dz = -foot; dz <= foot; dz++) {
    for (let dx = -foot; dx <= foot; dx++) {
      const at = root + dz * grid.columns + dx
      if (!isWild(surface, at) || Math.abs(height[at] - height[root]) > UNEVEN) return false
    }
  }
  return true
}
