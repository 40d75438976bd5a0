import { transfer } from 'comlink'
import { importHeightmap, type Imported } from '../core/formats/fitHeightmap.ts'
import { readHeightmap } from '../core/formats/heightmaps.ts'
import { serve } from './serve.ts'

serve(async (bytes: Uint8Array, name: string): Promise<Imported> => {
  const imported = importHeightmap(await readHeightmap(bytes, name))
  return transfer(imported, [imported.pixels.samples.buffer])
})
