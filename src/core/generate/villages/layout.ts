/** Lays out one village: the square, then its trade, streets, public buildings, homes, fields and lamps. */
import { grow, type Area } from '../../math/geometry.ts'
import { createRandom, type Random } from '../../math/hash.ts'
import { lerp } from '../../math/scalar.ts'
import type { Grid } from '../grid.ts'
import { entranceOf, FACINGS, footprintOf, type Design, type Role } from './buildings/index.ts'
import { Catalogue } from './catalogue.ts'
import { placeLamps, squareFrontages, streetFrontages } from './frontages.ts'
import { gradeAt, planGrade, planLevelling, STRIDE, surveyGround, type Ground } from './ground.ts'
import { areaAround, forEachNode, length, type Point, type SampleLand } from './lattice.ts'
import { facingAlong, FRONT, Plots, type Frontage, type Plot } from './plots.ts'
import type { Site } from './site.ts'
import { Streets } from './streets.ts'
import { findHillsides, findMooring, isWithinReach } from './trades.ts'
import type { Way } from './way.ts'

const CIVIC_BUILDINGS = { hamlet: 0, village: 2, town: 3 } as const
const STALLS = { hamlet: 0, village: 1, town: 3 } as const
/** Square blocks of buildable ground to each house, at the lowest and the highest density. */
const GROUND_PER_HOUSE = [1300, 260] as const
const GROUND_PER_FIELD = 800
const FEWEST_HOUSES = 3
/** Every so many houses is a workshop. */
const WORKSHOP_EVERY = 5
/** Placing stops when this many designs have found no room. */
const MISFITS = 3

export interface Layout {
  readonly site: Site
  /** The lattice of `grade` and `levelling`. */
  readonly grid: Grid
  readonly grade: Float32Array
  readonly levelling: Float32Array
  readonly square: Area
  readonly ways: readonly Way[]
  readonly plots: readonly Plot[]
  readonly lamps: readonly Point[]
  /** A way from a point just within the village's reach to its streets, for a country road to come in by. */
  readonly approach: (from: Point) => Way | undefined
}

interface Yard {
  readonly ground: Ground
  readonly plots: Plots
  readonly catalogue: Catalogue
  readonly random: Random
}

export function layOut(sample: SampleLand, site: Site): Layout {
  const random = createRandom(site.seed)
  const ground = surveyGround(sample, site)
  const { grid, square } = ground
  const built: Plot[] = []
  const catalogue = new Catalogue(site, random, built)

  const dock = catalogue.choose('shore')
  const mooring = dock && findMooring(sample, ground, dock)
  const quay = dock && mooring && entranceOf(dock, mooring)
  const grade = planGrade(ground, quay && { area: areaAround(quay[0], quay[2], STRIDE), y: quay[1] - 1 })
  const streets = new Streets(ground, grade)
  const plots = new Plots(ground, grade, streets, built)
  const yard = { ground, plots, catalogue, random }
  if (dock && mooring && quay && gradeAt(grid, grade, quay[0], quay[2]) === mooring.y) {
    plots.connect(dock, mooring, site.settings.roadWidth)
  }
  placeLandmark(yard)
  placeMine(yard, grade)
  streets.grow(random)

  const alongStreets = streetFrontages(ground, streets.ways)
  placeTown(yard, [...squareFrontages(ground), ...alongStreets])
  placeFields(yard, alongStreets.toReversed())

  const levelled = built.filter(({ design }) => design.kind.role !== 'hillside')
  return {
    site,
    grid,
    grade,
    levelling: planLevelling(
      ground,
      streets.paved,
      levelled.map(({ footprint }) => footprint),
    ),
    square,
    ways: [...streets.ways, ...plots.paths],
    plots: built,
    lamps: site.settings.lamps ? placeLamps(ground, alongStreets, plots) : [],
    approach: (from) => streets.route([from], site.settings.roadWidth)?.way,
  }
}

function placeLandmark({ ground: { site }, plots, catalogue, random }: Yard): void {
  const design = catalogue.choose('landmark')
  if (!design) return
  const placement = plots.onGrade(design, [site.x, site.z], FACINGS[Math.floor(random() * 4)])
  const { x0, z0, x1, z1 } = footprintOf(design, placement)
  plots.add(design, { ...placement, x: site.x - ((x1 - x0) >> 1), z: site.z - ((z1 - z0) >> 1) })
}

