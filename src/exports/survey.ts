import { NODE_SPACING } from '../core/generate/land/drainage.ts'
import { contains, grow, overlaps, type Area, type Vec3 } from '../core/math/geometry.ts'
import { MIN_Y } from '../core/voxels/coords.ts'
import { cutUp, tooLong } from './areas.ts'
import type { Job } from './format.ts'
import { spawnIn, standingAt } from './spawn.ts'
import type { Survey, SurveyedRiver, SurveyedVillage } from './surveyed.ts'
import type { World } from './world.ts'

const LONGEST_SIDE = 16_384
const PIECE_SIZE = 256
/** Villages are found by the middle of their square, where the landmark is. The centre lies beside that. */
const CENTRE_MARGIN = 24
/** Rivers are found by the nodes of their network, and one may cross an area between two of those. */
const RIVER_MARGIN = 2 * NODE_SPACING

export interface Tally {
  /** Columns, by place in the recipe's list of biomes. */
  readonly biomes: readonly number[]
  readonly villages: readonly SurveyedVillage[]
}

export function surveyRefusal(area: Area, what = 'survey'): string | undefined {
  return tooLong(`A ${what}`, area, LONGEST_SIDE)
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
    .villages(document, grow(piece, CENTRE_MARGIN))
    .filter(({ refusal }) => !refusal)
    .map(({ name, centre, size, style, buildings }) => ({
      name,
      centre: standingAt(world, centre),
      size,
      style,
      buildings: buildings.map(({ kind, footprint, doors }) => ({
        kind,
        footprint,
        doors: doors.filter(stands),
      })),
    }))
    .filter(({ centre }) => contains(piece, centre[0], centre[2]))
  return { biomes, villages }
}

function riversThrough(world: World, area: Area): SurveyedRiver[] {
  const { document, generator } = world
  const flows = (point: Vec3): boolean => world.editAt(...point)?.startsWith('minecraft:water') ?? true
  const { min, max } = Math
  const crosses = ([x, , z]: Vec3, i: number, points: readonly Vec3[]): boolean => {
    const [toX, , toZ] = points[i + 1] ?? points[i]
    return overlaps(area, { x0: min(x, toX), z0: min(z, toZ), x1: max(x, toX) + 1, z1: max(z, toZ) + 1 })
  }
  return generator
    .rivers(document, grow(area, RIVER_MARGIN))
    .map(({ points, mouth }) => ({ points: points.filter(flows), mouth }))
    .filter(({ points }) => points.some(crosses))
}

/** Adds up the tallies of an area's pieces. */
export function surveyOf(world: World, area: Area, tallies: readonly Tally[]): Survey {
  const { document } = world
  const columns = new Map<string, number>()
  for (const { biomes } of tallies) {
    for (const [i, { name }] of document.recipe.biomes.list.entries())
      if (biomes[i] > 0) columns.set(name, (columns.get(name) ?? 0) + biomes[i])
  }
  const total = [...columns.values()].reduce((sum, count) => sum + count, 0)
  const shares = [...columns].sort((a, b) => b[1] - a[1]).map(([name, count]) => [name, count / total])
  const spawn = spawnIn(world, area)
  return {
    seed: document.recipe.seed,
    area,
    biomes: Object.fromEntries(shares),
    spawn: spawn.at,
    spawnIsSafe: spawn.safe,
    villages: tallies.flatMap(({ villages }) => villages),
    rivers: riversThrough(world, area),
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
