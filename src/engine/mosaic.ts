import { MIN_Y } from '../core/voxels/coords.ts'
import type { Order } from './orders.ts'
import { isCutAs, LARGEST_TILE, placeOf, placesAbove, SMALLEST_TILE, squareAt, type Tile } from './tiles.ts'

function fills(tile: Tile | undefined, { key, spec }: Order): boolean {
  return tile?.key === key && isCutAs(tile, spec)
}

/**
 * The tiles on show. They never overlap, and one leaves only when all that replaces it is ready,
 * so the picture has no holes and no doubled surfaces.
 */
export class Mosaic {
  readonly shown = new Map<string, Tile>()
  /** Rises whenever `shown` changes. */
  version = 0
  private readonly ready = new Map<string, Tile>()
  private wanted = new Map<string, Order>()
  /** For each square that holds wanted tiles: their places. */
  private beneath = new Map<string, string[]>()

  want(orders: readonly Order[]): void {
    this.wanted = new Map(orders.map((order) => [order.place, order]))
    this.beneath = new Map()
    for (const { spec, place } of orders) {
      for (const above of placesAbove(spec)) {
        if (!this.beneath.get(above)?.push(place)) this.beneath.set(above, [place])
      }
    }
    for (const [place, tile] of this.ready) if (!this.improves(place, tile)) this.ready.delete(place)
  }

  /** Whether the tile on show is just as ordered. */
  shows(order: Order): boolean {
    return fills(this.shown.get(order.place), order)
  }

  has(order: Order): boolean {
    return this.shows(order) || fills(this.ready.get(order.place), order)
  }

  /** Keeps a tile for the next `arrange`, if its place is wanted. One that is behind is still better than none. */
  offer(tile: Tile): void {
    const place = placeOf(tile.spec)
    if (this.improves(place, tile)) this.ready.set(place, tile)
  }

  replaceAll(tiles: readonly Tile[]): void {
    this.shown.clear()
    this.ready.clear()
    for (const tile of tiles) this.shown.set(placeOf(tile.spec), tile)
    this.version++
  }

  /** Shows each ready tile whose turn has come, and drops the tiles that are out of range. */
  arrange(): void {
    const { shown, ready, wanted } = this
    const blocked = new Set<string>()
    for (const [place, { spec }] of shown) {
      if (wanted.has(place)) continue
      const parts = this.beneath.get(place)
      const whole = parts ? undefined : placesAbove(spec).find((above) => wanted.has(above))
      if (parts ? parts.every((part) => ready.has(part)) : whole === undefined || ready.has(whole)) {
        shown.delete(place)
        this.version++
      } else {
        for (const part of parts ?? []) blocked.add(part)
      }
    }
    for (const [place, tile] of ready) {
      if (blocked.has(place)) continue
      shown.set(place, tile)
      ready.delete(place)
      this.version++
    }
  }

  tileAt(x: number, z: number): Tile | undefined {
    for (let size = SMALLEST_TILE; size <= LARGEST_TILE; size *= 2) {
      const tile = this.shown.get(placeOf(squareAt(x, z, size)))
      if (tile) return tile
    }
    return undefined
  }

  private improves(place: string, tile: Tile): boolean {
    const order = this.wanted.get(place)
    return order !== undefined && order.spec.stride === tile.spec.stride && !this.shows(order)
  }
}

/** The y of the top of the ground or water at a point of a tile, if there is any world there. */
export function heightIn({ spec, heights }: Tile, x: number, z: number): number | undefined {
  const { stride, size } = spec
  const height =
    heights[Math.floor((z - spec.z) / stride) * (size / stride) + Math.floor((x - spec.x) / stride)]
  return height > MIN_Y + 1 ? height : undefined
}
