import { zlibSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { joinBytes } from '../../../src/core/formats/files.ts'
import { importHeightmap } from '../../../src/core/formats/fitHeightmap.ts'
import { heightmapInfo, readHeightmap } from '../../../src/core/formats/heightmaps.ts'
import { pngChunk } from '../../../src/core/formats/png.ts'
import { createRandom, hash3 } from '../../../src/core/math/hash.ts'
import { EXPECTED, sample, withSamples } from '../samples.ts'
import { header, imported, png, pngOf, rowsOf } from './pictures.ts'

const DEPTHS = { 0: [1, 2, 4, 8, 16], 2: [8, 16], 3: [1, 2, 4, 8], 4: [8, 16], 6: [8, 16] }
const LAYOUTS = Object.entries(DEPTHS).flatMap(([colour, depths]) =>
  depths.flatMap((depth) =>
    [0, 1].map((interlaced) => ({ width: 13, height: 7, depth, colour: +colour, interlaced })),
  ),
)
const noise = (depth) => (x, y, channel) => (hash3(1, x, y, channel) >>> 0) % 2 ** depth
const red = (index) => (index * 37 + 11) % 256
const paletteFor = ({ colour, depth }) =>
  colour === 3
    ? [
        pngChunk(
          'PLTE',
          Uint8Array.from({ length: 3 * 2 ** depth }, (_, i) => (i % 3 ? 7 : red(i / 3))),
        ),
      ]
    : []
const GREY = { width: 9, height: 5, depth: 8, colour: 0, interlaced: 0 }

withSamples('the sample heightmaps', () => {
  test.each(Object.keys(EXPECTED).filter((name) => name.endsWith('.png')))('%s', async (name) => {
    const { format, width, height, min, max, sum, pixels } = EXPECTED[name]
    const file = await readHeightmap(sample(name))
    expect(heightmapInfo(file)).toMatchObject({ format, width, height, min, max })
    expect(file.samples.reduce((a, b) => a + b)).toBe(sum)
    expect(pixels.map(([x, y]) => [x, y, file.samples[y * width + x]])).toEqual(pixels)
  })
})

describe('reading', () => {
  test.each(LAYOUTS)('colour type $colour, $depth bits, interlaced $interlaced', async (layout) => {
    const at = noise(layout.depth)
    const { samples } = await readHeightmap(png(layout, at, ...paletteFor(layout)))
    const first = Array.from(samples, (_, i) => at(i % 13, Math.floor(i / 13), 0))
    expect([...samples]).toEqual(layout.colour === 3 ? first.map(red) : first)
  })

  test('a transparent colour, gamma and bytes after the end change nothing', async () => {
    const extras = [pngChunk('gAMA', Uint8Array.of(0, 0, 177, 143)), pngChunk('tRNS', Uint8Array.of(0, 77))]
    const { samples } = await readHeightmap(
      joinBytes([png(GREY, () => 77, ...extras), Uint8Array.of(13, 10)]),
    )
    expect(new Set(samples)).toEqual(new Set([77]))
  })

  test('a raw square is little-endian, wherever it lies in memory', async () => {
    const file = await readHeightmap(Uint8Array.of(9, 1, 0, 0, 1, 255, 255, 3, 0).subarray(1))
    expect([file.format, file.width, ...file.samples]).toEqual(['r16', 2, 1, 256, 65535, 3])
  })
})

describe('a raw file', () => {
  const hills = (x, y) => 20_000 + 9000 * Math.sin(x / 23) * Math.cos(y / 17) + 31 * x
  const blocky = (x, y) => Math.round((Math.round(hills(x, y) / 400) / 384) * 65535)
  const samplesOf = (width, height, at = hills) =>
    Uint16Array.from({ length: width * height }, (_, i) => at(i % width, Math.floor(i / width)))
  const raw = (...shape: Parameters<typeof samplesOf>) => new Uint8Array(samplesOf(...shape).buffer)

  test('in the other byte order gives the same', async () => {
    const swapped = raw(65, 65).map((_, i, bytes) => bytes[i ^ 1])
    for (const bytes of [raw(65, 65), swapped])
      expect((await readHeightmap(bytes)).samples).toEqual(samplesOf(65, 65))
  })

  test.each([
    ['noise', (x, y) => noise(16)(x, y, 0)],
    ['a pattern', (x, y) => 256 * x + y],
    ['steps of 256', (x, y) => 256 * ((x * y) % 200)],
  ])('of %s stays little-endian', async (_, at) => {
    expect((await readHeightmap(raw(64, 64, at))).samples).toEqual(samplesOf(64, 64, at))
  })

  test.each([
    [96, 64, hills],
    [61, 240, hills],
    [200, 50, blocky],
  ])('of %i x %i asks for that in its name', async (width, height, at) => {
    const bytes = raw(width, height, at)
    await expect(readHeightmap(bytes, 'map 2x2.r16')).rejects.toThrow(
      `cut short or not square. If it is whole, put ${width}x${height} in`,
    )
    expect(await readHeightmap(bytes, `map_${width}X${height}.R16`)).toMatchObject({ width, height })
  })

  test('of 8 or 32 bits is told its depth', async () => {
    const heights = Array.from({ length: 64 * 64 }, (_, i) => (i % 64) * 3 + (i >> 6))
    for (const bytes of [Uint8Array.from(heights), new Uint8Array(Float32Array.from(heights).buffer)])
      await expect(readHeightmap(bytes, 'map.raw')).rejects.toThrow('8 or 32 bits, save it again with 16')
  })

  test('that is cut anywhere says so', async () => {
    const bytes = raw(48, 48, blocky)
    const isSquare = (length) => Number.isInteger(Math.sqrt(length / 2))
    for (let length = 1; length < bytes.length; length += 19)
      if (!isSquare(length))
        await expect(readHeightmap(bytes.subarray(0, length), '48x48.r16')).rejects.toThrow(/cut short/)
  })

  test('that is too large is refused', async () => {
    await expect(readHeightmap(new Uint8Array(2 * 8200 * 8200))).rejects.toThrow(/8,200 × 8,200 pixels/)
    await expect(readHeightmap(new Uint8Array(18_000), '9000x1.raw')).rejects.toThrow(/9,000 × 1 pixels/)
  })
})

describe('refusals', () => {
  const zeros = (length) => pngChunk('IDAT', zlibSync(new Uint8Array(length)))
  const sound = png(GREY, noise(8))
  test.each([
    ['a raw file that is no square', new Uint8Array(2 * 40 * 30), /2,400 bytes make none/],
    ['too many pixels', pngOf(header(60_000, 60_000, 16, 6), zeros(9)), /60,000 × 60,000 pixels.*8,193/],
    ['a size with no pixels behind it', pngOf(header(8000, 8000, 16, 6), zeros(9)), /fewer pixels/],
    ['pixels that swell', pngOf(header(8, 8, 8, 0, 1), zeros(3_000_000)), /more pixels/],
    ['a changed byte', sound.with(50, sound[50] ^ 1), /IDAT part does not match/],
    ['changed line ends', sound.filter((_, i) => i !== 4), /line ends/],
    ['no palette', png({ ...GREY, colour: 3 }, () => 1), /damaged PNG/],
  ])('%s', (_, bytes, message) => expect(readHeightmap(bytes)).rejects.toThrow(message))

  test('a PNG that is cut anywhere says so', async () => {
    for (let length = 4; length < sound.length; length++)
      await expect(readHeightmap(sound.subarray(0, length))).rejects.toThrow(/cut short/)
  })

  test('damage behind sound checksums gives a picture or a sentence', async () => {
    const random = createRandom(8)
    const pick = (count) => Math.floor(random() * count)
    const spoil = (bytes) =>
      random() < 0.5 ? bytes : bytes.with(pick(bytes.length), pick(random() < 0.5 ? 9 : 256))
    const outcomes = new Set<string>()
    for (let i = 0; i < 600; i++) {
      const layout = LAYOUTS[pick(LAYOUTS.length)]
      const head = header(13, 7, layout.depth, layout.colour, layout.interlaced).slice(8, -4)
      const pixels = spoil(zlibSync(spoil(rowsOf(layout, noise(layout.depth)))))
      const bytes = pngOf(pngChunk('IHDR', spoil(head)), ...paletteFor(layout), pngChunk('IDAT', pixels))
      try {
        const { width, height, samples } = importHeightmap(await readHeightmap(bytes)).pixels
        outcomes.add(samples.length === width * height ? 'read' : 'misread')
      } catch ({ message }) {
        outcomes.add(/^It is .*\.$/.test(message) ? 'refused' : message)
      }
    }
    expect(outcomes).toEqual(new Set(['read', 'refused']))
  })
})

describe('smoothing', () => {
  const levelsOf = (width, height, depth, at) =>
    Array.from(imported(width, height, depth, at).pixels.samples, (value) => value / 257)

  test('16 bits stay as they are', () => {
    const at = (x, y) => noise(16)(x, y, 0)
    expect([...imported(4, 1, 16, at).pixels.samples]).toEqual([0, 1, 2, 3].map((x) => at(x, 0)))
  })

  test.each([2.5, 7, 40])('terraces %d pixels wide become the slope that they came from', (run) => {
    const slope = (x, y) => 20 + (0.8 * x + 0.6 * y) / run
    const levels = levelsOf(300, 300, 8, (x, y) => Math.round(slope(x, y)))
    const errors = levels.flatMap((level, i) => {
      const [x, y] = [i % 300, Math.floor(i / 300)]
      return Math.min(x, y, 299 - x, 299 - y) > 50 ? [Math.abs(level - slope(x, y))] : []
    })
    // Rounding alone leaves a quarter of a level on average.
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(0.05)
  })

  test('cliffs, plateaus and peaks stay exactly', () => {
    const at = (x, y) => (x === 5 && y === 5 ? 255 : x < 20 ? 40 : 43)
    expect(levelsOf(40, 12, 8, at)).toEqual(
      Array.from({ length: 480 }, (_, i) => at(i % 40, Math.floor(i / 40))),
    )
  })

  test('no pixel moves by more than half a level', () => {
    const at = (x, y) => 100 + (noise(4)(x >> 1, y >> 1, 0) % 12)
    const moved = levelsOf(50, 50, 8, at).map((level, i) => Math.abs(level - at(i % 50, Math.floor(i / 50))))
    expect(Math.max(...moved)).toBeLessThanOrEqual(0.5)
  })
})
