/** Reads a PNG: its first channel at its own depth, or its colours. The file is checked here, so that pngjs meets only what is sound. */
import { strFromU8, Unzlib, zlibSync } from 'fflate'
import { showCount } from '../math/words.ts'
import { joinBytes } from './files.ts'
import { pngChunk, PNG_SIGNATURE } from './png.ts'
import { crc32 } from './zip.ts'

export interface Channel {
  readonly width: number
  readonly height: number
  /** Of a sample. A palette image's samples are its entries' reds, and so have 8. */
  readonly depth: number
  readonly samples: Uint16Array
  /** Its notes, by keyword. */
  readonly text: ReadonlyMap<string, string>
}

/** May throw, before any memory is spent. */
export type SizeCheck = (width: number, height: number) => void

/** A file's parts, with its pixels still packed. */
interface Png {
  readonly header: Uint8Array
  readonly width: number
  readonly height: number
  readonly depth: number
  readonly colour: number
  readonly channels: number
  readonly interlaced: boolean
  readonly text: ReadonlyMap<string, string>
  readonly palette?: Uint8Array
  readonly transparency?: Uint8Array
  readonly packed: Uint8Array
}

interface Chunk {
  readonly type: string
  readonly data: Uint8Array
  readonly whole: Uint8Array
}

const Colour = { Grey: 0, Rgb: 2, Palette: 3, GreyAlpha: 4, Rgba: 6 } as const
/** By colour type: its samples to a pixel, and the depths that it allows. */
const LAYOUTS: Partial<Record<number, readonly [channels: number, depths: readonly number[]]>> = {
  [Colour.Grey]: [1, [1, 2, 4, 8, 16]],
  [Colour.Rgb]: [3, [8, 16]],
  [Colour.Palette]: [1, [1, 2, 4, 8]],
  [Colour.GreyAlpha]: [2, [8, 16]],
  [Colour.Rgba]: [4, [8, 16]],
}
/** The first column and row of each pass over an interlaced picture, and its steps across and down. */
const PASSES = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
]
const WHOLE = [[0, 0, 1, 1]]
/** Inflated at once. It can swell a thousandfold. */
const BITE = 16_384
const LONGEST_NOTE = 1000
const MOST_CHUNKS = 1_000_000

function damaged(what: string, cause?: unknown): Error {
  return new Error(`It is a damaged PNG: ${what}.`, { cause })
}

export function isPng(bytes: Uint8Array): boolean {
  return PNG_SIGNATURE.subarray(0, 4).every((byte, i) => bytes[i] === byte)
}

/** Up to its end mark. Whatever follows that is ignored. */
function* chunksOf(bytes: Uint8Array): Generator<Chunk, void> {
  if (bytes.length >= 8 && !PNG_SIGNATURE.every((byte, i) => bytes[i] === byte))
    throw damaged('its line ends were changed, as by a transfer in text mode')
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length)
  for (let at = PNG_SIGNATURE.length, count = 0; count < MOST_CHUNKS; count++) {
    const end = at + 12 > bytes.length ? Infinity : at + 12 + view.getUint32(at)
    if (end > bytes.length) throw new Error('It is a PNG that is cut short. Copy or download it again.')
    const type = strFromU8(bytes.subarray(at + 4, at + 8), true)
    if (type === 'IEND') return
    yield { type, data: bytes.subarray(at + 8, end - 4), whole: bytes.subarray(at, end) }
    at = end
  }
  throw damaged(`it has more than ${showCount(MOST_CHUNKS)} parts`)
}

function checkSum({ type, whole }: Chunk): void {
  const sum = new DataView(whole.buffer, whole.byteOffset).getUint32(whole.length - 4)
  if (crc32(whole.subarray(4, -4)) >>> 0 !== sum)
    throw damaged(`its ${type} part does not match its checksum`)
}

/** What this many rows from the top unpack to. */
function lengthOf({ width, depth, channels, interlaced }: Png, height: number): number {
  const sizes = (interlaced ? PASSES : WHOLE).map(([x, y, across, down]) => {
    const [columns, rows] = [Math.ceil((width - x) / across), Math.ceil((height - y) / down)]
    return columns > 0 && rows > 0 ? rows * (1 + Math.ceil((columns * channels * depth) / 8)) : 0
  })
  return sizes.reduce((sum, size) => sum + size)
}

/** Unpacks the pixels until they end or are past `expected`, and gives their length so far. */
function unpack(packed: Uint8Array, expected: number, keep?: (data: Uint8Array) => void): number {
  let length = 0
  const zlib = new Unzlib((data) => {
    length += data.length
    keep?.(data)
  })
  try {
    for (let at = 0; at < packed.length && length <= expected; at += BITE)
      zlib.push(packed.subarray(at, at + BITE), at + BITE >= packed.length)
  } catch (error) {
    throw damaged('its pixels cannot be unpacked', error)
  }
  if (length < expected) throw damaged('it holds fewer pixels than its size says')
  return length
}

