/** The ground behind and beyond the streets, where each building needs a lane of its own. */
import { forEachNode } from '../grid.ts'
import { areaAround, length, nearestFirst, type Point } from '../plane.ts'
import { isWet } from '../samples.ts'
import type { Design } from './buildings/index.ts'
import type { Ground } from './ground.ts'
import { facingAlong, type Plots } from './plots.ts'

/** As a share of the village's radius. */
const INNER_EDGE = 0.45
/** Room for a lane to pass between two plots. */
const GAP = 2

export class Outskirts {
  private readonly ground: Ground
  private readonly plots: Plots
  private spots: Point[] = []

  /** `afloat` keeps to the shallows, which only a village on stilts has among its buildable ground. */
  constructor(ground: Ground, plots: Plots, afloat = false) {
    const { site, grid, land, buildable } = ground
    this.ground = ground
    this.plots = plots
    forEachNode(grid, areaAround(site.x, site.z, site.radius), (node, x, z) => {
      const share = length(x - site.x, z - site.z) / site.radius
      const suits = afloat ? isWet(land, node) : share > INNER_EDGE && node % 2 === 0
      if (buildable[node] && share < 1 && suits) this.spots.push([x, z])
    })
  }

  /** From now on, builds as near as it can to a place. */
  gatherAt([x, z]: Point): void {
    const free = this.spots.filter((spot) => !this.plots.isTaken(areaAround(spot[0], spot[1], GAP)))
    this.spots = nearestFirst(free, (spot) => length(spot[0] - x, spot[1] - z))
  }

  /** From now on, builds in the widest open ground, so that fields lie together as a patchwork. */
  gatherInOpen(): void {
    let best: Point | undefined
    let widest = 0
    for (const spot of this.spots) {
      let room = Infinity
      for (const { entrance } of this.plots.plots) {
        room = Math.min(room, length(entrance[0] - spot[0], entrance[2] - spot[1]))
      }
      if (room <= widest) continue
      best = spot
      widest = room
    }
    if (best) this.gatherAt(best)
  }

  build(design: Design): boolean {
    const { site } = this.ground
    return this.spots.some((spot) =>
      this.plots.buildOnLane(design, spot, facingAlong(site.x - spot[0], site.z - spot[1]), GAP),
    )
  }
}
