/** Judges one place as the site of a village, from a few hundred samples of land. */
import type { VillageSettings } from '../../document/recipe/villages.ts'
import type { ModelKind } from '../../document/stampUse.ts'
import type { VillageChoice, VillageStyle } from '../../document/villageChoices.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { featureSeed, hash2, unit } from '../../math/hash.ts'
import { clamp, lerp } from '../../math/scalar.ts'
import { MAX_Y, MIN_Y } from '../../voxels/coords.ts'
import { gridAround, nodeX, nodeZ, type Grid } from '../grid.ts'
import type { Point } from '../plane.ts'
import { isWet, wayLevel, type Land, type SampleLand } from '../samples.ts'
import type { VillageSize, Trade } from './buildings/index.ts'
import { floodFill } from './floodFill.ts'
import type { Limits } from './limits.ts'
import type { Recall } from './memory.ts'
import { villageName } from './names.ts'

const MIN_RADIUS = 28
const MAX_RADIUS = 88
/** Beyond its radius lie a village's farthest fields, and its levelled ground fades into the land. */
const FRINGE = 22
export const MAX_REACH = MAX_RADIUS + FRINGE

const SURVEY_STRIDE = 12
/** The buildable ground, in square blocks, that each size needs. */
const AREA_NEEDED: Readonly<Record<VillageSize, number>> = { hamlet: 2000, village: 5600, town: 12500 }
/** Room for the tallest spire on the highest terrace. */
const HEADROOM = 80

/** What villages know of the land. */
export interface Terrain {
  readonly sample: SampleLand
  /** By biome. */
  readonly styles: readonly (VillageStyle | 'none')[]
  readonly own: readonly ModelKind[]
  readonly limits: Limits
  readonly recall: Recall
}

/** A village that may come to be. */
export interface Founding {
  readonly id: string
  readonly worldSeed: string
  readonly settings: VillageSettings
  readonly choice: VillageChoice
}

export interface Site {
  readonly id: string
  readonly name: string
  /** Seeds the layout. */
  readonly seed: number
  /** The source point, on the ground's top block. */
  readonly x: number
  readonly y: number
  readonly z: number
  /** Streets and houses lie within this distance of the source. */
  readonly radius: number
  /** No ground changes beyond this distance. */
  readonly reach: number
  /** The buildable ground, in square blocks. */
  readonly area: number
  /** The top blocks of that ground, at the samples of the survey. */
  readonly spots: readonly Vec3[]
  readonly size: VillageSize
  readonly style: VillageStyle
  readonly trade: Trade
  readonly settings: VillageSettings
  /** The designer's buildings that it may have. */
  readonly own: readonly ModelKind[]
  readonly locked: boolean
  readonly placed: boolean
  readonly refusal?: string
}

export function surveyGrid(x: number, z: number, radius: number): Grid {
  return gridAround(x, z, radius, SURVEY_STRIDE)
}

/** The flood fill that judges a site. `reached` gets its nodes in order. */
export function surveyFill(
  land: Land,
  { radius, settings, style }: Pick<Site, 'radius' | 'settings' | 'style'>,
  reached?: number[],
): Uint8Array {
  return floodFill(
    land,
    { radius, slopeTolerance: settings.slopeTolerance, stilts: style === 'stilts' },
    [],
    reached,
  )
}

export function surveySite(terrain: Terrain, founding: Founding, [x, z]: Point): Site {
  const { id, choice, settings, worldSeed } = founding
  const identity = featureSeed(worldSeed, `village ${id}`)
  const radius = clamp(Math.round(settings.size * lerp(0.62, 1.22, unit(identity))), MIN_RADIUS, MAX_RADIUS)
  const land = terrain.sample(surveyGrid(x, z, radius))
  const source = land.height.length >> 1
  const style = choice.style ?? localStyle(terrain, land, source)
  const buildable = surveyFill(land, { radius, settings, style })
  const spots: Vec3[] = []
  let wetNodes = 0
  let highest = MIN_Y
  for (let node = 0; node < buildable.length; node++) {
    if (buildable[node] && !terrain.limits.forbids(nodeX(land.grid, node), nodeZ(land.grid, node)))
      spots.push([nodeX(land.grid, node), wayLevel(land, node), nodeZ(land.grid, node)])
    if (isWet(land, node)) wetNodes++
    highest = Math.max(highest, land.height[node])
  }
  const area = spots.length * SURVEY_STRIDE * SURVEY_STRIDE
  const wetShare = wetNodes / buildable.length

  return {
    id,
    name: villageName(identity),
    seed: hash2(identity, choice.roll ?? 0, 0),
    x,
    y: Math.max(land.height[source], land.water[source] - 1, MIN_Y),
    z,
    radius,
    reach: radius + FRINGE,
    area,
    spots,
    size: area >= AREA_NEEDED.town ? 'town' : area >= AREA_NEEDED.village ? 'village' : 'hamlet',
    style,
    trade: tradeOf(wetShare, (highest - land.height[source]) / radius, land.humidity[source]),
    settings,
    own: choice.lock ? (choice.lock.own ?? []) : terrain.own,
    locked: choice.lock !== undefined,
    placed: choice.at !== undefined,
    refusal:
      faultAt(land, source) ??
      terrain.limits.squareFault([x, z]) ??
      (area < AREA_NEEDED.hamlet ? tooSmall(area, wetShare) : undefined),
  }
}

/** Where the biome has no style of its own, the climate gives one. */
function localStyle(terrain: Terrain, land: Land, node: number): VillageStyle {
  const style = terrain.styles[land.biome[node]]
  if (style !== 'none') return style
  return land.temperature[node] < 0.25 ? 'snow' : land.temperature[node] > 0.75 ? 'sandstone' : 'timber'
}

function tradeOf(wetShare: number, steepestRise: number, humidity: number): Trade {
  if (wetShare > 0.14) return 'fishing'
  if (steepestRise > 0.42) return 'mining'
  return humidity > 0.55 ? 'lumber' : 'farming'
}

function faultAt(land: Land, source: number): string | undefined {
  const { columns } = land.grid
  const corners = [-2 * columns - 2, -2 * columns + 2, 2 * columns - 2, 2 * columns + 2]
  if (corners.some((step) => land.height[source + step] < MIN_Y))
    return 'This place is too near the edge of the world, or beyond it.'
  if (isWet(land, source)) return 'The square would be under water. Move it onto dry land.'
  if (land.height[source] > MAX_Y - HEADROOM) return 'This place is too near the top of the world for roofs.'
  return undefined
}

function tooSmall(area: number, wetShare: number): string {
  const measure = `${area} square blocks can be built on, and a hamlet needs ${AREA_NEEDED.hamlet}`
  return wetShare > 0.5
    ? `There is too little dry land: ${measure}. Move it inland.`
    : `The ground is too steep: ${measure}. Move it, or raise the slope tolerance.`
}
