/** Takes features out of a recipe. The real stages then show what the land is without them. */
import type { Recipe } from '../document/recipe/index.ts'
import { MIN_Y } from '../voxels/coords.ts'

/** Takes one feature out. */
export type Removal = (recipe: Recipe) => Recipe

function inTerrain(change: (terrain: Recipe['terrain']) => Partial<Recipe['terrain']>): Removal {
  return (recipe) => ({ ...recipe, terrain: { ...recipe.terrain, ...change(recipe.terrain) } })
}

function switchedOff(stage: 'caves' | 'trees' | 'villages'): Removal {
  return (recipe) => ({ ...recipe, [stage]: { ...recipe[stage], enabled: false } })
}

/** Ground that shows its shape and nothing else. */
const CLAY = { top: 'clay', soil: 'clay', bed: 'clay', rock: 'stone', patchShare: 0 } as const

export const WITHOUT = {
  mountains: inTerrain(({ mountains }) => ({ mountains: { ...mountains, height: 0 } })),
  plateaus: inTerrain(({ plateaus }) => ({ plateaus: { ...plateaus, height: 0 } })),
  hills: inTerrain(({ hills }) => ({ hills: { ...hills, height: 0 } })),
  terraces: inTerrain(({ plateaus }) => ({ plateaus: { ...plateaus, terraces: 0, overhangs: 0 } })),
  octaves: inTerrain(() => ({ octaves: [] })),
  heightmap: inTerrain(({ heightmap }) => ({ heightmap: { ...heightmap, enabled: false } })),
  marshes: (recipe) => ({ ...recipe, water: { ...recipe.water, marshes: 0 } }),
  rivers: ({ water, ...recipe }) => ({
    ...recipe,
    water: { ...water, rivers: { ...water.rivers, enabled: false } },
  }),
  ground: (recipe) => ({
    ...recipe,
    terrain: { ...recipe.terrain, slopes: { ...recipe.terrain.slopes, scree: 0 } },
    biomes: { ...recipe.biomes, list: recipe.biomes.list.map((row) => ({ ...row, ...CLAY })) },
  }),
  villages: switchedOff('villages'),
  caves: switchedOff('caves'),
  plants: switchedOff('trees'),
} satisfies Record<string, Removal>

export function without(recipe: Recipe, removals: readonly Removal[]): Recipe {
  return removals.reduce((left, remove) => remove(left), recipe)
}

/** The others keep their places in the list, from which each takes its noise. */
export function withoutOctave(index: number): Removal {
  return inTerrain(({ octaves }) => ({
    octaves: octaves.map((octave, i) => (i === index ? { ...octave, enabled: false } : octave)),
  }))
}

/** A dry plain of clay with one octave on it, at its full height, even if it is switched off. */
export function octaveAlone(recipe: Recipe, index: number): Recipe {
  const alone = inTerrain(({ octaves, continents, bounds }) => ({
    octaves: octaves.map((octave, i) => ({ ...octave, enabled: i === index })),
    smoothing: 0,
    continents: { ...continents, enabled: false },
    bounds: bounds.shape === 'island' ? { ...bounds, shape: 'endless' } : bounds,
  }))
  const bare = without(
    alone(recipe),
    Object.values(WITHOUT).filter((remove) => remove !== WITHOUT.octaves),
  )
  return { ...bare, water: { ...bare.water, level: MIN_Y } }
}
