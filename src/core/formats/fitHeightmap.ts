/** Makes a heightmap file part of a world: its pixels as the document keeps them, and settings that suit it. */
import { rangeOf, WHITE, withHeightmapSettings, type Heightmap } from '../document/heightmap.ts'
import {
  heightmap,
  LONGEST_HEIGHTMAP_NAME,
  SCALES,
  type HeightmapSettings,
} from '../document/recipe/heightmap.ts'
import type { WorldInput } from '../document/document.ts'
import { nameNumbers } from '../generate/shaping/names.ts'
import { HIGHEST_GROUND, LOWEST_GROUND } from '../generate/land/settings.ts'
import type { Area } from '../math/geometry.ts'
import { digest } from '../math/hash.ts'
import { clamp } from '../math/scalar.ts'
import { MAX_Y, MIN_Y } from '../voxels/coords.ts'
import type { HeightmapFile } from './heightmaps.ts'
import { isWholeBlocks } from './readRaw.ts'
import { smoothLevels } from './smoothLevels.ts'

export interface Imported {
  readonly pixels: Heightmap
  /** Whether it is an export of ours, whose samples are heights of the world, and where it lay if it says. */
  readonly ours: boolean
  readonly area?: Area
}

/** A small picture is spread to about this width, but its pixels to no more than `COARSEST` blocks. */
const COSY_WIDTH = 800
const COARSEST = 8
/** The height from the darkest pixel to the lightest, for each block of width, and its limits. */
const RELIEF = 0.14
const RELIEFS = [32, 190] as const
/** A rough picture gets less, so that all but this share of it rises by at most `STEEP` blocks for each block. */
const CLIFFS = 0.05
const STEEP = 1.2
const SLOPE_PROBES = 20_000
/** A picture whose border is all within this share of its range from its darkest is of islands. */
const LOW_BORDER = 0.15
/** The sea covers this share of the range above the darkest pixel, or above the border of islands. */
const SHALLOWS = 0.04

export function importHeightmap({ width, height, depth, samples: read, area }: HeightmapFile): Imported {
  const samples = depth === 16 ? read : smoothLevels(read, width, depth)
  const hash = digest(`${width} ${height} ${nameNumbers(samples)}`)
  const ours = area !== undefined || (depth === 16 && isWholeBlocks(samples))
  return { pixels: { hash, width, height, samples }, ours, area }
}

/** Lowest first. */
function borderOf({ width, height, samples }: Heightmap): Uint16Array {
  const sides = Array.from({ length: height }, (_, row) => [
    samples[row * width],
    samples[(row + 1) * width - 1],
  ])
  return Uint16Array.from([
    ...samples.subarray(0, width),
    ...samples.subarray(-width),
    ...sides.flat(),
  ]).sort()
}

/** The step from one pixel to the next that only its cliffs exceed. */
function steepStep({ samples }: Heightmap): number {
  const steps = Uint16Array.from({ length: SLOPE_PROBES }, (_, probe) => {
    const at = (Math.imul(probe, 0x9e3779b1) >>> 0) % samples.length
    return Math.abs(samples[at] - samples[Math.max(at - 1, 0)])
  })
  return steps.sort()[Math.floor(SLOPE_PROBES * (1 - CLIFFS))]
}

function fitArea({ width }: Heightmap, { x0, z0, x1, z1 }: Area): Partial<HeightmapSettings> {
  return { x: x0 + ((x1 - x0) >> 1), z: z0 + ((z1 - z0) >> 1), scale: clamp((x1 - x0) / width, ...SCALES) }
}

function fitForeign(pixels: Heightmap, waterLevel: number): Partial<HeightmapSettings> {
  const side = Math.max(pixels.width, pixels.height)
  const scale = clamp(Math.round(COSY_WIDTH / side), 1, COARSEST)
  const { min, max } = rangeOf(pixels.samples)
  const range = Math.max(max - min, 1)
  const border = borderOf(pixels)
  const shareAt = (rank: number): number => (border[Math.floor(border.length * rank)] - min) / range
  const islands = max > min && shareAt(0.9) < LOW_BORDER
  const relief = clamp(scale * Math.min(side * RELIEF, (STEEP * range) / steepStep(pixels)), ...RELIEFS)
  const sunk = max > min ? relief * (SHALLOWS + (islands ? shareAt(0.5) : 0)) : -2
  const darkest = clamp(waterLevel - sunk, LOWEST_GROUND + 1, HIGHEST_GROUND - relief)
  const [black, white] = [darkest - (min * relief) / range, darkest + ((WHITE - min) * relief) / range]
  const stretch = black < MIN_Y || white > MAX_Y + 1
  return {
    scale,
    stretch,
    low: Math.round(stretch ? darkest : black),
    high: Math.round(stretch ? darkest + relief : white),
    around: islands ? 'sea' : 'land',
    edge: Math.round(clamp(relief * 2, 100, 400)),
  }
}

/**
 * The world with this heightmap in place of any other. Where its recipe names these very pixels, as a shared one does, it
 * keeps its settings.
 */
export function withHeightmap<World extends WorldInput>(
  world: World,
  imported: Imported,
  file: string,
): World {
  const { recipe } = world
  const { pixels, ours, area } = imported
  const named = recipe.terrain.heightmap.image === pixels.hash && world.heightmap?.hash !== pixels.hash
  const settings = named
    ? { ...recipe.terrain.heightmap, enabled: true }
    : heightmap.parse({
        ...(ours ? area && fitArea(pixels, area) : fitForeign(pixels, recipe.water.level)),
        image: pixels.hash,
        file: file.slice(0, LONGEST_HEIGHTMAP_NAME),
      })
  return { ...world, heightmap: pixels, recipe: withHeightmapSettings(recipe, settings) }
}
