/** Marks that lie on the ground as it is shown. */
import type { MapPoint } from '../../core/document/shaping.ts'
import { resample } from '../../core/generate/shaping/lines.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import { chunkKey } from '../../core/voxels/coords.ts'
import type { WorldReader } from '../../engine/worldReader.ts'
import type { Mark, Tone } from '../tools/sketch.ts'

export type Ground = Pick<WorldReader, 'heightAt'>

const RING_POINTS = 64

/** The middles of columns. Those where nothing is shown are left out. */
export function drape(ground: Ground, points: readonly MapPoint[]): Vec3[] {
  return points.flatMap(([x, z]): Vec3[] => {
    const y = ground.heightAt(x + 0.5, z + 0.5)
    return y === undefined ? [] : [[x + 0.5, y, z + 0.5]]
  })
}

export function circle([x, z]: MapPoint, radius: number): MapPoint[] {
  return Array.from({ length: RING_POINTS + 1 }, (_, i) => {
    const angle = (2 * Math.PI * i) / RING_POINTS
    return [x + radius * Math.cos(angle), z + radius * Math.sin(angle)]
  })
}

export function lineOn(ground: Ground, points: readonly MapPoint[], tone: Tone, faint = false): Mark {
  return { kind: 'line', points: drape(ground, points), tone, faint }
}

/** A dot, with any text above it. */
export function spotOn(ground: Ground, place: MapPoint, tone: Tone, text?: string): Mark[] {
  return drape(ground, [place]).flatMap((at): Mark[] => [
    { kind: 'dot', at, tone },
    ...(text ? [{ kind: 'label', at, tone, text } as const] : []),
  ])
}

/** A tinted band along a line. */
export function bandOn(ground: Ground, line: readonly MapPoint[], width: number, tone: Tone): Mark[] {
  const points = resample(line, 4)
  const side = (sign: number): MapPoint[] =>
    points.map(([x, z], i) => {
      const [[ax, az], [bx, bz]] = [points[Math.max(i - 1, 0)], points[Math.min(i + 1, points.length - 1)]]
      const scale = (sign * width) / 2 / (Math.hypot(bx - ax, bz - az) || 1)
      return [x - (bz - az) * scale, z + (bx - ax) * scale]
    })
  const rim = drape(ground, [...side(1), ...side(-1).reverse()])
  if (rim.length === 0) return []
  return [
    { kind: 'face', points: rim, tone },
    { kind: 'line', points: [...rim, rim[0]], tone },
  ]
}

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]

/** The closed borders of a set of square cells, given by their coordinates in cells. */
export function bordersOf(cells: readonly MapPoint[], side: number): MapPoint[][] {
  const inside = new Set(cells.map((cell) => chunkKey(...cell)))
  // Edges run clockwise round each cell, and are listed under the corner that they leave.
  const leaving = new Map<number, [from: MapPoint, to: MapPoint][]>()
  for (const [x, z] of cells) {
    let from: MapPoint = [x, z]
    for (const [dx, dz] of STEPS) {
      const to: MapPoint = [from[0] + dx, from[1] + dz]
      if (!inside.has(chunkKey(x + dz, z - dx)))
        leaving.set(chunkKey(...from), [...(leaving.get(chunkKey(...from)) ?? []), [from, to]])
      from = to
    }
  }
  const borders: MapPoint[][] = []
  for (const edges of leaving.values()) {
    while (edges.length > 0) {
      const border = [edges[edges.length - 1][0]]
      for (let edge = edges.pop(); edge; edge = leaving.get(chunkKey(...edge[1]))!.pop()) border.push(edge[1])
      borders.push(border.map(([x, z]) => [x * side - 0.5, z * side - 0.5]))
    }
  }
  return borders
}
