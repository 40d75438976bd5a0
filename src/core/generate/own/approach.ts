/** Finds a building's front door and its ground line, by walking up to it from outside. */
import type { BlockInfo } from '../../blocks/registry.ts'
import { Form } from '../../blocks/types.ts'
import type { Clip } from '../../document/stamps.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { SIDES } from '../plane.ts'
import { cellAt, cellIndex, isGround, isSoft } from './cells.ts'

/** The most layers of a building that may lie in the ground. Caves keep deeper than this under a village. */
export const DEEPEST_CELLAR = 12
/** A layer with more than this share of soil is ground that was copied with the building. */
const GROUND_SHARE = 0.3

const Kind = { Open: 0, Gate: 1, Door: 2, Floor: 3, Step: 4, Barrier: 5 } as const

/** What a walker will do to get there. */
interface Effort {
  readonly jumps: boolean
  readonly gates: boolean
}

export interface Approach {
  /** The layer that lies level with the ground's top block: -1 if the building stands wholly on top. */
  readonly ground: number
  /** 1 for each empty cell of the clip that is left to the ground. */
  readonly earth: Uint8Array
  /** The side that the door looks to, in quarter turns from north. */
  readonly front: number
  /** The cells that one stands in, from the lower half of the door out to the clip's rim. */
  readonly way: readonly Vec3[]
}

export function isDoor({ name }: BlockInfo): boolean {
  return name.endsWith('_door')
}

function kindOf(block: BlockInfo): number {
  const { name, shape } = block
  if (isDoor(block)) return Kind.Door
  if (name.endsWith('_fence_gate')) return Kind.Gate
  if (shape.form === Form.Leaves || /(_fence|_wall|_pane|_bars|:water|:lava|fire)$/.test(name))
    return Kind.Barrier
  if (isSoft(block) || shape.boxes.every(({ to }) => to[1] <= 2)) return Kind.Open
  return /_(stairs|slab)$/.test(name) ? Kind.Step : Kind.Floor
}

/** The empty cells up to a layer that the ground round the building can fill. The others are its cellars. */
function earthOf({ size, cells }: Clip, ground: number): Uint8Array {
  const earth = new Uint8Array(cells.length)
  const queue: Vec3[] = []
  const fill = (x: number, y: number, z: number): void => {
    if (x < 0 || z < 0 || y < 0 || x >= size[0] || z >= size[2] || y > ground) return
    const at = cellIndex(size, x, y, z)
    if (cells[at] !== 0 || earth[at]) return
    earth[at] = 1
    queue.push([x, y, z])
  }
  fill(0, 0, 0)
  for (const [x, y, z] of queue) {
    for (const [dx, dz] of SIDES) fill(x + dx, y, z + dz)
    fill(x, y - 1, z)
    fill(x, y + 1, z)
  }
  // A building with no floor of its own stands on the ground.
  if (ground >= 0) for (let at = 0; at < cells.length; at += size[1]) earth[at] = +(cells[at] === 0)
  return earth
}

function walkUp(
  clip: Clip,
  blocks: readonly BlockInfo[],
  ground: number,
  effort: Effort,
): Approach | undefined {
  const [width, height, depth] = clip.size
  const kinds = blocks.map(kindOf)
  const earth = earthOf(clip, ground)
  const kindAt = (x: number, y: number, z: number): number =>
    y < 0 || (y < height && earth[cellIndex(clip.size, x, y, z)]) ? Kind.Floor : kinds[cellAt(clip, x, y, z)]
  const isClear = (x: number, y: number, z: number): boolean =>
    kindAt(x, y, z) <= (effort.gates ? Kind.Gate : Kind.Open)
  const keyOf = (x: number, y: number, z: number): number => (z * width + x) * (height + 2) + y

  const visits = new Map<number, { readonly at: Vec3; readonly from?: number }>()
  for (let z = 0; z < depth; z++) {
    for (let x = 0; x < width; x++) {
      const onRim = x === 0 || z === 0 || x === width - 1 || z === depth - 1
      if (onRim) visits.set(keyOf(x, ground + 1, z), { at: [x, ground + 1, z] })
    }
  }
  const doors: { readonly at: Vec3; readonly from: number; readonly side: number }[] = []
  for (const [from, { at }] of visits) {
    SIDES.forEach(([dx, dz], side) => {
      const [x, z] = [at[0] + dx, at[2] + dz]
      if (x < 0 || z < 0 || x >= width || z >= depth) return
      for (let y = Math.max(at[1] - 1, ground + 1); y <= at[1] + 1; y++) {
        const floor = kindAt(x, y - 1, z)
        if (floor !== Kind.Floor && floor !== Kind.Step) continue
        if (y > at[1] && !(isClear(at[0], y + 1, at[2]) && (effort.jumps || floor === Kind.Step))) continue
        if (y < at[1] && !isClear(x, y + 2, z)) continue
        const block = blocks[cellAt(clip, x, y, z)]
        if (isDoor(block)) {
          const across = /east|west/.test(block.properties.facing) === (dx !== 0)
          if (across || block.properties.open === 'true') doors.push({ at: [x, y, z], from, side })
        } else if (isClear(x, y, z) && isClear(x, y + 1, z) && !visits.has(keyOf(x, y, z))) {
          visits.set(keyOf(x, y, z), { at: [x, y, z], from })
        }
      }
    })
  }

  // The best is the lowest that shuts off a room. Of those, the first was the nearest.
  const faultsOf = ({ at: [x, y, z], side }: (typeof doors)[number]): number => {
    const [behindX, behindZ] = [x + SIDES[side][0], z + SIDES[side][1]]
    const blocked = !isClear(behindX, y + 1, behindZ)
    return (2 * +blocked + +visits.has(keyOf(behindX, y, behindZ))) * height + y
  }
  const door = doors.sort((a, b) => faultsOf(a) - faultsOf(b)).at(0)
  if (!door) return undefined
  const way = [door.at]
  for (let key: number | undefined = door.from; key !== undefined; key = visits.get(key)!.from)
    way.push(visits.get(key)!.at)
  return { ground, earth, front: (door.side + 2) & 3, way }
}

/** The highest layer of copied ground under the lowest door, or -1. */
function soilLine({ size: [width, height, depth], cells }: Clip, blocks: readonly BlockInfo[]): number {
  const soil = new Array<number>(height).fill(0)
  let lowestDoor = height
  cells.forEach((cell, i) => {
    if (isGround(blocks[cell])) soil[i % height]++
    if (isDoor(blocks[cell])) lowestDoor = Math.min(lowestDoor, i % height)
  })
  return soil.slice(0, lowestDoor).findLastIndex((count) => count > (width - 2) * (depth - 2) * GROUND_SHARE)
}

/**
 * Sinks the building no deeper than it takes to reach a door, or one layer more where that spares a jump. The clip has a
 * rim of air.
 */
export function findApproach(clip: Clip, blocks: readonly BlockInfo[]): Approach | undefined {
  const deepest = Math.min(DEEPEST_CELLAR, clip.size[1] - 1)
  for (let ground = soilLine(clip, blocks); ground < deepest; ground++) {
    if (!walkUp(clip, blocks, ground, { jumps: true, gates: true })) continue
    for (const gates of [false, true]) {
      const approach =
        walkUp(clip, blocks, ground, { jumps: false, gates }) ??
        (ground + 1 < deepest ? walkUp(clip, blocks, ground + 1, { jumps: false, gates }) : undefined) ??
        walkUp(clip, blocks, ground, { jumps: true, gates })
      if (approach) return approach
    }
  }
  return undefined
}
