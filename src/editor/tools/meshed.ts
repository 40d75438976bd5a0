import type { BlockInfo } from '../../core/blocks/registry.ts'
import type { Vec3 } from '../../core/math/geometry.ts'
import type { Engine } from '../../engine/engine.ts'

/** The blocks as the tiles on show have them, which is a little behind the document. */
export interface Meshed {
  /** Undefined where the land is too far off to be drawn block by block. */
  readonly infoAt: (at: Vec3) => BlockInfo | undefined
  /** The tiles have caught up, so there is nothing to wait for. */
  readonly current: boolean
}

export function meshedBy({ mosaic, reader, busy }: Engine): Meshed {
  return {
    current: !busy,
    infoAt([x, y, z]) {
      const tile = mosaic.tileAt(x, z)
      return tile?.spec.stride === 1
        ? reader.registry.info(reader.blockAt(x, y, z, tile.madeWith))
        : undefined
    },
  }
}
