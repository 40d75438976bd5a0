/** Finds where a cut near a place would show the most. */
import { gridAround, nodeX, nodeZ } from '../generate/grid.ts'
import { surfaceStage } from '../generate/surface/index.ts'
import type { Subject } from '../instruments/subject.ts'
import type { Vec3 } from '../math/geometry.ts'
import { MIN_Y } from '../voxels/coords.ts'
import type { Cut } from '../voxels/cut.ts'

const REACH = 64
const STRIDE = 4
/** Without caves, a level cut lies this far under the middle of the ground. */
const PLAIN_DEPTH = 8
/** Between planes with no more cave than each other, the nearer wins. */
const PULL = 0.4

export interface Prospect {
  readonly axis: Cut['axis']
  readonly x: number
  readonly z: number
}

export interface Find {
  /** A block of the layer to lay open. */
  readonly at: Vec3
  /** The y of the ground's top block over it. */
  readonly ground: number
}

export function prospect({ generator, input }: Subject, { axis, x, z }: Prospect): Find {
  const grid = gridAround(x, z, REACH, STRIDE)
  const { height } = generator.stage(surfaceStage, input).sample(grid)
  const { caveAt } = generator.depths(input, grid)
  const middle = height.length >> 1
  const plain: Vec3 = [x, height[middle] - PLAIN_DEPTH, z]
  const scores = new Map([[plain[axis], 0]])
  height.forEach((top, node) => {
    for (let y = MIN_Y; y < top; y += STRIDE) {
      if (caveAt(node, y) === undefined) continue
      const layer = [nodeX(grid, node), y, nodeZ(grid, node)][axis]
      scores.set(layer, (scores.get(layer) ?? -Math.abs(layer - plain[axis]) * PULL) + 1)
    }
  })
  const [best] = [...scores].reduce((a, b) => (b[1] > a[1] ? b : a))
  const at: Vec3 = [
    axis === 0 ? best : x,
    axis === 1 ? Math.max(best, MIN_Y) : plain[1],
    axis === 2 ? best : z,
  ]
  return { at, ground: generator.standAt(input, at[0], at[2])[1] - 1 }
}