function placeMine({ ground, plots, catalogue }: Yard, grade: Float32Array): void {
  const design = catalogue.choose('hillside')
  if (!design) return
  for (const { at, facing } of findHillsides(ground, grade)) {
    const placement = plots.onGrade(design, at, facing)
    const footprint = footprintOf(design, placement)
    if (!plots.isDry(footprint) || !isWithinReach(ground, footprint)) continue
    if (plots.connect(design, placement, Math.min(2, ground.site.settings.roadWidth))) return
  }
}

/** Builds up to `count` of what `next` offers. */
function buildSome(
  count: number,
  next: (built: number) => Design | undefined,
  build: (design: Design) => boolean,
): void {
  for (let built = 0, misfits = 0; built < count && misfits < MISFITS;) {
    const design = next(built)
    if (!design) return
    if (build(design)) built++
    else misfits++
  }
}

function placeTown(yard: Yard, everyFrontage: readonly Frontage[]): void {
  const { ground, plots, catalogue, random } = yard
  const { size, area, settings } = ground.site
  let frontages = everyFrontage
  const build = (design: Design, gap: number, order = frontages): boolean => {
    if (!plots.buildOnStreet(design, order, gap)) return false
    // Doorsteps under the new plot are not worth trying again.
    const { x0, z0, x1, z1 } = grow(plots.plots[plots.plots.length - 1].footprint, 1)
    frontages = frontages.filter(({ x, z, facing, kerb }) => {
      const doorX = x - FRONT[facing][0] * (kerb + 2)
      const doorZ = z - FRONT[facing][1] * (kerb + 2)
      return doorX < x0 || doorX >= x1 || doorZ < z0 || doorZ >= z1
    })
    return true
  }
  const some = (count: number, role: Role): void =>
    buildSome(
      count,
      () => catalogue.choose(role),
      (design) => build(design, 1),
    )

  some(CIVIC_BUILDINGS[size], 'civic')
  some(STALLS[size], 'stall')
  for (const kind of catalogue.ofTrade) {
    if (kind.role === 'shore' || kind.role === 'hillside' || kind.role === 'landmark') continue
    const design = catalogue.design(kind)
    if (!build(design, 2, frontages.toReversed())) buildOutlying(yard, design)
  }

  const [sparse, dense] = GROUND_PER_HOUSE
  const houses = Math.max(
    FEWEST_HOUSES,
    Math.round(area * lerp(1 / sparse, 1 / dense, settings.density * settings.density)),
  )
  const widestGap = lerp(12, 1, Math.sqrt(settings.density))
  buildSome(
    houses,
    (built) =>
      (built % WORKSHOP_EVERY === WORKSHOP_EVERY - 1 && catalogue.choose('workshop')) ||
      catalogue.choose('home'),
    (design) =>
      build(design, Math.max(1, Math.round(widestGap * lerp(0.4, 1, random())))) ||
      build(design, 1) ||
      buildOutlying(yard, design),
  )
}

function placeFields(yard: Yard, outermostFirst: readonly Frontage[]): void {
  const { ground, plots, catalogue } = yard
  const { site } = ground
  const count = Math.ceil(
    (site.area / GROUND_PER_FIELD) * site.settings.farmland * (site.trade === 'farming' ? 1.5 : 0.8),
  )
  const atEdge = outermostFirst.filter(({ x, z }) => length(x - site.x, z - site.z) > site.radius / 2)
  buildSome(
    count,
    (built) => (built % 3 === 1 && catalogue.choose('pen', 'farm')) || catalogue.choose('field'),
    (design) => plots.buildOnStreet(design, atEdge, 1) || buildOutlying(yard, design),
  )
}

/** Builds behind the streets, at the end of a lane of its own, as near to the village as there is room. */
function buildOutlying({ ground, plots }: Yard, design: Design): boolean {
  const { site, grid, buildable } = ground
  const spots: Point[] = []
  forEachNode(grid, areaAround(site.x, site.z, site.radius), (node, x, z) => {
    if (buildable[node] && node % 2 === 0 && length(x - site.x, z - site.z) > site.radius / 2)
      spots.push([x, z])
  })
  const distance = ([x, z]: Point): number => length(x - site.x, z - site.z)
  return spots
    .sort((a, b) => distance(a) - distance(b))
    .some((spot) => plots.buildOnLane(design, spot, facingAlong(site.x - spot[0], site.z - spot[1]), 2))
}
