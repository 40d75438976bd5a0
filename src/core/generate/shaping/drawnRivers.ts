/** A drawn river starts at its higher end and never climbs: it cuts through whatever rises in its way. */
import type { Line } from '../../document/shaping.ts'
import { grow, type Area } from '../../math/geometry.ts'
import { hash2, unit } from '../../math/hash.ts'
import { clamp, lerp, smoothstep } from '../../math/scalar.ts'
import { forEachNode, gridAround, type Grid } from '../grid.ts'
import { thinnestAt } from '../land/channels.ts'
import type { Columns } from '../land/columns.ts'
import { HIGHEST_GROUND } from '../land/settings.ts'
import { length } from '../plane.ts'
import { resample } from './lines.ts'

const SPACING = 5
const VALLEY_SLOPE = 0.75
const DYKE_SLOPE = 0.6
const NARROWEST_VALLEY = 10
const WIDEST_VALLEY = 96
/** A river swells to its full width over this many blocks. */
const HEADWATERS = 40
const POND = 5
/** No river changes the land farther than this from its line. */
export const RIVER_REACH = WIDEST_VALLEY + 32

export interface Station {
  readonly x: number
  readonly z: number
  /** The first y above the water. */
  readonly level: number
  readonly radius: number
  /** From the bank to the top of the slope. */
  readonly valley: number
}

/** From one station to the next, with all the land that it changes. */
export interface Stretch {
  readonly head: Station
  readonly foot: Station
  readonly area: Area
}

export interface Course {
  readonly stations: readonly Station[]
  readonly stretches: readonly Stretch[]
  /** Whether it ends in water that was there before. If not, it ends in a pond. */
  readonly reachesWater: boolean
}

export function planCourse(line: Line, seaLevel: number, relief: (grid: Grid) => Columns): Course {
  const full = Math.max(line.width / 2, 1.1)
  const side = Math.ceil(full) + 1
  const probes = resample(line.points, SPACING).map(([x, z]) => {
    const { height, water } = relief(gridAround(Math.round(x), Math.round(z), side, side))
    const wet = height[4] + 1.5 < water[4]
    const tops = [1, 3, 4, 5, 7].map((i) => Math.max(Math.round(height[i]), water[i]))
    return { x, z, wet, lowest: wet ? water[4] : Math.min(...tops), highest: Math.max(...tops) }
  })
  if (probes[0].lowest < probes[probes.length - 1].lowest) probes.reverse()
  const reachesWater = probes[probes.length - 1].wet
  let level = HIGHEST_GROUND
  const stations = probes.map(({ x, z, lowest, highest }, i): Station => {
    level = Math.max(seaLevel, Math.min(level, lowest))
    const swell = 0.9 + 0.2 * unit(hash2(0, Math.round(x), Math.round(z)))
    const grown = Math.max(1.1, full * swell * lerp(0.55, 1, Math.min(1, (i * SPACING) / HEADWATERS)))
    const pond = reachesWater ? 0 : POND * smoothstep(probes.length - 4, probes.length - 1, i)
    const valley = clamp(8 + (2 * (highest - level)) / VALLEY_SLOPE, NARROWEST_VALLEY, WIDEST_VALLEY)
    return { x, z, level, radius: grown + pond, valley }
  })
  const stretches = stations.slice(1).map((foot, i): Stretch => {
    const head = stations[i]
    const box = {
      x0: Math.min(head.x, foot.x),
      z0: Math.min(head.z, foot.z),
      x1: Math.max(head.x, foot.x) + 1,
      z1: Math.max(head.z, foot.z) + 1,
    }
    return {
      head,
      foot,
      area: grow(box, Math.max(head.radius, foot.radius) + Math.max(head.valley, foot.valley)),
    }
  })
  return { stations, stretches, reachesWater }
}

/** Cuts the valley, banks it where the ground falls away, and fills the bed. Water that is there stays as it is. */
export function carveRiver(
  stretches: readonly Stretch[],
  grid: Grid,
  columns: Columns,
  fixed: Uint8Array,
): void {
  const { height, water } = columns
  const size = grid.columns * grid.rows
  const cut = height.slice(0, size)
  const dyke = new Float64Array(size).fill(-Infinity)
  const edges = new Float64Array(size).fill(Infinity)
  const middles = new Float64Array(size).fill(Infinity)
  const levels = new Int16Array(size)
  const thinnest = thinnestAt(grid)
  for (const { head, foot, area } of stretches) {
    const dx = foot.x - head.x
    const dz = foot.z - head.z
    const scale = 1 / (dx * dx + dz * dz || 1)
    forEachNode(grid, area, (node, x, z) => {
      if (height[node] + 1.5 < water[node]) return
      const share = clamp(((x - head.x) * dx + (z - head.z) * dz) * scale, 0, 1)
      const middle = length(x - head.x - dx * share, z - head.z - dz * share)
      const radius = lerp(head.radius, foot.radius, share)
      const edge = middle - Math.max(radius, Math.min(thinnest, radius * 3))
      const valley = lerp(head.valley, foot.valley, share)
      if (edge >= valley) return
      const level = lerp(head.level, foot.level, share)
      const fade = smoothstep(valley * 0.4, valley, edge)
      const slope = level - 1 + (Math.max(edge, 0) * Math.max(edge, 0) * VALLEY_SLOPE) / (Math.abs(edge) + 2)
      cut[node] = Math.min(cut[node], lerp(slope, height[node], fade))
      if (height[node] < level - 1) {
        const bank = level - 1 - Math.max(0, edge - 2) * DYKE_SLOPE
        dyke[node] = Math.max(dyke[node], lerp(bank, height[node], fade))
      }
      edges[node] = Math.min(edges[node], edge)
      if (middle >= middles[node]) return
      middles[node] = middle
      levels[node] = Math.round(level)
    })
  }
  for (let node = 0; node < size; node++) {
    const edge = edges[node]
    if (edge === Infinity) continue
    if (edge < 0) {
      water[node] = levels[node]
      height[node] = levels[node] - 2 - Math.min(3, -edge * 0.6)
    } else if (!fixed[node]) {
      const held = levels[node] - 1 - Math.max(0, edge - 2) * 3
      height[node] = Math.max(cut[node], dyke[node], water[node] - 1, Math.min(held, height[node]))
    }
  }
}
