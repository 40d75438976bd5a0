import type { Biome } from './recipe/biomes.ts'
import { DEFAULT_BIOMES } from './recipe/defaultBiomes.ts'
import { parseRecipe, type Recipe } from './recipe/index.ts'

export interface Preset {
  readonly id: string
  readonly name: string
  readonly description: string
  readonly recipe: Recipe
}

function preset(id: string, name: string, description: string, settings: object): Preset {
  return { id, name, description, recipe: parseRecipe(settings) }
}

/** The default list of biomes, with changes to some rows, by name. */
function biomesWith(changes: Readonly<Record<string, Partial<Biome>>>): Partial<Biome>[] {
  return DEFAULT_BIOMES.map((row) => ({ ...row, ...changes[row.name!] }))
}

/** The first is the default. */
export const PRESETS: readonly Preset[] = [
  preset('continent', 'Temperate continent', 'Coasts, forests and river valleys under snowy ranges.', {}),
  preset('archipelago', 'Archipelago', 'Steep green islands and palm beaches in a warm, shallow sea.', {
    seed: 'worldwright',
    terrain: {
      continents: {
        size: 760,
        landShare: 0.37,
        coastRoughness: 0.28,
        profile: [
          [-1, -26],
          [-0.45, -12],
          [-0.1, -5],
          [0.05, 2],
          [0.3, 8],
          [1, 22],
        ],
      },
      mountains: { height: 130, coverage: 0.7, spacing: 900, peakWidth: 280 },
      hills: { height: 30, width: 170, regionSize: 700 },
      plateaus: { height: 22, coverage: 0.15, terraceHeight: 12 },
      slopes: { rockSlope: 1.7, scree: 0 },
    },
    water: { beachHeight: 3, marshes: 0, rivers: { width: 14, valleyWidth: 50, density: 0.95 } },
    biomes: {
      climate: { temperature: 0.92, humidity: 0.58, variety: 0.15, cooling: 0.1 },
      list: biomesWith({
        Ocean: { exportAs: 'warm_ocean' },
        Jungle: { tree: 'palm', green: 'lime', treeDensity: 0.25, villageStyle: 'sandstone' },
        'Palm beach': { villageStyle: 'sandstone' },
      }),
    },
    view: { timeOfDay: 14 },
  }),
  preset('alps', 'Alps', 'High snowy ranges, with long lakes and meadows in the valleys.', {
    seed: 'willow',
    terrain: {
      continents: { size: 5000, landShare: 0.74 },
      mountains: {
        height: 235,
        coverage: 0.85,
        spacing: 1900,
        peakWidth: 520,
        erosion: 0.7,
        profile: [
          [0, 0],
          [0.2, 0.17],
          [0.6, 0.52],
          [1, 1],
        ],
      },
      plateaus: { coverage: 0 },
    },
    water: { rivers: { density: 0.1, lakes: 0.35, lakeWidth: 190, dryValleys: 0.4, waterfalls: 0.8 } },
    biomes: { climate: { temperature: 0.5, humidity: 0.45, variety: 0.3, size: 700, uplandHeight: 25 } },
  }),
  preset('canyons', 'Canyons', 'Red tablelands, cut into ledges by winding rivers.', {
    seed: 'amber',
    terrain: {
      continents: {
        size: 6000,
        landShare: 0.78,
        profile: [
          [-1, -40],
          [-0.03, -3],
          [0.03, 3],
          [1, 18],
        ],
      },
      mountains: { height: 0 },
      hills: { height: 26, regionSize: 900 },
      plateaus: { height: 104, coverage: 0.66, terraces: 0.9, terraceHeight: 24 },
    },
    water: {
      marshes: 0,
      rivers: { density: 0.55, meander: 1, valleyWidth: 115, dryValleys: 0.8, lakes: 0.05, waterfalls: 0.8 },
    },
    biomes: {
      climate: { temperature: 0.95, humidity: 0.2, variety: 0.2, cooling: 0.05 },
      list: biomesWith({
        Badlands: { tree: 'acacia', secondTree: 'bush', secondShare: 0.6, treeDensity: 0.02 },
      }),
    },
    view: { timeOfDay: 16 },
  }),
  preset('frozen-north', 'Frozen north', 'Snowbound forests and ice-filled fjords under a low sun.', {
    seed: 'cedar',
    terrain: {
      continents: { size: 2400, landShare: 0.58, coastRoughness: 0.95, warp: 0.8 },
      mountains: { height: 180, coverage: 0.5, spacing: 1800 },
      plateaus: { height: 50, coverage: 0.35 },
    },
    biomes: { climate: { temperature: 0.14, humidity: 0.54, variety: 0.32, size: 600 } },
    view: { timeOfDay: 16.4 },
  }),
  preset('jungle-delta', 'Jungle delta', 'Broad, slow rivers and marshes in a low rainforest.', {
    seed: 'fjord',
    terrain: {
      continents: {
        size: 5000,
        landShare: 0.54,
        coastRoughness: 0.7,
        profile: [
          [-1, -30],
          [-0.2, -7],
          [-0.02, -3],
          [0.02, 1],
          [0.5, 4],
          [1, 14],
        ],
      },
      mountains: { height: 120, coverage: 0.16, peakWidth: 260 },
      hills: { height: 18 },
      plateaus: { height: 60, coverage: 0.12, terraceHeight: 28 },
      slopes: { rockSlope: 2, scree: 0 },
    },
    water: { marshes: 0.35, rivers: { density: 0.8, width: 48, meander: 1, valleyWidth: 70, lakes: 0.3 } },
    biomes: {
      climate: { temperature: 0.88, humidity: 0.7, variety: 0.25, size: 700, cooling: 0.1, lowlandHeight: 2 },
      list: biomesWith({
        Swamp: { hottest: 'hot', exportAs: 'mangrove_swamp' },
        Jungle: { treeDensity: 0.55 },
      }),
    },
  }),
  preset('savanna', 'Great savanna', 'Golden grass, lone acacias and table mountains, fading into desert.', {
    seed: 'alder',
    terrain: {
      continents: { size: 7000, landShare: 0.75 },
      mountains: { coverage: 0.1, spacing: 5000 },
      hills: { height: 22, regionSize: 800 },
      plateaus: { height: 64, coverage: 0.2, terraces: 0.85, terraceHeight: 30 },
    },
    water: { rivers: { density: 0.25, lakes: 0.35 } },
    biomes: {
      thresholds: { warm: 0.5, hot: 0.82 },
      climate: { temperature: 0.76, humidity: 0.24, variety: 0.3, cooling: 0.2 },
      list: biomesWith({ Savanna: { rock: 'sandstone' }, Badlands: { driest: 'dry', wettest: 'dry' } }),
    },
    view: { timeOfDay: 16.3 },
  }),
  preset('survival-island', 'Survival island', 'One island with one mountain, and open sea all round.', {
    seed: 'meadow',
    terrain: {
      continents: { landShare: 0.5, coastRoughness: 0.7 },
      mountains: { height: 140, coverage: 0.4, spacing: 1200, peakWidth: 260 },
      hills: { height: 24, width: 160, regionSize: 500 },
      plateaus: { height: 20, coverage: 0.25, terraceHeight: 14 },
      bounds: { shape: 'island', size: 1100 },
    },
    water: {
      beachHeight: 2,
      marshes: 0,
      rivers: { density: 0.85, width: 14, valleyWidth: 50, lakeWidth: 60 },
    },
    biomes: { climate: { temperature: 0.58, variety: 0.4, size: 420, cooling: 0.4, peakHeight: 85 } },
  }),
  preset('first-steps', 'First steps', 'The textbook world: one octave of noise on a small square.', {
    terrain: {
      groundLevel: 5,
      octaves: [{ scale: 20, amplitude: 5 }],
      smoothing: 0,
      continents: { enabled: false },
      mountains: { height: 0 },
      hills: { height: 0 },
      plateaus: { height: 0, overhangs: 0 },
      slopes: { rockSlope: 20, scree: 0 },
      bounds: { shape: 'square', size: 96 },
    },
    water: { level: 4, beachHeight: 0, marshes: 0, rivers: { enabled: false } },
    biomes: {
      climate: { variety: 0, cooling: 0, raggedness: 0 },
      list: [{ name: 'Plains', coldest: 'frozen', hottest: 'hot' }],
    },
    caves: { enabled: false },
    trees: { enabled: false },
    villages: { enabled: false },
    view: { flatColours: true },
  }),
]

function simplify(text: string): string {
  return text.toLowerCase().replace(/[\s_-]+/g, '')
}

/** Finds a preset by its id or its name, whatever the case, spaces and dashes. */
export function findPreset(text: string): Preset | undefined {
  const wanted = simplify(text)
  return PRESETS.find(({ id, name }) => simplify(id) === wanted || simplify(name) === wanted)
}

/** As `findPreset`, but it throws an Error that lists the presets. */
export function presetNamed(text: string): Preset {
  const found = findPreset(text)
  if (found) return found
  throw new Error(`There is no preset "${text}". The presets are ${PRESETS.map(({ id }) => id).join(', ')}.`)
}
