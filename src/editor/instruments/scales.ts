/** The layers' names and colours. Every scale can be read with any of the three common kinds of colour blindness. */
import { rgb } from 'd3-color'
import {
  interpolateBrBG,
  interpolateCividis,
  interpolateMagma,
  interpolateRdYlBu,
  interpolateViridis,
  interpolateYlGn,
} from 'd3-scale-chromatic'
import type { Biome } from '../../core/document/recipe/biomes.ts'
import type { LayerName } from '../../core/instruments/layers.ts'
import { NO_VALUE, type Paint } from '../../core/instruments/paint.ts'

const SHADES = 64

export interface Layer {
  readonly label: string
  readonly hint: string
  /** A layer of numbers has a scale, whose stops lie at even steps along its colours. */
  readonly scale?: {
    readonly stops: readonly number[]
    readonly colours: readonly number[]
    readonly unit?: string
    readonly decimals: number
    /** What it means that a place has no value, if that can be. */
    readonly none?: string
  }
}

function shades(interpolate: (share: number) => string, from = 0, to = 1): number[] {
  return Array.from({ length: SHADES }, (_, i) => {
    const { r, g, b } = rgb(interpolate(from + ((to - from) * i) / (SHADES - 1)))
    return (r << 16) | (g << 8) | b
  })
}

const FIFTHS = [0, 0.2, 0.4, 0.6, 0.8, 1]

export const LAYERS: Readonly<Record<LayerName, Layer>> = {
  height: {
    label: 'Height',
    hint: 'The y of the ground, also under water. The scale is finest where most land lies.',
    scale: { stops: [0, 50, 65, 80, 110, 170, 300], colours: shades(interpolateViridis), decimals: 0 },
  },
  slope: {
    label: 'Slope',
    hint: 'How steep the ground is. Steep ground is bare rock, without trees or houses.',
    scale: {
      stops: [0, 10, 20, 30, 45, 70],
      colours: shades(interpolateMagma, 1, 0.12),
      unit: 'degrees',
      decimals: 0,
    },
  },
  temperature: {
    label: 'Temperature',
    hint: 'From coldest to hottest, after the fall with height.',
    scale: { stops: FIFTHS, colours: shades(interpolateRdYlBu, 1, 0), decimals: 2 },
  },
  humidity: {
    label: 'Humidity',
    hint: 'From driest to wettest. With the temperature, it chooses the biome.',
    scale: { stops: FIFTHS, colours: shades(interpolateBrBG), decimals: 2 },
  },
  biome: {
    label: 'Biome',
    hint: 'The row of the biome list that each place has. Choose one to see it alone.',
  },
  trees: {
    label: 'Tree density',
    hint: 'How many trees a chunk of 16 x 16 blocks can expect, from its biome, climate, slope and groves.',
    scale: {
      stops: [0, 1, 3, 6, 10],
      colours: shades(interpolateYlGn),
      unit: 'trees per chunk',
      decimals: 1,
    },
  },
  villages: {
    label: 'Village suitability',
    hint: 'How the search for sites scores the ground: flat, dry and near water is best. Chance then adds up to 4.',
    scale: {
      stops: [-30, -12, -6, -2, 3, 8],
      colours: shades(interpolateCividis),
      unit: 'points',
      decimals: 1,
      none: 'No village can start here',
    },
  },
}

/** Near to what each biome looks like, and moved apart until every kind of eye tells any two apart. */
const OWN_COLOURS = new Map(
  Object.entries({
    Ocean: 0x2d4a81,
    'Frozen ocean': 0x75ccfa,
    Beach: 0xfcf2c1,
    'Palm beach': 0xf2c290,
    Plains: 0xa8d464,
    Forest: 0x57ae58,
    'Birch forest': 0x7faa7c,
    'Dark forest': 0x153d1c,
    Taiga: 0x546c70,
    Tundra: 0xd0d0e2,
    'Snowy taiga': 0x57859c,
    Savanna: 0xbf9d32,
    Desert: 0xdad249,
    Badlands: 0xbe5632,
    Jungle: 0x026e07,
    Swamp: 0x5e5c3f,
    Meadow: 0x88d1b5,
    'Cherry grove': 0xdb90ca,
    'Snowy peaks': 0xf0feff,
  }),
)
const PALETTE = [0x997fe0, 0x7b2347, 0x6543a8, 0x9d8b8b, 0x25236e, ...OWN_COLOURS.values()]

/** By row. A biome of the designer's takes a colour that no other has, while there are any. */
export function biomeColours(biomes: readonly Biome[]): number[] {
  const own = biomes.map(({ name }) => OWN_COLOURS.get(name))
  const free = [...PALETTE.filter((colour) => !own.includes(colour)), ...PALETTE]
  let taken = 0
  return own.map((colour, row) =>
    colour !== undefined && own.indexOf(colour) === row ? colour : free[taken++ % free.length],
  )
}

/** A biome that is seen alone has this colour, on dark grey. */
const SPOTLIGHT = 0xffd23f

export function paintOf(layer: LayerName, biomes: readonly Biome[], spotlight?: string): Paint {
  const { scale } = LAYERS[layer]
  if (scale) return { layer, colours: scale.colours, stops: scale.stops }
  if (!biomes.some(({ name }) => name === spotlight)) return { layer, colours: biomeColours(biomes) }
  return { layer, colours: biomes.map(({ name }) => (name === spotlight ? SPOTLIGHT : NO_VALUE)) }
}
