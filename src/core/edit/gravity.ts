import type { BlockInfo } from '../blocks/registry.ts'
import { Form } from '../blocks/types.ts'
import type { Vec3 } from '../math/geometry.ts'
import { MAX_Y, MIN_Y } from '../voxels/coords.ts'
import { removeBlock, replaceBlock } from './remove.ts'
import type { Draft } from './world.ts'

/** Besides plants, these cannot stand without the block beneath them. */
const STANDING = /:(cactus|snow|torch|rail)$|_(carpet|door|pressure_plate)$/

function needsGround({ name, shape }: BlockInfo): boolean {
  return shape.form === Form.Cross ? name !== 'minecraft:cobweb' : STANDING.test(name)
}

/** A block's journey down its column. */
export interface Fall {
  readonly state: string
  readonly from: Vec3
  readonly to: Vec3
  /** What the place where it lands holds until then. */
  readonly displaced: string
}

/**
 * Lets sand and gravel fall wherever the draft's changes leave them without support, and takes away plants,
 * torches and the like that lose their ground. Returns the falls, the lowest of each column first.
 */
export function settle(draft: Draft): Fall[] {
  const falls: Fall[] = []
  const givesWay = (at: Vec3): boolean => at[1] >= MIN_Y && draft.infoAt(at).type.replaceable === true

  for (const { at } of draft.changes) {
    const [x, changedY, z] = at
    for (let y = changedY; y <= MAX_Y; y++) {
      const from: Vec3 = [x, y, z]
      const info = draft.infoAt(from)
      const { type, text } = info
      const below: Vec3 = [x, y - 1, z]
      if (type.falls && givesWay(below)) {
        let landing = y - 1
        while (givesWay([x, landing - 1, z])) landing--
        const to: Vec3 = [x, landing, z]
        falls.push({ state: text, from, to, displaced: draft.infoAt(to).text })
        removeBlock(draft, from)
        replaceBlock(draft, to, text)
      } else if (y > changedY) {
        const { form } = draft.infoAt(below).shape
        if (!needsGround(info) || (form !== Form.Air && form !== Form.Water)) break
        removeBlock(draft, from)
      }
    }
  }
  return falls
}
