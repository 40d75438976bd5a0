/** Why a column has its biome. */
import { HUMIDITY_BANDS, TEMPERATURE_BANDS, ZONES } from '../document/recipe/biomeOptions.ts'
import { gridAround } from '../generate/grid.ts'
import { bandOf } from '../generate/land/biomeTable.ts'
import { zoneHeight } from '../generate/land/finish.ts'
import { landStage } from '../generate/land/index.ts'
import { maskAt } from '../generate/shaping/masks.ts'
import type { Subject } from '../instruments/subject.ts'

/** One of the three scales that choose a biome. */
export interface Scale {
  readonly value: number
  readonly bands: readonly string[]
  /** Where each band but the first begins. */
  readonly limits: readonly number[]
  /** The band that the value lies in. */
  readonly band: number
  /** The first and the last band that the biome's row claims. */
  readonly claimed: readonly [number, number]
}

export interface BiomeReading {
  readonly name: string
  readonly temperature: Scale
  readonly humidity: Scale
  readonly zone: Scale
  /** The rule that chose it, in a sentence or two. */
  readonly rule: string
}

function scaleOf(
  labels: Record<string, string>,
  limits: Float64Array,
  value: number,
  ...ends: string[]
): Scale {
  const claimed = ends.map((end) => Object.keys(labels).indexOf(end))
  return {
    value,
    bands: Object.values(labels),
    limits: Array.from(limits),
    band: bandOf(limits, value),
    claimed: [Math.min(...claimed), Math.max(...claimed)],
  }
}

function isClaimed({ band, claimed }: Scale): boolean {
  return band >= claimed[0] && band <= claimed[1]
}

export function explainBiome({ generator, input }: Subject, x: number, z: number): BiomeReading {
  const grid = gridAround(x, z, 0, 1)
  const land = generator.stage(landStage, input)
  const { temperatures, humidities, heights } = land.biomeTable
  const sample = land.sample(grid)
  const { height: exact, rag } = land.relief(grid)
  const level = zoneHeight(sample.height[0], sample.water[0], exact[0], rag[0], land.waterLevel)
  const { list } = input.recipe.biomes
  const claims = list.map((row) => ({
    temperature: scaleOf(TEMPERATURE_BANDS, temperatures, sample.temperature[0], row.coldest, row.hottest),
    humidity: scaleOf(HUMIDITY_BANDS, humidities, sample.humidity[0], row.driest, row.wettest),
    zone: scaleOf(ZONES, heights, level, row.zone),
  }))
  const chosen = sample.biome[0]
  const { name, zone: ownZone } = list[chosen]
  const { temperature, humidity, zone } = claims[chosen]
  const climate = [temperature, humidity].map(({ bands, band }) => bands[band].toLowerCase()).join(' and ')
  const here = `the zone “${zone.bands[zone.band]}”`
  const fits = (row: number): boolean => isClaimed(claims[row].temperature) && isClaimed(claims[row].humidity)

  function ruleOf(): string {
    if (sample.painted[0]) {
      const cause = maskAt(land.shaping.masks, 'biome', x, z)
        ? `You painted ${name} here`
        : `A pin keeps ${name} here`
      return `${cause}, and the climate follows the biome.`
    }
    if (!fits(chosen)) return `No biome claims ${climate} in ${here}, so the nearest takes it: ${name}.`
    const rivals = list.filter((row, i) => i < chosen && row.zone === ownZone && fits(i))
    const wins =
      rivals.length > 0
        ? ` So does ${rivals.map((row) => row.name).join(', and ')}, but the later row wins.`
        : ''
    return isClaimed(zone)
      ? `${name} claims ${climate} in ${here}.${wins}`
      : `No biome claims ${climate} in ${here}, so it falls to “${ZONES[ownZone]}”, where ${name} claims it.${wins}`
  }

  return { name, temperature, humidity, zone, rule: ruleOf() }
}
