/** Lays out one village: the square, then its trade, streets, public buildings, homes, fields and lamps. */
import { grow, type Area } from '../../math/geometry.ts'
import { createRandom, hash2, unit, type Random } from '../../math/hash.ts'
import { lerp } from '../../math/scalar.ts'
import type { Grid } from '../grid.ts'
import { areaAround, type Point } from '../plane.ts'
import type { SampleLand } from '../samples.ts'
import { entranceOf, FACINGS, footprintOf, STEP, type Design, type Role } from './buildings/index.ts'
import { Catalogue, ownHome, ownLandmarks } from './catalogue.ts'
import { placeLamps, squareFrontages, streetFrontages } from './frontages.ts'
import { gradeAt, planGrade, planLevelling, STRIDE, surveyGround, type Ground } from './ground.ts'
import type { Obstacles } from './limits.ts'
import { Outskirts } from './outskirts.ts'
import { Plots, type Frontage, type Plot } from './plots.ts'
import type { Site } from './site.ts'
import { Streets } from './streets.ts'
import { findHillsides, findMoorings, isWithinReach } from './trades.ts'
import type { Way } from './way.ts'
import type { Witness } from './witness.ts'

const CIVIC_BUILDINGS = { hamlet: 0, village: 2, town: 3 } as const
const STALLS = { hamlet: 0, village: 1, town: 3 } as const
/** Square blocks of buildable ground to each house, at the lowest and the highest density. */
const GROUND_PER_HOUSE = [1500, 330] as const
const GROUND_PER_FIELD = 800
const FIELDS_TOGETHER = 4
const SHARE_AFLOAT = 0.4
const FEWEST_HOUSES = 4
const HOUSES_PER_SIDE_STREET = 6
/** Between houses, at the lowest density. */
const WIDEST_GAP = 10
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
  /** Lays a way from just within the village's reach to its streets, for a country road. Later ones may join it. */
  readonly approach: (from: Point) => Way | undefined
}

interface Yard {
  readonly ground: Ground
  readonly plots: Plots
  readonly catalogue: Catalogue
  readonly outskirts: Outskirts
  readonly random: Random
}

export function layOut(sample: SampleLand, site: Site, obstacles?: Obstacles, witness?: Witness): Layout {
  const random = createRandom(site.seed)
  const ground = surveyGround(sample, site, obstacles?.barred, witness)
  const { grid, square } = ground
  const built: Plot[] = []
  const catalogue = new Catalogue(site, random, built)

  const shoreKinds = catalogue.ofTrade.filter(({ role }) => role === 'shore')
  const moorings = findMoorings(
    sample,
    ground,
    shoreKinds.map((kind) => catalogue.design(kind)),
  )
  const quays = moorings.map(({ design, placement }) => entranceOf(design, placement))
  const grade = planGrade(
    ground,
    quays.map(([x, y, z]) => ({ area: areaAround(x, z, STRIDE), y: y - 1 })),
  )
  witness?.graded(grade)
  const streets = new Streets(ground, grade)
  const plots = new Plots(ground, grade, streets, built)
  const yard = { ground, plots, catalogue, random, outskirts: new Outskirts(ground, plots) }
  // Houses that pins keep take up their room, but are no longer the village's.
  const kept = obstacles?.houses ?? []
  for (const { design, placement } of kept) plots.add(design, placement)
  moorings.forEach(({ design, placement }, i) => {
    const level = gradeAt(grid, grade, quays[i][0], quays[i][2]) === placement.y
    if (level && !(obstacles && isBarred(obstacles, footprintOf(design, placement))))
      plots.connect(design, placement, Math.min(2, site.settings.roadWidth))
  })
  placeLandmark(yard)
  placeMine(yard, grade)
  const houses = houseCount(site)
  streets.grow(random, Math.floor(houses / HOUSES_PER_SIDE_STREET))

  placeTown(yard, [...squareFrontages(ground), ...streetFrontages(ground, streets.ways)], houses)
  placeFields(yard)
  streets.prune(plots.paths)
  const ways = [...streets.ways, ...plots.paths].filter(({ points }) => points.length > 0)
  witness?.pruned(ways)

  const own = built.slice(kept.length)
  const levelled = own.filter(({ design }) => design.kind.role !== 'hillside')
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
    ways,
    plots: own,
    lamps: site.settings.lamps ? placeLamps(ground, streetFrontages(ground, streets.ways), plots) : [],
    approach([x, z]) {
      // It sets off inwards, so as not to lie over the end of the road at another height.
      const inward = STRIDE / site.reach
      const lead: Point[] = [
        [x, z],
        [lerp(x, site.x, inward), lerp(z, site.z, inward)],
      ]
      const { roadWidth } = site.settings
      const route = streets.route(lead, roadWidth, 'square') ?? streets.route([[x, z]], roadWidth, 'square')
      if (route) streets.lay(route)
      return route?.way
    },
  }
}

