import { featureSeed, hash2, mix, unit } from '../../math/hash.ts'
import type { Area } from '../../math/geometry.ts'
import type { ImportedGround } from './imported.ts'
import type { Regions } from './regions.ts'
import type { Relief } from './relief.ts'
import { HIGHEST_GROUND, type LandSettings } from './settings.ts'

/** Nodes lie on a lattice of triangles, so no two links can cross. */
export const NODE_SPACING = 120
const ROW_SPACING = 104
const JITTER = 27
/** No link is longer than this. */
export const LONGEST_LINK = 200
/** The six neighbours, in order round a node. Each row lies half a step east of the row before. */
const STEP_I = [1, 0, -1, -1, 0, 1]
const STEP_J = [0, 1, 1, 0, -1, -1]
/** Flow is counted up to this, the flow of a great river. */
export const FULL_FLOW = 64
/** The cache holds a square of nodes this many across, and wraps round. */
const CACHE_SIDE = 128

/** On a heightmap, a fall of this many blocks counts as much as the way from the heartland to the coast. */
const BLOCKS_PER_POTENTIAL = 40

type Place = readonly [x: number, z: number]

/** The lowest of 25 places on a heightmap within `reach` of a middle, each way. */
function lowestNear(imported: ImportedGround, [middleX, middleZ]: Place, reach: number): Place {
  let lowest: Place = [middleX, middleZ]
  let least = imported.heightAt(middleX, middleZ)
  for (let step = 0; step < 25; step++) {
    const x = middleX + Math.round((((step % 5) - 2) * reach) / 2)
    const z = middleZ + Math.round(((Math.floor(step / 5) - 2) * reach) / 2)
    const height = imported.heightAt(x, z)
    if (height < least) [lowest, least] = [[x, z], height]
  }
  return lowest
}

/** How far one node lies above another. The continent's bed rises with its potential, so both measures agree. */
function dropFrom<Plan>(node: Node<Plan>, other: Node<Plan>): number {
  const byHeight = node.pictured + other.pictured > 0 && node.bed !== other.bed
  return byHeight ? (node.bed - other.bed) / BLOCKS_PER_POTENTIAL : node.potential - other.potential
}

function emptyRow<Entry>(): (Entry | undefined)[] {
  return new Array<Entry | undefined>(CACHE_SIDE).fill(undefined)
}

/** One place in the drainage network. `Drainage` fills in the optional parts when they are first asked for. */
export class Node<Plan> {
  readonly i: number
  readonly j: number
  readonly x: number
  readonly z: number
  readonly hash: number
  /** What water runs down. */
  readonly potential: number
  /** How much a heightmap counts here, from 0 to 1. */
  readonly pictured: number
  /** The height of a river here, before its lift. Only known in a world with a heightmap. */
  readonly bed: number
  readonly sea: boolean
  /** How strongly it draws the streams above it. Uneven allure makes them join, and keeps them off the crests. */
  readonly allure: number
  /** The neighbour that it drains to, from 0 to 5; -1 if none; -2 until known. */
  outlet = -2
  flow = 0
  lift = -1
  /** Whatever the caller derives from this node, kept for as long as the node is. */
  plan: Plan | undefined = undefined

  constructor(i: number, j: number, hash: number, regions: Regions, waterLevel: number) {
    this.i = i
    this.j = j
    this.hash = hash
    this.x = (i + j / 2) * NODE_SPACING + Math.round(((hash & 255) / 127.5 - 1) * JITTER)
    this.z = j * ROW_SPACING + Math.round((((hash >> 8) & 255) / 127.5 - 1) * JITTER)
    const { imported } = regions
    this.pictured = imported?.weightAt(this.x, this.z) ?? 0
    // Rivers seek out the picture's own valleys.
    if (imported && this.pictured > 0.5)
      [this.x, this.z] = lowestNear(imported, [(i + j / 2) * NODE_SPACING, j * ROW_SPACING], JITTER)
    regions.broad.readOutline(this.x, this.z)
    regions.locate(this.x, this.z)
    this.potential = regions.smoothInland
    let { base } = regions
    this.bed = imported ? regions.bedAt(this.potential) : 0
    if (imported && this.pictured > 0) {
      // A river that lies as low as the ground near by cuts its way, and needs no dyke.
      const lowest = imported.heightAt(...lowestNear(imported, [this.x, this.z], JITTER))
      base = base * imported.kept(this.pictured) + imported.heightAt(this.x, this.z) * this.pictured
      this.bed = this.bed * imported.kept(this.pictured) + lowest * this.pictured
    }
    this.sea = base < waterLevel - (this.pictured > 0.5 ? 1.5 : 3.5)
    const chance = unit(mix(hash))
    const open = this.sea ? 1 : Math.min(regions.offCrest(), 1.2) + 0.1
    this.allure = this.pictured > 0.5 ? 1 : (0.12 + chance * chance) * open * open
  }
}

