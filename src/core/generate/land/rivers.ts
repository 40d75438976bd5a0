import { contains, type Area, type Vec3 } from '../../math/geometry.ts'
import type { Meanders } from './meanders.ts'
import type { Network, RiverNode } from './network.ts'

/** A river from its spring to where it ends or joins a greater one. */
export interface River {
  /** The top blocks of its water, from source to mouth. */
  readonly points: readonly Vec3[]
  readonly mouth: 'sea' | 'lake' | 'river'
  /** Whether its water goes on as part of a greater river. If not, it is the trunk of a whole river system. */
  readonly joins: boolean
}

const POINT_SPACING = 12

/** Reads the network back as whole rivers. */
export class Rivers {
  private readonly network: Network
  private readonly meanders: Meanders
  private readonly surfaceAt: (x: number, z: number) => number | undefined

  /** `surfaceAt` gives the y of the top block of water, if there is any. */
  constructor(network: Network, meanders: Meanders, surfaceAt: (x: number, z: number) => number | undefined) {
    this.network = network
    this.meanders = meanders
    this.surfaceAt = surfaceAt
  }

  /** Every river that passes through the area, whole. */
  within(area: Area): River[] {
    const springs = new Map<string, RiverNode>()
    this.network.drainage.forEachNode(area, (node) => {
      if (!contains(area, node.x, node.z) || !this.network.isWet(node)) return
      let spring = node
      for (let up = this.mainStream(spring); up; up = this.mainStream(spring)) spring = up
      springs.set(`${spring.i},${spring.j}`, spring)
    })
    return [...springs.values()]
      .map((spring) => this.follow(spring))
      .filter(({ points }) => points.length > 1)
  }

  /** The greatest of the streams that arrive at a node. */
  private mainStream(node: RiverNode): RiverNode | undefined {
    const { drainage } = this.network
    let main: RiverNode | undefined
    for (const stream of this.network.streamsInto(node)) {
      if (!main || drainage.flow(stream) > drainage.flow(main)) main = stream
    }
    return main
  }

  private follow(spring: RiverNode): River {
    const points: Vec3[] = []
    let node = spring
    let mouth: River['mouth'] = 'lake'
    for (
      let next = this.network.drainage.downstream(node);
      next;
      next = this.network.drainage.downstream(node)
    ) {
      const reach = this.network.below(node)!
      const steps = Math.ceil(reach.length / POINT_SPACING)
      for (let step = 0; step < steps; step++) this.mark(points, ...reach.pointAt(step / steps))
      const main = next.sea ? undefined : this.mainStream(next)
      const continues = main?.i === node.i && main.j === node.j
      node = next
      if (continues) continue
      mouth = next.sea ? 'sea' : this.network.below(next)?.lake ? 'lake' : 'river'
      break
    }
    this.mark(points, node.x, node.z)
    return { points, mouth, joins: this.network.drainage.downstream(node) !== undefined }
  }

  private mark(points: Vec3[], planX: number, planZ: number): void {
    const [x, z] = this.meanders.invert(planX, planZ).map(Math.round)
    const y = this.surfaceAt(x, z)
    if (y !== undefined) points.push([x, y, z])
  }
}
