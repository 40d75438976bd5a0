/** How a walker comes to stand on land that is still being made: at the start, and after it is retuned. */
import type { Camera } from 'three'
import type { Vec3 } from '../../core/math/geometry.ts'
import {
  carried,
  footingBelow,
  freed,
  safeGround,
  SEARCH_REACH,
  within,
  type Land,
} from '../../core/walk/footing.ts'
import { EYE_HEIGHT } from '../../core/walk/walker.ts'
import type { Engine } from '../../engine/engine.ts'
import { rayAhead } from '../view.ts'

/** A camera lower than this above the ground is about where a walker would be. */
const LOW = 6

export interface Arrival {
  /** Where the feet will be, as far as the coarse land on show can tell. */
  readonly guess: () => Vec3
  /** Where they are put, once there are blocks to stand on. */
  readonly settle: () => Vec3
}

/** From a camera: to where it is, if it is low or underground, or else to what it looks at. */
export function arrivalFrom(land: Land, { reader }: Engine, camera: Camera, target: Vec3): Arrival {
  const ray = rayAhead(camera)
  const [x, y, z] = ray.origin
  if (y - (land.heightAt(x, z) ?? -Infinity) < LOW) {
    const feet = within(land.bounds, [x, y - EYE_HEIGHT, z])
    return { guess: () => feet, settle: () => footingBelow(land, feet) }
  }
  const seen = (reader.pickBlock(ray) ?? reader.pickGround(ray))?.at
  const [east, up, south] = within(land.bounds, seen ? [seen[0] + 0.5, seen[1] + 1, seen[2] + 0.5] : target)
  const guess = (): Vec3 => [east, land.heightAt(east, south) ?? up, south]
  return { guess, settle: () => safeGround(land, [east, Math.max(up, guess()[1]), south]) }
}

/** From where a walker was, on land whose height there was `ground`. */
export function arrivalAfterRetune(land: Land, feet: Vec3, ground: number | undefined): Arrival {
  function guess(): Vec3 {
    const [x, y, z] = within(land.bounds, feet)
    const height = land.heightAt(x, z)
    return height === undefined ? [x, y, z] : carried([x, y, z], ground ?? y, height)
  }
  return { guess, settle: () => freed(land, guess()) }
}

/** Whether the land round a place is on show block by block. To ask for blocks sooner would hold up the page. */
export function isMade(land: Land, engine: Engine, [x, y, z]: Vec3): boolean {
  const detailed = (east: number, south: number): boolean => {
    const corner = within(land.bounds, [x + east * SEARCH_REACH, y, z + south * SEARCH_REACH])
    return engine.mosaic.tileAt(corner[0], corner[2])?.spec.stride === 1
  }
  const around = [-1, 1].every((east) => detailed(east, -1) && detailed(east, 1))
  return engine.shownKey === engine.wantedKey && (around || !engine.busy)
}