/** Four samples to a pixel: of 8 bits, unless `skipRescale` keeps the file's own depth. */
async function decode(png: Png, skipRescale: boolean): Promise<ArrayLike<number>> {
  const { PNG } = (await import('pngjs/browser.js')).default
  const bytes = joinBytes([
    PNG_SIGNATURE,
    pngChunk('IHDR', png.header),
    ...[png.palette, png.transparency].filter((chunk) => chunk !== undefined),
    pngChunk('IDAT', png.packed),
    pngChunk('IEND', new Uint8Array()),
  ])
  // It wants the kind of buffer that is bundled with it.
  const buffer = new PNG({ width: 1, height: 1 }).data.constructor.from(bytes.buffer)
  try {
    return PNG.sync.read(buffer, { skipRescale, checkCRC: false }).data
  } catch (error) {
    throw damaged('its pixels make no sense', error)
  }
}

function open(bytes: Uint8Array, checkSize: SizeCheck): Png {
  const chunks = chunksOf(bytes)
  const header = chunks.next().value
  if (header?.type === 'CgBI')
    throw new Error('It is a PNG as iPhone apps pack them. Save it as an ordinary one.')
  if (header?.type !== 'IHDR' || header.data.length !== 13) throw damaged('it has no header')
  checkSum(header)
  const view = new DataView(header.data.buffer, header.data.byteOffset)
  const [width, height] = [view.getUint32(0), view.getUint32(4)]
  const [depth, colour, , , interlace] = header.data.subarray(8)
  const [channels, depths] = LAYOUTS[colour] ?? [0, []]
  if (width === 0 || height === 0 || !depths.includes(depth)) throw damaged('its header makes no sense')
  checkSize(width, height)

  const text = new Map<string, string>()
  const parts: Uint8Array[] = []
  let palette: Uint8Array | undefined
  let transparency: Uint8Array | undefined
  for (const chunk of chunks) {
    const { type, data, whole } = chunk
    if (type === 'IDAT' || type === 'PLTE') checkSum(chunk)
    if (type === 'IDAT') parts.push(data)
    else if (type === 'PLTE' && data.length <= 3 * 256) palette = whole
    else if (type === 'tRNS' && data.length <= 256) transparency = whole
    else if (type === 'tEXt' && data.length <= LONGEST_NOTE) {
      const [keyword, note = ''] = strFromU8(data, true).split('\0')
      text.set(keyword, note)
    }
  }
  const layout = { width, height, depth, colour, channels, interlaced: interlace > 0 }
  return { ...layout, header: header.data, text, palette, transparency, packed: joinBytes(parts) }
}

/** Gamma and transparency are ignored. */
export async function readChannel(bytes: Uint8Array, checkSize: SizeCheck): Promise<Channel> {
  const png = open(bytes, checkSize)
  const { width, height, depth, colour, channels, text } = png
  const expected = lengthOf(png, height)
  if (unpack(png.packed, expected) > expected) throw damaged('it holds more pixels than its size says')

  // pngjs reads 16 bits ten times more slowly than 8. Told that a sample is two channels, it unfilters the same bytes.
  const halved = depth === 16 && channels <= 2
  const header = Uint8Array.from(png.header)
  if (halved) header.set([8, channels === 1 ? Colour.GreyAlpha : Colour.Rgba], 8)
  const pixels = await decode({ ...png, header, transparency: undefined }, true)
  const samples = new Uint16Array(width * height)
  const low = channels === 1 ? 3 : 1
  for (let i = 0; i < samples.length; i++)
    samples[i] = halved ? (pixels[4 * i] << 8) | pixels[4 * i + low] : pixels[4 * i]
  return { width, height, depth: colour === Colour.Palette ? 8 : depth, samples, text }
}

/** The rows of an interlaced picture are scattered over all of it. */
function rowsForSquare({ width, height, interlaced }: Png): number {
  return interlaced ? height : Math.min(width, height)
}

/** How many pixels `readTopSquare` would unpack. */
export function pixelsForSquare(bytes: Uint8Array, checkSize: SizeCheck): number {
  const png = open(bytes, checkSize)
  return png.width * rowsForSquare(png)
}

/** The RGBA of as many rows as the picture is wide, at 8 bits. */
export async function readTopSquare(bytes: Uint8Array, checkSize: SizeCheck): Promise<Uint8ClampedArray> {
  const png = open(bytes, checkSize)
  const rows = rowsForSquare(png)
  const length = lengthOf(png, rows)
  const pieces: Uint8Array[] = []
  unpack(png.packed, length, (data) => pieces.push(data))
  const header = Uint8Array.from(png.header)
  new DataView(header.buffer).setUint32(4, rows)
  const packed = zlibSync(joinBytes(pieces).subarray(0, length), { level: 0 })
  const pixels = new Uint8ClampedArray(await decode({ ...png, header, packed }, false))
  return pixels.slice(0, png.width * png.width * 4)
}
