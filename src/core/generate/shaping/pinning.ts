/** Keeps the pins in step with every change of a document. */
import type { WorldDocument } from '../../document/document.ts'
import type { Edits } from '../../document/edits.ts'
import { maskArea, type MapPoint, type Pin, type Shaping } from '../../document/shaping.ts'
import { squaresIn } from '../../math/buckets.ts'
import { grow, overlaps, union, type Area } from '../../math/geometry.ts'
import { CHUNK_SIZE, chunkArea, chunkKey, forEachChunk } from '../../voxels/coords.ts'
import type { Generator } from '../generator.ts'
import { gridAround } from '../grid.ts'
import { WIDEST_BUILDING } from '../own/building.ts'
import { checkOwnModels } from '../own/check.ts'
import { stampsInUse } from '../own/models.ts'
import { TALLEST_TREE } from '../own/tree.ts'
import { areaAround } from '../plane.ts'
import { treeReach } from '../plants/stocks.ts'
import { surfaceStage } from '../surface/index.ts'
import { houseOf } from '../villages/limits.ts'
import { INFLUENCE } from '../villages/way.ts'
import { basesOf, pinArea } from './active.ts'
import { RIVER_REACH } from './drawnRivers.ts'
import { plantKept } from './keptTrees.ts'
import { DEPTH, STIRRED, survey } from './survey.ts'
import { extentOf, sectionsIn, touchesHouse, touchesTree } from './touch.ts'

/** The most chunks that one transaction looks at. Those of a larger edit stay due. */
export const CHUNKS_AT_ONCE = 9
/** A stroke can move a village or a road this far off. */
const STIRRING_REACH = 800
/** No house reaches farther than this from any of its blocks. */
const HOUSE_REACH = WIDEST_BUILDING + 2

/** The values that are not the same in two maps, from either. */
function differences<Value>(before: ReadonlyMap<number, Value>, after: ReadonlyMap<number, Value>): Value[] {
  const changed: Value[] = []
  if (before === after) return changed
  for (const [key, value] of after) if (before.get(key) !== value) changed.push(value)
  for (const [key, value] of before) if (!after.has(key)) changed.push(value)
  return changed
}

export function withDue(shaping: Shaping, chunks: readonly MapPoint[]): Shaping {
  if (chunks.length === 0) return shaping
  const all = new Map([...shaping.due, ...chunks].map((chunk) => [chunkKey(...chunk), chunk]))
  return { ...shaping, due: [...all.values()] }
}

function isNeeded(edits: Edits, pin: Pin, reach: number): boolean {
  const sections = (x: number, z: number): ReturnType<typeof sectionsIn> =>
    sectionsIn(edits, x, z, pin.low - DEPTH, pin.high + TALLEST_TREE)
  if (sections(pin.chunkX, pin.chunkZ).length > 0) return true
  const near = grow(pinArea(pin), reach + 1)
  let needed = false
  forEachChunk(
    near,
    (x, z) => (needed ||= sections(x, z).some((section) => overlaps(extentOf(section), near))),
  )
  return needed || pin.houses.some((house) => touchesHouse(edits, houseOf(house)))
}

/** Wakes the pins round an area, so that what a change there moves must go round them. */
function stir(document: WorldDocument, area: Area): WorldDocument {
  const { shaping } = document
  const { groundBasis, treeBasis } = basesOf(document)
  const sleeping = squaresIn(shaping.pins, CHUNK_SIZE, grow(area, STIRRING_REACH)).filter(
    (pin) => pin.groundBasis === groundBasis,
  )
  return withPins(
    document,
    sleeping.map((pin) => ({
      ...pin,
      groundBasis: STIRRED + groundBasis,
      treeBasis: pin.treeBasis === treeBasis ? STIRRED + treeBasis : pin.treeBasis,
    })),
  )
}

function withPins(document: WorldDocument, changed: readonly Pin[]): WorldDocument {
  if (changed.length === 0) return document
  const pins = new Map(document.shaping.pins)
  for (const pin of changed) pins.set(chunkKey(pin.chunkX, pin.chunkZ), pin)
  return { ...document, shaping: { ...document.shaping, pins } }
}

/** Hands the ground of these pins back to the generator, until the next edit there. */
export function releasePins(document: WorldDocument, released: readonly Pin[]): WorldDocument {
  if (released.length === 0) return document
  const pins = new Map(document.shaping.pins)
  for (const { chunkX, chunkZ } of released) pins.delete(chunkKey(chunkX, chunkZ))
  const without = { ...document, shaping: { ...document.shaping, pins } }
  // Other builds may stand on the land that was blended to these.
  const { groundBasis } = basesOf(document)
  const holding = released.filter((pin) => pin.groundBasis !== groundBasis)
  return holding.length > 0 ? stir(without, holding.map(pinArea).reduce(union)) : without
}

function afterEdits(before: Edits, document: WorldDocument): WorldDocument {
  const { edits, shaping } = document
  const chunks = new Map<number, MapPoint>()
  for (const { sectionX, sectionZ } of differences(before, edits))
    chunks.set(chunkKey(sectionX, sectionZ), [sectionX, sectionZ])
  if (chunks.size === 0) return document
  const changed = [...chunks.values()]
  const reach = grow(changed.map((chunk) => chunkArea(...chunk)).reduce(union), HOUSE_REACH)
  const idle = squaresIn(shaping.pins, CHUNK_SIZE, reach).filter(
    (pin) => !isNeeded(edits, pin, treeReach(document)),
  )
  return releasePins({ ...document, shaping: withDue(shaping, changed) }, idle)
}

