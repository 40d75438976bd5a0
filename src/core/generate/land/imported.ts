/** The ground of an imported heightmap, and how far it takes the place of the generated land. */
import type { WorldInput } from '../../document/document.ts'
import { heightmapArea, heightmapOf, WHITE, type Heightmap } from '../../document/heightmap.ts'
import type { HeightmapSettings } from '../../document/recipe/heightmap.ts'
import { contains, grow, overlaps, type Area } from '../../math/geometry.ts'
import { clamp, lerp, smoothstep } from '../../math/scalar.ts'
import { gridArea, type Grid } from '../grid.ts'
import { perObject } from '../../math/memo.ts'
import type { Stage } from '../stage.ts'
import { Field } from './field.ts'
import { Scratch, SPACING, type Lattice } from './lattice.ts'
import { Picture } from './picture.ts'
import { HIGHEST_GROUND, LOWEST_GROUND } from './settings.ts'

/** The soft edge is up to this share narrower here and there, so that it does not trace a rectangle. */
const RAGGEDNESS = 0.5

const pictureOf = perObject((image: Heightmap) => new Picture(image))

export class ImportedGround {
  /** What the picture covers. */
  readonly area: Area
  /** Whether there is only sea around it. */
  readonly marooned: boolean
  private readonly settings: HeightmapSettings
  private readonly picture: Picture
  /** Every lattice point that a column of the picture lies between is in here. */
  private readonly core: Area
  private readonly reach: Area
  private readonly fringe: Field
  private readonly base: number
  private readonly gain: number
  private readonly shares = new Scratch()
  private readonly line = new Scratch()

  constructor(settings: HeightmapSettings, image: Heightmap, seed: string) {
    const { mode, low, high, stretch, edge, around } = settings
    this.settings = settings
    this.picture = pictureOf(image)
    this.area = heightmapArea(settings, image)
    this.marooned = around === 'sea'
    this.core = grow(this.area, SPACING)
    this.reach = grow(this.core, edge + 1)
    this.fringe = new Field(seed, 'heightmap edge', 40 + edge * 1.5)
    const [black, white] = stretch ? [this.picture.darkest, this.picture.lightest] : [0, WHITE]
    this.gain = (high - low) / Math.max(white - black, 1)
    // A height names the top block, which lies one under the surface.
    this.base = (mode === 'add' ? 0 : low - 1) - black * this.gain
  }

  /** How much of the picture's height counts at a place, from 0 to 1. */
  weightAt(x: number, z: number): number {
    if (!contains(this.reach, x, z)) return 0
    const { x0, z0, x1, z1 } = this.core
    const { strength, edge } = this.settings
    const dx = Math.max(x0 - x, 0, x - x1)
    const dz = Math.max(z0 - z, 0, z - z1)
    if (dx + dz === 0) return strength
    const width = (edge + 1) * (1 - (RAGGEDNESS * (1 + this.fringe.at(x, z))) / 2)
    return strength * smoothstep(width, 0, Math.sqrt(dx * dx + dz * dz))
  }

  /** How much of the generated height is left beside that weight. */
  kept(weight: number): number {
    return this.settings.mode === 'add' ? 1 : 1 - weight
  }

  heightAt(x: number, z: number): number {
    const { scale } = this.settings
    const u = (x + 0.5 - this.area.x0) / scale - 0.5
    const v = (z + 0.5 - this.area.z0) / scale - 0.5
    return this.base + this.picture.at(u, v) * this.gain
  }

  /** Whether the ground at a place is the picture's alone. */
  rules(x: number, z: number): boolean {
    return this.kept(this.settings.strength) === 0 && contains(this.core, x, z)
  }

  /** Room for what the picture counts for at each point of a lattice, or nothing where the grid is out of its reach. */
  sharesFor(grid: Grid, lattice: Lattice): Float64Array | undefined {
    const near = overlaps(grow(gridArea(grid), lattice.stride), this.reach)
    return near ? this.shares.take(lattice.size) : undefined
  }

  /** Adds the picture to a grid's heights. The lattice is too coarse for it, and so holds only the rest. */
  lay(grid: Grid, lattice: Lattice, shares: Float64Array, height: Float64Array): void {
    const { x0, z0, stride, columns, rows } = grid
    const width = lattice.x.lines.length
    const line = this.line.take(width)
    for (let row = 0, i = 0; row < rows; row++) {
      lattice.z.blend(row, shares, width, line)
      for (let column = 0; column < columns; column++, i++) {
        const west = lattice.x.before[column]
        const east = lattice.x.shares[column]
        const share = east === 0 ? line[west] : lerp(line[west], line[west + 1], east)
        if (share === 0) continue
        const laid = height[i] + share * this.heightAt(x0 + column * stride, z0 + row * stride)
        height[i] = clamp(laid, LOWEST_GROUND, HIGHEST_GROUND)
      }
    }
  }
}

/** The settings of the heightmap that shapes the land, if one does. */
export function importedSettings(input: WorldInput): HeightmapSettings | null {
  const settings = input.recipe.terrain.heightmap
  return settings.enabled && heightmapOf(input) ? { ...settings, file: '' } : null
}

export const heightmapStage: Stage<ImportedGround | undefined> = {
  name: 'heightmap',
  version: 1,
  needs: {},
  slice: importedSettings,
  create(input) {
    const settings = importedSettings(input)
    return settings ? new ImportedGround(settings, input.heightmap!, input.recipe.seed) : undefined
  },
}
