import { group, number, toggle } from '../params.ts'
import { amount } from './measures.ts'

/** The trees that a biome can name, with their labels. */
export const TREE_KINDS = {
  oak: 'Oak',
  birch: 'Birch',
  spruce: 'Spruce',
  pine: 'Pine',
  jungle: 'Jungle tree',
  acacia: 'Acacia',
  dark_oak: 'Dark oak',
  willow: 'Willow',
  palm: 'Palm',
  cherry: 'Cherry',
  bush: 'Bush',
} as const
export type TreeKind = keyof typeof TREE_KINDS

/** The ground cover that a biome can name, with its labels. */
export const COVER_KINDS = {
  grass: 'Grass',
  ferns: 'Ferns',
  flowers: 'Flowers',
  dead_bushes: 'Dead bushes',
  cactus: 'Cactus',
  reeds: 'Reeds',
  boulders: 'Boulders',
  mushrooms: 'Mushrooms',
  lily_pads: 'Lily pads',
} as const
export type CoverKind = keyof typeof COVER_KINDS

export const trees = group(
  { label: 'Trees', hint: 'Forests and ground cover. Each biome names its own kinds.' },
  {
    enabled: toggle({
      label: 'Plants',
      hint: 'Off leaves the land bare: no trees and no ground cover.',
      default: true,
    }),
    density: number({
      label: 'Tree density',
      hint: "1 is each biome's own density. Above that, woods spread over open land too.",
      default: 1,
      min: 0,
      max: 4,
      step: 0.05,
    }),
    size: amount('Tree size', 'From saplings to giants. Warm, wet places grow the largest.', 0.5),
    oldGrowth: amount('Old trees', 'How often a tree towers over its neighbours.', 0.3),
    clearings: amount(
      'Clearings',
      '0 spreads trees evenly; 1 gathers them into groves with open ground between.',
      0.7,
    ),
    groveSize: number({
      label: 'Grove width',
      unit: 'blocks',
      hint: 'How wide groves and clearings are.',
      default: 110,
      min: 24,
      max: 600,
      step: 1,
    }),
    treeLine: number({
      label: 'Tree line',
      unit: 'blocks',
      hint: 'Trees shrink and thin out towards this height, and none grows above it.',
      default: 175,
      min: 0,
      max: 280,
      step: 1,
    }),
    climate: amount('Climate effect', 'How strongly cold and drought thin and stunt the trees.', 0.5),
    cover: number({
      label: 'Ground cover',
      hint: "Grass, ferns, flowers and the like. 1 is each biome's own amount.",
      default: 1,
      min: 0,
      max: 3,
      step: 0.05,
    }),
  },
)
