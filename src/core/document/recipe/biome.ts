import type { z } from 'zod'
import { choice, group, text } from '../params.ts'
import {
  GREENS,
  GROUND_BLOCKS,
  HUMIDITY_BANDS,
  MINECRAFT_BIOMES,
  ROCKS,
  TEMPERATURE_BANDS,
  BIOME_VILLAGES,
  ZONES,
} from './biomeOptions.ts'
import { amount } from './measures.ts'
import { COVER_KINDS, TREE_KINDS } from './trees.ts'

const TREES = { none: 'None', ...TREE_KINDS }
const COVERS = { none: 'None', ...COVER_KINDS }

/** One row of the recipe's list of biomes. */
export const biome = group(
  { label: 'Biome', hint: 'Where it lies, what it is made of and what grows on it.', folded: true },
  {
    name: text({ label: 'Name', hint: 'Shown under the viewport.', default: 'New biome', maxLength: 40 }),
    zone: choice({
      label: 'Zone',
      hint: 'The heights at which it lies. Any land fills what the other zones leave.',
      default: 'land',
      options: ZONES,
    }),
    coldest: choice({
      label: 'Coldest',
      hint: 'The coldest band that it takes.',
      default: 'mild',
      options: TEMPERATURE_BANDS,
    }),
    hottest: choice({
      label: 'Hottest',
      hint: 'The hottest band that it takes.',
      default: 'mild',
      options: TEMPERATURE_BANDS,
    }),
    driest: choice({
      label: 'Driest',
      hint: 'The driest band that it takes.',
      default: 'arid',
      options: HUMIDITY_BANDS,
    }),
    wettest: choice({
      label: 'Wettest',
      hint: 'The wettest band that it takes.',
      default: 'wet',
      options: HUMIDITY_BANDS,
    }),
    top: choice({
      label: 'Surface',
      hint: 'The top block of dry ground.',
      default: 'grass_block',
      options: GROUND_BLOCKS,
    }),
    patch: choice({
      label: 'Patches',
      hint: 'A second top block, in patches.',
      default: 'coarse_dirt',
      options: GROUND_BLOCKS,
    }),
    patchShare: amount('Patch share', 'How much of the ground the patches take.', 0),
    soil: choice({
      label: 'Soil',
      hint: 'The blocks under the top one.',
      default: 'dirt',
      options: GROUND_BLOCKS,
    }),
    bed: choice({
      label: 'Banks and beds',
      hint: 'The ground at and under the waterline.',
      default: 'sand',
      options: GROUND_BLOCKS,
    }),
    rock: choice({ label: 'Rock', hint: 'What its cliffs are made of.', default: 'stone', options: ROCKS }),
    green: choice({
      label: 'Grass and leaves',
      hint: 'Their colour. It blends into the next biome.',
      default: 'fresh',
      options: GREENS,
    }),
    tree: choice({ label: 'Tree', hint: 'Its main kind of tree.', default: 'oak', options: TREES }),
    secondTree: choice({
      label: 'Second tree',
      hint: 'A kind that grows among the first.',
      default: 'none',
      options: TREES,
    }),
    secondShare: amount('Second tree share', 'How many of the trees are of the second kind.', 0.25),
    treeDensity: amount('Trees', 'From open country to closed forest.', 0.2),
    cover: choice({
      label: 'Ground cover',
      hint: 'What grows between the trees.',
      default: 'grass',
      options: COVERS,
    }),
    secondCover: choice({
      label: 'Second cover',
      hint: 'What grows here and there.',
      default: 'flowers',
      options: COVERS,
    }),
    coverDensity: amount('Cover', 'How thickly the ground is covered.', 0.4),
    villageStyle: choice({
      label: 'Village style',
      hint: 'How people build here.',
      default: 'timber',
      options: BIOME_VILLAGES,
    }),
    exportAs: choice({
      label: 'Exports as',
      hint: 'The Minecraft biome that it becomes.',
      default: 'plains',
      options: MINECRAFT_BIOMES,
    }),
  },
)

export type Biome = z.output<typeof biome>
