/** Model files written from the formats' descriptions, with nothing of the product. */
import { gzipSync } from 'fflate'
import { Int16, Int32, parse, write } from 'nbtify'
import type { Clip } from '../../../src/core/document/stamps.ts'

export const bare = (tags, rootName = '') =>
  write(typeof tags === 'string' ? parse(tags) : tags, { rootName, endian: 'big', compression: null })
export const nbt = async (tags, rootName = '') => gzipSync(await bare(tags, rootName))

const sides = ([x, y, z]) => ({ Width: new Int16(x), Height: new Int16(y), Length: new Int16(z) })

/** Version 2, of fewer than 128 states, in the file's order. `more` is SNBT. */
export function sponge(size, states: string[], more = '{DataVersion:3955}') {
  const palette = [...new Set(states)]
  const Palette = Object.fromEntries(palette.map((state, i) => [state, new Int32(i)]))
  const BlockData = Int8Array.from(states, (state) => palette.indexOf(state))
  return nbt({ Version: new Int32(2), ...sides(size), Palette, BlockData, ...parse(more) }, 'Schematic')
}

/** `blocks` are `id:data`, parted by white space. */
export function schematic(size, blocks: string, more = '{}') {
  const pairs = blocks
    .trim()
    .split(/\s+/)
    .map((block) => block.split(':').map(Number))
  const [Blocks, Data] = [0, 1].map((part) => Int8Array.from(pairs, (pair) => pair[part] ?? 0))
  return nbt({ ...sides(size), Materials: 'Alpha', Blocks, Data, ...parse(more) }, 'Schematic')
}

function field(value): Buffer {
  if (typeof value === 'number') return Buffer.from(Int32Array.of(value).buffer)
  if (typeof value === 'string') return Buffer.concat([field(value.length), Buffer.from(value)])
  if (value instanceof Uint8Array) return Buffer.from(value)
  return Buffer.concat([Object.keys(value).length, ...Object.entries(value).flat()].map(field))
}

export function chunk(kind: string, ...fields) {
  const content = Buffer.concat(fields.map(field))
  return Buffer.concat([Buffer.from(kind), field(content.length), field(0), content])
}

export const voxModel = (size, ...voxels: number[][]) =>
  Buffer.concat([chunk('SIZE', ...size), chunk('XYZI', voxels.length, Uint8Array.from(voxels.flat()))])
export const moved = (id, child, frame = {}, attributes = {}, layer = 0) =>
  chunk('nTRN', id, attributes, child, -1, layer, 1, frame)
export const grouped = (id, ...children) => chunk('nGRP', id, {}, children.length, ...children)
export const shaped = (id, model) => chunk('nSHP', id, {}, 1, model, {})

export function vox(...chunks: Buffer[]) {
  const body = Buffer.concat(chunks)
  return Buffer.concat([
    Buffer.from('VOX '),
    field(150),
    Buffer.from('MAIN'),
    field(0),
    field(body.length),
    body,
  ])
}

export const cellAt = ({ size, cells }: Clip, x, y, z) => cells[(z * size[0] + x) * size[1] + y]
export const stateAt = (clip: Clip, x, y, z) =>
  clip.palette[cellAt(clip, x, y, z) - 1]?.replace('minecraft:', '')
export const hex = (rgb: number) => `#${rgb.toString(16).padStart(6, '0')}`
export const colourAt = (clip: Clip, x, y, z) =>
  cellAt(clip, x, y, z) && hex(clip.colours![cellAt(clip, x, y, z) - 1])
