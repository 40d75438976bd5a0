/** The pictures and the marks of the map. */
import { BlockRegistry } from '../blocks/registry.ts'
import type { EditedSection } from '../document/edits.ts'
import type { Grid } from '../generate/grid.ts'
import type { Point } from '../generate/plane.ts'
import { villageStage, type Site } from '../generate/villages/index.ts'
import type { Area } from '../math/geometry.ts'
import { clamp } from '../math/scalar.ts'
import { MIN_Y } from '../voxels/coords.ts'
import { BlockColours, type OwnColours } from './blockColours.ts'
import { sampleLayer } from './layers.ts'
import { overheadOf, type Overhead } from './overhead.ts'
import { colourOf, mixColours, setPixel, type Paint, type Sheet } from './paint.ts'
import type { Subject } from './subject.ts'

/** What lies beyond the edge of the world. */
export const NO_WORLD = 0x101318
const SHALLOWS = 0x62b6d2
const DEEPS = 0x1b4a85
/** Water of this depth is half-way between the two. */
const MIDDLE_DEPTH = 11
/** Under a layer, water is darkened with this, so that coasts and rivers still show. */
const WATER_VEIL = 0x14243c
/** Sunlit slopes tend to the first, and shaded ones to the second. */
const SUNLIGHT = 0xfff6dc
const SHADE = 0x16203a

export interface MapQuestion {
  /** Each of its cells becomes a pixel. */
  readonly grid: Grid
  readonly edits?: readonly EditedSection[]
  readonly own?: OwnColours
  /** Without one, the land has its own colours. */
  readonly paint?: Paint
}

let known: { readonly registry: BlockRegistry; readonly colours: BlockColours } | undefined

function blocksKnown(): NonNullable<typeof known> {
  if (known) return known
  const registry = new BlockRegistry()
  return (known = { registry, colours: new BlockColours(registry) })
}

/** How far a sample faces the light in the north-west, from -1 to 1. Coarse maps exaggerate, as atlases do. */
function facing(heights: Int16Array, i: number, { columns, stride }: Grid): number {
  const at = (step: number): number => (heights[i + step] < MIN_Y ? heights[i] : heights[i + step])
  const rise = 2 * (at(1) - at(-1) + at(columns) - at(-columns) + at(columns + 1) - at(-columns - 1))
  const slope = (rise / (12 * stride)) * (0.75 + 0.3 * Math.sqrt(stride))
  return slope / Math.sqrt(1 + slope * slope)
}

/** The forest is spread over a sample's neighbours, or woods would be a speckle. */
function landColour({ grid, block, tint, canopy }: Overhead, i: number, colours: BlockColours): number {
  const bare = colours.of(block[i], tint[i])
  if (!canopy) return bare
  let leaves = canopy[i]
  let cover = leaves === 0 ? 0 : 0.36
  for (const step of [-1, 1, -grid.columns, grid.columns]) {
    if (canopy[i + step] !== 0) cover += 0.16
    leaves ||= canopy[i + step]
  }
  return leaves === 0 ? bare : mixColours(bare, mixColours(colours.of(leaves, tint[i]), SHADE, 0.16), cover)
}

export function drawMap(subject: Subject, { grid, edits = [], own = {}, paint }: MapQuestion): Sheet {
  const { registry, colours } = blocksKnown()
  colours.own = own
  const view = overheadOf(subject, grid, edits, registry)
  const values = paint && sampleLayer(subject, paint.layer, view.grid)
  const { ground, top, depth } = view
  const { columns } = view.grid
  const rim = (columns - grid.columns) / 2
  const pixels = new Uint8ClampedArray(grid.columns * grid.rows * 4)
  for (let row = 0, pixel = 0; row < grid.rows; row++) {
    for (let i = (row + rim) * columns + rim, end = i + grid.columns; i < end; i++, pixel++) {
      if (top[i] < MIN_Y) {
        setPixel(pixels, pixel, NO_WORLD)
        continue
      }
      let colour = values ? colourOf(paint, values[i]) : landColour(view, i, colours)
      let relief = facing(ground, i, view.grid)
      if (depth[i] > 0) {
        const water = mixColours(SHALLOWS, DEEPS, depth[i] / (depth[i] + MIDDLE_DEPTH))
        colour = values
          ? mixColours(colour, WATER_VEIL, 0.4)
          : mixColours(water, colour, 0.4 / (1 + depth[i]))
        relief *= 0.25
      } else if (!values) {
        // Trees and houses are lit on one side, and cast a shadow on the other.
        const over = (at: number): number => top[at] - ground[at]
        relief += clamp((over(i) - over(i - columns - 1)) * 0.06, -0.42, 0.16)
      }
      relief = clamp(relief, -1, 1) * (values ? 0.5 : 1)
      setPixel(
        pixels,
        pixel,
        mixColours(colour, relief > 0 ? SUNLIGHT : SHADE, relief * (relief > 0 ? 0.4 : -0.66)),
      )
    }
  }
  return { grid, pixels }
}

export interface Landmarks {
  readonly villages: readonly Pick<Site, 'id' | 'name' | 'x' | 'z' | 'size'>[]
  /** The middle lines of the roads that enter the area, whole. */
  readonly roads: readonly (readonly Point[])[]
}

export function findLandmarks({ generator, input }: Subject, area: Area): Landmarks {
  const stage = generator.stage(villageStage, input)
  return {
    villages: stage.sites(area).map(({ id, name, x, z, size }) => ({ id, name, x, z, size })),
    roads: stage.roads(area),
  }
}
