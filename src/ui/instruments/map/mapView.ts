import type { Area } from '../../../core/math/geometry.ts'
import { clamp } from '../../../core/math/scalar.ts'
import { WORLD_REACH } from '../../../core/voxels/coords.ts'

/** The map zooms out until its shorter side shows this many blocks, and in until a block is this many pixels. */
const WIDEST = 16_384
const LARGEST_BLOCK = 16

export interface Size {
  readonly width: number
  readonly height: number
}

/** The place in the middle of a map, and its blocks per pixel. */
export interface MapView {
  readonly x: number
  readonly z: number
  readonly scale: number
}

/** From the middle of the map, in pixels. */
export type Offset = readonly [right: number, down: number]

export function areaShown({ x, z, scale }: MapView, { width, height }: Size): Area {
  const [across, down] = [(width * scale) / 2, (height * scale) / 2]
  return { x0: x - across, z0: z - down, x1: x + across, z1: z + down }
}

export function panned({ x, z, scale }: MapView, [right, down]: Offset): MapView {
  const inWorld = (place: number): number => clamp(place, -WORLD_REACH, WORLD_REACH)
  return { x: inWorld(x + right * scale), z: inWorld(z + down * scale), scale }
}

/** The place at the pivot stays there. A factor above 1 zooms out. */
export function zoomed(view: MapView, size: Size, factor: number, [right, down]: Offset = [0, 0]): MapView {
  const scale = clamp(view.scale * factor, 1 / LARGEST_BLOCK, WIDEST / Math.min(size.width, size.height))
  return panned({ ...panned(view, [right, down]), scale }, [-right, -down])
}
