/** Marks out plans on a grid, as a surveyor pegs out a site: what each sample is for, and its level. */
import { grow, overlaps, type Area } from '../../math/geometry.ts'
import { clamp, lerp } from '../../math/scalar.ts'
import { forEachNode, gridArea, type Grid } from '../grid.ts'
import { areaAround, length } from '../plane.ts'
import { Claim } from '../samples.ts'
import { BUILDING_STYLES, levelAreaOf } from './buildings/index.ts'
import { gradeAt } from './ground.ts'
import type { LinkedVillage, Road, Works } from './plans.ts'
import type { Plot } from './plots.ts'
import { INFLUENCE, type Way } from './way.ts'

/** A later use replaces an earlier one. */
export const Use = {
  Open: 0,
  /** The level strip around a plot. */
  Apron: 1,
  /** Beside a way: over water, it carries the railing. */
  Kerb: 2,
  Road: 3,
  Street: 4,
  Square: 5,
  Doorstep: 6,
  Plot: 7,
} as const

/** The widest bank between a level and the land. */
export const BANK = 7
const WAY_VERGE = 3
const PLOT_VERGE = 5
const ROAD_WALL_FROM = 3
/** Half the width of the narrowest way whose cells share sides, not only corners. */
const NARROWEST = 0.72
/** Ways are drawn this far off their line, so that even widths come out as true as odd ones. */
const OFF_CENTRE = 0.25
/** From afar, a way is at least this share of a sample wide to each side, or it would break into dots. */
const FAR_ROAD = 0.5
const FAR_STREET = 0.3
/** The level of what lies on the land as it is, or under it. */
export const UNLEVELLED = -0x8000

export class Markings {
  readonly grid: Grid
  readonly use: Uint8Array
  /** The y of the top block, wherever the use is not open. */
  readonly level: Int16Array
  readonly claim: Uint8Array
  /** An index into `BUILDING_STYLES`. */
  readonly style: Uint8Array
  /** A step of this many blocks at the edge of the sample gets a retaining wall; 0 for none. */
  readonly wallFrom: Uint8Array
  /** The distance to the nearest level that is banked, and the weighted sum of the levels in range. */
  readonly bankDistance: Float32Array
  readonly bankLevels: Float64Array
  readonly bankWeights: Float64Array
  /** The distance to the middle of the way that set the level. */
  private readonly offset: Float32Array
  private readonly near: Area

  constructor(grid: Grid) {
    const count = grid.columns * grid.rows
    this.grid = grid
    this.near = grow(gridArea(grid), INFLUENCE + grid.stride)
    this.use = new Uint8Array(count)
    this.level = new Int16Array(count)
    this.claim = new Uint8Array(count)
    this.style = new Uint8Array(count)
    this.wallFrom = new Uint8Array(count)
    this.bankDistance = new Float32Array(count).fill(BANK)
    this.bankLevels = new Float64Array(count)
    this.bankWeights = new Float64Array(count)
    this.offset = new Float32Array(count)
  }

  markRoads(roads: readonly Road[]): void {
    const count = roads.length > 1 && roads[0].profile ? this.use.length : 0
    const levels = new Float64Array(count)
    const weights = new Float64Array(count)
    for (const { way, styles, profile } of roads) {
      const [first, last] = styles.map((style) => BUILDING_STYLES.indexOf(style))
      this.trace(way, FAR_ROAD, profile ? BANK : WAY_VERGE, (node, _x, _z, outside, segment, along) => {
        const y = profile ? lerp(profile[segment], profile[segment + 1], along) : UNLEVELLED
        if (profile) this.bank(node, outside, y)
        if (count > 0) {
          const weight = Math.min(BANK, BANK - outside)
          levels[node] += weight * y
          weights[node] += weight
        }
        if (outside >= 1) return
        const style = 2 * segment < way.points.length ? first : last
        this.pave(node, outside < 0 ? Use.Road : Use.Kerb, outside, Math.round(y), style, ROAD_WALL_FROM)
      })
    }
    // Roads that meet come to one level.
    for (let node = 0; node < count; node++) {
      if (this.use[node] !== Use.Open) this.level[node] = Math.round(levels[node] / weights[node])
    }
  }

  markVillage({ layout, ways }: LinkedVillage): void {
    const { site, grid, grade, square } = layout
    const { edges } = site.settings
    const style = BUILDING_STYLES.indexOf(site.style)
    const wallFrom = edges === 'blended' ? 0 : 2
    for (const way of ways) {
      const banked = edges !== 'walls' && way.width >= Math.min(2, site.settings.roadWidth)
      this.trace(way, way.width > 1 ? FAR_STREET : 0, banked ? BANK : WAY_VERGE, (node, x, z, outside) => {
        if (!banked && outside >= 1) return
        const y = gradeAt(grid, grade, x, z)
        if (banked) this.bank(node, outside, y)
        if (outside < 1) this.pave(node, outside < 0 ? Use.Street : Use.Kerb, outside, y, style, wallFrom)
      })
    }
    const squareY = gradeAt(grid, grade, site.x, site.z)
    this.surround(square, (node, distance) => {
      if (edges !== 'walls') this.bank(node, distance, squareY)
      if (distance <= 1) this.set(node, distance === 0 ? Use.Square : Use.Kerb, squareY, style, wallFrom)
    })
    for (const plot of layout.plots) this.markPlot(plot, style, plot.walled ? 1 : wallFrom)
  }