function isBarred({ barred }: Obstacles, { x0, z0, x1, z1 }: Area): boolean {
  for (let z = z0; z < z1; z++) for (let x = x0; x < x1; x++) if (barred(x, z)) return true
  return false
}

function placeLandmark({ ground: { site }, plots, catalogue, random }: Yard): void {
  const design = catalogue.choose('landmark')
  if (!design || plots.isTaken(areaAround(site.x, site.z, 2))) return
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
    if (!plots.canDig(footprint, placement.y) || !isWithinReach(ground, footprint)) continue
    if (plots.connect(design, placement, Math.min(2, ground.site.settings.roadWidth))) return
  }
}

/** Builds up to `count` of what `next` offers. */
function buildSome(
  count: number,
  next: (built: number) => Design | undefined,
  build: (design: Design, built: number) => boolean,
): void {
  for (let built = 0, misfits = 0; built < count && misfits < MISFITS;) {
    const design = next(built)
    if (!design) return
    if (build(design, built)) built++
    else misfits++
  }
}

export function houseCount({ area, settings: { density } }: Site): number {
  const [sparse, dense] = GROUND_PER_HOUSE
  return Math.max(FEWEST_HOUSES, Math.round(area * lerp(1 / sparse, 1 / dense, density * density)))
}

function placeTown(yard: Yard, everyFrontage: readonly Frontage[], houses: number): void {
  const { ground, plots, catalogue, outskirts } = yard
  const { site } = ground
  let frontages = everyFrontage
  const build = (design: Design, gap: number, order = frontages): boolean => {
    if (!plots.buildOnStreet(design, order, gap)) return false
    // Doorsteps under the new plot are not worth trying again.
    const { x0, z0, x1, z1 } = grow(plots.plots[plots.plots.length - 1].footprint, 1)
    frontages = frontages.filter(({ x, z, facing, kerb }) => {
      const doorX = x - STEP[facing][0] * (kerb + 2)
      const doorZ = z - STEP[facing][1] * (kerb + 2)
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

  for (const design of ownLandmarks(site)) if (!build(design, 1)) outskirts.build(design)
  some(CIVIC_BUILDINGS[site.size], 'civic')
  some(STALLS[site.size], 'stall')
  // The trade's own buildings stand at the ends of streets.
  outskirts.gatherAt([site.x, site.z])
  for (const kind of catalogue.ofTrade) {
    if (kind.role === 'shore' || kind.role === 'hillside' || kind.role === 'landmark') continue
    const design = catalogue.design(kind)
    if (!build(design, 2, frontages.toReversed())) outskirts.build(design)
  }

  const onLand = houses - (site.style === 'stilts' ? placeAfloat(yard, Math.ceil(houses * SHARE_AFLOAT)) : 0)
  // Houses stand close by the square, and farther apart towards the edge.
  const widestGap = lerp(WIDEST_GAP, 1, Math.sqrt(site.settings.density))
  const closest = lerp(widestGap, 1, Math.min(1, 2 * site.settings.density))
  buildSome(
    onLand,
    (built) => (built % WORKSHOP_EVERY === 2 && catalogue.choose('workshop')) || catalogue.choose('home'),
    (design, built) => {
      const gap = Math.round(lerp(closest, widestGap, built / onLand))
      const own = design.kind.role === 'home' ? ownHome(site, unit(hash2(site.seed, built, 1))) : undefined
      // Where one of the designer's finds no room, one of ours may.
      return (own ? [own, design] : [design]).some((home) => build(home, gap) || outskirts.build(home))
    },
  )
}

/** Puts homes on stilts in the shallows, with boardwalks to them. Returns how many found room. */
function placeAfloat({ ground, plots, catalogue }: Yard, count: number): number {
  const before = plots.plots.length
  const shallows = new Outskirts(ground, plots, true)
  shallows.gatherAt([ground.site.x, ground.site.z])
  buildSome(
    count,
    () => catalogue.choose('home'),
    (design) => shallows.build(design),
  )
  return plots.plots.length - before
}

export function fieldCount({ area, trade, settings }: Site): number {
  const share = settings.farmland * (trade === 'farming' ? 1.5 : 1)
  return Math.ceil((area / GROUND_PER_FIELD) * share)
}

function placeFields({ ground: { site }, catalogue, outskirts }: Yard): void {
  buildSome(
    fieldCount(site),
    (built) => (built % 3 === 1 && catalogue.choose('pen', 'farm')) || catalogue.choose('field'),
    (design, built) => {
      if (built % FIELDS_TOGETHER === 0) outskirts.gatherInOpen()
      return outskirts.build(design)
    },
  )
}
