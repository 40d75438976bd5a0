import { clamp, smoothstep } from '../../math/scalar.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../voxels/coords.ts'
import type { BiomeTable } from '../land/biomeTable.ts'
import { perObject, rememberLast } from '../../math/memo.ts'
import type { BiomeGround } from './settings.ts'

const COLOURS: Readonly<Record<BiomeGround['green'], number>> = {
  fresh: 0x7fbf4a,
  deep: 0x58a83a,
  lush: 0x43bd2e,
  lime: 0x93c64c,
  pine: 0x5c9e5a,
  frost: 0x6c9f80,
  olive: 0x6d8f3a,
  straw: 0xd4c552,
  ochre: 0xc4b058,
}

/** Climate is rounded to this many steps, so that neighbouring blocks share a tint and can share a face. */
const STEPS = 64
/** Colours blend over this much climate, and this many blocks of height, on each side of a border. */
const CLIMATE_BLEND = 0.06
const HEIGHT_BLEND = 6
const HEIGHT_STEPS = 4

/** Humidity also sways the colour a little to and fro, so that no plain is one flat green. */
const MOTTLE = [0, 1, 2, 1, 0, -1, -2, -1]

/** By biome. */
type Greens = readonly BiomeGround['green'][]

interface Share {
  readonly band: number
  readonly share: number
}

/** For each step of climate, the bands that it lies in, with soft borders. */
function memberships(limits: Float64Array): Share[][] {
  return Array.from({ length: STEPS }, (_, step) => {
    const past = [
      1,
      ...limits.map((limit) => smoothstep(-CLIMATE_BLEND, CLIMATE_BLEND, (step + 0.5) / STEPS - limit)),
      0,
    ]
    return past
      .slice(1)
      .map((next, band) => ({ band, share: past[band] - next }))
      .filter(({ share }) => share > 0)
  })
}

/** The colour of grass and leaves: each biome's own, blended across its borders. */
export class Tints {
  /** By biome, unblended. */
  readonly colours: readonly number[]
  private readonly table: BiomeTable
  /** Each y's place among the zones, in `HEIGHT_STEPS` of a zone. */
  private readonly storeys = new Uint8Array(WORLD_HEIGHT)
  private readonly heats: Share[][]
  private readonly rains: Share[][]
  private readonly known: Uint32Array

  constructor(table: BiomeTable, greens: Greens) {
    this.table = table
    this.heats = memberships(table.temperatures)
    this.rains = memberships(table.humidities)
    this.colours = greens.map((green) => COLOURS[green])
    for (let i = 0; i < WORLD_HEIGHT; i++) {
      let zone = 0
      for (const from of table.heights)
        zone += smoothstep(-HEIGHT_BLEND, HEIGHT_BLEND, MIN_Y + i - from + HEIGHT_BLEND / 2)
      this.storeys[i] = Math.round(zone * HEIGHT_STEPS)
    }
    this.known = new Uint32Array((table.heights.length * HEIGHT_STEPS + 1) * STEPS * STEPS)
  }

  at(y: number, temperature: number, humidity: number): number {
    const storey = this.storeys[y - MIN_Y]
    const heat = clamp(Math.floor(temperature * STEPS), 0, STEPS - 1)
    const rain = clamp(Math.floor(humidity * STEPS), 0, STEPS - 1)
    return (this.known[(storey * STEPS + heat) * STEPS + rain] ||= this.blend(
      storey / HEIGHT_STEPS,
      heat,
      rain,
    ))
  }

  private blend(storey: number, heatStep: number, rainStep: number): number {
    let red = 0
    let green = 0
    let blue = 0
    for (const heat of this.heats[heatStep]) {
      for (const rain of this.rains[rainStep]) {
        for (let zone = Math.floor(storey); zone <= Math.ceil(storey); zone++) {
          const share = heat.share * rain.share * (1 - Math.abs(zone - storey))
          const colour = this.colours[this.table.inBands(zone, heat.band, rain.band)]
          red += (colour >> 16) * share
          green += ((colour >> 8) & 255) * share
          blue += (colour & 255) * share
        }
      }
    }
    const parched = MOTTLE[rainStep % MOTTLE.length]
    return (Math.round(red + parched * 7) << 16) | (Math.round(green + parched * 3) << 8) | Math.round(blue)
  }
}

const lastTints = perObject((table: BiomeTable) => rememberLast((greens: Greens) => new Tints(table, greens)))

/** The same tints, with all that they have blended, for as long as the table and the greens stay the same. */
export function tintsOf(table: BiomeTable, grounds: readonly BiomeGround[]): Tints {
  return lastTints(table)(grounds.map(({ green }) => green))
}
