import { blockId } from '../../blocks/registry.ts'
import type { CoverKind } from '../../document/recipe/trees.ts'
import { Claim, type Surface } from '../samples.ts'

/** A column that a plant has been offered. */
export interface Plot {
  surface: Surface
  at: number
  x: number
  z: number
  /** The plant's own roll, from 0 to 1. */
  roll: number
  /** A number from 0 to 1 that nearby plots share. */
  bed: number
}

export interface Cover {
  /** The share of columns that it takes in the heart of a patch, at a density of 1. */
  readonly chance: number
  /** How wide its patches are, in blocks, and the share of the ground that they take. */
  readonly patchWidth: number
  readonly patchShare: number
  readonly floats?: boolean
  /** Its blocks from the bottom up; none if the plot does not suit it. */
  readonly grow: (plot: Plot) => readonly number[]
}

const NOTHING: readonly number[] = []
const single = (name: string): number[] => [blockId(name)]
const double = (name: string): number[] => [blockId(`${name}[half=lower]`), blockId(`${name}[half=upper]`)]
const stalks = (name: string): number[][] =>
  [1, 2, 2, 3, 3].map((height) => Array<number>(height).fill(blockId(name)))

const GRASS = single('short_grass')
const TALL_GRASS = double('tall_grass')
const FERN = single('fern')
const LARGE_FERN = double('large_fern')
const DEAD_BUSH = single('dead_bush')
const LILY_PAD = single('lily_pad')
const MUSHROOMS = ['brown_mushroom', 'red_mushroom'].map(single)
const CACTI = stalks('cactus')
const CANES = stalks('sugar_cane')
const WATER = blockId('water')

/** A bed of flowers is mostly of its first kind, with a few of the second. */
const FLOWER_BEDS = [
  [single('poppy'), single('cornflower')],
  [single('dandelion'), single('oxeye_daisy')],
  [single('oxeye_daisy'), single('poppy')],
  [single('cornflower'), single('azure_bluet')],
  [single('allium'), double('lilac')],
  [single('azure_bluet'), single('dandelion')],
  [single('red_tulip'), single('orange_tulip')],
  [single('pink_tulip'), single('white_tulip')],
  [single('lily_of_the_valley'), double('peony')],
  [single('poppy'), double('rose_bush')],
]

const DEEPEST_LILY = 4

function pick<Item>(items: readonly Item[], roll: number): Item {
  return items[Math.floor(roll * items.length)]
}

function holdsWaterAt(surface: Surface, at: number, y: number): boolean {
  return surface.waterTop[at] === WATER && surface.water[at] === y + 1
}

/** Whether open water lies right beside the top block of the ground. */
export function isBank(surface: Surface, at: number): boolean {
  const y = surface.height[at]
  const { columns } = surface.grid
  return (
    holdsWaterAt(surface, at - 1, y) ||
    holdsWaterAt(surface, at + 1, y) ||
    holdsWaterAt(surface, at - columns, y) ||
    holdsWaterAt(surface, at + columns, y)
  )
}

/** A cactus must touch nothing: no higher ground, and no other cactus, so it keeps to a chequerboard. */
function growCactus({ surface, at, x, z, roll }: Plot): readonly number[] {
  const { height, claim, grid } = surface
  const highest = Math.max(
    height[at - 1],
    height[at + 1],
    height[at - grid.columns],
    height[at + grid.columns],
  )
  return ((x + z) & 1) === 0 && highest <= height[at] && claim[at] === Claim.None
    ? pick(CACTI, roll)
    : NOTHING
}

export const BANK_REEDS: Cover = {
  chance: 1,
  patchWidth: 14,
  patchShare: 0.25,
  grow: ({ roll }) => pick(CANES, roll),
}

/** Boulders are wider than a column, and have a file of their own. */
export const COVERS: Readonly<Record<Exclude<CoverKind, 'boulders'>, Cover>> = {
  grass: {
    chance: 0.52,
    patchWidth: 13,
    patchShare: 0.55,
    grow: ({ roll }) => (roll < 0.07 ? TALL_GRASS : GRASS),
  },
  ferns: {
    chance: 0.42,
    patchWidth: 11,
    patchShare: 0.5,
    grow: ({ roll }) => (roll < 0.1 ? LARGE_FERN : roll < 0.7 ? FERN : GRASS),
  },
  flowers: {
    chance: 0.65,
    patchWidth: 17,
    patchShare: 0.2,
    grow: ({ roll, bed }) => pick(FLOWER_BEDS, bed)[roll < 0.8 ? 0 : 1],
  },
  dead_bushes: { chance: 0.07, patchWidth: 30, patchShare: 0.7, grow: () => DEAD_BUSH },
  cactus: { chance: 0.17, patchWidth: 40, patchShare: 0.45, grow: growCactus },
  reeds: {
    chance: 0.4,
    patchWidth: 9,
    patchShare: 0.45,
    grow: ({ surface, at, roll }) =>
      isBank(surface, at) ? pick(CANES, roll) : roll < 0.3 ? TALL_GRASS : GRASS,
  },
  mushrooms: { chance: 0.25, patchWidth: 7, patchShare: 0.15, grow: ({ bed }) => pick(MUSHROOMS, bed) },
  lily_pads: {
    chance: 0.5,
    patchWidth: 12,
    patchShare: 0.4,
    floats: true,
    grow: ({ surface, at }) =>
      surface.water[at] - surface.height[at] - 1 <= DEEPEST_LILY ? LILY_PAD : NOTHING,
  },
}
