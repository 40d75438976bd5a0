import { group } from '../../core/document/params.ts'
import { pngWriter } from '../../core/formats/png.ts'
import type { ExportFormat } from '../format.ts'
import {
  mapContents,
  mapPieces,
  mapRefusal,
  pictureRows,
  pictureSize,
  samplesOf,
  size,
  type MapOrder,
} from './rows.ts'

const BYTES_PER_SAMPLE = 0.03

/** Red, green and blue for a place in the recipe's list of biomes. The first 64 all differ plainly. */
export function maskColour(index: number): number[] {
  const mixed = (index * 27 + 6) % 64
  return [4, 2, 0].map((shift) => ((mixed >> shift) & 3) * 85)
}

export const BIOME_MASK: ExportFormat<MapOrder['options'], Uint16Array> = {
  label: 'Biome mask',
  hint: 'A flat colour for each biome, to paint terrain by',
  extension: '.png',
  suffix: () => 'biomes',
  usage: 'It lines up with a heightmap of the same area and size. The Places file names its colours.',
  options: group({ label: 'Biome mask', hint: 'The biome of each column.' }, { size }),
  refusal: mapRefusal,
  contents: mapContents,
  estimate: (order) => samplesOf(order) * BYTES_PER_SAMPLE,
  pieces: mapPieces,
  make: (piece, _order, world) => Uint16Array.from(world.surface(piece).biome),
  async *assemble(parts, order, world) {
    const palette = Uint8Array.from(world.document.recipe.biomes.list.flatMap((_, i) => maskColour(i)))
    const write = pngWriter({ ...pictureSize(order), kind: 'indexed', palette })
    for await (const row of pictureRows(parts, order, false)) yield* write(Uint8Array.from(row))
  },
}
