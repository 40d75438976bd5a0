/** A project's stamps as files: an index, and each stamp's cells as 16-bit little-endian numbers. */
import { strToU8 } from 'fflate'
import { z } from 'zod'
import { isState } from '../blocks/state.ts'
import { LONGEST_STAMP_NAME, LONGEST_STAMP_SIDE, type Clip, type Stamp } from '../document/stamps.ts'
import { stampUseSchema } from '../document/stampUse.ts'
import { readJson, type Files } from './files.ts'

const INDEX = 'stamps/index.json'
const side = z.int().min(1).max(LONGEST_STAMP_SIDE)
const indexSchema = z.array(
  z.strictObject({
    name: z.string().max(LONGEST_STAMP_NAME),
    size: z.tuple([side, side, side]),
    offset: z.tuple([z.int(), z.int(), z.int()]).optional(),
    colours: z.array(z.int().min(0).max(0xffffff)).optional(),
    palette: z.array(z.string().refine(isState, 'expected a block such as minecraft:stone')),
    use: stampUseSchema.optional(),
  }),
)

const packed = new WeakMap<readonly Stamp[], Files>()
const bytes = new WeakMap<Clip, Uint8Array>()

function bytesOf(clip: Clip): Uint8Array {
  if (!bytes.has(clip)) bytes.set(clip, new Uint8Array(clip.cells.buffer))
  return bytes.get(clip)!
}

/** A file that has not changed is the same array as before. */
export function packStamps(stamps: readonly Stamp[]): Files {
  if (stamps.length === 0) return {}
  if (!packed.has(stamps)) {
    const index = stamps.map(({ clip: { cells, ...clip }, ...stamp }) => ({ ...stamp, ...clip }))
    const cells = stamps.map(({ clip }, i) => [`stamps/${i}.bin`, bytesOf(clip)] as const)
    packed.set(stamps, { [INDEX]: strToU8(JSON.stringify(index)), ...Object.fromEntries(cells) })
  }
  return packed.get(stamps)!
}

export function unpackStamps(files: Files): readonly Stamp[] {
  if (!(INDEX in files)) return []
  return readJson(INDEX, files[INDEX], indexSchema).map(({ size, palette, offset, colours, ...stamp }, i) => {
    const file = files[`stamps/${i}.bin`] as Uint8Array | undefined
    const whole = file?.length === size[0] * size[1] * size[2] * 2
    const cells = whole ? new Uint16Array(new Uint8Array(file).buffer) : undefined
    if (!cells?.every((cell) => cell <= palette.length) || (colours && colours.length !== palette.length))
      throw new Error(`The blocks of the stamp "${stamp.name}", in stamps/${i}.bin, are missing or damaged.`)
    return {
      ...stamp,
      clip: { size, palette, cells, ...(offset && { offset }), ...(colours && { colours }) },
    }
  })
}
