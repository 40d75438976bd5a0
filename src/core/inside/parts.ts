/** The parts of a world that can be shown in its place: all up to one step of its making, or one octave. */
import type { WorldDocument } from '../document/document.ts'
import { NO_EDITS } from '../document/edits.ts'
import { NO_SHAPING, type Pin, type Shaping } from '../document/shaping.ts'
import { importedSettings } from '../generate/land/imported.ts'
import { basesOf } from '../generate/shaping/active.ts'
import { octaveAlone, WITHOUT, without, type Removal } from './features.ts'

export interface Step {
  readonly label: string
  readonly sentence: string
  /** What a world lacks before this step. */
  readonly brings: readonly Removal[]
  /** Whether it does anything in a world. */
  readonly acts: (document: WorldDocument) => boolean
}

/** In the order in which they are done. */
export const STEPS = {
  height: {
    label: 'Height',
    sentence:
      'Very broad noise says how far inland each place is, and a curve turns that into a height. The sea fills all that lies below the water level.',
    brings: [],
    acts: () => true,
  },
  landforms: {
    label: 'Landforms',
    sentence:
      'More noise marks out ranges, plateaus and hill country, and each is raised in a shape of its own.',
    brings: [WITHOUT.mountains, WITHOUT.plateaus, WITHOUT.hills, WITHOUT.terraces],
    acts: ({ recipe: { terrain } }) =>
      terrain.mountains.height + terrain.plateaus.height + terrain.hills.height > 0,
  },
  octaves: {
    label: 'Octaves',
    sentence:
      'Layers of finer noise, called octaves, are added together and laid on top. They roughen the smooth land.',
    brings: [WITHOUT.octaves],
    acts: ({ recipe }) => recipe.terrain.octaves.some(({ enabled }) => enabled),
  },
  heightmap: {
    label: 'Heightmap',
    sentence:
      'Your heightmap takes the place of that land, or is added to it, and fades out beyond its edge.',
    brings: [WITHOUT.heightmap],
    acts: (document) => importedSettings(document) !== null,
  },
  rivers: {
    label: 'Rivers',
    sentence:
      'Rain drains down the slope of the continent. Each branch carves a valley, and where enough have joined, a river runs in it.',
    brings: [WITHOUT.rivers, WITHOUT.marshes],
    acts: ({ recipe }) => recipe.water.rivers.enabled || recipe.water.marshes > 0,
  },
  shaping: {
    label: 'Shaping',
    sentence:
      'The land takes your sculpting and the rivers that you drew, and yields to the ground under your builds.',
    brings: [],
    acts: (document) =>
      document.shaping.masks.size + document.shaping.rivers.size + holdingPins(document).length > 0,
  },
  biomes: {
    label: 'Biomes',
    sentence:
      'Temperature, humidity and height choose a biome for each place. The biome chooses its grass, sand or snow, and steep ground stays bare.',
    brings: [WITHOUT.ground],
    acts: () => true,
  },
  villages: {
    label: 'Villages',
    sentence:
      'Villages settle on flat, dry ground. They level it, lay out streets and plots, and send roads to each other.',
    brings: [WITHOUT.villages],
    acts: ({ recipe, shaping }) => recipe.villages.enabled || shaping.roads.size > 0,
  },
  caves: {
    label: 'Caves',
    sentence:
      'Noise in three dimensions hollows out caves, and ores are scattered in the rock. From above, only ravines and cave mouths show: a cross-section shows the rest.',
    brings: [WITHOUT.caves],
    acts: ({ recipe }) => recipe.caves.enabled,
  },
  plants: {
    label: 'Plants',
    sentence:
      'Trees and ground cover grow last, wherever the biome, the slope and the roads leave them room.',
    brings: [WITHOUT.plants],
    acts: ({ recipe }) => recipe.trees.enabled,
  },
  edits: {
    label: 'Edits',
    sentence: 'The blocks that you placed and broke are laid over all that was generated.',
    brings: [],
    acts: ({ edits }) => edits.size > 0,
  },
} satisfies Record<string, Step>

export type StepName = keyof typeof STEPS
export const STEP_NAMES = Object.keys(STEPS) as StepName[]

export type Part = { readonly step: StepName } | { readonly octave: number }

/** The steps that make this world. The last gives the whole of it. */
export function stepsOf(document: WorldDocument): StepName[] {
  return STEP_NAMES.filter((name) => (STEPS[name] as Step).acts(document))
}

/** The others sleep in the whole world, and would wake in a part of it. */
function holdingPins(document: WorldDocument): [number, Pin][] {
  const { pins } = document.shaping
  return pins.size === 0
    ? []
    : [...pins].filter(([, pin]) => pin.groundBasis !== basesOf(document).groundBasis)
}

function shapingBefore(document: WorldDocument, later: readonly StepName[]): Shaping {
  const { shaping } = document
  if (!later.includes('plants') || shaping === NO_SHAPING) return shaping
  if (later.includes('shaping')) return NO_SHAPING
  const unsettled = later.includes('villages')
  const bare = (pin: Pin): Pin => ({ ...pin, trees: [], houses: unsettled ? [] : pin.houses })
  return {
    ...shaping,
    pins: new Map(holdingPins(document).map(([key, pin]) => [key, bare(pin)])),
    roads: unsettled ? NO_SHAPING.roads : shaping.roads,
  }
}

/** A document that generates just that part. It is only ever shown. */
export function partOf(document: WorldDocument, part: Part): WorldDocument {
  if ('octave' in part)
    return {
      ...document,
      recipe: octaveAlone(document.recipe, part.octave),
      shaping: NO_SHAPING,
      edits: NO_EDITS,
    }
  const later = STEP_NAMES.slice(STEP_NAMES.indexOf(part.step) + 1)
  if (later.length === 0) return document
  const removals = later.flatMap((name): readonly Removal[] => STEPS[name].brings)
  return {
    ...document,
    recipe: without(document.recipe, removals),
    shaping: shapingBefore(document, later),
    edits: NO_EDITS,
  }
}
