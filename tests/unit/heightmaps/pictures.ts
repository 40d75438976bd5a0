import { zlibSync } from 'fflate'
import { createDocument } from '../../../src/core/document/document.ts'
import { withHeightmapSettings } from '../../../src/core/document/heightmap.ts'
import { joinBytes } from '../../../src/core/formats/files.ts'
import { importHeightmap, withHeightmap } from '../../../src/core/formats/fitHeightmap.ts'
import { PNG_SIGNATURE, pngChunk } from '../../../src/core/formats/png.ts'

export const CHANNELS = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 }

export function header(width, height, depth, colour, interlaced = 0) {
  const data = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, depth, colour, 0, 0, interlaced)
  new DataView(data.buffer).setUint32(0, width)
  new DataView(data.buffer).setUint32(4, height)
  return pngChunk('IHDR', data)
}

export function pngOf(...chunks) {
  return joinBytes([PNG_SIGNATURE, ...chunks, pngChunk('IEND', new Uint8Array())])
}

/** The rows of any PNG, each filtered by the byte to its left. `at` gives a sample from x, y and its channel. */
export function rowsOf({ width, height, depth, colour, interlaced }, at) {
  const pattern = [
    '16462646',
    '77777777',
    '56565656',
    '77777777',
    '36463646',
    '77777777',
    '56565656',
    '77777777',
  ]
  const back = Math.ceil((CHANNELS[colour] * depth) / 8)
  const bytes: number[] = []
  for (const pass of interlaced ? '1234567' : '-') {
    for (let y = 0; y < height; y++) {
      let bits = ''
      for (let x = 0; x < width; x++) {
        if (interlaced && pattern[y % 8][x % 8] !== pass) continue
        for (let c = 0; c < CHANNELS[colour]; c++) bits += at(x, y, c).toString(2).padStart(depth, '0')
      }
      const row = (bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, '0'), 2))
      if (row.length > 0) bytes.push(1, ...row.map((byte, i) => byte - (row[i - back] ?? 0)))
    }
  }
  return Uint8Array.from(bytes)
}

export function png(layout, at, ...extra) {
  const { width, height, depth, colour, interlaced } = layout
  const pixels = pngChunk('IDAT', zlibSync(rowsOf(layout, at)))
  return pngOf(header(width, height, depth, colour, interlaced), ...extra, pixels)
}

export function imported(width, height, depth, at) {
  const samples = Uint16Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width)))
  return importHeightmap({ format: 'png', width, height, depth, samples })
}

/** Ridges and valleys that fall to the west. */
export const HILLS = imported(
  256,
  256,
  16,
  (x, y) => 9000 + 150 * x + 6000 * Math.sin(y / 14) * Math.sin(x / 90 + 0.3),
)

export function tuned(document, settings) {
  const { recipe } = document
  return { ...document, recipe: withHeightmapSettings(recipe, { ...recipe.terrain.heightmap, ...settings }) }
}

export function laid(recipe, picture, settings = {}) {
  return tuned(withHeightmap(createDocument(recipe), picture, 'hills.png'), settings)
}
