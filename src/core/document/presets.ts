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

/** The first is the default. */
export const PRESETS: readonly Preset[] = [
  preset('continent', 'Temperate continent', 'Coasts, forests and river valleys under snowy ranges.', {}),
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
