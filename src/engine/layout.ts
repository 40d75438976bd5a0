import { overlaps, type Area, type Vec3 } from '../core/math/geometry.ts'
import { depthsBehind, type Cut } from '../core/voxels/cut.ts'
import type { Detail } from './quality.ts'
import {
  areaOf,
  Caves,
  LARGEST_TILE,
  placeOf,
  SMALLEST_TILE,
  squareAt,
  type Square,
  type TileSpec,
} from './tiles.ts'

/** The land is drawn at least this far from the camera. */
export const VIEW_RANGE = 4096
/** Hidden caves are meshed this far around a camera that is under the ground or just above it. */
const CAVE_RANGE = 56
const CAVE_ALTITUDE = 8
/** They are also meshed this far behind an upright cut, and everywhere under a level one. */
const CAVE_DEPTH = 48
/** The boxes of distant trees and buildings lean this far out of their tile. */
const LEAN = 16

/** From high up there are no near tiles to pay for, so the others can be finer. */
const ALTITUDE_SHARE = 0.6

export interface View {
  readonly position: Vec3
  /** What the camera looks at. */
  readonly target: Vec3
  /** Whether any of an area is in the picture. */
  readonly sees: (area: Area) => boolean
}

export interface LayoutOptions {
  readonly detail: Detail
  /** The camera's height above the ground. */
  readonly altitude: number
  /** There is nothing to draw outside this. */
  readonly bounds?: Area
  /** A preview has next to nothing out of sight. */
  readonly preview?: boolean
  readonly cut?: Cut
}

function distanceTo({ x, z, size }: Square, [pointX, , pointZ]: Vec3): number {
  return Math.hypot(Math.max(x - pointX, pointX - x - size, 0), Math.max(z - pointZ, pointZ - z - size, 0))
}

/** The land is drawn in a circle of this radius around the camera's target. */
export function radiusOf({ position, target }: Pick<View, 'position' | 'target'>): number {
  return VIEW_RANGE + Math.hypot(position[0] - target[0], position[2] - target[2])
}

function cutOf(cut: Cut | undefined, square: Square): TileSpec['cut'] {
  if (!cut || cut.axis === 1) return cut
  const [nearest, farthest] = depthsBehind(cut, areaOf(square))
  if (farthest <= 0) return 'away'
  return nearest <= (square.size === SMALLEST_TILE ? 0 : LEAN) ? cut : undefined
}

/** Covers the land around a view with tiles that do not overlap: those in sight first, and the nearest first. */
export function layTiles(view: View, { detail, altitude, bounds, preview, cut }: LayoutOptions): TileSpec[] {
  const { position, target } = view
  const radius = radiusOf(view)
  const zoom = Math.hypot(position[0] - target[0], position[1] - target[1], position[2] - target[2])
  const laid: { spec: TileSpec; rank: number }[] = []

  const near = new Set<string>()

  function open(x: number, z: number): boolean {
    const square = { x, z, size: SMALLEST_TILE }
    if (cut && !near.has(placeOf(square))) return false
    if (cut && (cut.axis === 1 || depthsBehind(cut, areaOf(square))[0] < CAVE_DEPTH)) return true
    return altitude < CAVE_ALTITUDE && distanceTo(square, position) < CAVE_RANGE
  }
  const cavesOf = ({ x, z, size }: Square): number =>
    open(x, z)
      ? Caves.Open |
        (open(x + size, z) ? Caves.East : 0) |
        (open(x - size, z) ? Caves.West : 0) |
        (open(x, z + size) ? Caves.South : 0) |
        (open(x, z - size) ? Caves.North : 0)
      : 0

  function lay(square: Square): void {
    const { x, z, size } = square
    if (distanceTo(square, target) > radius || (bounds && !overlaps(areaOf(square), bounds))) return
    // What the camera looks at is kept sharp even on a low quality, where the camera's own reach is short.
    const distance = Math.min(
      Math.hypot(distanceTo(square, position), Math.max(altitude, 0) * ALTITUDE_SHARE),
      (distanceTo(square, target) + zoom * 0.4) * Math.max(detail.split, 1),
    )
    const seen = view.sees(areaOf(square))
    const skipped = preview === true && !seen
    if (size > detail.smallest && distance < size * detail.split && !skipped) {
      const half = size / 2
      for (let i = 0; i < 4; i++) lay({ x: x + (i & 1) * half, z: z + (i >> 1) * half, size: half })
      return
    }
    const full = size === SMALLEST_TILE
    const stride = full ? 1 : size / (skipped ? 8 : detail.cells(size, altitude))
    const rough = !full && (skipped || detail.rough === true)
    const spec = { x, z, size, stride, caves: 0, rough, cut: cutOf(cut, square) }
    if (cut && full) near.add(placeOf(square))
    laid.push({ spec, rank: seen ? distance : distance + 2 * radius })
  }

  const corner = squareAt(target[0] - radius, target[2] - radius, LARGEST_TILE)
  for (let z = corner.z; z < target[2] + radius; z += LARGEST_TILE) {
    for (let x = corner.x; x < target[0] + radius; x += LARGEST_TILE) lay({ x, z, size: LARGEST_TILE })
  }
  return laid
    .sort((a, b) => a.rank - b.rank)
    .map(({ spec }) => (spec.stride === 1 && spec.cut !== 'away' ? { ...spec, caves: cavesOf(spec) } : spec))
}
