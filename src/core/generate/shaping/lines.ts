import { lineLength, type Line, type MapPoint } from '../../document/shaping.ts'
import type { Area } from '../../math/geometry.ts'
import { lerp } from '../../math/scalar.ts'
import { perObject } from '../../math/memo.ts'
import { length } from '../plane.ts'
import { createWay } from '../villages/way.ts'

/** The same line through evenly spaced points, no more than `spacing` apart. */
export function resample(points: readonly MapPoint[], spacing: number): MapPoint[] {
  const total = lineLength(points)
  const count = Math.max(1, Math.ceil(total / spacing))
  const even: MapPoint[] = [points[0]]
  for (let i = 1, passed = 0; i < points.length; i++) {
    const [[ax, az], [bx, bz]] = [points[i - 1], points[i]]
    const run = length(bx - ax, bz - az)
    while (even.length < count && (even.length * total) / count < passed + run) {
      const share = ((even.length * total) / count - passed) / run
      even.push([lerp(ax, bx, share), lerp(az, bz, share)])
    }
    passed += run
  }
  return [...even, points[points.length - 1]]
}

export const boundsOf = perObject(({ points, width }: Line): Area => createWay(points, width).bounds)

/** In the order in which they were drawn. */
export function inOrder(lines: ReadonlyMap<number, Line>): Line[] {
  return [...lines].sort(([a], [b]) => a - b).map(([, line]) => line)
}
