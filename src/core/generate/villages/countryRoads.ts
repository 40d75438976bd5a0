/** Roads between neighbouring villages, routed on a coarse lattice from the rim of one to the rim of the other. */
import QuickLRU from 'quick-lru'
import { contains, grow, overlaps, type Area } from '../../math/geometry.ts'
import { hash2, unit } from '../../math/hash.ts'
import { clamp } from '../../math/scalar.ts'
import { chunkKey, MIN_Y } from '../../voxels/coords.ts'
import { forEachNode, gridOver, nearestNode, nodeX, nodeZ } from '../grid.ts'
import { cached } from '../../math/memo.ts'
import { areaAround, length, type Point } from '../plane.ts'
import { isWet, wayLevel, type Land } from '../samples.ts'
import { findRoute } from './route.ts'
import type { Site, Terrain } from './site.ts'
import { CELL, cellArea, forEachCell, siteArea, type Sites } from './sites.ts'
import { createWay, smooth, subdivide, type Way } from './way.ts'

const STRIDE = 24
/** How far a road may stray outside the box around its two villages. */
const DETOUR = 72
/** How far it winds from the lattice on easy ground. */
const WANDER = 7
const TOLL = { water: 7, chance: 0.6 } as const
const SLOPE_COST = 0.07
const TURN_COST = 0.15
/** In steps of the lattice. Villages across wider water are not linked. */
const LONGEST_BRIDGE = 3
/** The most that a road climbs in a step of the lattice. It winds round what is steeper, or is not built. */
const STEEPEST_STEP = 10
/** Roads end this far inside a village's reach, where its own streets take over. */
const RIM = 3

export interface Link {
  readonly ends: readonly [Site, Site]
  readonly corridor: Area
}

function apart(a: Site, b: Site): number {
  return length(a.x - b.x, a.z - b.z)
}

/** Whether shaping has done no more under a way than a cutting or a short bridge makes up for. */
function isBarelyChanged({ points }: Way, before: Land, after: Land): boolean {
  const nodes = [...new Set(points.map(([x, z]) => nearestNode(after.grid, x, z)))]
  return (
    nodes.every((node) => Math.abs(wayLevel(after, node) - wayLevel(before, node)) <= STEEPEST_STEP / 2) &&
    nodes.filter((node) => isWet(after, node) && !isWet(before, node)).length < LONGEST_BRIDGE
  )
}

export class CountryRoads {
  private readonly terrain: Terrain
  private readonly sites: Sites
  private readonly width: number
  private readonly cells = new QuickLRU<number, readonly Link[]>({ maxSize: 512 })
  private readonly roads = new QuickLRU<string, Way | null>({ maxSize: 256 })

  constructor(terrain: Terrain, sites: Sites, width: number) {
    this.terrain = terrain
    this.sites = sites
    this.width = width
  }

  /** The pairs of neighbours whose road, if they have one, may enter an area. */
  links(area: Area): Link[] {
    const links: Link[] = []
    forEachCell(area, (cellX, cellZ) => {
      const own = cached(this.cells, chunkKey(cellX, cellZ), () => this.linksThrough(cellArea(cellX, cellZ)))
      for (const link of own) {
        const known = links.some(
          ({ ends }) => ends[0].id === link.ends[0].id && ends[1].id === link.ends[1].id,
        )
        if (!known && overlaps(link.corridor, area)) links.push(link)
      }
    })
    return links
  }

  road(link: Link): Way | null {
    return cached(this.roads, `${link.ends[0].id} ${link.ends[1].id}`, (ends) => this.recallRoute(ends, link))
  }

  /** A road keeps the line that it has on the unshaped land for as long as it can, so that a stroke seldom moves it. */
  private recallRoute(ends: string, link: Link): Way | null {
    const { limits, recall } = this.terrain
    const sites = this.sites.settled(link.corridor).map(({ x, z }) => [x, z])
    return recall('road', `${ends} ${sites.join()}`, grow(link.corridor, STRIDE), () => {
      const grid = gridOver(link.corridor, STRIDE)
      const land = this.terrain.sample(grid)
      const unshaped = limits.untouched ? land : limits.unshaped(grid)
      let direct = this.route(link, unshaped, false)
      if (unshaped !== land && !(direct && isBarelyChanged(direct, unshaped, land)))
        direct = this.route(link, land, false)
      if (!direct || !limits.blocks(direct)) return direct
      const detour = this.route(link, land, true)
      return detour && !limits.blocks(detour) ? detour : null
    })
  }

