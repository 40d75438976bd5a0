/** Where the designer's shaping keeps villages and roads out. */
import type { KeptHouse, Pin } from '../../document/shaping.ts'
import { contains, grow, overlaps, type Area } from '../../math/geometry.ts'
import type { Grid } from '../grid.ts'
import { areaAround, type Point } from '../plane.ts'
import type { Land } from '../samples.ts'
import { pinArea } from '../shaping/active.ts'
import { isPainted, maskAt } from '../shaping/masks.ts'
import type { ShapedLand } from '../shaping/shapedLand.ts'
import { designHouse, footprintOf, type Design, type Placement } from './buildings/index.ts'
import { crosses, type Way } from './way.ts'

/** The largest square with the first steps of its streets, and the room that they need. */
const SQUARE_CLEARANCE = 24
const ROAD_CLEARANCE = 4

export interface House {
  readonly design: Design
  readonly placement: Placement
  readonly footprint: Area
}

/** What a layout must go round. */
export interface Obstacles {
  readonly barred: (x: number, z: number) => boolean
  readonly houses: readonly House[]
}

export function houseOf({ kind, style, variant, ...placement }: KeptHouse): House {
  const design = designHouse(kind, style, variant)
  return { design, placement, footprint: footprintOf(design, placement) }
}

/** Each house once, though it may lie on several pins. */
export function housesOn(pins: readonly Pin[]): House[] {
  const all = pins.flatMap(({ houses }) => houses.map((house) => [`${house.x},${house.z}`, house] as const))
  return [...new Map(all).values()].map(houseOf)
}

/** Whether a pin lies on the square of a village that was there when it was made. That village stays. */
export function isOnOwnSquare(pin: Pin, [x, z]: Point): boolean {
  return (
    overlaps(pinArea(pin), areaAround(x, z, SQUARE_CLEARANCE)) &&
    pin.villages.some((name) => name.startsWith(`${x},${z} `))
  )
}

export class Limits {
  private readonly land: ShapedLand

  constructor(land: ShapedLand) {
    this.land = land
  }

  get untouched(): boolean {
    return this.land.untouched
  }

  unshaped(grid: Grid): Land {
    return this.land.nature.sample(grid)
  }

  pinsOn(area: Area): Pin[] {
    return this.land.pins.on(area)
  }

  differs(pin: Pin): boolean {
    return this.land.pins.differs(pin)
  }

  forbids(x: number, z: number): boolean {
    return maskAt(this.land.shaping.masks, 'noBuild', x, z) !== 0
  }

  /** Why no square can lie at a place, if none can. */
  squareFault(at: Point): string | undefined {
    if (this.land.untouched) return undefined
    const area = areaAround(...at, SQUARE_CLEARANCE)
    if (isPainted(this.land.shaping.masks, 'noBuild', area))
      return 'The square would be in or beside a no-build area. Move it, or erase the paint.'
    if (this.pinsOn(area).some((pin) => !isOnOwnSquare(pin, at)))
      return 'The square would be on or beside pinned ground. Move it, or release the pin.'
    return undefined
  }

  /** No-build areas, and the pins given. */
  obstacles(source: Point, pins: readonly Pin[]): Obstacles | undefined {
    if (this.land.untouched) return undefined
    const areas = pins.filter((pin) => !isOnOwnSquare(pin, source)).map(pinArea)
    return {
      barred: (x, z) => this.forbids(x, z) || areas.some((area) => contains(area, x, z)),
      houses: housesOn(pins),
    }
  }

  /** A road may go on crossing a pin that it crossed before, while that ground is still the same. */
  blocks(way: Way): boolean {
    if (this.land.untouched) return false
    const inTheWay = (pin: Pin): boolean =>
      this.differs(pin)
        ? crosses(way, grow(pinArea(pin), ROAD_CLEARANCE))
        : !pin.claimed && crosses(way, pinArea(pin))
    const half = Math.ceil(way.width / 2)
    return (
      this.pinsOn(grow(way.bounds, ROAD_CLEARANCE)).some(inTheWay) ||
      way.points.some(([x, z]) =>
        isPainted(this.land.shaping.masks, 'noBuild', areaAround(Math.round(x), Math.round(z), half)),
      )
    )
  }

  /** For a road that must find another way. */
  barsRoad(area: Area): boolean {
    return this.pinsOn(area).length > 0 || isPainted(this.land.shaping.masks, 'noBuild', area)
  }
}
