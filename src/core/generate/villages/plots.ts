/** Fits buildings onto a village's ground, and joins each to the streets. */
import { grow, overlaps, type Area, type Vec3 } from '../../math/geometry.ts'
import { entranceOf, footprintOf, type Design, type Facing, type Placement } from './buildings/index.ts'
import { gradeAt, STRIDE, type Ground } from './ground.ts'
import { forEachNode, isWet, nearestNode, wayLevel, type Point } from './lattice.ts'
import type { Streets } from './streets.ts'
import { createWay, crosses, type Way } from './way.ts'

export const FRONT: Readonly<Record<Facing, Point>> = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
}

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
    for (const { x, z, facing, kerb } of frontages) {
      const [dx, dz] = FRONT[facing]
      for (let back = kerb; back <= kerb + MAX_SETBACK; back++) {
        const doorstep: Point = [x - dx * back, z - dz * back]
        const placement = this.onGrade(design, doorstep, facing)
        const footprint = footprintOf(design, placement)
        if (this.isTaken(grow(footprint, gap)) || !this.isBuildable(footprint, placement.y)) break
        if (this.isPaved(footprint)) continue
        const path = createWay([doorstep, [x, z]], 1)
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
    const placement = this.onGrade(design, doorstep, facing)
    const footprint = footprintOf(design, placement)
    if (this.isTaken(grow(footprint, gap)) || !this.isBuildable(footprint, placement.y)) return false
    return this.connect(design, placement, 1)
  }

  /** Builds at a given place, whatever its ground, if it is free and a way of this width can reach it. */
  connect(design: Design, placement: Placement, width: number): boolean {
    const footprint = footprintOf(design, placement)
    if (this.isTaken(grow(footprint, 1)) || this.isPaved(footprint)) return false
    const [x, , z] = entranceOf(design, placement)
    const [dx, dz] = FRONT[placement.facing]
    const lead: Point[] = [
      [x, z],
      [x + dx * STRIDE, z + dz * STRIDE],
    ]
    const route = this.streets.route(lead, width, footprint)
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

  isDry(area: Area): boolean {
    let dry = true
    forEachNode(this.ground.grid, grow(area, 2), (node) => (dry &&= !isWet(this.ground.land, node)))
    return dry
  }

  private isBlocked(way: Way): boolean {
    return this.plots.some(({ footprint }) => crosses(way, grow(footprint, 0.9)))
  }

  private isBuildable({ x0, z0, x1, z1 }: Area, y: number): boolean {
    const { grid, buildable, land } = this.ground
    const first = nearestNode(grid, x0, z0)
    const last = nearestNode(grid, x1 - 1, z1 - 1)
    const across = (last - first) % grid.columns
    for (let start = first; start <= last; start += grid.columns) {
      for (let node = start; node <= start + across; node++) {
        if (!buildable[node] || Math.abs(this.grade[node] - y) > MAX_TERRACE) return false
        if (isWet(land, node) && land.water[node] > y) return false
      }
    }
    return true
  }
}
