/** Importing heightmaps of Unity's largest size, and generating on one. */
import { PNG } from 'pngjs'
import { createDocument, type WorldInput } from '../src/core/document/document.ts'
import { PRESETS } from '../src/core/document/presets.ts'
import { importHeightmap, withHeightmap, type Imported } from '../src/core/formats/fitHeightmap.ts'
import { readHeightmap } from '../src/core/formats/heightmaps.ts'
import { Generator } from '../src/core/generate/generator.ts'
import { gridOver } from '../src/core/generate/grid.ts'
import { check, race, time } from './timing.ts'

const SIDE = 4097
const ROUNDS = 5

function hillsAt(i: number): number {
  const [x, y] = [i % SIDE, Math.floor(i / SIDE)]
  return 0.5 + 0.4 * Math.sin(x / 310) * Math.cos(y / 270) + 0.03 * Math.sin((x + 2 * y) / 37)
}

async function timeImport(bitDepth: 8 | 16): Promise<[ms: number, imported: Imported]> {
  const samples = new (bitDepth === 8 ? Uint8Array : Uint16Array)(SIDE * SIDE)
  for (let i = 0; i < samples.length; i++) samples[i] = hillsAt(i) * 2 ** bitDepth
  const picture = { width: SIDE, height: SIDE, data: Buffer.from(samples.buffer) } as PNG
  const layout = { bitDepth, colorType: 0, inputColorType: 0, inputHasAlpha: false, filterType: 4 } as const
  const file = PNG.sync.write(picture, layout)
  const start = performance.now()
  const read = await readHeightmap(file)
  const imported = importHeightmap(read)
  const ms = performance.now() - start
  check(
    read.samples.every((sample, i) => sample === samples[i]),
    'the heightmap came back with other samples',
  )
  return [ms, imported]
}

export async function measureHeightmaps(): Promise<Record<string, number>> {
  const [heightmap8BitImportMs] = await timeImport(8)
  const [heightmap16BitImportMs, imported] = await timeImport(16)
  const plain = createDocument(PRESETS[0].recipe)
  const preview = (input: WorldInput) => (): number =>
    time(() =>
      new Generator().scenery(input, gridOver({ x0: -1024, z0: -1024, x1: 1024, z1: 1024 }, 8, true)),
    )
  const best = race(ROUNDS, {
    plain: preview(plain),
    laid: preview(withHeightmap(plain, imported, 'hills.png')),
  })
  return { heightmap8BitImportMs, heightmap16BitImportMs, heightmapPreviewCostRatio: best.laid / best.plain }
}
