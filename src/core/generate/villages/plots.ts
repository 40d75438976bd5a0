/** Fits buildings onto a village's ground, and joins each to the streets. */
import { grow, overlaps, type Area, type Vec3 } from '../../math/geometry.ts'
import { MAX_Y } from '../../voxels/coords.ts'
import { forEachNode, nearestNode } from '../grid.ts'
import { LOWEST_GROUND } from '../land/settings.ts'
import { perObject } from '../../math/memo.ts'
import type { Point } from '../plane.ts'
import { isWet, wayLevel } from '../samples.ts'
import {
  entranceOf,
  footprintOf,
  STEP,
  type Design,
  type Facing,
  type OwnDesign,
  type Placement,
} from './buildings/index.ts'
import { gradeAt, STRIDE, type Ground } from './ground.ts'
import type { Streets } from './streets.ts'
import { createWay, crosses, type Way } from './way.ts'

/** How much farther from its street a house may stand, to clear a bend. */
const MAX_SETBACK = 5
/** The most that the grade may differ from a plot's level anywhere on it. */
const MAX_TERRACE = 5
/** A terrace that cuts or fills this much is steep enough for a wall. */
const STEEP_TERRACE = 2.5

export interface Plot {
  readonly design: Design
  readonly placement: Placement
  readonly footprint: Area
  /** Where one stands before walking in. */
  readonly entrance: Vec3
  /** Held by retaining walls, not by banks. */
  readonly walled: boolean
}

/** A place on a street or the square where a building could have its door. */
export interface Frontage {
  readonly x: number
  readonly z: number
  readonly facing: Facing
  /** From here to the nearest cell off the paving. */
  readonly kerb: number
}

export function facingAlong(dx: number, dz: number): Facing {
  if (Math.abs(dx) > Math.abs(dz)) return dx > 0 ? 'east' : 'west'
  return dz > 0 ? 'south' : 'north'
}

/** The placement that puts a design's entrance on (x, z). */
export function placementAt(design: Design, x: number, y: number, z: number, facing: Facing): Placement {
  const [dx, , dz] = entranceOf(design, { x: 0, y, z: 0, facing })
  return { x: x - dx, y, z: z - dz, facing }
}

/** A design's footprint for each way that it can face, measured from its doorstep. */
const outlinesOf = perObject((design: Design): Readonly<Record<Facing, Area>> => {
  const facing = (side: Facing): Area => footprintOf(design, placementAt(design, 0, 0, 0, side))
  return { north: facing('north'), east: facing('east'), south: facing('south'), west: facing('west') }
})

export class Plots {
  readonly plots: Plot[]
  /** From doorsteps to the street in front. */
  readonly paths: Way[] = []
  private readonly ground: Ground
  private readonly grade: Float32Array
  private readonly streets: Streets

  /** Adds what it builds to `plots`. */
  constructor(ground: Ground, grade: Float32Array, streets: Streets, plots: Plot[]) {
    this.plots = plots
    this.ground = ground
    this.grade = grade
    this.streets = streets
  }

  /** Builds on the first frontage that has room, at least `gap` from other plots. */
  buildOnStreet(design: Design, frontages: readonly Frontage[], gap: number): boolean {
    const turned = outlinesOf(design)
    for (const { x, z, facing, kerb } of frontages) {
      const [dx, dz] = STEP[facing]
      for (let back = kerb; back <= kerb + MAX_SETBACK; back++) {
        const doorX = x - dx * back
        const doorZ = z - dz * back
        const footprint = this.roomFor(turned[facing], doorX, doorZ, gap)
        if (!footprint) break
        if (this.isPaved(footprint)) continue
        const placement = this.onGrade(design, [doorX, doorZ], facing)
        if (design.own && !this.suitsOwn(design, placement)) break
        const path = createWay(
          [
            [doorX, doorZ],
            [x, z],
          ],
          1,
        )
        if (this.isBlocked(path)) break
        this.paths.push(path)
        this.add(design, placement)
        return true
      }
    }
    return false
  }

  /** Builds on good ground away from the streets, if a lane can reach it. */
  buildOnLane(design: Design, doorstep: Point, facing: Facing, gap: number): boolean {
    const footprint = this.roomFor(outlinesOf(design)[facing], doorstep[0], doorstep[1], gap)
    if (!footprint) return false
    const placement = this.onGrade(design, doorstep, facing)
    if (design.own && !this.suitsOwn(design, placement)) return false
    // Only homes on stilts go out over the water; fields and their lanes keep to dry land.
    const wading = this.ground.site.style === 'stilts' && design.kind.role === 'home'
    return (wading || this.canDig(grow(footprint, 2), placement.y)) && this.connect(design, placement, 1)
  }

