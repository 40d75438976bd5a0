import { overlaps, type Area } from './geometry.ts'

const ROW = 0x800000

/** The values of a map whose `chunkKey`s are squares that an area touches, in order of key. */
export function squaresIn<Value>(squares: ReadonlyMap<number, Value>, side: number, area: Area): Value[] {
  if (squares.size === 0) return []
  const west = Math.floor(area.x0 / side)
  const north = Math.floor(area.z0 / side)
  const east = Math.ceil(area.x1 / side)
  const south = Math.ceil(area.z1 / side)
  const keys: number[] = []
  if ((east - west) * (south - north) <= squares.size) {
    for (let x = west; x < east; x++)
      for (let z = north; z < south; z++) if (squares.has(x * ROW + z)) keys.push(x * ROW + z)
  } else {
    for (const key of squares.keys()) {
      const x = Math.round(key / ROW)
      const z = key - x * ROW
      if (x >= west && x < east && z >= north && z < south) keys.push(key)
    }
    keys.sort((a, b) => a - b)
  }
  return keys.map((key) => squares.get(key)!)
}

/** Finds small things by place. Each must lie within one square of the side given. */
export class Buckets<Item> {
  private readonly squares = new Map<number, { item: Item; area: Area }[]>()
  private readonly side: number

  constructor(items: Iterable<Item>, areaOf: (item: Item) => Area, side: number) {
    this.side = side
    for (const item of items) {
      const area = areaOf(item)
      const key = Math.floor(area.x0 / side) * ROW + Math.floor(area.z0 / side)
      if (!this.squares.get(key)?.push({ item, area })) this.squares.set(key, [{ item, area }])
    }
  }

  overlapping(area: Area): Item[] {
    const found: Item[] = []
    for (const bucket of squaresIn(this.squares, this.side, area))
      for (const entry of bucket) if (overlaps(entry.area, area)) found.push(entry.item)
    return found
  }
}
