import type { OwnBlock } from '../../core/blocks/own.ts'
import { AIR, BlockRegistry } from '../../core/blocks/registry.ts'
import type { Clip } from '../../core/document/stamps.ts'
import { joinBytes } from '../../core/formats/files.ts'
import { Appearance } from '../../core/mesh/appearance.ts'
import { TEMPERATE_GREEN } from '../../core/textures/index.ts'
import { TextureSet } from '../../core/textures/set.ts'
import { cutUp } from '../areas.ts'
import { batchesOf } from './batches.ts'
import { writeGlb } from './file.ts'

/** Faces are merged within squares of this side, which bounds the memory that it takes. */
export const PIECE = 128

/** A model as a .glb, with the low corner of its box at the origin. */
export function clipToGlb(
  clip: Clip,
  name: string,
  ownBlocks: readonly OwnBlock[] = [],
): Uint8Array<ArrayBuffer> {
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
  const tiles = [{ at, batches: cutUp(cells, PIECE).flatMap((piece) => batchesOf(piece, source)) }]
  return joinBytes([...writeGlb({ name, at, bottom: 0, tiles, ownBlocks, collision: false })])
}
