/** The places along streets where doors and lamps can go. */
import { areaAround, length, nearestFirst, type Point } from '../plane.ts'
import { FACINGS, STEP } from './buildings/index.ts'
import type { Ground } from './ground.ts'
import { facingAlong, type Frontage, type Plots } from './plots.ts'
import type { Way } from './way.ts'

const LAMP_SPACING = 13

export function squareFrontages({ site, square }: Ground): Frontage[] {
  const half = site.x - square.x0
  const frontages: Frontage[] = []
  for (let offset = 0; offset <= half; offset++) {
    for (const facing of FACINGS) {
      const [dx, dz] = STEP[facing]
      for (const along of offset === 0 ? [0] : [offset, -offset]) {
        frontages.push({
          x: site.x - dx * half + dz * along,
          z: site.z - dz * half + dx * along,
          facing,
          kerb: 1,
        })
      }
    }
  }
  return frontages
}

/** Both sides of every street, nearest to the square first. */
export function streetFrontages({ site }: Ground, ways: readonly Way[]): Frontage[] {
  const frontages: Frontage[] = []
  for (const { points, width } of ways) {
    const kerb = Math.ceil((width + 1) / 2)
    for (let i = 1; i < points.length; i++) {
      const dx = points[i][0] - points[i - 1][0]
      const dz = points[i][1] - points[i - 1][1]
      if (dx === 0 && dz === 0) continue
      const x = Math.round(points[i - 1][0])
      const z = Math.round(points[i - 1][1])
      frontages.push(
        { x, z, kerb, facing: facingAlong(dz, -dx) },
        { x, z, kerb, facing: facingAlong(-dz, dx) },
      )
    }
  }
  return nearestFirst(frontages, ({ x, z }) => length(x - site.x, z - site.z))
}

/** Lamps stand at the corners of the square, and along the kerb as far as there are houses. */
export function placeLamps({ square }: Ground, frontages: readonly Frontage[], plots: Plots): Point[] {
  const lamps: Point[] = [square.x0, square.x1 - 1].flatMap((x) =>
    [square.z0, square.z1 - 1].map((z): Point => [x, z]),
  )
  const doorsteps = plots.plots.map(({ entrance }) => entrance)
  const kept = lamps.filter(([x, z]) => doorsteps.every((step) => length(step[0] - x, step[2] - z) > 2))
  for (const frontage of frontages) {
    const [dx, dz] = STEP[frontage.facing]
    if (kept.some((lamp) => length(lamp[0] - frontage.x, lamp[1] - frontage.z) < LAMP_SPACING)) continue
    if (!plots.isTaken(areaAround(frontage.x, frontage.z, LAMP_SPACING))) continue
    for (const back of [frontage.kerb, frontage.kerb + 1]) {
      const x = frontage.x - dx * back
      const z = frontage.z - dz * back
      const cell = areaAround(x, z, 0)
      if (plots.isTaken(cell) || plots.isPaved(cell)) continue
      kept.push([x, z])
      break
    }
  }
  return kept
}
