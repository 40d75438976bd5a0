/** How good the ground is for a village's square: flat, dry and near water. */
import { grow } from '../../math/geometry.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import { forEachNode, gridArea, gridOver, interpolate } from '../grid.ts'
import { isWet, type Land } from '../samples.ts'
import type { Terrain } from './site.ts'
import { stepsFrom } from './slopes.ts'

export const SEARCH_STRIDE = 24
/** What water adds to a source's score, by its distance in search steps: best near, but not at the very edge. */
const WATER_BONUS = [0, 7, 8, 4, 1]

/** Whether a square may lie on a node at all. */
export function isHabitable({ styles }: Terrain, land: Land, node: number): boolean {
  return !isWet(land, node) && land.height[node] >= MIN_Y && styles[land.biome[node]] !== 'none'
}

/** Returns what adds the worth of a node, which must not lie on the rim of the land, to a score. */
export function judgeOf(land: Land): (node: number, score: number) => number {
  const { columns, rows, stride } = land.grid
  const steps = stride / SEARCH_STRIDE
  const wet = new Uint8Array(columns * rows).map((_, node) => (isWet(land, node) ? 1 : 0))
  const toWater = stepsFrom(wet, columns)
  const around = [-columns - 1, -columns, -columns + 1, -1, 1, columns - 1, columns, columns + 1]
  return (node, score) => {
    if (toWater[node] * steps < WATER_BONUS.length) score += WATER_BONUS[toWater[node] * steps]
    for (const step of around) score -= Math.abs(land.height[node + step] - land.height[node]) / (3 * steps)
    return score
  }
}

/** The search's scores, without their share of chance, spread over some land. NaN where no square may lie. */
export function suitabilityOf(terrain: Terrain, land: Land): Float32Array {
  const area = gridArea(land.grid)
  const stride = SEARCH_STRIDE * Math.max(1, Math.round(land.grid.stride / SEARCH_STRIDE))
  const onLattice = (place: number): number => Math.floor(place / stride) * stride
  const inner = grow({ ...area, x0: onLattice(area.x0), z0: onLattice(area.z0) }, stride)
  const lattice = gridOver(grow(inner, (WATER_BONUS.length - 1) * stride), stride)
  const judge = judgeOf(terrain.sample(lattice))
  const scores = new Float32Array(lattice.columns * lattice.rows)
  forEachNode(lattice, inner, (node) => (scores[node] = judge(node, 0)))
  const spread = new Float32Array(land.height.length)
  forEachNode(land.grid, area, (node, x, z) => {
    const open = isHabitable(terrain, land, node) && !terrain.limits.forbids(x, z)
    spread[node] = open ? interpolate(lattice, scores, x, z) : NaN
  })
  return spread
}
