/** The biomes that pins keep and that the designer has painted. */
import { maskArea, type MaskTile, type Pin } from '../../document/shaping.ts'
import { grow } from '../../math/geometry.ts'
import { clamp } from '../../math/scalar.ts'
import { HUMIDITY_BANDS, TEMPERATURE_BANDS } from '../../document/recipe/biomeOptions.ts'
import { forEachNode } from '../grid.ts'
import { Field } from '../land/field.ts'
import type { Nature } from '../land/index.ts'
import { length } from '../plane.ts'
import type { Land } from '../samples.ts'
import { pinArea } from './active.ts'
import { cellOf } from './masks.ts'
import { columnOf } from './pinnedGround.ts'

/** A pin's biome reaches up to this far beyond it, raggedly. */
const FRINGE = 14

type Range = readonly [least: number, most: number]

/** The middle part of a run of bands. */
function rangeOf(bands: object, limits: Float64Array, ...ends: [string, string]): Range {
  const [first, last] = ends.map((end) => Object.keys(bands).indexOf(end)).sort()
  const edges = [0, ...limits, 1]
  const margin = (edges[last + 1] - edges[first]) * 0.15
  return [edges[first] + margin, edges[last + 1] - margin]
}

export class BiomePaint {
  private readonly rows: readonly number[]
  private readonly climates: readonly (readonly [heat: Range, rain: Range])[]
  private readonly rag = new Field('', 'pin fringe', 13)

  constructor({ ranges, biomeTable }: Nature, rows: readonly number[]) {
    this.rows = rows
    this.climates = ranges.map(({ coldest, hottest, driest, wettest }) => [
      rangeOf(TEMPERATURE_BANDS, biomeTable.temperatures, coldest, hottest),
      rangeOf(HUMIDITY_BANDS, biomeTable.humidities, driest, wettest),
    ])
  }

  /** `unpinned` gives the biomes that a pin's columns would have without it. */
  keep(land: Land, pins: readonly Pin[], unpinned: (pin: Pin) => Uint8Array): void {
    const nearest = new Float32Array(land.biome.length).fill(Infinity)
    const chosen = new Int16Array(land.biome.length).fill(-1)
    for (const pin of pins) {
      if (pin.wild) continue
      const area = pinArea(pin)
      const now = unpinned(pin)
      forEachNode(land.grid, grow(area, FRINGE), (node, x, z) => {
        const nearX = clamp(x, area.x0, area.x1 - 1)
        const nearZ = clamp(z, area.z0, area.z1 - 1)
        const distance = length(x - nearX, z - nearZ)
        if (distance >= nearest[node]) return
        nearest[node] = distance
        const column = columnOf(nearX, nearZ)
        const row = this.rows[pin.layers.biome[column]]
        const reaches =
          distance === 0 || (row !== now[column] && distance < FRINGE * (0.6 + 0.4 * this.rag.at(x, z)))
        chosen[node] = reaches ? row : -1
      })
    }
    chosen.forEach((row, node) => row >= 0 && row !== land.biome[node] && this.set(land, node, row))
  }

  paint(land: Land, tiles: readonly MaskTile[]): void {
    for (const tile of tiles) {
      const { biome } = tile.layers
      if (!biome) continue
      forEachNode(land.grid, maskArea(tile), (node, x, z) => {
        const row = this.rows[biome[cellOf(x, z)]]
        if (row >= 0) this.set(land, node, row)
      })
    }
  }

  /** A biome brings its climate, so that its trees thrive and its water freezes or thaws. */
  private set({ biome, painted, temperature, humidity }: Land, node: number, row: number): void {
    const [heat, rain] = this.climates[row]
    biome[node] = row
    painted[node] = 1
    temperature[node] = clamp(temperature[node], ...heat)
    humidity[node] = clamp(humidity[node], ...rain)
  }
}