  /** Builds at a given place, whatever its ground, if it is free and a way of this width can reach it. */
  connect(design: Design, placement: Placement, width: number): boolean {
    const footprint = footprintOf(design, placement)
    if (this.isTaken(grow(footprint, 1)) || this.isPaved(footprint)) return false
    const [x, , z] = entranceOf(design, placement)
    const [dx, dz] = STEP[placement.facing]
    const lead: Point[] = [
      [x, z],
      [x + dx * STRIDE, z + dz * STRIDE],
    ]
    const route = this.streets.route(lead, width, 'street', footprint)
    if (!route || this.isBlocked(route.way) || crosses(route.way, footprint)) return false
    this.streets.lay(route)
    this.add(design, placement)
    return true
  }

  onGrade(design: Design, [x, z]: Point, facing: Facing): Placement {
    return placementAt(design, x, gradeAt(this.ground.grid, this.grade, x, z), z, facing)
  }

  add(design: Design, placement: Placement): void {
    const { grid, land, site } = this.ground
    const footprint = footprintOf(design, placement)
    let terrace = 0
    forEachNode(grid, grow(footprint, 2), (node) => {
      const around = (this.grade[node] * 3 + wayLevel(land, node)) / 4
      terrace = Math.max(terrace, Math.abs(around - placement.y))
    })
    const { edges } = site.settings
    const walled = edges === 'walls' || (edges === 'mixed' && terrace >= STEEP_TERRACE)
    this.plots.push({ design, placement, footprint, entrance: entranceOf(design, placement), walled })
    this.streets.avoid(footprint)
    this.ground.witness?.built(this.plots[this.plots.length - 1])
  }

  isTaken(area: Area): boolean {
    for (const { footprint } of this.plots) if (overlaps(footprint, area)) return true
    return false
  }

  isPaved(area: Area): boolean {
    if (overlaps(this.ground.square, area)) return true
    for (const way of this.streets.ways) if (crosses(way, grow(area, way.width / 2 + 0.25))) return true
    const near = grow(area, 1)
    return this.paths.some((path) => crosses(path, near))
  }

  /** Whether an area can be dug down to `y` without meeting water or the edge of the world. */
  canDig(area: Area, y: number): boolean {
    const { grid, land, lowest, outside } = this.ground
    let sound = true
    forEachNode(
      grid,
      grow(area, 2),
      (node) => (sound &&= !isWet(land, node) && !outside[node] && lowest[node] <= y + 1),
    )
    return sound
  }

  /** The designer's buildings have no stilts, and may be both taller and deeper than ours. */
  private suitsOwn(design: OwnDesign, placement: Placement): boolean {
    const { y } = placement
    const fits = y + design.height <= MAX_Y && y - design.own.ground >= LOWEST_GROUND
    return fits && this.canDig(footprintOf(design, placement), y)
  }

  private isBlocked(way: Way): boolean {
    return this.plots.some(({ footprint }) => crosses(way, grow(footprint, 0.9)))
  }

  /** The footprint of an outline with its doorstep at (x, z), if that is free and good ground. */
  private roomFor(outline: Area, x: number, z: number, gap: number): Area | undefined {
    const x0 = x + outline.x0
    const z0 = z + outline.z0
    const x1 = x + outline.x1
    const z1 = z + outline.z1
    for (const { footprint: other } of this.plots) {
      if (x0 - gap < other.x1 && other.x0 < x1 + gap && z0 - gap < other.z1 && other.z0 < z1 + gap)
        return undefined
    }
    const { grid, buildable, land, lowest } = this.ground
    const y = gradeAt(grid, this.grade, x, z)
    const first = nearestNode(grid, x0, z0)
    const last = nearestNode(grid, x1 - 1, z1 - 1)
    const across = (last - first) % grid.columns
    for (let start = first; start <= last; start += grid.columns) {
      for (let node = start; node <= start + across; node++) {
        if (!buildable[node] || Math.abs(this.grade[node] - y) > MAX_TERRACE) return undefined
        // A building clears the ground above its level, which must not be what holds a river back.
        if (lowest[node] > (isWet(land, node) ? y : y + 1)) return undefined
      }
    }
    return { x0, z0, x1, z1 }
  }
}
