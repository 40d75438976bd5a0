import type { Grid } from '../grid.ts'
import { Scratch, Slot, SLOTS, type Lattice } from './lattice.ts'
import { Octaves } from './octaves.ts'
import type { LandSettings } from './settings.ts'

/** A column nearer than this to a bank, by the lattice, is measured against the rivers exactly. */
export const NEAR_WATER = 8
/** A terrace is a ledge, a ramp of fallen rock, and a sheer cliff. These are shares of its run and its rise. */
const LEDGE_RUN = 0.65
const LEDGE_RISE = 0.08
const RAMP_RISE = 0.27

/** The samples of one grid while they are worked on. Its arrays are reused, and may be longer than the grid. */
export class Columns {
  height = new Float64Array(0)
  water = new Int16Array(0)
  temperature = new Float64Array(0)
  humidity = new Float64Array(0)
  rag = new Float64Array(0)
  /** The distance to a bank, and where it is small, the meanders' warp. */
  bank = new Float64Array(0)
  meanderX = new Float64Array(0)
  meanderZ = new Float64Array(0)
  swell = new Float64Array(0)
  private readonly line = new Scratch()
  private readonly octaves: Octaves
  private readonly terraceHeight: number
  private readonly waterLevel: number

  constructor(settings: LandSettings, seed: string) {
    this.octaves = new Octaves(settings, seed, 'fine')
    this.terraceHeight = settings.terrain.plateaus.terraceHeight
    this.waterLevel = settings.water.level
  }

  /** Interpolates the lattice, adds the fine octaves and cuts the terraces. */
  fill(grid: Grid, lattice: Lattice, values: Float64Array): void {
    const { x0, z0, stride, columns, rows } = grid
    this.reserve(columns * rows)
    const { height, temperature, humidity, rag, bank, meanderX, meanderZ, swell, octaves } = this
    const { before, shares } = lattice.x
    const width = lattice.x.lines.length * SLOTS
    const blended = this.line.take(width)
    const hasOctaves = octaves.showAt(stride)
    for (let row = 0, i = 0; row < rows; row++) {
      const z = z0 + row * stride
      const onLine = lattice.z.shares[row] === 0
      if (!onLine) lattice.z.blend(row, values, width, blended)
      const line = onLine ? values : blended
      const first = onLine ? lattice.z.before[row] * width : 0
      for (let column = 0; column < columns; column++, i++) {
        const east = shares[column]
        const a = first + before[column] * SLOTS
        const b = east !== 0 ? a + SLOTS : a
        let y = between(line, a, b, Slot.Height, east)
        if (hasOctaves)
          y += octaves.at(x0 + column * stride, z, stride) * between(line, a, b, Slot.Roughness, east)
        const terracing = between(line, a, b, Slot.Terracing, east)
        height[i] = terracing > 0 ? y + this.toTerrace(y) * terracing : y
        temperature[i] = between(line, a, b, Slot.Temperature, east)
        humidity[i] = between(line, a, b, Slot.Humidity, east)
        rag[i] = between(line, a, b, Slot.Rag, east)
        bank[i] = between(line, a, b, Slot.Bank, east)
        if (bank[i] >= NEAR_WATER + stride) continue
        swell[i] = between(line, a, b, Slot.Swell, east)
        meanderX[i] = between(line, a, b, Slot.MeanderX, east)
        meanderZ[i] = between(line, a, b, Slot.MeanderZ, east)
      }
    }
    this.water.fill(this.waterLevel, 0, columns * rows)
  }

  /** How far a height moves when its slope is cut into ledges and cliffs. The first ledge is above the beach. */
  private toTerrace(height: number): number {
    const steps = (height - this.waterLevel - 3) / this.terraceHeight
    if (steps <= 0) return 0
    const run = steps - Math.floor(steps)
    const rise = run * LEDGE_RISE + (Math.max(0, run - LEDGE_RUN) * RAMP_RISE) / (1 - LEDGE_RUN)
    return (rise - run) * this.terraceHeight
  }

  private reserve(size: number): void {
    if (this.height.length >= size) return
    this.height = new Float64Array(size)
    this.water = new Int16Array(size)
    this.temperature = new Float64Array(size)
    this.humidity = new Float64Array(size)
    this.rag = new Float64Array(size)
    this.bank = new Float64Array(size)
    this.meanderX = new Float64Array(size)
    this.meanderZ = new Float64Array(size)
    this.swell = new Float64Array(size)
  }
}

function between(line: Float64Array, a: number, b: number, slot: number, share: number): number {
  return line[a + slot] + (line[b + slot] - line[a + slot]) * share
}
