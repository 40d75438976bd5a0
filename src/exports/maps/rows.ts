/** Pictures with a sample for each column of an area, made in pieces and written a row at a time. */
import { number } from '../../core/document/params.ts'
import type { Area } from '../../core/math/geometry.ts'
import { lerp } from '../../core/math/scalar.ts'
import { showCount } from '../../core/math/words.ts'
import { cutUp, depthOf, PIECE_SIZE, showArea, tooLong, widthOf } from '../areas.ts'
import type { Made, Order } from '../format.ts'

const LONGEST_SIDE = 32_768

/** The sizes of terrain that each engine takes without stretching it. */
export const ENGINE_SIZES = {
  Unity: [33, 65, 129, 257, 513, 1025, 2049, 4097],
  Unreal: [127, 253, 505, 1009, 2017, 4033, 8129],
} as const

export const size = number({
  label: 'Size',
  hint: `Samples a side, or 0 for one a block. Unity takes ${ENGINE_SIZES.Unity.join(', ')}; Unreal ${ENGINE_SIZES.Unreal.join(', ')}.`,
  default: 0,
  min: 0,
  max: 8193,
  step: 1,
  integer: true,
})

export type MapOrder = Order<{ readonly size: number }>

export function mapRefusal({ area }: MapOrder): string | undefined {
  return tooLong('A heightmap or a mask', area, LONGEST_SIDE)
}

export function pictureSize({ area, options }: MapOrder): { width: number; height: number } {
  return { width: options.size || widthOf(area), height: options.size || depthOf(area) }
}

export function mapContents({ area, options }: MapOrder): string {
  const blocks = `${showArea(area)} blocks`
  if (!options.size) return blocks
  const how = widthOf(area) === depthOf(area) ? 'as' : 'stretched to'
  return `${blocks} ${how} ${showCount(options.size)} samples a side`
}

export function samplesOf(order: MapOrder): number {
  const { width, height } = pictureSize(order)
  return width * height
}

/** An engine's terrain has a sample on both of its edges, so a picture at a chosen size takes in the far edges too. */
export function sampled({ area, options }: MapOrder): Area {
  return options.size ? { ...area, x1: area.x1 + 1, z1: area.z1 + 1 } : area
}

export function mapPieces(order: MapOrder): Area[] {
  return cutUp(sampled(order), PIECE_SIZE)
}

async function* rowsOfBlocks(
  parts: AsyncIterable<Made<Uint16Array>>,
  area: Area,
): AsyncGenerator<Uint16Array> {
  let band: Uint16Array[] = []
  for await (const { piece, part } of parts) {
    const width = widthOf(piece)
    if (piece.x0 === area.x0)
      band = Array.from({ length: depthOf(piece) }, () => new Uint16Array(widthOf(area)))
    for (const [i, row] of band.entries())
      row.set(part.subarray(i * width, (i + 1) * width), piece.x0 - area.x0)
    if (piece.x1 === area.x1) yield* band
  }
}

/** The picture's rows, from the north. At a chosen size, a sample between blocks is `blended` from them or is the nearest. */
export async function* pictureRows(
  parts: AsyncIterable<Made<Uint16Array>>,
  order: MapOrder,
  blended: boolean,
): AsyncGenerator<Uint16Array> {
  const rows = rowsOfBlocks(parts, sampled(order))
  const { size: count } = order.options
  if (count === 0) return yield* rows
  const places = (length: number): number[] =>
    Array.from({ length: count }, (_, i) => (i * length) / Math.max(count - 1, 1)).map(
      blended ? Number : Math.round,
    )
  const [xs, zs] = [widthOf, depthOf].map((lengthOf) => places(lengthOf(order.area)))
  const along = (row: Uint16Array, x: number): number => lerp(row[Math.floor(x)], row[Math.ceil(x)], x % 1)
  let before: Uint16Array | undefined
  let z = 0
  let next = 0
  for await (const row of rows) {
    const north = before ?? row
    for (; zs[next] <= z; next++)
      yield Uint16Array.from(xs, (x) => Math.round(lerp(along(row, x), along(north, x), z - zs[next])))
    before = row
    z++
  }
}
