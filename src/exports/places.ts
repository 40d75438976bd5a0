/** The JSON export: a survey, with the roads, the trees and the colours of the biome mask. */
import { group } from '../core/document/params.ts'
import { jsonFile } from '../core/formats/files.ts'
import { PLACES_KIND } from '../core/formats/recipe.ts'
import { modelIdOf, stampsInUse } from '../core/generate/own/models.ts'
import { plantStage } from '../core/generate/plants/index.ts'
import { gridOver, nearestNode } from '../core/generate/grid.ts'
import { wayLevel } from '../core/generate/samples.ts'
import { villageStage } from '../core/generate/villages/index.ts'
import { contains, type Area, type Vec3 } from '../core/math/geometry.ts'
import { columnsIn, tooLong } from './areas.ts'
import type { ExportFormat } from './format.ts'
import { maskColour } from './maps/biomeMask.ts'
import { surveyOf, surveyPieces, tally, type Tally } from './survey.ts'
import type { World } from './world.ts'

const LONGEST_SIDE = 8192
const BYTES_PER_COLUMN = 0.35

interface Tree {
  /** Its species, or the name of its stamp. */
  readonly kind: string
  /** The lowest block of its trunk. */
  readonly at: Vec3
  readonly height: number
}

/** The part of a road that lies in one piece. */
interface Stretch {
  /** The same in every piece. */
  readonly key: string
  readonly kind: 'street' | 'road'
  readonly width: number
  readonly points: readonly (readonly [index: number, at: Vec3])[]
}

interface Part extends Tally {
  readonly stretches: readonly Stretch[]
  readonly trees: readonly Tree[]
}

function stretchesIn(world: World, piece: Area): Stretch[] {
  const works = world.generator.stage(villageStage, world.document).works(gridOver(piece))
  const surface = world.surface(piece)
  const streets = works?.villages.flatMap(({ ways }) => ways) ?? []
  return [...streets, ...(works?.roads ?? []).map(({ way }) => way)].map(({ points, width }, i) => ({
    key: points.join(),
    kind: i < streets.length ? 'street' : 'road',
    width,
    points: points.flatMap(([planX, planZ], index) => {
      const [x, z] = [Math.round(planX), Math.round(planZ)]
      if (!contains(piece, x, z)) return []
      return [[index, [x, wayLevel(surface, nearestNode(surface.grid, x, z)) + 1, z]] as const]
    }),
  }))
}

/** A road that leaves the area and comes back is listed as two. */
function joined(stretches: readonly Stretch[]): object[] {
  const roads = new Map<string, Stretch>()
  for (const stretch of stretches)
    roads.set(stretch.key, {
      ...stretch,
      points: [...(roads.get(stretch.key)?.points ?? []), ...stretch.points],
    })
  return [...roads.values()].flatMap(({ kind, width, points }) => {
    const runs: Vec3[][] = []
    let last = NaN
    for (const [index, at] of points.toSorted((a, b) => a[0] - b[0])) {
      if (index === last + 1) runs.at(-1)!.push(at)
      else runs.push([at])
      last = index
    }
    return runs.filter((run) => run.length > 1).map((run) => ({ kind, width, points: run }))
  })
}

function treesIn(world: World, piece: Area): Tree[] {
  const stampNames = new Map<string, string>(
    stampsInUse(world.document).map(({ clip, name }) => [modelIdOf(clip), name]),
  )
  return world.generator
    .stage(plantStage, world.document)
    .within(piece)
    .filter(({ x, y, z }) => world.editAt(x, y, z) === undefined)
    .map(({ x, y, z, stock, model }) => ({
      kind: stampNames.get(stock.kind) ?? stock.kind,
      at: [x, y, z],
      height: Math.max(...model.runs.map(({ top }) => top)) + 1,
    }))
}

export const PLACES: ExportFormat<object, Part> = {
  label: 'Places',
  hint: 'Spawn, villages, doors, roads, rivers and trees',
  extension: '.json',
  // A recipe is a .json of the project's name too.
  suffix: () => 'places',
  usage: "Places are [x, y, z] in the world's blocks, with y up and z south.",
  options: group({ label: 'Places', hint: 'What stands where.' }, {}),
  refusal: ({ area }) => tooLong('A list of places', area, LONGEST_SIDE),
  estimate: ({ area }) => 2000 + columnsIn(area) * BYTES_PER_COLUMN,
  pieces: ({ area }) => surveyPieces(area),
  make: (piece, _order, world) => ({
    ...tally(world, piece),
    stretches: stretchesIn(world, piece),
    trees: treesIn(world, piece),
  }),
  async *assemble(made, { area }, world) {
    const parts: Part[] = []
    for await (const { part } of made) parts.push(part)
    const { water, biomes } = world.document.recipe
    yield jsonFile({
      kind: PLACES_KIND,
      format: 1,
      ...surveyOf(world, area, parts),
      waterLevel: water.level,
      maskColours: biomes.list.map(({ name }, i) => ({ biome: name, colour: maskColour(i) })),
      roads: joined(parts.flatMap(({ stretches }) => stretches)),
      trees: parts.flatMap(({ trees }) => trees),
    })
  },
}
