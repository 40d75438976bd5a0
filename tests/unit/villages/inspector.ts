/** Inspects a village as a player would: by its blocks, knowing only where its square and doors are said to be. */
import { blockId, builtInBlock } from '../../../src/core/blocks/registry.ts'
import { Form } from '../../../src/core/blocks/types.ts'
import type { Village, VillageBuilding } from '../../../src/core/generate/villages/village.ts'
import { contains, grow, overlaps, type Area, type Vec3 } from '../../../src/core/math/geometry.ts'
import { MIN_Y, WORLD_HEIGHT } from '../../../src/core/voxels/coords.ts'
import type { Volume } from '../../../src/core/voxels/volume.ts'

const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
]
/** The farthest that a floor may be from a post or a wall that stands on the ground. */
const SPAN = 5
const SMALLEST_ROOM = 4
const STILL_WATER = blockId('water[level=0]')

const Kind = { Open: 1, Door: 2, Floor: 3, Fence: 4, Liquid: 5, Leaves: 6 } as const
const kinds = new Uint8Array(0x10000)

function classify(block: number): number {
  const { name, type, shape } = builtInBlock(block)
  if (/:(water|lava)$/.test(name)) return Kind.Liquid
  if (name.endsWith('_door')) return Kind.Door
  if (shape.form === Form.Air || shape.form === Form.Cross || type.passable) return Kind.Open
  if (shape.form === Form.Leaves) return Kind.Leaves
  // A village must not rely on ice or lily pads to cross water.
  return /(_fence|_fence_gate|_wall|_pane|_bars|:ice|:cactus|:lily_pad)$/.test(name) ? Kind.Fence : Kind.Floor
}

function kindAt(volume: Volume, x: number, y: number, z: number): number {
  const block = volume.get(x, y, z)
  return (kinds[block] ||= classify(block))
}

function cellKey(volume: Volume, [x, y, z]: Vec3): number {
  return volume.column(x, z) * WORLD_HEIGHT + y - MIN_Y
}

function isClear(volume: Volume, x: number, y: number, z: number, doors: boolean): boolean {
  return kindAt(volume, x, y, z) <= (doors ? Kind.Door : Kind.Open)
}

function canStand(volume: Volume, x: number, y: number, z: number, doors: boolean): boolean {
  return (
    kindAt(volume, x, y - 1, z) === Kind.Floor &&
    isClear(volume, x, y, z, doors) &&
    isClear(volume, x, y + 1, z, doors)
  )
}

/** The cells that one can step to and back from: two blocks of headroom, one block up or down, no swimming. */
export function steps(volume: Volume, [x, y, z]: Vec3, doors = true): Vec3[] {
  const cells: Vec3[] = []
  for (const [dx, dz] of SIDES) {
    for (let dy = -1; dy <= 1; dy++) {
      if (!canStand(volume, x + dx, y + dy, z + dz, doors)) continue
      if (dy > 0 && !isClear(volume, x, y + 2, z, doors)) continue
      if (dy < 0 && !isClear(volume, x + dx, y + 1, z + dz, doors)) continue
      cells.push([x + dx, y + dy, z + dz])
    }
  }
  return cells
}

function walk(
  volume: Volume,
  start: Vec3,
  { within = volume as Area, doors = true } = {},
): Map<number, Vec3> {
  const reached = new Map<number, Vec3>(
    canStand(volume, ...start, doors) ? [[cellKey(volume, start), start]] : [],
  )
  for (const cell of reached.values()) {
    for (const next of steps(volume, cell, doors)) {
      if (contains(within, next[0], next[2])) reached.set(cellKey(volume, next), next)
    }
  }
  return reached
}

function isRoofed(volume: Volume, [x, y, z]: Vec3): boolean {
  for (let above = y + 2; above < volume.ceiling[volume.column(x, z)]; above++) {
    if (kindAt(volume, x, above, z) === Kind.Floor) return true
  }
  return false
}

