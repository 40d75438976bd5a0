/**
 * Carves the cave field from lattices. A cell is skipped if its corners rule out a cave. In the others the field
 * is a straight line up each column, so the hollow stretch is solved for rather than searched.
 */
import { MIN_Y } from '../../voxels/coords.ts'
import type { CaveField } from './caveField.ts'
import { dripstone } from './dripstone.ts'
import type { Excavation } from './excavation.ts'
import { Lattice, STEP } from './lattice.ts'

export function carveOnLattice(field: CaveField, excavation: Excavation): void {
  const { volume, highestRoof } = excavation
  if (field.cavernTop > MIN_Y) {
    const hall = new Lattice(field.hall, volume, Math.min(highestRoof, field.cavernTop - 1))
    forEachCell(hall, (i, j, k) => {
      hall.read(i, j, k)
      if (hall.greatest > 0)
        carveCavern(excavation, hall, hall.x0 + i * STEP, MIN_Y + j * STEP, hall.z0 + k * STEP)
    })
  }
  if (field.hasTunnels) {
    const level = new Lattice(field.level, volume, highestRoof)
    const course = new Lattice(field.course, volume, highestRoof)
    forEachCell(level, (i, j, k) => {
      course.read(i, j, k)
      if (course.gap() >= 1) return
      level.read(i, j, k)
      if (level.gap() * level.gap() + course.gap() * course.gap() >= 1) return
      carveTunnel(excavation, level, course, level.x0 + i * STEP, MIN_Y + j * STEP, level.z0 + k * STEP)
    })
  }
}

function forEachCell(
  { columns, layers, rows }: Lattice,
  visit: (i: number, j: number, k: number) => void,
): void {
  for (let k = 0; k < rows; k++)
    for (let i = 0; i < columns; i++) for (let j = 0; j < layers; j++) visit(i, j, k)
}

function carveCavern(excavation: Excavation, hall: Lattice, x0: number, y0: number, z0: number): void {
  const { volume } = excavation
  const xEnd = Math.min(x0 + STEP, volume.x1)
  const zEnd = Math.min(z0 + STEP, volume.z1)
  for (let z = Math.max(z0, volume.z0); z < zEnd; z++) {
    const bottomWest = hall.edge(0, 0, z - z0)
    const topWest = hall.edge(0, 1, z - z0)
    const bottomSlope = (hall.edge(1, 0, z - z0) - bottomWest) / STEP
    const topSlope = (hall.edge(1, 1, z - z0) - topWest) / STEP
    for (let x = Math.max(x0, volume.x0); x < xEnd; x++) {
      const stone = dripstone(x, z)
      const bottom = bottomWest + bottomSlope * (x - x0) - stone
      const top = topWest + topSlope * (x - x0) - stone
      if (bottom <= 0 && top <= 0) continue
      const crossing = (STEP * bottom) / (bottom - top)
      const from = bottom > 0 ? 0 : Math.floor(crossing) + 1
      const to = top > 0 ? STEP : Math.ceil(crossing)
      excavation.hollow(volume.column(x, z), y0 + from, y0 + to - 1)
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
  const xEnd = Math.min(x0 + STEP, volume.x1)
  const zEnd = Math.min(z0 + STEP, volume.z1)
  for (let z = Math.max(z0, volume.z0); z < zEnd; z++) {
    const aWest = level.edge(0, 0, z - z0)
    const aEast = level.edge(1, 0, z - z0)
    const aRiseWest = level.edge(0, 1, z - z0) - aWest
    const aRiseEast = level.edge(1, 1, z - z0) - aEast
    const bWest = course.edge(0, 0, z - z0)
    const bEast = course.edge(1, 0, z - z0)
    const bRiseWest = course.edge(0, 1, z - z0) - bWest
    const bRiseEast = course.edge(1, 1, z - z0) - bEast
    for (let x = Math.max(x0, volume.x0); x < xEnd; x++) {
      const share = (x - x0) / STEP
      const a = aWest + (aEast - aWest) * share
      const b = bWest + (bEast - bWest) * share
      const aRise = aRiseWest + (aRiseEast - aRiseWest) * share
      const bRise = bRiseWest + (bRiseEast - bRiseWest) * share
      // Where (a + aRise t)² + (b + bRise t)² < 1, for t from 0 at the cell's bottom to 1 at its top.
      const rise = aRise * aRise + bRise * bRise
      const miss = a * bRise - b * aRise
      if (miss * miss >= rise) continue
      const middle = -(a * aRise + b * bRise)
      const half = Math.sqrt(rise - miss * miss)
      const from = Math.max(0, Math.ceil((STEP * (middle - half)) / rise))
      const to = Math.min(STEP - 1, Math.floor((STEP * (middle + half)) / rise))
      if (from <= to) excavation.hollow(volume.column(x, z), y0 + from, y0 + to)
    }
  }
}
