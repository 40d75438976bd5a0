/** What a model can be written as. */
import type { OwnBlock } from '../core/blocks/own.ts'
import type { Stamp } from '../core/document/stamps.ts'
import { joinBytes } from '../core/formats/files.ts'
import type { Model } from '../core/formats/models/model.ts'
import { writeSchem } from '../core/formats/models/writeSchem.ts'
import { writeVox } from '../core/formats/models/writeVox.ts'
import { DATA_VERSION } from '../core/minecraft/game.ts'
import { clipToGlb } from './glb/clip.ts'

type ModelWriter = (model: Model, name: string) => Iterable<Uint8Array> | AsyncIterable<Uint8Array>

/** By extension. */
export const MODEL_WRITERS: Readonly<Record<string, ModelWriter>> = {
  '.schem': writeSchem,
  '.vox': writeVox,
  '.glb': ({ clip, ownBlocks }, name) => clipToGlb(clip, name, ownBlocks),
}

export async function stampFile(
  { name, clip }: Stamp,
  extension: string,
  ownBlocks: readonly OwnBlock[],
): Promise<Uint8Array> {
  const pieces: Uint8Array[] = []
  for await (const piece of MODEL_WRITERS[extension]({ clip, dataVersion: DATA_VERSION, ownBlocks }, name))
    pieces.push(piece)
  return joinBytes(pieces)
}
