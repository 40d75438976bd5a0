import { describe, expect, test } from 'vitest'
import { PRESETS } from '../../../src/core/document/presets.ts'
import { NO_VALUE } from '../../../src/core/instruments/paint.ts'
import { biomeColours, LAYERS } from '../../../src/editor/instruments/scales.ts'

/** From linear RGB to what is seen, at full severity: Machado, Oliveira and Fernandes (2009). */
const EYES = {
  usual: [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopic: [0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998],
  deuteranopic: [0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.01182, 0.04294, 0.968881],
  tritanopic: [1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.3039],
}
const TO_XYZ = [0.4339, 0.3762, 0.1899, 0.2126, 0.7152, 0.0722, 0.0177, 0.1095, 0.8728]

function times(matrix: number[], vector: number[]) {
  return [0, 3, 6].map((row) =>
    Math.max(
      0,
      vector.reduce((sum, value, i) => sum + value * matrix[row + i], 0),
    ),
  )
}

function labOf(colour: number, eye: number[]) {
  const linear = [16, 8, 0]
    .map((shift) => ((colour >> shift) & 255) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4))
  const [x, y, z] = times(TO_XYZ, times(eye, linear)).map((t) =>
    t > 0.008856 ? Math.cbrt(t) : 7.787 * t + 4 / 29,
  )
  return [116 * y - 16, 500 * (x - y), 200 * (y - z)]
}

/** The least distance in CIELAB between any two. About 2.3 can just be seen. */
function closest(colours: readonly number[], eye: number[]) {
  const labs = colours.map((colour) => labOf(colour, eye))
  return Math.min(
    ...labs.flatMap((a, i) => labs.slice(0, i).map((b) => Math.hypot(...a.map((v, k) => v - b[k])))),
  )
}

describe.each(Object.entries(EYES))('to a %s eye', (_, eye) => {
  test('the stops of every scale are far apart', () => {
    for (const { label, scale } of Object.values(LAYERS)) {
      if (!scale) continue
      const { stops, colours } = scale
      const marked = stops.map((_, i) => colours[Math.round((i * (colours.length - 1)) / (stops.length - 1))])
      expect.soft(closest(marked, eye), label).toBeGreaterThan(10)
    }
  })

  test('no shade of a scale looks like the lack of a value', () => {
    for (const shade of LAYERS.villages.scale!.colours)
      expect(closest([shade, NO_VALUE], eye)).toBeGreaterThan(10)
  })

  test('no two biomes of a preset look alike, nor five more of the designer’s', () => {
    for (const { id, recipe } of PRESETS) {
      const { list } = recipe.biomes
      const added = Array.from({ length: 5 }, (_, i) => ({ ...list[0], name: `Mine ${i}` }))
      expect.soft(closest(biomeColours([...list, ...added]), eye), id).toBeGreaterThan(10)
    }
  })
})

test('the measure finds a red and a green that only the usual eye tells apart', () => {
  expect(closest([0xc0603a, 0x6e8c32], EYES.usual)).toBeGreaterThan(40)
  expect(closest([0xc0603a, 0x6e8c32], EYES.deuteranopic)).toBeLessThan(10)
})