/** The floor behind a door: with every door shut, a roofed place of some size with no way out at that level. */
function roomBehind(volume: Volume, { footprint }: VillageBuilding, [x, y, z]: Vec3): Vec3[] | undefined {
  return SIDES.map(([dx, dz]) =>
    walk(volume, [x + dx, y, z + dz], { within: grow(footprint, 1), doors: false }),
  )
    .map((cells) => [...cells.values()].filter((cell) => cell[1] <= y))
    .find(
      (cells) =>
        cells.length >= SMALLEST_ROOM &&
        cells.every((cell) => contains(footprint, cell[0], cell[2]) && isRoofed(volume, cell)),
    )
}

function isGrounded(volume: Volume, x: number, top: number, z: number): boolean {
  if (!contains(volume, x, z)) return true
  for (let y = top; y >= Math.min(top, volume.ground[volume.column(x, z)]); y--) {
    const kind = kindAt(volume, x, y, z)
    if (kind !== Kind.Floor && kind !== Kind.Fence) return false
  }
  return true
}

function isCarried(volume: Volume, [x, y, z]: Vec3): boolean {
  if (isGrounded(volume, x, y - 1, z)) return true
  for (let dz = -SPAN; dz <= SPAN; dz++) {
    for (let dx = -SPAN; dx <= SPAN; dx++) if (isGrounded(volume, x + dx, y - 1, z + dz)) return true
  }
  return false
}

/** Still water beside or over air would flow, and sand over air would fall. */
function findUnstable(volume: Volume, faults: string[]): void {
  for (let z = volume.z0 + 1; z < volume.z1 - 1; z++) {
    for (let x = volume.x0 + 1; x < volume.x1 - 1; x++) {
      const column = volume.column(x, z)
      for (let y = volume.ground[column] - 2; y < volume.ceiling[column]; y++) {
        const block = volume.get(x, y, z)
        if (block === 0) continue
        const { type, text } = builtInBlock(block)
        const still = block === STILL_WATER
        if ((still || type.falls) && volume.get(x, y - 1, z) === 0)
          faults.push(`${text} over air at ${[x, y, z]}`)
        if (still && SIDES.some(([dx, dz]) => volume.get(x + dx, y, z + dz) === 0)) {
          faults.push(`water beside air at ${[x, y, z]}`)
        }
      }
    }
  }
}

/** What is wrong with a village whose blocks are all in the volume. */
export function inspect(volume: Volume, village: Village): string[] {
  const faults: string[] = []
  const reached = walk(volume, village.centre)
  if (reached.size === 0) faults.push(`cannot stand on the square at ${village.centre}`)
  village.buildings.forEach((building, i) => {
    const { kind, footprint, doors } = building
    for (const other of village.buildings.slice(0, i)) {
      if (overlaps(other.footprint, footprint)) faults.push(`${kind} overlaps ${other.kind}`)
    }
    for (const door of doors) {
      const room = roomBehind(volume, building, door)
      if (kindAt(volume, ...door) !== Kind.Door) faults.push(`${kind} has no door at ${door}`)
      else if (!reached.has(cellKey(volume, door))) faults.push(`${kind}'s door is out of reach at ${door}`)
      else if (!room) faults.push(`${kind}'s door opens into no room at ${door}`)
      const hanging = room?.find((cell) => !isCarried(volume, cell))
      if (hanging) faults.push(`${kind}'s floor hangs at ${hanging}`)
    }
  })
  for (const cell of reached.values()) {
    const [x, y, z] = cell
    const overWater = kindAt(volume, x, volume.ground[volume.column(x, z)] + 1, z) === Kind.Liquid
    const lowest = y - 1 <= volume.ground[volume.column(x, z)] || kindAt(volume, x, y - 2, z) === Kind.Liquid
    if (overWater && lowest && !isCarried(volume, cell)) faults.push(`a deck has no posts at ${cell}`)
  }
  findUnstable(volume, faults)
  return faults
}

export function villageArea({ source: [x, z], radius }: Village): Area {
  return grow({ x0: x, z0: z, x1: x + 1, z1: z + 1 }, radius)
}
