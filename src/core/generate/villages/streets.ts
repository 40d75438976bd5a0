/** The streets of one village. Each is routed by A*, and ends where it meets another. */
import { grow, type Area } from '../../math/geometry.ts'
import { hash2, unit, type Random } from '../../math/hash.ts'
import { forEachNode, nearestNode, nodeX, nodeZ } from '../grid.ts'
import { areaAround, length, type Point } from '../plane.ts'
import { isWet } from '../samples.ts'
import { STRIDE, type Ground } from './ground.ts'
import { findRoute, type RouteMap } from './route.ts'
import { stepsFrom } from './slopes.ts'
import { createWay, smooth, type Way } from './way.ts'

const TOLL = { street: 0.4, rough: 1.5, water: 5, perBlockDug: 0.15, chance: 0.7 } as const
const SLOPE_COST = 0.35
const TURN_COST = 0.25
const DIAGONAL = 1.75
/** The middle of a street keeps this far from a plot. */
const PLOT_CLEARANCE = 2
/** A side street is laid to ground that is at least this many nodes from any street. */
const UNSERVED_STEPS = 8
const MAIN_STREETS = { hamlet: 3, village: 4, town: 4 } as const
/** Side streets keep within this share of the radius, and leave the rest to fields. */
const CORE = 0.75
const AXES: readonly Point[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
]

/** Main streets and country roads make for the square; side streets and lanes for the nearest street. */
type Aim = 'square' | 'street'

export interface Route {
  readonly way: Way
  /** The nodes of the way's last points. */
  readonly nodes: readonly number[]
}

export class Streets {
  readonly ways: Way[] = []
  /** Marks the nodes that a street passes. */
  readonly paved: Uint8Array
  private readonly ground: Ground
  private readonly map: RouteMap
  /** Where the smoothed street passes each paved node, for others to join it there. */
  private readonly joints = new Map<number, Point>()
  /** The streets that were laid to open ground and not to a door, by their place in `ways`. */
  private readonly openEnded = new Map<number, Route>()
  private readonly broad = new Set<number>()
  private readonly exits: readonly number[]

  constructor(ground: Ground, grade: Float32Array) {
    const { site, grid, land, buildable, squareSteps } = ground
    const toll = new Float32Array(grade.length).fill(Infinity)
    forEachNode(grid, areaAround(site.x, site.z, site.reach), (node, x, z) => {
      if (ground.outside[node] || length(x - site.x, z - site.z) > site.reach) return
      const chance = TOLL.chance * unit(hash2(site.seed, (x - site.x) >> 4, (z - site.z) >> 4))
      if (isWet(land, node)) toll[node] = buildable[node] ? 1 + chance : TOLL.water
      else {
        const dug = Math.abs(grade[node] - land.height[node])
        toll[node] = chance + (buildable[node] ? 1 : TOLL.rough + TOLL.perBlockDug * dug * dug)
      }
    })
    // Streets leave the square straight from the middle of its sides.
    forEachNode(grid, areaAround(site.x, site.z, (squareSteps + 1) * STRIDE), (node, x, z) => {
      if (x !== site.x && z !== site.z) toll[node] = Infinity
    })
    const source = grade.length >> 1
    this.ground = ground
    this.map = {
      columns: grid.columns,
      toll,
      height: grade,
      slopeCost: SLOPE_COST,
      steepest: Infinity,
      turnCost: TURN_COST,
      diagonal: DIAGONAL,
    }
    this.paved = new Uint8Array(grade.length)
    this.exits = AXES.map(([dx, dz]) => source + (dx + dz * grid.columns) * squareSteps)
    forEachNode(grid, ground.square, (node) => (this.paved[node] = 1))
  }

  /** Keeps later streets off a plot. */
  avoid(plot: Area): void {
    forEachNode(this.ground.grid, grow(plot, PLOT_CLEARANCE), (node) => {
      if (!this.joints.has(node)) this.map.toll[node] = Infinity
    })
  }

  /** A way through the points of `lead` and on to the streets, which does not enter `keepOff`. */
  route(lead: readonly Point[], width: number, aim: Aim, keepOff?: Area): Route | undefined {
    const { grid, witness } = this.ground
    const toll = keepOff ? this.map.toll.slice() : this.map.toll
    if (keepOff) forEachNode(grid, grow(keepOff, PLOT_CLEARANCE), (node) => (toll[node] = Infinity))
    const start = nearestNode(grid, ...lead[lead.length - 1])
    if (toll[start] === Infinity) return undefined
    const goal = aim === 'square' ? toll.length >> 1 : this.nearestJoint(start)
    const arrived = (node: number): boolean => {
      witness?.tried(node)
      return this.exits.includes(node) || (aim === 'street' && this.joints.has(node))
    }
    witness?.searching(goal, aim)
    const found = findRoute({ ...this.map, toll }, start, goal, arrived)
    if (!found) return undefined
    // What makes for the square widens any lane that it follows.
    const joint = found.findIndex(
      (node) => this.joints.has(node) && (aim === 'street' || this.broad.has(node)),
    )
    const nodes = joint < 0 ? found : found.slice(0, joint + 1)
    const line = nodes.map((node): Point => this.joints.get(node) ?? [nodeX(grid, node), nodeZ(grid, node)])
    const hemmedIn = (i: number): boolean =>
      this.joints.has(nodes[i]) ||
      [1, -1, grid.columns, -grid.columns].some((step) => toll[nodes[i] + step] === Infinity)
    return { nodes, way: createWay([...lead, ...smooth(smooth(line, hemmedIn), hemmedIn)], width) }
  }

