import type { BiomeTable } from '../../../core/generate/land/biomeTable.ts'

/** A rectangle of climate that one biome has. */
export interface Patch {
  readonly row: number
  readonly temperature: readonly [from: number, to: number]
  readonly humidity: readonly [from: number, to: number]
}

/** Covers the chart of one zone. Bands of the same biome are joined, so that its name has room. */
export function patchesOf(table: BiomeTable, zone: number): Patch[] {
  const [heats, rains] = [table.temperatures, table.humidities].map((limits) => [0, ...limits, 1])
  const patches: Patch[] = []
  for (let heat = 0; heat < heats.length - 1; heat++) {
    for (let rain = 0, next = 1; rain < rains.length - 1; rain = next++) {
      const row = table.inBands(zone, heat, rain)
      while (next < rains.length - 1 && table.inBands(zone, heat, next) === row) next++
      const humidity = [rains[rain], rains[next]] as const
      const colder = patches.findIndex(
        (patch) =>
          patch.row === row && patch.temperature[1] === heats[heat] && `${patch.humidity}` === `${humidity}`,
      )
      const from = colder < 0 ? heats[heat] : patches.splice(colder, 1)[0].temperature[0]
      patches.push({ row, temperature: [from, heats[heat + 1]], humidity })
    }
  }
  return patches
}
