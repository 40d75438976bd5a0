/** A cottage as WorldEdit would save it. No village builds in brick and cherry wood. */
import type { Vec3 } from '../../../src/core/math/geometry.ts'
import { sponge } from '../../unit/models/files.ts'

const [WIDTH, HEIGHT, DEPTH] = [11, 9, 9]
const EAVES = 4

function blockAt([x, y, z]: Vec3): string {
  const [inX, inZ] = [Math.min(x, WIDTH - 1 - x), Math.min(z, DEPTH - 1 - z)]
  if (y === EAVES + inZ) {
    if (inZ * 2 === DEPTH - 1) return 'cherry_planks'
    return `cherry_stairs[facing=${z === inZ ? 'south' : 'north'},half=bottom,shape=straight,waterlogged=false]`
  }
  if (y > EAVES + inZ || inX === 0 || inZ === 0) return 'air'
  if (y === 0) return 'stone_bricks'
  if (x === 2 && y === 1 && z === 2) return 'jukebox[has_record=false]'
  if (inX > 1 && inZ > 1) return 'air'
  if (x === 5 && z === DEPTH - 2 && y < 3)
    return `oak_door[facing=north,half=${y === 1 ? 'lower' : 'upper'},hinge=left,open=false,powered=false]`
  return y === 2 && (inX === 3 || inZ === 4) ? 'glass' : 'bricks'
}

/** In the order of the file. */
export const HOUSE = Array.from({ length: WIDTH * HEIGHT * DEPTH }, (_, i) => {
  const at: Vec3 = [i % WIDTH, Math.floor(i / (WIDTH * DEPTH)), Math.floor(i / WIDTH) % DEPTH]
  return { at, state: `minecraft:${blockAt(at)}` }
})

export const houseFile = () =>
  sponge(
    [WIDTH, HEIGHT, DEPTH],
    HOUSE.map(({ state }) => state),
  )
