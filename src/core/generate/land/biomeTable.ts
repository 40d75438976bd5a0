import { HUMIDITY_BANDS, TEMPERATURE_BANDS, ZONES } from '../../document/recipe/biomeOptions.ts'
import { rememberLast } from '../../math/memo.ts'
import type { BiomeRange, LandSettings } from './settings.ts'

const TEMPERATURES = Object.keys(TEMPERATURE_BANDS)
const HUMIDITIES = Object.keys(HUMIDITY_BANDS)
const ZONE_NAMES = Object.keys(ZONES) as BiomeRange['zone'][]

/** The shore begins this far below the water level. */
const SHALLOWS = 3

/** The zones whose rows a zone falls back on, in order, where none of its own claims a climate. */
const FALLBACKS: Readonly<Record<BiomeRange['zone'], readonly BiomeRange['zone'][]>> = {
  sea: [],
  shore: ['lowland', 'land'],
  lowland: ['land'],
  land: [],
  upland: ['land'],
  peaks: ['upland', 'land'],
}

/** How many bands lie between a band and a range of them. The range's ends may be in either order. */
function gap(bands: readonly string[], band: number, from: string, to: string): number {
  const a = bands.indexOf(from)
  const b = bands.indexOf(to)
  return Math.max(0, Math.min(a, b) - band, band - Math.max(a, b))
}

function chooseRow(
  ranges: readonly BiomeRange[],
  zone: BiomeRange['zone'],
  heat: number,
  rain: number,
): number {
  const gaps = ranges.map(
    (row) =>
      gap(TEMPERATURES, heat, row.coldest, row.hottest) * 1.5 +
      gap(HUMIDITIES, rain, row.driest, row.wettest),
  )
  const zones = [zone, ...FALLBACKS[zone]]
  for (const wanted of zones) {
    const row = ranges.findLastIndex((range, i) => range.zone === wanted && gaps[i] === 0)
    if (row >= 0) return row
  }
  const widest = zones[zones.length - 1]
  const costs = ranges.map((row, i) => gaps[i] + (row.zone === widest ? 0 : row.zone === 'land' ? 100 : 200))
  return costs.lastIndexOf(Math.min(...costs))
}

function rising(values: number[]): Float64Array {
  return Float64Array.from(values).sort()
}

export function bandOf(limits: Float64Array, value: number): number {
  let band = 0
  while (band < limits.length && value >= limits[band]) band++
  return band
}

interface TableSettings extends Pick<LandSettings, 'thresholds' | 'ranges'> {
  readonly climate: Pick<LandSettings['climate'], 'lowlandHeight' | 'uplandHeight' | 'peakHeight'>
  readonly water: Pick<LandSettings['water'], 'level' | 'beachHeight'>
}

/** Gives every zone and climate a row of the recipe's biome list. */
export class BiomeTable {
  /** Where each band but the first begins. */
  readonly temperatures: Float64Array
  readonly humidities: Float64Array
  /** The y at which each zone above the sea begins. */
  readonly heights: Float64Array
  private readonly rows: Uint8Array

  constructor({ thresholds, climate, water, ranges }: TableSettings) {
    const { cold, mild, warm, hot, dry, moist, wet } = thresholds
    this.temperatures = rising([cold, mild, warm, hot])
    this.humidities = rising([dry, moist, wet])
    const above = rising([climate.lowlandHeight, climate.uplandHeight, climate.peakHeight])
    const inland = Array.from(above, (height) => Math.max(height, water.beachHeight))
    this.heights = Float64Array.from(
      [-SHALLOWS, water.beachHeight, ...inland],
      (height) => water.level + height,
    )
    this.rows = Uint8Array.from(
      ZONE_NAMES.flatMap((zone) =>
        TEMPERATURES.flatMap((_, heat) => HUMIDITIES.map((_, rain) => chooseRow(ranges, zone, heat, rain))),
      ),
    )
  }

  /** An index into `ZONES`. */
  zoneAt(height: number): number {
    return bandOf(this.heights, height)
  }

  inBands(zone: number, heat: number, rain: number): number {
    return this.rows[(zone * TEMPERATURES.length + heat) * HUMIDITIES.length + rain]
  }

  at(zone: number, temperature: number, humidity: number): number {
    return this.inBands(zone, bandOf(this.temperatures, temperature), bandOf(this.humidities, humidity))
  }
}

const lastTable = rememberLast((settings: TableSettings) => new BiomeTable(settings))

/** The same table for as long as what it is made from stays the same. */
export function biomeTableOf({ thresholds, ranges, climate, water }: LandSettings): BiomeTable {
  const { lowlandHeight, uplandHeight, peakHeight } = climate
  return lastTable({
    thresholds,
    ranges,
    climate: { lowlandHeight, uplandHeight, peakHeight },
    water: { level: water.level, beachHeight: water.beachHeight },
  })
}
