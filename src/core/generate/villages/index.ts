import type { WorldInput } from '../../document/document.ts'
import type { VillageSettings } from '../../document/recipe/villages.ts'
import type { Line, Pin } from '../../document/shaping.ts'
import type { VillageChoices } from '../../document/villageChoices.ts'
import { contains, grow, overlaps, type Area, type Vec3 } from '../../math/geometry.ts'
import type { Volume } from '../../voxels/volume.ts'
import { cellMiddles, gridArea, gridOver, type Grid } from '../grid.ts'
import { landStage, natureStage } from '../land/index.ts'
import { perObject } from '../../math/memo.ts'
import { ownBuildings } from '../own/models.ts'
import type { Point } from '../plane.ts'
import type { Groundworks, Land, PropSink } from '../samples.ts'
import { inOrder } from '../shaping/lines.ts'
import { defineStage } from '../stage.ts'
import { buildingProps, doorsOf, drawBuilding, type Design, type Placement } from './buildings/index.ts'
import { shapeLand } from './earthworks.ts'
import { bridgeProps, drawFittings } from './fittings.ts'
import { centreOf } from './ground.ts'
import { markOut } from './markings.ts'
import type { Layout } from './layout.ts'
import { housesOn, Limits, type House } from './limits.ts'
import { Memory } from './memory.ts'
import { isSketched, LAYOUT_STRIDE, Plans, type Works } from './plans.ts'
import { nameSite, nameWorks } from './signature.ts'
import type { Site, Terrain } from './site.ts'
import { Sites } from './sites.ts'
import { groundSketch } from './sketch.ts'
import { suitabilityOf } from './suitability.ts'
import { Tiles, untouched } from './tiles.ts'
import type { Village } from './village.ts'
import type { Witness } from './witness.ts'

export type { Site, Village }

/** At coarser strides a house is smaller than a sample, and nothing is planned. */
const FARTHEST_STRIDE = 16
/** At coarser strides, bridges are left out. */
const BRIDGE_STRIDE = 4

export interface Villages {
  readonly groundworks: (land: Land) => Groundworks
  /** All that is built in a grid's area. */
  readonly works: (grid: Grid) => Works | undefined
  readonly draw: (volume: Volume) => void
  readonly props: (grid: Grid, sink: PropSink) => void
  /** The villages whose squares lie in an area, and the designer's refused ones. Lays each one out. */
  readonly within: (area: Area) => readonly Village[]
  /** Their sites alone, which is far cheaper. */
  readonly sites: (area: Area) => readonly Site[]
  /** The middle lines of the country roads and the drawn ones that come near an area. */
  readonly roads: (area: Area) => readonly (readonly Point[])[]
  /** How the search for sites scores each sample of some land. NaN where no village can start. */
  readonly suitability: (land: Land) => Float32Array
  /** As a village's `centre`, without laying it out. */
  readonly centre: (site: Site) => Vec3
  /** Lays a village out again, just as it is, and tells each step. */
  readonly retrace: (site: Site, witness: Witness) => void
  /** The buildings of the villages that reach an area, and those that pins keep in it. */
  readonly houses: (area: Area) => readonly House[]
  /** What a pin records of the villages that reach it. */
  readonly namesOn: (area: Area) => string[]
  /** Whether a pin is as the land and the villages would make it. */
  readonly agrees: (pin: Pin) => boolean
  /** Names all that is built in a grid's area, as it shows at that stride. */
  readonly signature: (grid: Grid) => string
}

function atSource({ x, y, z }: Site): Vec3 {
  return [x, y + 1, z]
}

const NO_VILLAGES: Villages = {
  groundworks: untouched,
  works: () => undefined,
  draw: () => {},
  props: () => {},
  within: () => [],
  sites: () => [],
  roads: () => [],
  suitability: ({ height }) => new Float32Array(height.length).fill(NaN),
  centre: atSource,
  retrace: () => {},
  houses: () => [],
  namesOn: () => [],
  agrees: () => true,
  signature: () => '',
}

interface Slice {
  /** Missing when villages are off. There may then still be drawn roads and pins. */
  readonly settings?: VillageSettings
  readonly choices: VillageChoices
  readonly styles: Terrain['styles']
  readonly own: Terrain['own']
}

const SWITCHED_OFF: Slice = { choices: {}, styles: [], own: [] }

function villageSlice(input: WorldInput): Slice | null {
  const { recipe, villages: choices } = input
  const styles = recipe.biomes.list.map(({ villageStyle }) => villageStyle)
  return recipe.villages.enabled
    ? { settings: recipe.villages, choices, styles, own: ownBuildings(input) }
    : null
}

const memoryStage = defineStage({
  name: 'village memory',
  version: 1,
  needs: { nature: natureStage },
  slice: villageSlice,
  create: (slice) => ({ slice, memory: new Memory() }),
})

