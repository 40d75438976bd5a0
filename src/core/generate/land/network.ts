import { grow, type Area } from '../../math/geometry.ts'
import { featureSeed, hash2, mix, unit } from '../../math/hash.ts'
import { clamp, lerp } from '../../math/scalar.ts'
import { Drainage, FULL_FLOW, LONGEST_LINK, type Node } from './drainage.ts'
import { MEANDER_REACH } from './meanders.ts'
import { Reach } from './reach.ts'
import type { Regions } from './regions.ts'
import type { Relief } from './relief.ts'
import type { LandSettings } from './settings.ts'

export type RiverNode = Node<Reach | null>

const WIDEST_VALLEY = 220
/** The least drop that is worth a waterfall, and the most that a lake may level out. */
const LOWEST_FALL = 4
const DEEPEST_BASIN = 14
/** The ground kept between a lake and any valley that passes it by. */
const LAKE_CLEARANCE = 22

/** Plans the reach below each node of the drainage: a dry valley, a river or a lake. */
export class Network {
  readonly drainage: Drainage<Reach | null>
  private readonly rivers: LandSettings['water']['rivers']
  private readonly waterLevel: number
  private readonly lakeSeed: number

  constructor(settings: LandSettings, regions: Regions, relief: Relief, seed: string) {
    this.drainage = new Drainage(settings, regions, relief, seed)
    this.rivers = settings.water.rivers
    this.waterLevel = settings.water.level
    this.lakeSeed = featureSeed(seed, 'lakes')
  }

  /** Every reach whose valley may touch the area, always in the same order. */
  near(area: Area): Reach[] {
    const reaches: Reach[] = []
    if (!this.rivers.enabled) return reaches
    const widest = Math.min(WIDEST_VALLEY, this.rivers.valleyWidth * 1.7) + MEANDER_REACH
    const margin =
      widest +
      Math.max(this.rivers.lakeWidth / 2, LONGEST_LINK + this.rivers.width / 2) +
      this.rivers.lakeWidth / 2
    this.drainage.forEachNode(grow(area, margin), (node) => {
      const reach = this.below(node)
      if (!reach) return
      const { x, z, dx, dz, extent } = reach
      if (Math.max(x, x + dx) + extent < area.x0 || Math.min(x, x + dx) - extent > area.x1) return
      if (Math.max(z, z + dz) + extent < area.z0 || Math.min(z, z + dz) - extent > area.z1) return
      reaches.push(reach)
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

  private plan(node: RiverNode): Reach | null {
    const next = this.drainage.downstream(node)
    if (this.isWet(node)) return this.planWater(node, next ?? node)
    if (!next || this.rivers.dryValleys === 0) return null
    const { streamFlow } = this.drainage
    const flow = this.drainage.flow(node)
    const reach = new Reach(node.x, node.z, next.x, next.z)
    reach.valley = Math.min(this.rivers.valleyWidth * 0.65, 85)
    reach.headCut = ((flow - 1) / streamFlow) * this.rivers.dryValleys
    reach.footCut = Math.min(1, (flow + 1) / streamFlow) * this.rivers.dryValleys
    return reach
  }

  private planWater(node: RiverNode, next: RiverNode): Reach {
    const reach = new Reach(node.x, node.z, next.x, next.z)
    const headLake = this.lakeRadius(node)
    const footLake = this.lakeRadius(next)
    const river = this.riverRadius(node)
    const joined = next.sea ? river * 1.8 : this.riverRadius(next)
    reach.wet = true
    reach.lake = headLake > 0
    reach.headRadius = Math.max(river, headLake)
    reach.footRadius = reach.lake ? Math.max(footLake, joined, headLake * 0.4) : Math.min(joined, river * 1.8)
    reach.headLevel = this.surface(node)
    reach.footLevel = this.surface(next)
    const size = Math.sqrt(this.drainage.flow(node) / FULL_FLOW)
    const width =
      this.rivers.valleyWidth * (0.5 + size * 0.7) * (1 + this.drainage.landforms(node).range * 0.4)
    reach.valley = Math.round(Math.min(width, WIDEST_VALLEY))
    if (reach.headLevel === reach.footLevel) {
      reach.dropFrom = 0
      reach.dropTo = 1
      return reach
    }
    const from = clamp((this.outfallRadius(node) + 10) / reach.length, 0.12, 0.7)
    const to = clamp(1 - (Math.max(footLake, joined) * 1.2 + 8) / reach.length, from + 0.05, 0.85)
    const falls =
      reach.headLevel - reach.footLevel >= LOWEST_FALL && unit(mix(node.hash ^ 0x51)) < this.rivers.waterfalls
    reach.dropFrom = falls ? lerp(from, to, 0.4) : from
    reach.dropTo = falls ? reach.dropFrom + 0.004 : to
    return reach
  }

  /** How far the water that arrives at a node spreads round it. */
  private outfallRadius(node: RiverNode): number {
    let radius = this.riverRadius(node)
    for (let side = 0; side < 6; side++) {
      const tributary = this.drainage.tributary(node, side)
      if (tributary) radius = Math.max(radius, this.lakeRadius(tributary) * 0.5)
    }
    return radius
  }

  private riverRadius(node: RiverNode): number {
    const { streamFlow } = this.drainage
    const growth = Math.max(0, this.drainage.flow(node) - streamFlow) / (FULL_FLOW - streamFlow)
    return lerp(2.2, this.rivers.width / 2, Math.sqrt(growth))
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
    let radius = (this.rivers.lakeWidth / 2) * (0.6 + unit(mix(node.hash ^ 0x1a4e)) * 0.4)
    for (let side = 0; side < 6; side++) {
      const a = this.drainage.neighbour(node, side)
      const b = this.drainage.neighbour(node, (side + 1) % 6)
      const rim = new Reach(a.x, a.z, b.x, b.z)
      const room = Math.sqrt(rim.squareDistance(node.x, node.z, rim.nearest(node.x, node.z)))
      radius = Math.min(radius, room - LAKE_CLEARANCE)
    }
    return Math.max(radius, 8)
  }
}
