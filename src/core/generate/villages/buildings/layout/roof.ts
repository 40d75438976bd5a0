import type { Skin } from '../data/styles.ts'
import type { Facing } from '../types.ts'
import { inRect, inset, span, type Outline, type Rect } from './rect.ts'

/**
 * Pitched roofs: how many sides slope, and how far the surface rises with each block in from the eave, in half
 * blocks. The last rise repeats.
 */
const PITCHES = {
  gable: { sides: 2, rises: [2] },
  steep: { sides: 2, rises: [2, 4] },
  gambrel: { sides: 2, rises: [2, 4, 2, 1] },
  lowGable: { sides: 2, rises: [1] },
  sweptGable: { sides: 2, rises: [1, 1, 2] },
  hip: { sides: 4, rises: [2] },
  lowHip: { sides: 4, rises: [1] },
  sweptHip: { sides: 4, rises: [1, 1, 2] },
  steepHip: { sides: 4, rises: [2, 4] },
  spire: { sides: 4, rises: [4, 4, 6] },
} as const

export type RoofForm = keyof typeof PITCHES | 'flat' | 'cone' | 'lowCone' | 'dome'

export interface Roof {
  readonly form: RoofForm
  readonly ridge: 'x' | 'z'
  /** The walls that carry it, and the y of their top. They are continued up to the roof in `skin`. */
  readonly walls: Outline
  readonly plate: number
  readonly skin: Skin
  /** It covers a room, rather than a porch or a shed. */
  readonly closed: boolean
  /** The y of its eaves. */
  readonly base: number
  /** All that it covers: eaves, and the part that runs on into a larger roof. */
  readonly reach: Rect
}

function pitchOf({ form }: Roof): (typeof PITCHES)[keyof typeof PITCHES] | undefined {
  return form in PITCHES ? PITCHES[form as keyof typeof PITCHES] : undefined
}

export function isPitched(roof: Roof): boolean {
  return pitchOf(roof) !== undefined
}

export function hasGables(roof: Roof): boolean {
  return pitchOf(roof)?.sides === 2
}

/** A cell's place on a pitched roof. */
export interface Slope {
  /** Blocks in from the eave. */
  readonly course: number
  readonly uphill: Facing
  readonly onRidge: boolean
  /** The rise to this course from the one before, in half blocks. */
  readonly rise: number
}

export function slopeAt(roof: Roof, x: number, z: number): Slope | undefined {
  const pitch = pitchOf(roof)
  if (!pitch) return undefined
  const { x0, z0, x1, z1 } = roof.reach
  const fromX = pitch.sides === 4 || roof.ridge === 'z' ? Math.min(x - x0, x1 - x) : Infinity
  const fromZ = pitch.sides === 4 || roof.ridge === 'x' ? Math.min(z - z0, z1 - z) : Infinity
  const course = Math.min(fromX, fromZ)
  const across = pitch.sides === 4 ? span(roof.reach) - 1 : roof.ridge === 'x' ? z1 - z0 : x1 - x0
  const uphillX = x - x0 < x1 - x ? 'east' : 'west'
  const uphillZ = z - z0 < z1 - z ? 'south' : 'north'
  return {
    course,
    uphill: fromZ <= fromX ? uphillZ : uphillX,
    onRidge: course * 2 === across,
    rise: pitch.rises[Math.min(Math.max(course - 1, 0), pitch.rises.length - 1)],
  }
}

/** A dome follows a slightly larger sphere, so that its sides rise steeply. */
const DOME_SWELL = 0.35

function roundSurface({ form, reach, walls }: Roof, x: number, z: number): number {
  const dx = x - (reach.x0 + reach.x1) / 2
  const dz = z - (reach.z0 + reach.z1) / 2
  const radius = span(reach) / 2
  const distance = Math.sqrt(dx * dx + dz * dz)
  if (distance > radius) return 0
  if (form === 'dome')
    return (
      2 * Math.round(0.95 * Math.sqrt((radius + DOME_SWELL) * (radius + DOME_SWELL) - distance * distance))
    )
  const climbed = radius - distance
  const height = 2 + Math.floor(climbed * (form === 'lowCone' ? 0.9 : 1.4 + (0.4 * climbed) / radius))
  return inset(walls, x, z) >= 0 ? Math.max(height, 3) : height
}

/** The height of the roof's surface over a cell, in half blocks above the bottom of `base`; 0 beside it. */
export function surfaceAt(roof: Roof, x: number, z: number): number {
  if (!inRect(roof.reach, x, z)) return 0
  if (roof.form === 'flat') return inset(roof.walls, x, z) >= 0 ? 2 : 0
  const rises = pitchOf(roof)?.rises
  const slope = slopeAt(roof, x, z)
  if (!rises || !slope) return roundSurface(roof, x, z)
  let height = 2
  for (let course = 0; course < slope.course; course++) height += rises[Math.min(course, rises.length - 1)]
  // The ridge is capped with a slab, where the courses below it end in stairs.
  if (!slope.onRidge || slope.rise === 1) return height
  return hasGables(roof) ? height - slope.rise + 1 : height - 1
}

/** The y of the roof's top block over a cell; below `base` beside the roof. */
export function topAt(roof: Roof, x: number, z: number): number {
  return roof.base + ((surfaceAt(roof, x, z) - 1) >> 1)
}

export function peakOf(roof: Roof): number {
  const { x0, z0, x1, z1 } = roof.reach
  return topAt(roof, (x0 + x1) >> 1, (z0 + z1) >> 1)
}
