/** Finds the line of a road between two points that the designer has chosen. */
import type { WorldInput } from '../../document/document.ts'
import { lineLength, LONGEST_LINE, NO_SHAPING, type MapPoint } from '../../document/shaping.ts'
import { squaresIn } from '../../math/buckets.ts'
import { grow, union, type Area } from '../../math/geometry.ts'
import { hash2, unit } from '../../math/hash.ts'
import { CHUNK_SIZE, MIN_Y } from '../../voxels/coords.ts'
import type { Generator } from '../generator.ts'
import { forEachNode, gridOver, nearestNode, nodeX, nodeZ } from '../grid.ts'
import { landStage } from '../land/index.ts'
import { areaAround, length } from '../plane.ts'
import { isWet, wayLevel } from '../samples.ts'
import { villageStage } from '../villages/index.ts'
import { findRoute } from '../villages/route.ts'
import { smooth, subdivide } from '../villages/way.ts'
import { pinArea } from './active.ts'
import { resample } from './lines.ts'
import { isPainted } from './masks.ts'

/** Between a road's ends, in blocks. */
const LONGEST_ROAD = 1024
const SHORTEST_ROAD = 4
const TOLL = { water: 6, chance: 0.4, pinned: 12, house: 400 } as const
const SLOPE_COST = 25
/** Rise per block. A steeper way is taken only where there is no other. */
const STEEPEST = 0.5

export type Routed = { readonly points: MapPoint[] } | { readonly refusal: string }

export function routeRoad(
  generator: Generator,
  input: WorldInput,
  from: MapPoint,
  to: MapPoint,
  width: number,
): Routed {
  const { masks, pins } = input.shaping ?? NO_SHAPING
  const span = length(to[0] - from[0], to[1] - from[1])
  if (span < SHORTEST_ROAD) return { refusal: 'Too short for a road' }
  if (span > LONGEST_ROAD) return { refusal: `Too far: a road’s ends can be ${LONGEST_ROAD} blocks apart` }
  const stride = span <= 200 ? 4 : span <= 450 ? 8 : 16
  // Whole steps, so that the land is not sampled again for each move of the pointer.
  const step = 16 * stride
  const box = grow(union(areaAround(...from, 0), areaAround(...to, 0)), 8 * stride)
  const corridor: Area = {
    x0: Math.floor(box.x0 / step) * step,
    z0: Math.floor(box.z0 / step) * step,
    x1: Math.ceil(box.x1 / step) * step,
    z1: Math.ceil(box.z1 / step) * step,
  }
  const grid = gridOver(corridor, stride)
  const land = generator.stage(landStage, input).sample(grid)
  const height = Float32Array.from(land.height, (_, node) => wayLevel(land, node))
  const toll = new Float32Array(height.length)
  const clearance = Math.ceil(stride / 2 + width / 2)
  forEachNode(grid, corridor, (node, x, z) => {
    const barred = land.height[node] < MIN_Y || isPainted(masks, 'noBuild', areaAround(x, z, clearance))
    const open = 1 + TOLL.chance * unit(hash2(0, x >> 5, z >> 5))
    toll[node] = barred ? Infinity : isWet(land, node) ? TOLL.water : open
  })
  const avoid = (area: Area, cost: number): void =>
    forEachNode(grid, grow(area, clearance), (node) => (toll[node] = Math.max(toll[node], cost)))
  for (const pin of squaresIn(pins, CHUNK_SIZE, corridor)) avoid(pinArea(pin), TOLL.pinned)
  for (const { footprint } of generator.stage(villageStage, input).houses(box)) avoid(footprint, TOLL.house)

  const [start, goal] = [from, to].map((point) => nearestNode(grid, ...point))
  if (toll[start] === Infinity || toll[goal] === Infinity) return { refusal: 'Nothing may be built here' }
  const slopeCost = SLOPE_COST / (stride * stride)
  const search = (steepest: number): number[] | undefined =>
    findRoute(
      { columns: grid.columns, toll, height, slopeCost, steepest, turnCost: 0.2, diagonal: Math.SQRT2 },
      start,
      goal,
      (node) => node === goal,
    )
  const nodes = search(STEEPEST * stride) ?? search(Infinity)
  if (!nodes) return { refusal: 'No-build areas leave no way through' }
  const corners = nodes.slice(1, -1).map((node): MapPoint => [nodeX(grid, node), nodeZ(grid, node)])
  const points = tidy(smooth(smooth(subdivide(smooth([from, ...corners, to])))))
  return lineLength(points) > LONGEST_LINE
    ? { refusal: `The way is over ${LONGEST_LINE} blocks long` }
    : { points }
}

/** Evenly spaced, and rounded so that a file holds it briefly. */
export function tidy(points: readonly MapPoint[]): MapPoint[] {
  const round = (value: number): number => Math.round(value * 4) / 4 + 0
  return resample(points, 4).map(([x, z]) => [round(x), round(z)])
}
