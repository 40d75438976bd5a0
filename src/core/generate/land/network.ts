import { grow, holds, overlaps, type Area } from '../../math/geometry.ts'
import { featureSeed, hash2, mix, unit } from '../../math/hash.ts'
import { clamp, lerp } from '../../math/scalar.ts'
import { Drainage, FULL_FLOW, LONGEST_LINK, type Node } from './drainage.ts'
import { MEANDER_REACH } from './meanders.ts'
import { Reach } from './reach.ts'
import type { Regions } from './regions.ts'
import type { Relief } from './relief.ts'
import type { LandSettings } from './settings.ts'

export type RiverNode = Node<Reach | null>

/** How far beyond an area reaches are sought, for the sake of the next. */
const SEARCH_AHEAD = 48
const WIDEST_VALLEY = 220
const NARROW_VALLEY = 60
/** The least drop that is worth a waterfall, and the most that a lake may level out. */
const LOWEST_FALL = 4
const DEEPEST_BASIN = 14
/** The ground kept between a lake and any valley that passes it by. */
const LAKE_CLEARANCE = 14
/** The ground kept between two channels at different levels. */
const CHANNEL_CLEARANCE = 6
/** A heightmap has valleys of its own, so those that rivers cut in it are this share narrower. */
const PICTURED_NARROWING = 0.6
/** Limits that keep a curve clear of its neighbours. */
const SHARPEST_TURN = 0.65
const STRONGEST_BEND = 5.5

/** Plans the reach below each node of the drainage: a dry valley, a river or a lake. */
export class Network {
  readonly drainage: Drainage<Reach | null>
  private readonly rivers: LandSettings['water']['rivers']
  private readonly waterLevel: number
  private readonly lakeSeed: number
  /** No reach changes the land farther than this from its node. */
  private readonly farthest: number
  /** The last search. Probes come in runs, and most lie within the one before. */
  private searched: { area: Area; withDry: boolean; reaches: Reach[] } | undefined

  constructor(settings: LandSettings, regions: Regions, relief: Relief, seed: string) {
    this.drainage = new Drainage(settings, regions, relief, seed)
    this.rivers = settings.water.rivers
    this.waterLevel = settings.water.level
    this.lakeSeed = featureSeed(seed, 'lakes')
    const widest = Math.min(WIDEST_VALLEY, this.rivers.valleyWidth * 1.7) + MEANDER_REACH
    this.farthest = widest + LONGEST_LINK * 1.2 + Math.max(this.rivers.lakeWidth / 2, this.rivers.width * 1.1)
  }

  /** Every reach whose valley may touch the area, always in the same order. */
  near(area: Area, withDry: boolean): Reach[] {
    if (this.searched?.withDry !== withDry || !holds(this.searched.area, area)) {
      const wider = grow(area, SEARCH_AHEAD)
      this.searched = { area: wider, withDry, reaches: this.search(wider, withDry, this.farthest) }
    }
    return this.searched.reaches.filter((reach) => overlaps(reach.bounds, area))
  }

  /** As `near`, but it may miss a reach whose valley only grazes the area. */
  roughlyNear(area: Area, withDry: boolean): Reach[] {
    return this.search(area, withDry, this.farthest / 2)
  }

  private search(area: Area, withDry: boolean, margin: number): Reach[] {
    const reaches: Reach[] = []
    if (!this.rivers.enabled) return reaches
    this.drainage.forEachNode(grow(area, margin), (node) => {
      const reach = withDry || this.isWet(node) ? this.below(node) : null
      if (reach && overlaps(reach.bounds, area)) reaches.push(reach)
    })
    return reaches
  }

  below(node: RiverNode): Reach | null {
    if (node.plan === undefined) node.plan = node.sea ? null : this.plan(node)
    return node.plan
  }

  isWet(node: RiverNode): boolean {
    return !node.sea && this.drainage.flow(node) >= this.drainage.streamFlow
  }

  /** The nodes whose water runs into this one. */
  streamsInto(node: RiverNode): RiverNode[] {
    const streams: RiverNode[] = []
    for (let side = 0; side < 6; side++) {
      const stream = this.drainage.tributary(node, side)
      if (stream && this.isWet(stream)) streams.push(stream)
    }
    return streams
  }

  private plan(node: RiverNode): Reach | null {
    const next = this.drainage.downstream(node)
    if (this.isWet(node)) return this.planWater(node, next ?? node)
    if (!next || this.rivers.dryValleys === 0) return null
    const { streamFlow } = this.drainage
    const flow = this.drainage.flow(node)
    const reach = new Reach(node.x, node.z, next.x, next.z)
    reach.valley = Math.min(this.rivers.valleyWidth * 0.65, 85)
    reach.headTurn = unit(mix(node.hash ^ 0xd7)) - 0.5
    reach.footTurn = -reach.headTurn
    reach.headCut = ((flow - 1) / streamFlow) * this.rivers.dryValleys
    reach.footCut = Math.min(1, (flow + 1) / streamFlow) * this.rivers.dryValleys
    return reach
  }