export const villageStage = defineStage({
  name: 'villages',
  version: 1,
  needs: { land: landStage, remembered: memoryStage },
  slice: () => null,
  create: (_slice, { land, remembered: { slice, memory } }, seed) => {
    if (!slice && land.untouched) return NO_VILLAGES
    const { settings, choices, styles, own } = slice ?? SWITCHED_OFF
    const terrain = {
      sample: (grid: Grid): Land => land.sample(grid),
      styles,
      own,
      limits: new Limits(land),
      recall: memory.under((area) => land.signature(area)),
    }
    return createVillages(terrain, settings, choices, inOrder(land.shaping.roads), seed)
  },
})

function createVillages(
  terrain: Terrain,
  settings: VillageSettings | undefined,
  choices: VillageChoices,
  drawn: readonly Line[],
  seed: string,
): Villages {
  const { sample, limits } = terrain
  const sites = new Sites(terrain, settings, choices, seed)
  const plans = new Plans(terrain, sites, settings, drawn)
  const tiles = new Tiles(sample, plans)
  const centre = (site: Site): Vec3 => (site.refusal ? atSource(site) : centreOf(sample, site))
  // A list can name more villages than there is room to keep layouts for.
  const summaryOf = perObject((site: Site) =>
    summarise(site, centre(site), site.refusal ? undefined : plans.layout(site)),
  )
  const keptOn = (area: Area): House[] => housesOn(limits.pinsOn(area).filter((pin) => !plans.agrees(pin)))
  const plotsNear = (area: Area): House[] =>
    ([] as House[]).concat(...sites.settled(area).map((site) => plans.layout(site).plots), keptOn(area))
  return {
    groundworks(land) {
      const { grid } = land
      const { stride, rough } = grid
      if (stride === 1) return tiles.groundworks(land)
      if (stride > (rough ? LAYOUT_STRIDE : FARTHEST_STRIDE)) return untouched(land)
      const works = plans.works(grid)
      const ground = works ? shapeLand(land, works) : { ...untouched(land), height: land.height.slice() }
      if (rough) {
        for (const site of sites.settled(gridArea(grid))) groundSketch(plans.sketch(site), land, ground)
      }
      return ground
    },
    works: (grid) => plans.works(grid),
    draw(volume) {
      for (const { fittings } of tiles.over(volume)) drawFittings(volume, fittings)
      for (const { design, placement, footprint } of plotsNear(volume)) {
        if (overlaps(footprint, volume)) drawBuilding(volume, design, placement)
      }
    },
    props(grid, sink) {
      if (grid.stride > FARTHEST_STRIDE) return
      const area = gridArea(grid)
      const { stride } = grid
      const show = (design: Design, placement: Placement): void => {
        if (contains(area, placement.x, placement.z)) buildingProps(design, placement, sink)
      }
      if (isSketched(grid)) {
        for (const plot of sites.settled(area).flatMap((site) => plans.sketch(site).plots))
          show(plot.design, stride > LAYOUT_STRIDE ? plot.placement : plot.levelled)
        for (const { design, placement } of housesOn(limits.pinsOn(area))) show(design, placement)
        return
      }
      for (const { design, placement } of plotsNear(area)) show(design, placement)
      if (stride < 2 || stride > BRIDGE_STRIDE) return
      const works = plans.works(grid)
      if (!works) return
      // The far view has just sampled this land.
      const land = sample(cellMiddles(grid))
      bridgeProps(land, markOut(land.grid, works), area, sink)
    },
    within: (area) =>
      sites
        .touching(area)
        .filter(({ x, z }) => contains(area, x, z))
        .map(summaryOf),
    sites: (area) => sites.settled(area).filter(({ x, z }) => contains(area, x, z)),
    roads(area) {
      const grid = gridOver(grow(area, 2 * FARTHEST_STRIDE), FARTHEST_STRIDE, true)
      return plans.works(grid)?.roads.map(({ way }) => way.points) ?? []
    },
    suitability: (land) =>
      terrain.styles.length > 0 ? suitabilityOf(terrain, land) : NO_VILLAGES.suitability(land),
    centre,
    retrace: (site, witness) => plans.retrace(site, witness),
    houses: plotsNear,
    namesOn: (area) => plans.namesOn(area),
    agrees: plans.agrees,
    signature(grid) {
      if (grid.stride > FARTHEST_STRIDE) return ''
      const area = gridArea(grid)
      const works = plans.works(grid)
      const more = isSketched(grid)
        ? sites.settled(area).map(nameSite)
        : keptOn(area).map(({ placement }) => [placement.x, placement.z])
      return (works ? nameWorks(works, area) : '') + more.join()
    },
  }
}

function summarise(site: Site, centre: Vec3, layout?: Layout): Village {
  const { id, name, x, z, reach, size, style, trade, locked, placed, refusal } = site
  return {
    id,
    name,
    radius: reach,
    size,
    style,
    trade,
    locked,
    placed,
    ...(refusal ? { refusal } : {}),
    source: [x, z],
    centre,
    buildings: (layout?.plots ?? []).map(({ design, placement, footprint }) => ({
      kind: site.own.find((kind) => kind.id === design.kind.id)?.name ?? design.kind.id,
      footprint,
      doors: doorsOf(design, placement),
    })),
  }
}
