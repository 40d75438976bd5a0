import type { Recipe } from '../../document/recipe/index.ts'
import { contains, grow, overlaps, type Area } from '../../math/geometry.ts'
import { featureSeed, type Random } from '../../math/hash.ts'
import { noise3, type Noise3 } from '../../math/noise.ts'
import { lerp } from '../../math/scalar.ts'
import { forEachNode, gridArea, gridAround } from '../grid.ts'
import { landStage } from '../land/index.ts'
import { Claim, isWild, type Land, type Surface } from '../samples.ts'
import { underminesPin } from '../shaping/active.ts'
import { defineStage } from '../stage.ts'
import { surfaceStage } from '../surface/index.ts'
import { CAVE_FLOOR } from './excavation.ts'
import { randomHeading, scatter } from './scatter.ts'

const CELL = 224
/** At coarser strides a ravine is narrower than a sample. */
export const RAVINE_STRIDE = 8
/** The ground is looked at this often along a ravine's course. */
const STATION = 12
const SHORTEST = 3 * STATION
/** The ground is looked at this far to each side. A wide ravine looks farther for water. */
const CLEARANCE = 8

/** The walls' noise changes slowly along the ravine, quickly across it, and in ledges on the way down. */
const WALL_SCALE = { along: 1 / 26, across: 1 / 7, down: 1 / 11 }
const WALL_ROUGHNESS = 0.45
const LEDGE = 3
/** How far the course swings, as a share of the length. */
const SWING = 0.07

/** One ravine, in its own frame: `u` runs along it from its site and `v` across. */
export class Ravine {
  readonly area: Area
  private readonly shape: RavineShape

  constructor(shape: RavineShape) {
    this.shape = shape
    const { x, z, dx, dz, from, to } = shape
    const xs = [x + dx * from, x + dx * to]
    const zs = [z + dz * from, z + dz * to]
    const ends = {
      x0: Math.floor(Math.min(...xs)),
      z0: Math.floor(Math.min(...zs)),
      x1: Math.ceil(Math.max(...xs)),
      z1: Math.ceil(Math.max(...zs)),
    }
    this.area = grow(ends, Math.ceil(sideReach(shape.width, shape.swing)))
  }

  /** Whether the cut may come within `margin` of a column. */
  nears(x: number, z: number, margin: number): boolean {
    if (!contains(this.area, x, z)) return false
    const { shape } = this
    const u = alongOf(shape, x, z)
    if (u < shape.from - margin || u > shape.to + margin) return false
    const half = (taper(shape, u) * shape.width) / 2
    return Math.abs(acrossOf(shape, x, z) - bend(shape, u)) < half * (1 + WALL_ROUGHNESS) + margin
  }

  /** The y of the top solid block of a column whose ground was at `ground`. */
  floor(x: number, z: number, ground: number): number {
    const { shape } = this
    const u = alongOf(shape, x, z)
    const straight = acrossOf(shape, x, z)
    if (u <= shape.from || u >= shape.to || Math.abs(straight) > sideReach(shape.width, shape.swing))
      return ground
    const v = straight - bend(shape, u)
    const share = taper(shape, u)
    const half = (share * shape.width) / 2
    if (Math.abs(v) >= half * (1 + WALL_ROUGHNESS)) return ground
    const depth = share * shape.depth
    let floor = ground
    while (floor >= CAVE_FLOOR) {
      const ledge = Math.floor((floor - 1) / LEDGE) * LEDGE
      const down = (ground - ledge) / depth
      const rough = shape.noise(
        u * WALL_SCALE.along + shape.offset,
        ledge * WALL_SCALE.down,
        v * WALL_SCALE.across,
      )
      if (down > 1 || Math.abs(v) >= half * (1 - 0.6 * down * down) * (1 + WALL_ROUGHNESS * rough)) break
      floor = Math.max(ledge, CAVE_FLOOR - 1)
    }
    return floor
  }
}

interface Course {
  readonly x: number
  readonly z: number
  readonly dx: number
  readonly dz: number
  readonly swing: number
  readonly noise: Noise3
  /** Gives this ravine its own part of the noise. */
  readonly offset: number
}

interface RavineShape extends Course {
  /** Its ends, in `u`. */
  readonly from: number
  readonly to: number
  readonly width: number
  readonly depth: number
}

function alongOf(course: Course, x: number, z: number): number {
  return (x - course.x) * course.dx + (z - course.z) * course.dz
}

function acrossOf(course: Course, x: number, z: number): number {
  return (z - course.z) * course.dx - (x - course.x) * course.dz
}

function bend({ noise, swing, offset }: Course, u: number): number {
  return swing * noise(u / (swing * 12), offset, 0) + 1.5 * noise(u / 22, offset, 9)
}

