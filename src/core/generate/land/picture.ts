import { rangeOf, type Heightmap } from '../../document/heightmap.ts'
import { clamp, lerp } from '../../math/scalar.ts'

/** A Catmull-Rom spline between `b` and `c`. Beside a cliff it would overshoot, so there it is held between the two. */
function spline(a: number, b: number, c: number, d: number, t: number): number {
  const value = b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))
  const slack = (b - a) * (d - c) < 0 ? Math.min(Math.abs(b - a), Math.abs(d - c)) / 4 : 0
  return clamp(value, Math.min(b, c) - slack, Math.max(b, c) + slack)
}

/** A heightmap's values at any place, in pixels from the middle of its first. On a pixel it is that pixel's own. */
export class Picture {
  readonly darkest: number
  readonly lightest: number
  private readonly image: Heightmap
  /** Running sums of the outermost pixels, clockwise from the north-west. Corners count on both their sides. */
  private readonly rim: Float64Array

  constructor(image: Heightmap) {
    const { width, height, samples } = image
    const { min, max } = rangeOf(samples)
    this.image = image
    this.darkest = min
    this.lightest = max
    this.rim = new Float64Array(2 * (width + height) + 1)
    let count = 0
    const follow = (first: number, step: number, length: number): void => {
      for (let i = 0; i < length; i++, count++)
        this.rim[count + 1] = this.rim[count] + samples[first + i * step]
    }
    follow(0, 1, width)
    follow(width - 1, width, height)
    follow(width * height - 1, -1, width)
    follow(width * (height - 1), -width, height)
  }

  /** Beyond the picture its border carries on, ever more blurred, so that it leaves no streaks. */
  at(u: number, v: number): number {
    const inU = clamp(u, 0, this.image.width - 1)
    const inV = clamp(v, 0, this.image.height - 1)
    const beyond = Math.sqrt((u - inU) * (u - inU) + (v - inV) * (v - inV))
    if (beyond === 0) return this.within(u, v)
    const blurred = this.alongRim(u, v, 0.5 + beyond * 0.7)
    return beyond >= 1 ? blurred : lerp(this.within(inU, inV), blurred, beyond)
  }

  private within(u: number, v: number): number {
    const { width, height, samples } = this.image
    const column = Math.floor(u)
    const row = Math.floor(v)
    if (column === u && row === v) return samples[row * width + column]
    const east = u - column
    return spline(
      this.alongRow(Math.max(row - 1, 0), column, east),
      this.alongRow(row, column, east),
      this.alongRow(Math.min(row + 1, height - 1), column, east),
      this.alongRow(Math.min(row + 2, height - 1), column, east),
      v - row,
    )
  }

  private alongRow(row: number, column: number, east: number): number {
    const { width, samples } = this.image
    const first = row * width
    return spline(
      samples[first + Math.max(column - 1, 0)],
      samples[first + column],
      samples[first + Math.min(column + 1, width - 1)],
      samples[first + Math.min(column + 2, width - 1)],
      east,
    )
  }

  /** The average of the rim within `spread` pixels of the point of it that is nearest to a place outside. */
  private alongRim(u: number, v: number, spread: number): number {
    const { width, height } = this.image
    const east = clamp(u + 0.5, 0, width)
    const south = clamp(v + 0.5, 0, height)
    const nearest = Math.min(south, width - east, height - south, east)
    const middle =
      nearest === south
        ? east
        : nearest === width - east
          ? width + south
          : nearest === height - south
            ? 2 * width + height - east
            : 2 * (width + height) - south
    return (this.sumTo(middle + spread) - this.sumTo(middle - spread)) / (2 * spread)
  }

  /** The sum goes on round the rim, in either direction. */
  private sumTo(distance: number): number {
    const { rim } = this
    const length = rim.length - 1
    const whole = Math.floor(distance)
    const laps = Math.floor(whole / length)
    const pixel = whole - laps * length
    return laps * rim[length] + lerp(rim[pixel], rim[pixel + 1], distance - whole)
  }
}
