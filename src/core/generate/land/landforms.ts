import { clamp, lerp, smoothstep } from '../../math/scalar.ts'
import type { BiomeTable } from './biomeTable.ts'
import { Climate } from './climate.ts'
import { Field } from './field.ts'
import { Scratch, Slot, SLOTS, SPACING, type Lattice } from './lattice.ts'
import type { Meanders } from './meanders.ts'
import { Octaves } from './octaves.ts'
import type { Reach } from './reach.ts'
import type { Regions } from './regions.ts'
import type { Relief } from './relief.ts'
import { HIGHEST_GROUND, type LandSettings } from './settings.ts'
import { Valleys } from './valleys.ts'

/** Ground above this is squeezed under the top of the world, rather than cut flat. */
const SQUEEZE_FROM = HIGHEST_GROUND - 60

/** Works out the lattice: continent, relief, broad octaves, marshes, valleys and climate. */
export class Landforms {
  private readonly scratch = new Scratch()
  private readonly settings: LandSettings
  private readonly regions: Regions
  private readonly relief: Relief
  private readonly climate: Climate
  private readonly valleys: Valleys
  private readonly octaves: Octaves
  private readonly pools: Field
  private readonly outcrops: Field
  private readonly biomes: BiomeTable

  constructor(
    settings: LandSettings,
    parts: { regions: Regions; relief: Relief; meanders: Meanders; biomes: BiomeTable },
    seed: string,
  ) {
    this.settings = settings
    this.regions = parts.regions
    this.relief = parts.relief
    this.biomes = parts.biomes
    this.climate = new Climate(settings, seed)
    this.valleys = new Valleys(settings, parts.meanders, seed)
    this.octaves = new Octaves(settings, seed, 'broad')
    this.outcrops = new Field(seed, 'outcrops', 120)
    this.pools = new Field(seed, 'marsh pools', 56)
  }

  /**
   * The result has `SLOTS` values for each point, and lasts until the next call. Near a heightmap, its heights leave out
   * the picture's part, and `shares` is given how much that counts.
   */
  shape(lattice: Lattice, reaches: readonly Reach[], shares?: Float64Array): Float64Array {
    const { stride } = lattice
    const values = this.scratch.take(lattice.size * SLOTS)
    this.valleys.survey(lattice, values, reaches, stride)
    this.regions.broad.sweep(lattice, (point, x, z) => this.shapePoint(values, point, x, z, stride, shares))
    return values
  }

  private shapePoint(
    values: Float64Array,
    point: number,
    x: number,
    z: number,
    stride: number,
    shares?: Float64Array,
  ): void {
    const { regions, climate, valleys } = this
    const { terrain, water } = this.settings
    // A feature needs a few samples across it to be more than noise.
    const finest = stride > SPACING ? stride * 3 : 0
    regions.locate(x, z)
    regions.classify()
    climate.locate(regions, stride)
    const relief = this.relief.at(regions, finest) * lerp(valleys.standing(point), 1, regions.range * 0.55)
    const offCoast = Math.min(Math.abs(regions.base + relief - water.level + 1) / 9, 1)
    const wildness = (0.6 + regions.hilliness * 0.6 + regions.range * 1.3) * offCoast
    const roughness = lerp(1, wildness, terrain.smoothing) - (1 - offCoast) * terrain.smoothing * 0.05
    let height = regions.base + relief + this.octaves.at(x, z, stride) * roughness
    const marsh = this.marshAt(height)
    if (marsh > 0) height = lerp(height, water.level - 0.7 + this.pools.at(x, z) * 2.3, marsh)
    if (height > SQUEEZE_FROM) {
      const excess = height - SQUEEZE_FROM
      height = SQUEEZE_FROM + excess / Math.sqrt(1 + (excess * excess) / 3600)
    }
    const openness = valleys.openness(point)
    const slots = point * SLOTS
    values[slots + Slot.Roughness] = roughness * Math.min(1, openness * 4)
    values[slots + Slot.Terracing] = this.terracingAt(point, x, z, relief)
    let pictured = 0
    if (shares) {
      const imported = regions.imported!
      const weight = imported.weightAt(x, z)
      const own = weight > 0 ? imported.heightAt(x, z) : 0
      height = height * imported.kept(weight) + own * weight
      shares[point] = weight * (1 - valleys.pull(point, height))
      pictured = own * shares[point]
      values[slots + Slot.Roughness] *= imported.kept(weight)
      // Terraces are cut before the picture is laid, and so at the wrong heights under it.
      values[slots + Slot.Terracing] *= Math.max(0, 1 - weight * 8)
    }
    values[slots + Slot.Height] = valleys.carve(point, x, z, height, finest) - pictured
    values[slots + Slot.Temperature] = climate.temperature
    values[slots + Slot.Humidity] = climate.humidity
    values[slots + Slot.Rag] = climate.rag
  }

  /** Terraces keep to the sides of a plateau and of the valleys in it, and band the high mountains. They come and go. */
  private terracingAt(point: number, x: number, z: number, relief: number): number {
    const { plateau, range } = this.regions
    if (plateau === 0 && range === 0) return 0
    const { terraces } = this.settings.terrain.plateaus
    const openness = this.valleys.openness(point)
    const top = smoothstep(0.8, 1, plateau) * smoothstep(0.6, 1, openness * this.valleys.standing(point))
    const sides = smoothstep(0.25, 0.55, plateau) * (1 - top)
    const bands = range * smoothstep(45, 90, relief * openness)
    if (sides === 0 && bands === 0) return 0
    const outcrop = this.outcrops.at(x, z)
    const strength = Math.max(sides * (1 + outcrop * (1.1 - terraces) * 3), bands * (outcrop * 1.3 + 0.15))
    return clamp(strength * terraces, 0, 1) * Math.min(1, openness * 12)
  }

  /** How far the place last located is a marsh: wet, not cold, and near the water level. */
  private marshAt(height: number): number {
    const { level, marshes } = this.settings.water
    const { temperature, humidity } = this.climate
    const wet = clamp((humidity - this.biomes.humidities[2]) * 16, 0, 1)
    if (wet === 0 || marshes === 0) return 0
    const mild = clamp((temperature - this.biomes.temperatures[1]) * 20, 0, 1)
    const reach = 2 + marshes * 12
    return (
      wet *
      mild *
      Math.min(1, marshes * 3) *
      smoothstep(reach, reach * 0.4, height - level) *
      smoothstep(-1.5, 1.5, height - level)
    )
  }
}
