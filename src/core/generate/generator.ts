import type { WorldInput } from '../document/document.ts'
import type { Area, Vec3 } from '../math/geometry.ts'
import { digest } from '../math/hash.ts'
import type { Volume } from '../voxels/volume.ts'
import { gridArea, gridAround, type Grid } from './grid.ts'
import { findHome, homeAt, type Home } from './home.ts'
import { landStage } from './land/index.ts'
import type { River } from './land/rivers.ts'
import { worldBounds } from './land/settings.ts'
import { perObject } from '../math/memo.ts'
import { plantStage } from './plants/index.ts'
import { standingLevel, type Depths, type PropSink, type Scenery } from './samples.ts'
import { Pipeline, type Stage } from './stage.ts'
import { surfaceStage } from './surface/index.ts'
import { undergroundStage } from './underground/index.ts'
import { mouthStage } from './underground/mouths.ts'
import { RAVINE_STRIDE, ravineStage } from './underground/ravines.ts'
import { villageStage } from './villages/index.ts'
import type { Village } from './villages/village.ts'

const unshaped = perObject((input: WorldInput): WorldInput => ({ ...input, shaping: undefined }))

/** At coarser strides a cave is smaller than a sample. */
const CAVE_STRIDE = 16

/** The one door to generation. It keeps each stage, with its caches, until an input changes what that stage reads. */
export class Generator {
  private readonly pipeline: Pipeline

  constructor(pipeline = new Pipeline()) {
    this.pipeline = pipeline
  }

  /**
   * Names for what `drawGround`, `draw` (near), and `scenery` and `props` (far) give, apart from shaping, which
   * acts only here and there: see `signature`. Builds no stage.
   */
  keys(input: WorldInput): { ground: string; near: string; far: string } {
    const bare = input.shaping ? unshaped(input) : input
    const keyOf = (...stages: Stage[]): string =>
      stages.map((stage) => this.pipeline.key(stage, bare)).join('/')
    return {
      ground: keyOf(surfaceStage, undergroundStage),
      near: keyOf(surfaceStage, undergroundStage, plantStage),
      far: keyOf(surfaceStage, ravineStage, plantStage),
    }
  }

  /**
   * Names all that shaping can change in a grid's area: the masks and pins there, and the villages, roads and
   * holes, which a stroke far away may move. Where this and the keys are the same, so is the world.
   */
  signature(input: WorldInput, grid: Grid): string {
    const { pipeline } = this
    const area = gridArea(grid)
    const ravines = grid.stride > RAVINE_STRIDE ? [] : pipeline.get(ravineStage, input).within(area)
    const mouths = grid.stride > 1 ? [] : pipeline.get(mouthStage, input).near(area)
    const names =
      pipeline.get(landStage, input).signature(area) +
      pipeline.get(villageStage, input).signature(grid) +
      (ravines.length + mouths.length > 0
        ? JSON.stringify([ravines.map((ravine) => ravine.area), mouths])
        : '')
    return names && digest(names)
  }

  /** One stage's samplers, for the terrain tools. */
  stage<Output>(stage: Stage<Output>, input: WorldInput): Output {
    return this.pipeline.get(stage, input)
  }

  /** The first cell above the ground or the water. */
  standAt(input: WorldInput, x: number, z: number): Vec3 {
    const column = this.pipeline.get(surfaceStage, input).sample(gridAround(x, z, 0, 1))
    return [x, standingLevel(column, 0), z]
  }

  /** The arrays may be shared with a cache: read them, but neither write nor transfer them. */
  scenery(input: WorldInput, grid: Grid): Scenery {
    const surface = this.pipeline.get(surfaceStage, input).sample(grid)
    const { water, waterTop, top, soil, rock, tint } = surface
    const height = this.pipeline.get(ravineStage, input).lower(surface)
    const { canopy, canopyHeight } = this.pipeline.get(plantStage, input).canopy(surface)
    return { grid, height, water, waterTop, top, soil, rock, tint, canopy, canopyHeight }
  }

  /** What a cut through `scenery` shows. It follows the near key. */
  depths(input: WorldInput, grid: Grid): Depths {
    const surfaces = this.pipeline.get(surfaceStage, input)
    const surface = surfaces.sample(grid)
    return {
      rockAt: surfaces.rocksUnder(surface),
      caveAt:
        grid.stride > CAVE_STRIDE
          ? () => undefined
          : this.pipeline.get(undergroundStage, input).cavesUnder(surface),
    }
  }

  /** Boxes for the trees and buildings that are rooted in the grid's area. */
  props(input: WorldInput, grid: Grid, sink: PropSink): void {
    this.pipeline.get(villageStage, input).props(grid, sink)
    this.pipeline.get(plantStage, input).props(grid, sink)
  }

  /** Fills an empty volume with every generated block. */
  draw(input: WorldInput, volume: Volume): void {
    this.drawGround(input, volume)
    this.drawLife(input, volume)
  }

  /** The first half of `draw`: land, water and caves. */
  drawGround(input: WorldInput, volume: Volume): void {
    this.pipeline.get(surfaceStage, input).draw(volume)
    this.pipeline.get(undergroundStage, input).draw(volume)
  }

  /** The second half of `draw`: villages and plants. */
  drawLife(input: WorldInput, volume: Volume): void {
    this.pipeline.get(villageStage, input).draw(volume)
    this.pipeline.get(plantStage, input).draw(volume)
  }

  /** The rectangle beyond which there is no world at all, if there is one. */
  bounds(input: WorldInput): Area | undefined {
    return worldBounds(input.recipe.terrain.bounds)
  }

  home(input: WorldInput): Home {
    const land = this.pipeline.get(landStage, input)
    const spawn = input.shaping?.spawn
    if (spawn) return homeAt(land, this.standAt(input, ...spawn))
    return findHome(input.recipe, land, this.pipeline.get(villageStage, input), land.nature.imported?.area)
  }

  /** The name of the biome's row. */
  biomeAt(input: WorldInput, x: number, z: number): string {
    const grid = gridAround(Math.floor(x), Math.floor(z), 0, 1)
    return input.recipe.biomes.list[this.pipeline.get(landStage, input).sample(grid).biome[0]].name
  }

  villages(input: WorldInput, area: Area): readonly Village[] {
    return this.pipeline.get(villageStage, input).within(area)
  }

  rivers(input: WorldInput, area: Area): readonly River[] {
    return this.pipeline.get(landStage, input).rivers(area)
  }
}
