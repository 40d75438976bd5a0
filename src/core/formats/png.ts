/** Writes PNG a row at a time, which the libraries cannot, so that a huge heightmap is never held whole. */
import { strToU8, Zlib } from 'fflate'
import { joinBytes } from './files.ts'
import { crc32 } from './zip.ts'

export const PNG_SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a)
/** Each kind's bit depth and colour type. */
const KINDS = { grey16: [16, 0], indexed: [8, 3], rgba: [8, 6] } as const
const FILTER_UP = 2

export interface PngHeader {
  readonly width: number
  readonly height: number
  /** A row of `grey16` has the high byte of each sample first. */
  readonly kind: keyof typeof KINDS
  /** For `indexed`: red, green and blue of each entry. */
  readonly palette?: Uint8Array
  /** Notes by keyword, in ASCII. */
  readonly text?: Readonly<Record<string, string>>
}

export function pngChunk(type: string, data: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(data.length + 12)
  const view = new DataView(bytes.buffer)
  view.setUint32(0, data.length)
  bytes.set(strToU8(type), 4)
  bytes.set(data, 8)
  view.setUint32(data.length + 8, crc32(bytes.subarray(4, -4)))
  return bytes
}

/** Returns a function that takes each row, from the top, and gives the pieces of the file that are ready. */
export function pngWriter(header: PngHeader): (row: Uint8Array) => Uint8Array[] {
  const { width, height, kind, palette, text = {} } = header
  const size = new DataView(new ArrayBuffer(13))
  size.setUint32(0, width)
  size.setUint32(4, height)
  KINDS[kind].forEach((byte, i) => size.setUint8(8 + i, byte))
  const ready = [
    PNG_SIGNATURE,
    pngChunk('IHDR', new Uint8Array(size.buffer)),
    ...(palette ? [pngChunk('PLTE', palette)] : []),
    ...Object.entries(text).map(([keyword, note]) => pngChunk('tEXt', strToU8(`${keyword}\0${note}`))),
  ]
  const zlib = new Zlib({ level: 4, mem: 4 }, (data) => ready.push(pngChunk('IDAT', data)))
  let above: Uint8Array | undefined
  let rows = 0
  return (row) => {
    const filtered = new Uint8Array(row.length + 1)
    filtered[0] = FILTER_UP
    for (let i = 0; i < row.length; i++) filtered[i + 1] = row[i] - (above ? above[i] : 0)
    above = row.slice()
    zlib.push(filtered, ++rows === height)
    if (rows === height) ready.push(pngChunk('IEND', new Uint8Array()))
    return ready.splice(0)
  }
}

/** A whole picture, from its rows end to end. */
export function writePng(header: PngHeader, pixels: Uint8Array): Uint8Array<ArrayBuffer> {
  const write = pngWriter(header)
  const length = pixels.length / header.height
  const rows = Array.from({ length: header.height }, (_, y) => pixels.subarray(y * length, (y + 1) * length))
  return joinBytes(rows.flatMap(write))
}
