import type { OwnBlock } from '../../core/blocks/own.ts'
import { AIR, BlockRegistry } from '../../core/blocks/registry.ts'
import type { Clip } from '../../core/document/stamps.ts'
import { showCount } from '../../core/math/words.ts'
import { Appearance } from '../../core/mesh/appearance.ts'
import { TEMPERATE_GREEN } from '../../core/textures/index.ts'
import { TextureSet } from '../../core/textures/set.ts'
import { cutUp } from '../areas.ts'
import { batchesOf } from './batches.ts'
import { sizeGuard, writeGlb } from './file.ts'

/** Places are sixteenths of a block, in 16 bits. */
const LONGEST_SIDE = 4095
/** Faces are merged in upright pieces of about this many blocks, which bounds the memory that it takes. */
const PIECE_CELLS = 2 ** 20

/** A model as a .glb, with the low corner of its box at the origin. */
export function clipToGlb(
  clip: Clip,
  name: string,
  ownBlocks: readonly OwnBlock[] = [],
): Iterable<Uint8Array> {
  if (Math.max(...clip.size) > LONGEST_SIDE) {
    const limit = showCount(LONGEST_SIDE)
    throw new Error(
      `A glTF model can be at most ${limit} blocks a side, and this is ${clip.size.join(' x ')}.`,
    )
  }
  const [x1, height, z1] = clip.size
  const registry = new BlockRegistry(ownBlocks)
  const ids = [AIR, ...clip.palette.map((state) => registry.id(state))]
  const cells = { x0: 0, z0: 0, x1, z1, height, floats: true, blocks: clip.cells.map((cell) => ids[cell]) }
  const source = {
    cells,
    origin: cells,
    tintAt: () => TEMPERATE_GREEN,
    appearance: new Appearance(registry),
    textures: new TextureSet(ownBlocks),
  }
  const at = [0, 0, 0] as const
  const guard = sizeGuard()
  const pieces = cutUp(cells, Math.floor(Math.sqrt(PIECE_CELLS / height)))
  const tiles = [{ at, batches: pieces.flatMap((piece) => guard(batchesOf(piece, source))) }]
  return writeGlb({ name, at, bottom: 0, tiles, ownBlocks, collision: false })
}