/** The pins that a brush or a line crosses are recorded anew, and meanwhile let biomes and trees follow. */
function afterShaping(before: WorldDocument, changed: WorldDocument, generator: Generator): WorldDocument {
  const [old, now] = [before.shaping, changed.shaping]
  const along = (lines: 'roads' | 'rivers', reach: number): Area[] =>
    differences(old[lines], now[lines]).flatMap(({ points }) =>
      points.map(([x, z]) => areaAround(Math.round(x), Math.round(z), reach)),
    )
  const tiles = differences(old.masks, now.masks)
  const areas = [...tiles.map(maskArea), ...along('roads', 2 * INFLUENCE), ...along('rivers', RIVER_REACH)]
  if (areas.length === 0 || now.pins.size === 0) return changed
  const document = stir(changed, areas.reduce(union))
  const pinsOn = (list: readonly Area[]): Set<Pin> =>
    new Set(list.flatMap((area) => squaresIn(document.shaping.pins, CHUNK_SIZE, area)))
  const replanted = pinsOn(
    tiles
      .filter(({ tileX, tileZ }) => {
        const [a, b] = [old, now].map(({ masks }) => masks.get(chunkKey(tileX, tileZ))?.layers)
        return a?.trees !== b?.trees || a?.biome !== b?.biome
      })
      .map(maskArea),
  )
  const crossed = [...pinsOn(areas)]
  const { groundBasis, treeBasis } = basesOf(document)
  const isAsMade = (pin: Pin): boolean =>
    pin.groundBasis === STIRRED + groundBasis && pin.treeBasis === STIRRED + treeBasis
  const loosened = crossed
    .filter((pin) => !pin.wild && (replanted.has(pin) || isAsMade(pin)))
    .map((pin): Pin => {
      const surface = generator.stage(surfaceStage, before)
      const trees = pin.trees.filter((tree) => {
        const [ground] = surface.sample(gridAround(tree.x, tree.z, 0, 1)).height
        return touchesTree(document.edits, plantKept(tree, ground + 1))
      })
      return { ...pin, wild: true, trees }
    })
  const due = withDue(
    document.shaping,
    crossed.map(({ chunkX, chunkZ }) => [chunkX, chunkZ]),
  )
  return withPins({ ...document, shaping: due }, loosened)
}

/** Paint, pins and the designer's trees know a biome by its name, and so follow a row that is renamed. */
function afterRenaming(before: WorldDocument, document: WorldDocument): WorldDocument {
  const [old, now] = [before, document].map(({ recipe }) => recipe.biomes.list.map(({ name }) => name))
  const rows = old.length === now.length ? [...old.keys()].filter((row) => old[row] !== now[row]) : []
  const { shaping } = document
  if (rows.length !== 1 || now.includes(old[rows[0]])) return document
  const [from, to] = [old[rows[0]], now[rows[0]]]
  const renamed = (names: readonly string[]): string[] => names.map((name) => (name === from ? to : name))
  const stamps = document.stamps.map((stamp) => {
    const { use } = stamp
    return use?.as === 'tree' && use.biomes.includes(from)
      ? { ...stamp, use: { ...use, biomes: renamed(use.biomes) } }
      : stamp
  })
  return {
    ...document,
    ...(shaping.biomes.includes(from) && { shaping: { ...shaping, biomes: renamed(shaping.biomes) } }),
    ...(stamps.some((stamp, i) => stamp !== document.stamps[i]) && { stamps }),
  }
}

/**
 * Completes a change with what it means for the pins. A change of more than one part, such as opening a project,
 * brings its own pins. In mid-stroke, the pins that a brush crosses are left due.
 */
export function keepPins(
  before: WorldDocument,
  after: WorldDocument,
  generator: Generator,
  midStroke = false,
): WorldDocument {
  const restamped = before.stamps !== after.stamps
  if (restamped) checkOwnModels(after)
  const retuned =
    before.recipe !== after.recipe ||
    before.villages !== after.villages ||
    before.heightmap !== after.heightmap ||
    (restamped && stampsInUse(before) !== stampsInUse(after))
  const edited = before.edits !== after.edits
  const shaped = before.shaping !== after.shaping
  if (+retuned + +edited + +shaped !== 1) return after
  if (retuned) {
    const { shaping } = survey(before, generator)
    const surveyed = shaping === after.shaping ? after : { ...after, shaping }
    if (restamped) checkOwnModels(surveyed)
    return afterRenaming(before, surveyed)
  }
  if (edited) {
    const marked = afterEdits(before.edits, after)
    const document = marked.shaping.due.length > CHUNKS_AT_ONCE ? marked : survey(marked, generator)
    const [old, now] = [after.shaping, document.shaping]
    return now.pins === old.pins && now.due.length + old.due.length === 0 ? after : document
  }
  const document = afterShaping(before, after, generator)
  return midStroke ? document : survey(document, generator, CHUNKS_AT_ONCE)
}