  /** Villages in cells that touch are neighbours. Their road keeps to those cells, which bounds the search. */
  private linksThrough(cell: Area): Link[] {
    const around = grow(cell, CELL)
    const sites = this.sites.settled(around).filter(({ x, z }) => contains(around, x, z))
    sites.sort((a, b) => a.x - b.x || a.z - b.z)
    const links: Link[] = []
    sites.forEach((a, i) => {
      for (const b of sites.slice(i + 1)) {
        const [z0, z1] = a.z < b.z ? [a.z, b.z] : [b.z, a.z]
        const first = cellArea(Math.floor(a.x / CELL), Math.floor(z0 / CELL))
        const last = cellArea(Math.floor(b.x / CELL), Math.floor(z1 / CELL))
        if (last.x0 > first.x1 || last.z0 > first.z1) continue
        const cells = { x0: first.x0, z0: first.z0, x1: last.x1, z1: last.z1 }
        if (!overlaps(cells, cell)) continue
        // A village nearer to both than they are to each other is on the way, and has its own roads to them.
        const between = (c: Site): boolean =>
          contains(cells, c.x, c.z) && Math.max(apart(a, c), apart(b, c)) < apart(a, b)
        if (sites.some(between)) continue
        const corridor = {
          x0: Math.max(cells.x0, Math.floor((a.x - DETOUR) / STRIDE) * STRIDE),
          z0: Math.max(cells.z0, Math.floor((z0 - DETOUR) / STRIDE) * STRIDE),
          x1: Math.min(cells.x1, b.x + DETOUR),
          z1: Math.min(cells.z1, z1 + DETOUR),
        }
        links.push({ ends: [a, b], corridor })
      }
    })
    return links
  }

  private route({ ends: [a, b], corridor }: Link, land: Land, wary: boolean): Way | null {
    const { grid } = land
    const toll = new Float32Array(land.height.length)
    const height = new Float32Array(toll.length)
    forEachNode(grid, corridor, (node, x, z) => {
      height[node] = wayLevel(land, node)
      const open = 1 + TOLL.chance * unit(hash2(0, x >> 6, z >> 6))
      toll[node] = height[node] < MIN_Y ? Infinity : isWet(land, node) ? TOLL.water : open
      if (!wary || [a, b].some((site) => length(x - site.x, z - site.z) < site.reach - STRIDE)) return
      if (this.terrain.limits.barsRoad(areaAround(x, z, STRIDE))) toll[node] = Infinity
    })
    for (const site of this.sites.settled(corridor)) {
      if (site.id === a.id || site.id === b.id) continue
      forEachNode(grid, grow(siteArea(site), STRIDE), (node, x, z) => {
        if (length(x - site.x, z - site.z) < site.reach + STRIDE) toll[node] = Infinity
      })
    }
    const goal = nearestNode(grid, b.x, b.z)
    const map = {
      columns: grid.columns,
      toll,
      height,
      slopeCost: SLOPE_COST,
      steepest: STEEPEST_STEP,
      turnCost: TURN_COST,
      diagonal: Math.SQRT2,
    }
    const nodes = findRoute(map, nearestNode(grid, a.x, a.z), goal, (node) => node === goal)
    if (!nodes) return null
    for (let i = 1, bridge = 0; i < nodes.length; i++) {
      bridge = isWet(land, nodes[i]) ? bridge + 1 : 0
      if (bridge > LONGEST_BRIDGE) return null
    }
    const corners = nodes.map((node, i): Point => {
      const x = nodeX(grid, node)
      const z = nodeZ(grid, node)
      // Bridges run straight, and so do roads that climb, lest they wander off the slope that was chosen.
      const near = nodes.slice(Math.max(0, i - 1), i + 2)
      const easy = near.every(
        (other) => !isWet(land, other) && Math.abs(height[other] - height[node]) < WANDER,
      )
      const wander = (salt: number): number => (easy ? (2 * unit(hash2(salt, x, z)) - 1) * WANDER : 0)
      return [
        clamp(x + wander(1), corridor.x0, corridor.x1 - 1),
        clamp(z + wander(2), corridor.z0, corridor.z1 - 1),
      ]
    })
    const line = subdivide(smooth(subdivide(smooth(smooth(subdivide(corners))))))
    const inside = (site: Site) => (point: Point) =>
      length(point[0] - site.x, point[1] - site.z) < site.reach - RIM
    const first = line.findLastIndex(inside(a))
    const last = line.findIndex((point, i) => i > first && inside(b)(point))
    return first < 0 || last < 0 ? null : createWay(line.slice(first, last + 1), this.width)
  }
}
