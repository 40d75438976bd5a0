/**
 * Carves the cave field from lattices. A cell is skipped if its corners rule out a cave. In the others the field
 * is a straight line up each column, so the hollow stretch is solved for rather than searched.
 */
import { clamp } from '../../math/scalar.ts'
import { MIN_Y } from '../../voxels/coords.ts'
import type { CaveField } from './caveField.ts'
import { dripstone } from './dripstone.ts'
import type { Excavation } from './excavation.ts'
import { Lattice, Range, STEP } from './lattice.ts'

/** A cell whose corners all have one of these is a tunnel's radius or more from one of its two surfaces. */
const BEYOND_TUNNEL = Range.AtLeastOne | Range.AtMostMinusOne

export function carveOnLattice(field: CaveField, excavation: Excavation): void {
  if (field.cavernTop > MIN_Y) carveCaverns(field, excavation)
  if (field.hasTunnels) carveTunnels(field, excavation)
}

function carveCaverns(field: CaveField, excavation: Excavation): void {
  const hall = new Lattice(
    field.hall,
    excavation.volume,
    Math.min(excavation.highestRoof, field.cavernTop - 1),
  )
  for (let k = 0; k < hall.rows; k++) {
    for (let i = 0; i < hall.columns; i++) {
      for (let j = 0; j < hall.layers; j++) {
        if (hall.rangeOf(i, j, k) & Range.NotPositive) continue
        hall.read(i, j, k)
        carveCavern(excavation, hall, hall.x0 + i * STEP, MIN_Y + j * STEP, hall.z0 + k * STEP)
      }
    }
  }
}

function carveTunnels(field: CaveField, excavation: Excavation): void {
  const level = new Lattice(field.level, excavation.volume, excavation.highestRoof)
  const course = new Lattice(field.course, excavation.volume, excavation.highestRoof)
  for (let k = 0; k < level.rows; k++) {
    for (let i = 0; i < level.columns; i++) {
      for (let j = 0; j < level.layers; j++) {
        if (course.rangeOf(i, j, k) & BEYOND_TUNNEL || level.rangeOf(i, j, k) & BEYOND_TUNNEL) continue
        course.read(i, j, k)
        level.read(i, j, k)
        if (level.gap() * level.gap() + course.gap() * course.gap() >= 1) continue
        carveTunnel(excavation, level, course, level.x0 + i * STEP, MIN_Y + j * STEP, level.z0 + k * STEP)
      }
    }
  }
}

function carveCavern(excavation: Excavation, hall: Lattice, x0: number, y0: number, z0: number): void {
  const { volume } = excavation
  const xStart = Math.max(x0, volume.x0 | 0)
  const xEnd = Math.min(x0 + STEP, volume.x1 | 0)
  const zEnd = Math.min(z0 + STEP, volume.z1 | 0)
  for (let z = Math.max(z0, volume.z0 | 0); z < zEnd; z++) {
    const bottomWest = hall.edge(0, 0, z - z0)
    const topWest = hall.edge(0, 1, z - z0)
    const bottomSlope = (hall.edge(1, 0, z - z0) - bottomWest) / STEP
    const topSlope = (hall.edge(1, 1, z - z0) - topWest) / STEP
    for (let x = xStart, column = volume.column(x, z) | 0; x < xEnd; x++, column++) {
      const stone = dripstone(x, z)
      const bottom = bottomWest + bottomSlope * (x - x0) - stone
      const top = topWest + topSlope * (x - x0) - stone
      if (bottom <= 0 && top <= 0) continue
      const from = bottom > 0 ? 0 : (Math.floor((STEP * bottom) / (bottom - top)) | 0) + 1
      const to = top > 0 ? STEP : Math.ceil((STEP * bottom) / (bottom - top)) | 0
      excavation.hollow(column, y0 + from, y0 + to - 1)
    }
  }
}

function carveTunnel(
  excavation: Excavation,
  level: Lattice,
  course: Lattice,
  x0: number,
  y0: number,
  z0: number,
): void {
  const { volume } = excavation
  const xStart = Math.max(x0, volume.x0 | 0)
  const xEnd = Math.min(x0 + STEP, volume.x1 | 0)
  const zEnd = Math.min(z0 + STEP, volume.z1 | 0)
  for (let z = Math.max(z0, volume.z0 | 0); z < zEnd; z++) {
    const aWest = level.edge(0, 0, z - z0)
    const aEast = level.edge(1, 0, z - z0)
    const aRiseWest = level.edge(0, 1, z - z0) - aWest
    const aRiseEast = level.edge(1, 1, z - z0) - aEast
    const bWest = course.edge(0, 0, z - z0)
    const bEast = course.edge(1, 0, z - z0)
    const bRiseWest = course.edge(0, 1, z - z0) - bWest
    const bRiseEast = course.edge(1, 1, z - z0) - bEast
    for (let x = xStart, column = volume.column(x, z) | 0; x < xEnd; x++, column++) {
      const share = (x - x0) / STEP
      const a = aWest + (aEast - aWest) * share
      const b = bWest + (bEast - bWest) * share
      const aRise = aRiseWest + (aRiseEast - aRiseWest) * share
      const bRise = bRiseWest + (bRiseEast - bRiseWest) * share
      if ((b > 1 && b + bRise > 1) || (b < -1 && b + bRise < -1)) continue
      // Where (a + aRise t)² + (b + bRise t)² < 1, for t from 0 at the cell's bottom to 1 at its top.
      const rise = aRise * aRise + bRise * bRise
      const miss = a * bRise - b * aRise
      if (miss * miss >= rise) continue
      const middle = -(a * aRise + b * bRise)
      const half = Math.sqrt(rise - miss * miss)
      const from = Math.ceil(clamp((STEP * (middle - half)) / rise, 0, STEP)) | 0
      const to = Math.floor(clamp((STEP * (middle + half)) / rise, -1, STEP - 1)) | 0
      if (from <= to) excavation.hollow(column, y0 + from, y0 + to)
    }
  }
}
