/** Edits to a curve's points that always leave it valid. */
import {
  MAX_CURVE_POINTS,
  type CurveAxis,
  type CurveParam,
  type CurvePoint,
} from '../../core/document/params.ts'
import { clamp, lerp } from '../../core/math/scalar.ts'
import { tidy } from './numbers.ts'

type Points = readonly CurvePoint[]

/** A round number that divides the axis into some hundreds of steps. */
export function stepOf({ min, max }: CurveAxis): number {
  return tidy(10 ** Math.floor(Math.log10((max - min) / 100)))
}

function snap(value: number, axis: CurveAxis): number {
  return clamp(tidy(Math.round(value / stepOf(axis)) * stepOf(axis)), axis.min, axis.max)
}

/** A point cannot pass its neighbours or leave the axes. */
export function movePoint(
  param: CurveParam,
  points: Points,
  index: number,
  [input, output]: CurvePoint,
): Points {
  const gap = stepOf(param.input)
  const low = index > 0 ? tidy(points[index - 1][0] + gap) : param.input.min
  const high = index < points.length - 1 ? tidy(points[index + 1][0] - gap) : param.input.max
  const [oldInput, oldOutput] = points[index]
  return points.with(index, [
    input === oldInput || low > high ? oldInput : clamp(snap(input, param.input), low, high),
    output === oldOutput ? oldOutput : snap(output, param.output),
  ])
}

/** Returns nothing if the curve is full, or already has a point at that input. */
export function addPoint(
  param: CurveParam,
  points: Points,
  [input, output]: CurvePoint,
): { points: Points; index: number } | undefined {
  const point: CurvePoint = [snap(input, param.input), snap(output, param.output)]
  if (points.length >= MAX_CURVE_POINTS || points.some(([other]) => other === point[0])) return undefined
  const index = points.filter(([other]) => other < point[0]).length
  return { points: points.toSpliced(index, 0, point), index }
}

/** Halfway to the next point, or to the previous one from the last. */
export function midpointBeside(points: Points, index: number): CurvePoint {
  const [from, to] = [points[index], points[index + 1] ?? points[index - 1]]
  return [lerp(from[0], to[0], 0.5), lerp(from[1], to[1], 0.5)]
}
