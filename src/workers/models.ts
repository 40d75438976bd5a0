import { transfer } from 'comlink'
import { readStamps } from '../core/formats/models/stamps.ts'
import type { ModelWork } from '../editor/imports/models.ts'
import { stampFile } from '../exports/models.ts'
import { serve } from './serve.ts'

serve({
  read(name, bytes) {
    const imported = readStamps(name, bytes)
    return transfer(
      imported,
      imported.stamps.map(({ clip }) => clip.cells.buffer),
    )
  },
  write: stampFile,
} satisfies ModelWork)
