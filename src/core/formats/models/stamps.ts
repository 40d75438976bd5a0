/** Model files as stamps. */
import { LONGEST_STAMP_SIDE, MOST_STAMP_CELLS, type Clip, type Stamp } from '../../document/stamps.ts'
import { counted, showCount } from '../../math/words.ts'
import { WORLD_HEIGHT } from '../../voxels/coords.ts'
import { showSize } from '../files.ts'
import { kindOf, modelsIn } from '../kinds.ts'
import { finish } from '../steps.ts'
import { isZip, listZip, readZip } from '../zip.ts'
import { showBox } from './model.ts'
import { MOST_UNPACKED_BYTES } from './nbt.ts'
import { readModel } from './read.ts'
import { modernClip } from './versions.ts'

const MOST_ZIPPED_MODELS = 500

export interface Imported {
  /** Named after their files. The names may be too long, or alike. */
  readonly stamps: readonly Stamp[]
  /** What was changed or left out, a sentence each. */
  readonly notes: readonly string[]
  /** Of a zip: the models that could not be read, each with its name and the cause. */
  readonly failures: readonly string[]
}

/** Leaves that were copied from a grown tree would decay in the game, once they are turned or parted from it. */
function lasting(clip: Clip): Clip {
  const palette = clip.palette.map((state) =>
    state.replace(/^(minecraft:\w+_leaves\[[^\]]*persistent=)false/, '$1true'),
  )
  return { ...clip, palette }
}

function readStamp(path: string, bytes: Uint8Array): Imported {
  if (kindOf(bytes) !== 'model') throw new Error('It is not a model.')
  const model = readModel(bytes)
  const { size, cells, palette } = model.clip
  if (palette.length === 0) throw new Error('There is only air in it.')
  if (size[1] > WORLD_HEIGHT)
    throw new Error(`It is ${counted(size[1], 'block')} tall, and the world is ${WORLD_HEIGHT}.`)
  if (cells.length > MOST_STAMP_CELLS || Math.max(...size) > LONGEST_STAMP_SIDE) {
    throw new Error(
      `It is ${showBox(size)} blocks, and the limit for a stamp is ${showCount(LONGEST_STAMP_SIDE)} a side and ${showCount(MOST_STAMP_CELLS)} in its box.`,
    )
  }
  const name = path.replace(/^.*[/\\]/s, '').replace(/\.\w+$/, '')
  return { stamps: [{ name, clip: lasting(modernClip(model)) }], notes: model.notes, failures: [] }
}

/** Reads a model, or each model in a zip. Throws an Error that tells the user what is wrong. */
export function readStamps(fileName: string, bytes: Uint8Array): Imported {
  if (!isZip(bytes)) return readStamp(fileName, bytes)
  const entries = modelsIn(listZip(bytes))
  if (entries.length > MOST_ZIPPED_MODELS)
    throw new Error(`It holds ${counted(entries.length, 'model')}, and the limit is ${MOST_ZIPPED_MODELS}.`)
  if (entries.reduce((sum, { size }) => sum + size, 0) > MOST_UNPACKED_BYTES)
    throw new Error(`Its models unpack to more than the limit, ${showSize(MOST_UNPACKED_BYTES)}.`)
  const files = finish(readZip(bytes, entries))
  const stamps: Stamp[] = []
  const failures: string[] = []
  for (const { name } of entries) {
    try {
      stamps.push(...readStamp(name, files[name]).stamps)
    } catch (error) {
      failures.push(`${name}: ${(error as Error).message}`)
    }
    if (stamps.reduce((sum, { clip }) => sum + clip.cells.length, 0) > MOST_STAMP_CELLS)
      throw new Error(
        `Its models' boxes together hold more than the limit, ${counted(MOST_STAMP_CELLS, 'block')}.`,
      )
  }
  if (stamps.length === 0) throw new Error(failures[0])
  return { stamps, notes: [], failures }
}
