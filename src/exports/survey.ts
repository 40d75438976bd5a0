import type { Area, Vec3 } from '../core/math/geometry.ts'
import { MIN_Y } from '../core/voxels/coords.ts'
import { cutUp, tooLong } from './areas.ts'
import type { Job } from './format.ts'
import { spawnIn } from './spawn.ts'
import type { Survey, SurveyedVillage } from './surveyed.ts'
import type { World } from './world.ts'

const LONGEST_SIDE = 16_384
const PIECE_SIZE = 256

export interface Tally {
  /** Columns, by place in the recipe's list of biomes. */
  readonly biomes: readonly number[]
  readonly villages: readonly SurveyedVillage[]
}

export function surveyRefusal(area: Area): string | undefined {
  return tooLong('A survey', area, LONGEST_SIDE)
}

export function surveyPieces(area: Area): Area[] {
  return cutUp(area, PIECE_SIZE)
}

export function tally(world: World, piece: Area): Tally {
  const { document, generator } = world
  const { height, biome } = world.surface(piece)
  const biomes = document.recipe.biomes.list.map(() => 0)
  for (let i = 0; i < biome.length; i++) if (height[i] >= MIN_Y) biomes[biome[i]]++
  const stands = (door: Vec3): boolean => world.editAt(...door)?.includes('_door') ?? true
  const villages = generator
    .villages(document, piece)
    .filter(({ refusal }) => !refusal)
    .map(({ name, centre, size, style, buildings }) => ({
      ...{ name, centre, size, style },
      buildings: buildings.map(({ kind, footprint, doors }) => ({
        kind,
        footprint,
        doors: doors.filter(stands),
      })),
    }))
  return { biomes, villages }
}

/** Adds up the tallies of an area's pieces. */
export function surveyOf(world: World, area: Area, tallies: readonly Tally[]): Survey {
  const { document, generator } = world
  const columns = new Map<string, number>()
  for (const { biomes } of tallies) {
    for (const [i, { name }] of document.recipe.biomes.list.entries())
      if (biomes[i] > 0) columns.set(name, (columns.get(name) ?? 0) + biomes[i])
  }
  const total = [...columns.values()].reduce((sum, count) => sum + count, 0)
  const shares = [...columns].sort((a, b) => b[1] - a[1]).map(([name, count]) => [name, count / total])
  return {
    seed: document.recipe.seed,
    area,
    biomes: Object.fromEntries(shares),
    spawn: spawnIn(world, area).at,
    villages: tallies.flatMap(({ villages }) => villages),
    rivers: generator.rivers(document, area).map(({ points, mouth }) => ({ points, mouth })),
  }
}

export const SURVEY: Job<unknown, Tally, Survey> = {
  pieces: ({ area }) => surveyPieces(area),
  make: (piece, _order, world) => tally(world, piece),
  async *assemble(parts, { area }, world) {
    const tallies: Tally[] = []
    for await (const { part } of parts) tallies.push(part)
    yield surveyOf(world, area, tallies)
  },
}