  private planWater(node: RiverNode, next: RiverNode): Reach {
    const reach = this.outline(node, next)
    reach.headLevel = this.surface(node)
    reach.footLevel = this.surface(next)
    const size = Math.sqrt(this.drainage.flow(node) / FULL_FLOW)
    const { range } = this.drainage.landforms(node)
    reach.valley = Math.round(
      Math.min(this.rivers.valleyWidth * (0.5 + size * 0.7) * (1 + range * 0.4), WIDEST_VALLEY) *
        (this.rivers.valleyWidth > NARROW_VALLEY ? 1 - node.pictured * PICTURED_NARROWING : 1),
    )
    this.curve(reach, node, next)
    const drop = reach.headLevel - reach.footLevel
    if (drop === 0) return reach
    const head = this.levelRun(node, next, reach.headRadius) / reach.length
    const foot = this.levelRun(next, node, reach.footRadius) / reach.length
    const squeeze = Math.min(1, 0.95 / (head + foot))
    const from = head * squeeze
    const to = 1 - foot * squeeze
    const falls = drop >= LOWEST_FALL && unit(mix(node.hash ^ 0x51)) < this.rivers.waterfalls
    reach.dropFrom = falls ? lerp(from, to, 0.4) : from
    reach.dropTo = falls ? reach.dropFrom + 0.004 : to
    return reach
  }

  /** Rounds off the corners at both ends, except where streams join, and adds a bend. */
  private curve(reach: Reach, node: RiverNode, next: RiverNode): void {
    const turn = (from: RiverNode | undefined, to: RiverNode | undefined): number => {
      if (!from || !to) return 0
      const { dx, dz, length } = new Reach(from.x, from.z, to.x, to.z)
      // The tangent of half the angle between the two.
      const half = (reach.dx * dz - reach.dz * dx) / (reach.length * length + reach.dx * dx + reach.dz * dz)
      return clamp(half, -SHARPEST_TURN, SHARPEST_TURN)
    }
    if (reach.length === 0) return
    const above = this.streamsInto(node)
    if (above.length === 1) reach.headTurn = turn(above[0], node)
    if (this.streamsInto(next).length === 1) reach.footTurn = turn(next, this.drainage.downstream(next))
    const bend = (0.4 + unit(mix(node.hash ^ 0xbe)) * 0.6) * this.rivers.meander * STRONGEST_BEND
    reach.bend = reach.lake ? 0 : reach.headTurn + reach.footTurn < 0 ? -bend : bend
  }

  /** The water below a node as seen from above, without its levels. */
  private outline(node: RiverNode, next: RiverNode): Reach {
    const reach = new Reach(node.x, node.z, next.x, next.z)
    const lake = this.lakeRadius(node)
    const river = this.riverRadius(node)
    const joined = next.sea ? river * 1.8 : this.riverRadius(next)
    reach.wet = true
    reach.lake = lake > 0
    reach.headRadius = Math.max(river, lake)
    reach.footRadius = reach.lake
      ? Math.max(this.lakeRadius(next), joined, lake * 0.4)
      : Math.min(joined, river * 1.8)
    return reach
  }

  /** How far from a node, on the way to another, a channel must stay level to be clear of all that meet it there. */
  private levelRun(node: RiverNode, towards: RiverNode, radius: number): number {
    const own = new Reach(node.x, node.z, towards.x, towards.z)
    let run = radius + CHANNEL_CLEARANCE
    const meet = (other: RiverNode, near: number, far: number): void => {
      if (other.i === towards.i && other.j === towards.j) return
      const { dx, dz, length } = new Reach(node.x, node.z, other.x, other.z)
      const acute = own.dx * dx + own.dz * dz > 0
      const sine = acute ? Math.abs(own.dx * dz - own.dz * dx) / (own.length * length) : 1
      run = Math.max(run, (Math.max(near, acute ? (near + far) / 2 : 0) + radius + CHANNEL_CLEARANCE) / sine)
    }
    for (const stream of this.streamsInto(node)) {
      const { headRadius, footRadius } = this.outline(stream, node)
      meet(stream, footRadius, headRadius)
    }
    if (!node.sea) {
      const next = this.drainage.downstream(node) ?? node
      const { headRadius, footRadius } = this.outline(node, next)
      meet(next, headRadius, footRadius)
    }
    return run
  }

  private riverRadius(node: RiverNode): number {
    const { streamFlow } = this.drainage
    const growth = Math.max(0, this.drainage.flow(node) - streamFlow) / (FULL_FLOW - streamFlow)
    return lerp(3.4, Math.max(3.4, this.rivers.width * 0.6), Math.sqrt(growth))
  }

  /** A lake lies level with its outflow. */
  private surface(node: RiverNode): number {
    const next = this.isLake(node) ? this.drainage.downstream(node) : undefined
    return next ? this.surface(next) : this.drainage.level(node)
  }

  /** A river ends in a lake at the bottom of a hollow, and passes through others, often several in a row. */
  private isLake(node: RiverNode): boolean {
    if (!this.isWet(node)) return false
    const next = this.drainage.downstream(node)
    if (!next) return true
    const chosen =
      unit(hash2(this.lakeSeed, Math.floor(node.i / 3), Math.floor(node.j / 3))) < this.rivers.lakes * 0.7
    if (next.sea || (!chosen && this.drainage.downstream(next))) return false
    const outflow = this.drainage.level(next)
    return outflow > this.waterLevel + 2 && this.drainage.level(node) - outflow <= DEEPEST_BASIN
  }

  private lakeRadius(node: RiverNode): number {
    if (!this.isLake(node)) return 0
    let radius = (this.rivers.lakeWidth / 2) * (0.75 + unit(mix(node.hash ^ 0x1a4e)) * 0.25)
    for (let side = 0; side < 6; side++) {
      const a = this.drainage.neighbour(node, side)
      const b = this.drainage.neighbour(node, (side + 1) % 6)
      const rim = new Reach(a.x, a.z, b.x, b.z)
      const room = Math.sqrt(rim.squareDistanceToLine(node.x, node.z))
      radius = Math.min(radius, room - LAKE_CLEARANCE)
    }
    return Math.max(radius, 8)
  }
}