/**
 * Where rain goes. Each node drains to a lower neighbour on the smooth slope of the continent, whatever
 * stands in the way: valleys are carved to fit afterwards. Every answer depends on position alone.
 */
export class Drainage<Plan> {
  /** The flow from which a valley carries water. */
  readonly streamFlow: number
  private readonly seed: number
  private readonly waterLevel: number
  private readonly regions: Regions
  private readonly relief: Relief
  /** Row by row. A row is made when it is first needed. */
  private readonly cache = emptyRow<(Node<Plan> | undefined)[]>()

  constructor({ water }: LandSettings, regions: Regions, relief: Relief, seed: string) {
    const scarcity = 1 - water.rivers.density
    this.streamFlow = Math.round(2 + scarcity * scarcity * 26)
    this.seed = featureSeed(seed, 'drainage')
    this.waterLevel = water.level
    this.regions = regions
    this.relief = relief
  }

  /** Visits every node in the area and a few around it, always in the same order. */
  forEachNode(area: Area, visit: (node: Node<Plan>) => void): void {
    const { x0, z0, x1, z1 } = area
    for (let j = Math.ceil((z0 - JITTER) / ROW_SPACING) | 0; j * ROW_SPACING <= z1 + JITTER; j++) {
      const last = (x1 + JITTER) / NODE_SPACING - j / 2
      for (let i = Math.ceil((x0 - JITTER) / NODE_SPACING - j / 2) | 0; i <= last; i++) visit(this.node(i, j))
    }
  }

  neighbour(node: Node<Plan>, side: number): Node<Plan> {
    return this.node(node.i + STEP_I[side], node.j + STEP_J[side])
  }

  /** Nothing in the sea, or at the bottom of a hollow. */
  downstream(node: Node<Plan>): Node<Plan> | undefined {
    const outlet = this.outlet(node)
    return outlet < 0 ? undefined : this.neighbour(node, outlet)
  }

  /** The neighbour on that side, if it drains into the node. */
  tributary(node: Node<Plan>, side: number): Node<Plan> | undefined {
    const other = this.neighbour(node, side)
    if (!node.sea && dropFrom(other, node) <= 0) return undefined
    return this.outlet(other) === (side + 3) % 6 ? other : undefined
  }

  /** How many nodes drain through this one, itself included. */
  flow(node: Node<Plan>): number {
    if (node.flow > 0) return node.flow
    let flow = 1
    for (let side = 0; side < 6 && flow < FULL_FLOW; side++) {
      const tributary = this.tributary(node, side)
      if (tributary) flow += this.flow(tributary)
    }
    return (node.flow = Math.min(flow, FULL_FLOW))
  }

  /** The first y above a river's water at this node. It never rises downstream, as neither of its parts does. */
  level(node: Node<Plan>): number {
    if (node.sea) return this.waterLevel
    const bed = node.pictured > 0 ? node.bed : this.regions.bedAt(node.potential)
    const height = Math.min(bed + this.lift(node), HIGHEST_GROUND - 8)
    return Math.max(this.waterLevel, Math.floor(height))
  }

  /** Moves the shared cursor to the node. */
  landforms(node: Node<Plan>): Regions {
    this.regions.broad.read(node.x, node.z)
    this.regions.locate(node.x, node.z)
    this.regions.classify()
    return this.regions
  }

  /**
   * A stream's height above the continent. One that springs in a range starts high and falls;
   * one that comes from the plain keeps low, and cuts a gorge through it.
   */
  private lift(node: Node<Plan>): number {
    if (node.lift >= 0) return node.lift
    const youth = 1 - this.flow(node) / FULL_FLOW
    let lift = youth > 0 ? this.relief.springHeight(this.landforms(node)) * youth : 0
    lift *= this.regions.imported?.kept(node.pictured) ?? 1
    for (let side = 0; side < 6 && lift > 0; side++) {
      const tributary = this.tributary(node, side)
      if (tributary && this.flow(tributary) >= this.streamFlow) lift = Math.min(lift, this.lift(tributary))
    }
    return (node.lift = lift)
  }

  private outlet(node: Node<Plan>): number {
    if (node.outlet > -2) return node.outlet
    let outlet = -1
    let steepest = 0
    for (let side = 0; side < 6 && !node.sea; side++) {
      const other = this.neighbour(node, side)
      const drop = dropFrom(node, other)
      const pull = other.sea ? 100 + drop : drop * other.allure
      if (pull > steepest) {
        steepest = pull
        outlet = side
      }
    }
    return (node.outlet = outlet)
  }

  private node(i: number, j: number): Node<Plan> {
    const row = (this.cache[j & (CACHE_SIDE - 1)] ??= emptyRow())
    const slot = i & (CACHE_SIDE - 1)
    const known = row[slot]
    if (known !== undefined && known.i === i && known.j === j) return known
    return (row[slot] = new Node(i, j, hash2(this.seed, i, j), this.regions, this.waterLevel))
  }
}