  lay({ way, nodes }: Route): void {
    this.ways.push(way)
    this.ground.witness?.laid(way)
    nodes.forEach((node, i) => {
      this.paved[node] = 1
      this.map.toll[node] = TOLL.street
      if (way.width >= Math.min(2, this.ground.site.settings.roadWidth)) this.broad.add(node)
      this.joints.set(node, way.points[way.points.length - nodes.length + i])
    })
  }

  /** Main streets run from the sides of the square as far as the ground is good; side streets fill the gaps. */
  grow(random: Random, sideStreets: number): void {
    const { site, grid } = this.ground
    const { roadWidth } = site.settings
    const twist = random() - 0.5
    const ends = AXES.map(([dx, dz]) => {
      const bend = twist + (random() - 0.5) * 0.5
      return this.farthest(dx - dz * bend, dz + dx * bend)
    })
    ends.sort((a, b) => b.score - a.score)
    for (const { node, score } of ends.slice(0, MAIN_STREETS[site.size])) {
      if (score > (this.ground.squareSteps + 2) * STRIDE) this.layFrom(node, roadWidth, 'square')
    }
    const inland = stepsFrom(
      this.ground.buildable.map((good) => 1 - good),
      grid.columns,
    )
    const core = new Uint8Array(inland.length)
    forEachNode(grid, areaAround(site.x, site.z, site.radius), (node, x, z) => {
      core[node] = length(x - site.x, z - site.z) < site.radius * CORE ? 1 : 0
    })
    for (let i = 0; i < sideStreets; i++) {
      const steps = stepsFrom(this.paved, grid.columns)
      let best = 0
      for (let node = 0; node < steps.length; node++) {
        if (inland[node] < 3 || !core[node] || this.map.toll[node] === Infinity) steps[node] = 0
        if (steps[node] > steps[best]) best = node
      }
      if (steps[best] < UNSERVED_STEPS || !this.layFrom(best, Math.max(1, roadWidth - 1), 'street')) return
    }
  }

  /** Cuts each street back to the last path or lane that leaves it, so that none leads to nothing. */
  prune(paths: readonly Way[]): void {
    for (const [index, { way, nodes }] of [...this.openEnded].reverse()) {
      const ends = [...paths, ...this.ways.slice(index + 1)]
        .filter(({ points }) => points.length > 0)
        .map(({ points }) => points[points.length - 1])
      // The first point repeats the first node.
      const line = way.points.slice(1)
      const used = line.findIndex(([x, z]) => ends.some((end) => length(end[0] - x, end[1] - z) < 1))
      const first = used < 0 ? line.length - 1 : Math.max(0, used - 1)
      this.ways[index] = createWay(used < 0 ? [] : [line[first], ...line.slice(first)], way.width)
      // The toll stays low, so a country road that comes this way takes up the old line.
      for (const node of nodes.slice(0, first)) {
        this.joints.delete(node)
        this.paved[node] = 0
      }
    }
  }

  private nearestJoint(from: number): number {
    const { grid } = this.ground
    const distance = (node: number): number =>
      length(nodeX(grid, node) - nodeX(grid, from), nodeZ(grid, node) - nodeZ(grid, from))
    return [...this.exits, ...this.joints.keys()].reduce((best, node) =>
      distance(node) < distance(best) ? node : best,
    )
  }

  private layFrom(node: number, width: number, aim: Aim): boolean {
    const { grid } = this.ground
    const route = this.route([[nodeX(grid, node), nodeZ(grid, node)]], width, aim)
    if (!route) return false
    this.openEnded.set(this.ways.length, route)
    this.lay(route)
    return true
  }

  /** The buildable node that lies farthest in a direction without straying far to its side. */
  private farthest(dx: number, dz: number): { node: number; score: number } {
    const { site, grid, buildable } = this.ground
    const scale = 1 / length(dx, dz)
    const best = { node: 0, score: -Infinity }
    forEachNode(grid, areaAround(site.x, site.z, site.radius), (node, x, z) => {
      if (!buildable[node] || this.map.toll[node] === Infinity) return
      const along = ((x - site.x) * dx + (z - site.z) * dz) * scale
      const score =
        Math.min(along, site.radius - 6) - 0.7 * Math.abs((x - site.x) * dz - (z - site.z) * dx) * scale
      if (score <= best.score) return
      best.node = node
      best.score = score
    })
    return best
  }
}