  private markPlot(
    { design, placement, footprint, entrance, walled }: Plot,
    style: number,
    wallFrom: number,
  ): void {
    if (!overlaps(footprint, this.near)) return
    const { role } = design.kind
    // Docks and mines sit in the land as it lies.
    const terraced = role !== 'shore' && role !== 'hillside'
    // A landmark stands on the square's paving.
    if (role !== 'landmark') {
      forEachNode(this.grid, levelAreaOf(design, placement), (node) =>
        this.set(node, Use.Plot, placement.y, style, terraced ? wallFrom : 0),
      )
      forEachNode(this.grid, footprint, (node) => this.set(node, Use.Plot, UNLEVELLED, style, 0))
    }
    this.surround(footprint, (node, distance) => {
      if (!terraced) return
      if (distance < 1.5) this.set(node, Use.Apron, placement.y, style, wallFrom)
      if (!walled) this.bank(node, distance - 1, placement.y)
    })
    if (role === 'landmark') return
    forEachNode(this.grid, areaAround(entrance[0], entrance[2], 0), (node) => {
      this.set(node, Use.Doorstep, placement.y, style, wallFrom)
    })
  }

  /** Visits the samples in and around a rectangle with their distance from it. */
  private surround(area: Area, visit: (node: number, distance: number) => void): void {
    if (!overlaps(area, this.near)) return
    forEachNode(this.grid, grow(area, BANK + 1), (node, x, z) => {
      const distance = length(
        Math.max(area.x0 - x, 0, x - area.x1 + 1),
        Math.max(area.z0 - z, 0, z - area.z1 + 1),
      )
      if (distance <= PLOT_VERGE) this.claim[node] = Claim.Verge
      visit(node, distance)
    })
  }

  /** Visits each sample within `margin` of a way once, with how far outside its edge it lies, and where along it. */
  private trace(
    { points, width, bounds }: Way,
    farShare: number,
    margin: number,
    visit: (node: number, x: number, z: number, outside: number, segment: number, along: number) => void,
  ): void {
    if (!overlaps(bounds, this.near)) return
    const { x0, z0, stride, columns, rows } = this.grid
    const radius = Math.max(width / 2, NARROWEST, farShare * stride)
    const range = radius + margin
    const { squared, position } = scratch(columns * rows)
    const touched: number[] = []
    for (let segment = 0; segment < points.length - 1; segment++) {
      const ax = points[segment][0] + OFF_CENTRE - x0
      const az = points[segment][1] + OFF_CENTRE - z0
      const dx = points[segment + 1][0] - points[segment][0]
      const dz = points[segment + 1][1] - points[segment][1]
      const firstColumn = Math.max(0, Math.ceil((ax + Math.min(dx, 0) - range) / stride))
      const lastColumn = Math.min(columns - 1, Math.floor((ax + Math.max(dx, 0) + range) / stride))
      const lastRow = Math.min(rows - 1, Math.floor((az + Math.max(dz, 0) + range) / stride))
      if (firstColumn > lastColumn) continue
      const scale = 1 / (dx * dx + dz * dz || 1)
      for (let row = Math.max(0, Math.ceil((az + Math.min(dz, 0) - range) / stride)); row <= lastRow; row++) {
        for (let column = firstColumn; column <= lastColumn; column++) {
          const px = column * stride - ax
          const pz = row * stride - az
          const along = clamp((px * dx + pz * dz) * scale, 0, 1)
          const away = (px - along * dx) * (px - along * dx) + (pz - along * dz) * (pz - along * dz)
          const node = row * columns + column
          if (away >= range * range || away >= squared[node]) continue
          if (squared[node] === Infinity) touched.push(node)
          squared[node] = away
          position[node] = segment + along
        }
      }
    }
    for (const node of touched) {
      const outside = Math.sqrt(squared[node]) - radius
      const segment = Math.min(Math.floor(position[node]), points.length - 2)
      const column = node % columns
      squared[node] = Infinity
      if (outside <= WAY_VERGE) this.claim[node] = Claim.Verge
      visit(
        node,
        x0 + column * stride,
        z0 + ((node - column) / columns) * stride,
        outside,
        segment,
        position[node] - segment,
      )
    }
  }

  /** Where ways of one use overlap, the one that a sample lies deepest in sets its level. */
  private pave(node: number, use: number, outside: number, y: number, style: number, wallFrom: number): void {
    if (use < this.use[node] || (use === this.use[node] && outside >= this.offset[node])) return
    this.offset[node] = outside
    this.use[node] = Use.Open
    this.set(node, use, y, style, wallFrom)
  }

  private set(node: number, use: number, y: number, style: number, wallFrom: number): void {
    if (use <= this.use[node]) return
    this.use[node] = use
    this.level[node] = y
    this.style[node] = style
    this.wallFrom[node] = wallFrom
  }

  private bank(node: number, distance: number, y: number): void {
    if (distance >= BANK) return
    const away = Math.max(distance, 0.25)
    const weight = ((BANK - away) * (BANK - away)) / (away * away)
    this.bankDistance[node] = Math.min(this.bankDistance[node], away)
    this.bankLevels[node] += weight * y
    this.bankWeights[node] += weight
  }
}

export function markOut(grid: Grid, { villages, roads }: Works): Markings {
  const markings = new Markings(grid)
  markings.markRoads(roads)
  for (const village of villages) markings.markVillage(village)
  return markings
}

let nearest = { squared: new Float64Array(0), position: new Float64Array(0) }

/** Room for `trace` to work in. It leaves every `squared` infinite again. */
function scratch(count: number): typeof nearest {
  if (nearest.squared.length < count) {
    nearest = { squared: new Float64Array(count).fill(Infinity), position: new Float64Array(count) }
  }
  return nearest
}
