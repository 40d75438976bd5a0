import { Broad } from './broad.ts'
import { Field } from './field.ts'
import type { Regions } from './regions.ts'
import type { LandSettings } from './settings.ts'

/** Temperature at the water level, and humidity. A cursor, like `Regions`. */
export class Climate {
  temperature = 0.5
  humidity = 0.5
  /** From -1 to 1 at full raggedness. */
  rag = 0.5
  private readonly settings: LandSettings['climate']
  private readonly tongues: Field
  private readonly fringe: Field

  constructor({ climate }: LandSettings, seed: string) {
    this.settings = climate
    this.tongues = new Field(seed, 'biome tongues', 130)
    this.fringe = new Field(seed, 'biome fringe', 23)
  }

  locate({ x, z, broad }: Regions, stride: number): void {
    const { temperature, humidity, variety, raggedness } = this.settings
    const tongue = stride < 32 ? this.tongues.at(x, z) : 0
    const fringe = stride < 16 ? this.fringe.at(x, z) : 0
    this.rag = (tongue * 0.6 + fringe * 0.4) * raggedness
    const heat = broad.values[Broad.Heat]
    // The coldest places are colder still, or the sea would never freeze in a temperate world.
    const chill = Math.max(0, -0.58 - heat)
    this.temperature = temperature + (heat - chill * 2) * variety * 0.58 + this.rag * 0.05
    this.humidity =
      humidity + broad.values[Broad.Rain] * variety * 0.6 + (fringe * 0.045 - tongue * 0.09) * raggedness
  }
}
