/** Splits the height of a column into what each feature adds, by running the land stage with more and more of them. */
import type { WorldInput } from '../document/document.ts'
import type { Recipe } from '../document/recipe/index.ts'
import { gridAround } from '../generate/grid.ts'
import { landStage } from '../generate/land/index.ts'
import { perObject } from '../math/memo.ts'
import { surfaceStage } from '../generate/surface/index.ts'
import type { Subject } from '../instruments/subject.ts'
import { lerp } from '../math/scalar.ts'
import { WITHOUT, without, withoutOctave, type Removal } from './features.ts'
import { Trials, withRecipe } from './trials.ts'

export interface HeightPart {
  readonly label: string
  readonly blocks: number
}

export interface HeightReading {
  /** The recipe's ground level. With the parts, it adds up to `ground`. */
  readonly base: number
  readonly parts: readonly HeightPart[]
  /** The y of the ground's top block, before caves. */
  readonly ground: number
}

/** In the order in which the land stage adds them. */
function featuresOf({ terrain }: Recipe): [label: string, Removal][] {
  return [
    ['Mountains', WITHOUT.mountains],
    ['Plateau', WITHOUT.plateaus],
    ['Hills', WITHOUT.hills],
    ...terrain.octaves.map((_, i): [string, Removal] => [`Octave ${i + 1}`, withoutOctave(i)]),
    ['Marsh', WITHOUT.marshes],
    ['Valley and river', WITHOUT.rivers],
    ['Terraces', WITHOUT.terraces],
  ]
}

/**
 * The continent alone, and then with one more feature each time. A heightmap comes second, though it is laid later,
 * so that each feature is credited only with what the picture leaves of it.
 */
const ladderOf = perObject((input: WorldInput): WorldInput[] => {
  const removals = [WITHOUT.heightmap, ...featuresOf(input.recipe).map(([, remove]) => remove)]
  return [...removals.map((_, i) => withRecipe(input, without(input.recipe, removals.slice(i)))), input]
})

/** What is left of two sums that differ only in their order. */
const NOTHING = 1e-9

const trials = new Trials()

/** Parts that are nothing here are left out. */
export function explainHeight({ generator, input }: Subject, x: number, z: number): HeightReading {
  const grid = gridAround(x, z, 0, 1)
  const base = input.recipe.terrain.groundLevel
  const labels = ['Heightmap', ...featuresOf(input.recipe).map(([label]) => label)]
  const land = generator.stage(landStage, input)
  const shaped = land.makings(grid)
  const { imported } = land.nature
  const [continent, ...rungs] = trials.heights(ladderOf(input), grid).flat()
  const [ground] = generator.stage(surfaceStage, input).sample(grid).height
  const totals: [label: string, total: number][] = [
    ['Continent', lerp(base, continent, imported?.kept(imported.weightAt(x, z)) ?? 1)],
    ...rungs.map((height, i): [string, number] => [labels[i], height]),
    ['Pinned ground', shaped.base[0]],
    ['Your sculpting', shaped.sculpted[0]],
    ['Rounding to a block', Math.round(shaped.sculpted[0])],
    [input.shaping?.rivers.size ? 'Banks, drawn rivers' : 'Banks and limits', shaped.land.height[0]],
    ['Levelling', ground],
  ]
  const parts = totals.map(([label, total], i) => ({
    label,
    blocks: total - (i > 0 ? totals[i - 1][1] : base),
  }))
  return { base, ground, parts: parts.filter(({ blocks }) => Math.abs(blocks) > NOTHING) }
}