/** How far from the straight line anything can be cut, with room for `nears`. */
function sideReach(width: number, swing: number): number {
  return swing + (width / 2) * (1 + WALL_ROUGHNESS) + 6
}

/** 1 in the middle and 0 at the ends. */
function taper({ from, to }: RavineShape, u: number): number {
  const t = (2 * u - from - to) / (to - from)
  return Math.max(0, 1 - t * t * Math.abs(t))
}

/** Whether a ravine may cut the ground at a place, and up to `reach` around it. */
type Look = (x: number, z: number, reach: number) => boolean

function isDryLand({ height, water }: Land): boolean {
  return height.every((y, at) => y >= CAVE_FLOOR && water[at] <= y + 1)
}

function isUnclaimed({ claim }: Surface): boolean {
  return claim.every((level) => level === Claim.None)
}

/** A ravine runs each way from its site until it has its length, or nears water, a village or a road. */
function planRavine(
  settings: Recipe['caves']['ravines'],
  look: Look,
  noise: Noise3,
  [x, z]: readonly [number, number],
  random: Random,
): Ravine | undefined {
  const [dx, dz] = randomHeading(random)
  const length = settings.length * lerp(0.6, 1, random())
  const width = settings.width * lerp(0.7, 1, random())
  const depth = settings.depth * lerp(0.7, 1, random())
  const course = { x, z, dx, dz, swing: length * SWING, noise, offset: random() * 200 }
  const isClear = (u: number): boolean => {
    const v = bend(course, u)
    return look(
      Math.round(x + dx * u - dz * v),
      Math.round(z + dz * u + dx * v),
      Math.max(CLEARANCE, Math.ceil(width * 0.75)),
    )
  }
  const end = (way: number): number => {
    let u = 0
    while (u < length / 2 && isClear(way * (u + STATION))) u += STATION
    return way * Math.min(u, length / 2)
  }
  if (!isClear(0)) return undefined
  const from = end(-1)
  const to = end(1)
  if (to - from < Math.min(SHORTEST, length)) return undefined
  const kept = Math.sqrt((to - from) / length)
  return new Ravine({ ...course, from, to, width: width * kept, depth: depth * kept })
}

export interface Ravines {
  /** Rough ones are quick to plan, but may be longer than the real ones, or lie where those are turned down. */
  within(area: Area, rough?: boolean): readonly Ravine[]
  /** The surface's heights with the ravines cut in. */
  lower(surface: Surface): Int16Array
}

export const ravineStage = defineStage({
  name: 'ravines',
  version: 1,
  needs: { land: landStage, surface: surfaceStage },
  slice: ({ recipe: { caves } }) => (caves.enabled && caves.ravines.amount > 0 ? caves.ravines : null),
  create(settings, { land, surface }, seed): Ravines {
    if (!settings) return { within: () => [], lower: ({ height }) => height }
    const noise = noise3(featureSeed(seed, 'ravines/walls'))
    const reach = Math.ceil(settings.length / 2 + sideReach(settings.width, settings.length * SWING))
    const spec = { seed: featureSeed(seed, 'ravines'), cell: CELL, chance: settings.amount, reach }
    const plannedBy = (look: Look): ((area: Area) => Ravine[]) =>
      scatter(spec, (x, z, random) => planRavine(settings, look, noise, [x, z], random))
    const near = plannedBy((x, z, stride) => {
      if (stride > CLEARANCE && !isDryLand(land.overview(gridAround(x, z, stride, stride)))) return false
      const around = surface.sample(gridAround(x, z, CLEARANCE, CLEARANCE))
      return isDryLand(around) && isUnclaimed(around)
    })
    const roughlyNear = plannedBy((x, z) =>
      isDryLand(land.overview(gridAround(x & -CLEARANCE, z & -CLEARANCE, 0, CLEARANCE))),
    )
    const within = (area: Area, rough = false): Ravine[] =>
      (rough ? roughlyNear : near)(area).filter(
        (ravine) => overlaps(ravine.area, area) && !underminesPin(land.shaping, ravine.area),
      )
    return {
      within,
      lower(ground): Int16Array {
        const { grid } = ground
        return lower(ground, grid.stride > RAVINE_STRIDE ? [] : within(gridArea(grid), grid.rough))
      },
    }
  },
})

function lower(surface: Surface, ravines: readonly Ravine[]): Int16Array {
  if (ravines.length === 0) return surface.height
  const lowered = surface.height.slice()
  for (const ravine of ravines) {
    forEachNode(surface.grid, ravine.area, (at, x, z) => {
      if (isWild(surface, at)) lowered[at] = Math.min(lowered[at], ravine.floor(x, z, surface.height[at]))
    })
  }
  return lowered
}
