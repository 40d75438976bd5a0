/** Sets of cells for the building tools to work on. */
import { AIR } from '../blocks/registry.ts'
import { Form } from '../blocks/types.ts'
import { LONGEST_SIDE, MOST_BLOCKS } from '../document/stamps.ts'
import {
  forEachCell,
  offset,
  sizeOf,
  spanning,
  vector,
  volumeOf,
  widened,
  type CellVisitor,
  type Cuboid,
} from '../math/cuboid.ts'
import { FACE_NORMALS, type Vec3 } from '../math/geometry.ts'
import { showCount } from '../math/words.ts'
import { MAX_Y, MIN_Y } from '../voxels/coords.ts'
import type { Draft } from './draft.ts'
import { Trait, traitsOf } from './traits.ts'

/** Visits its cells, going up each column. */
export type Region = (visit: CellVisitor) => void

export type BrushShape = 'sphere' | 'cube' | 'cylinder'
export type FloodKind = 'connected' | 'surface' | 'pour'

/** A wall reaches down this far to find the ground. */
const DEEPEST_FOOTING = 32

/** Why a box, or some cells of it, is too much for one operation, if it is. */
export function oversize(box: Cuboid, cells = volumeOf(box)): string | undefined {
  const side = Math.max(...sizeOf(box))
  if (side > LONGEST_SIDE) return `That is ${showCount(side)} blocks long. One step can span ${LONGEST_SIDE}.`
  if (cells <= MOST_BLOCKS) return undefined
  return `That is ${showCount(cells)} blocks. One step can take ${showCount(MOST_BLOCKS)}.`
}

export function checkSize(box: Cuboid, cells?: number): Cuboid {
  const refusal = oversize(box, cells)
  if (refusal) throw new Error(refusal)
  return box
}

export function checkHeight({ low, high }: Cuboid): void {
  if (low[1] < MIN_Y || high[1] > MAX_Y + 1)
    throw new Error(`Blocks can stand from y = ${MIN_Y} to ${MAX_Y}.`)
}

export function boxRegion(box: Cuboid): Region {
  return (visit) => forEachCell(box, visit)
}

/** The walls, floor and ceiling of a box. */
export function shellRegion(box: Cuboid): Region {
  const { low, high } = widened(box, -1)
  return (visit) =>
    forEachCell(box, (x, y, z) => {
      if (x < low[0] || y < low[1] || z < low[2] || x >= high[0] || y >= high[1] || z >= high[2])
        visit(x, y, z)
    })
}

/** From one cell to another, each step to a cell that shares a face, so that fences join and walls have no gaps. */
export function pathBetween(from: Vec3, to: Vec3, byFaces = true): Vec3[] {
  const span = offset(to, from, -1)
  const steps = Math.max(...span.map(Math.abs))
  const path = [from]
  for (let step = 1; step <= steps; step++) {
    const next = vector((axis) => from[axis] + Math.round((span[axis] * step) / steps))
    for (let axis = 0; byFaces && axis < 2; axis++) {
      const last = path[path.length - 1]
      const turn = vector((along) => (along === axis ? next : last)[along])
      if (turn[axis] !== last[axis] && turn.some((value, along) => value !== next[along])) path.push(turn)
    }
    path.push(next)
  }
  return path
}

/** The box of a brush that is `width` blocks across, round a cell. */
export function brushBox(middle: Vec3, width: number): Cuboid {
  const low = offset(middle, [1, 1, 1], -((width - 1) >> 1))
  return { low, high: offset(low, [1, 1, 1], width) }
}

/** A brush's shape at each of some cells. A cylinder stands upright. */
export function brushRegion(shape: BrushShape, width: number, middles: readonly Vec3[]): Region {
  // A little short of the box, which rounds off the smallest brushes and leaves no lone block at a pole.
  const reach = (width / 2 - 0.08) ** 2
  return (visit) => {
    for (const middle of middles) {
      const box = brushBox(middle, width)
      const [cx, cy, cz] = offset(box.low, [1, 1, 1], (width - 1) / 2)
      forEachCell(box, (x, y, z) => {
        const level = (x - cx) ** 2 + (z - cz) ** 2
        if (shape === 'cube' || level + (shape === 'sphere' ? (y - cy) ** 2 : 0) <= reach) visit(x, y, z)
      })
    }
  }
}

/** A wall whose top runs `height` above the line between two cells, and whose foot follows the ground. */
export function wallRegion(draft: Draft, from: Vec3, to: Vec3, height: number, width: number): Region {
  const traits = traitsOf(draft.registry)
  const path = pathBetween([from[0], 0, from[2]], [to[0], 0, to[2]])
  const open = (x: number, y: number, z: number): boolean =>
    (traits[draft.blockAt(x, y, z)] & Trait.GivesWay) !== 0
  return (visit) => {
    for (const [step, cell] of path.entries()) {
      const base = Math.round(from[1] + ((to[1] - from[1]) * step) / Math.max(path.length - 1, 1))
      const { low, high } = brushBox(cell, width)
      forEachCell({ low: [low[0], 0, low[2]], high: [high[0], 1, high[2]] }, (x, _, z) => {
        let foot = base
        while (foot > Math.max(base - DEEPEST_FOOTING, MIN_Y) && open(x, foot - 1, z)) foot--
        for (let y = foot; y < base + height; y++) visit(x, y, z)
      })
    }
  }
}

/** The cells that a flood fill takes within `reach` of its start, and whether it would have gone farther. */
export function flood(
  draft: Draft,
  start: Vec3,
  kind: FloodKind,
  reach: number,
): { region: Region; bounded: boolean } {
  const { registry } = draft
  const traits = traitsOf(registry)
  const { name } = draft.infoAt(start)
  const exposed = (x: number, y: number, z: number): boolean =>
    FACE_NORMALS.some(
      (way) => registry.form[draft.blockAt(x + way[0], y + way[1], z + way[2])] !== Form.Opaque,
    )
  function takes(x: number, y: number, z: number): boolean {
    const block = draft.blockAt(x, y, z)
    if (kind === 'pour') return y <= start[1] && (traits[block] & Trait.GivesWay) !== 0
    return registry.info(block).name === name && (kind === 'connected' || exposed(x, y, z))
  }
  // A surface goes on up and down steps, where its blocks share only an edge.
  const level = FACE_NORMALS.filter((way) => way[1] === 0)
  const steps = kind === 'surface' ? level.flatMap((way) => [-1, 1].map((up) => offset(way, [0, up, 0]))) : []
  const ways = [...FACE_NORMALS, ...steps]

  const box = widened(spanning(start), reach + 1)
  const side = 2 * reach + 3
  const [x0, y0, z0] = box.low
  const seen = new Uint8Array(side ** 3)
  const [TAKEN, LEFT] = [1, 2]
  const queue: number[] = []
  let bounded = false
  function visit(x: number, y: number, z: number): void {
    const i = ((z - z0) * side + x - x0) * side + y - y0
    if (seen[i] !== 0) return
    seen[i] = LEFT
    if (y < MIN_Y || y > MAX_Y || !takes(x, y, z)) return
    if (Math.abs(y - start[1]) > reach || (x - start[0]) ** 2 + (z - start[2]) ** 2 > reach * (reach + 1)) {
      bounded = true
    } else {
      seen[i] = TAKEN
      queue.push(x, y, z)
    }
  }
  visit(...start)
  for (let next = 0; next < queue.length; next += 3) {
    for (const way of ways) visit(queue[next] + way[0], queue[next + 1] + way[1], queue[next + 2] + way[2])
  }
  const region: Region = (each) => {
    let i = 0
    forEachCell(box, (x, y, z) => seen[i++] === TAKEN && each(x, y, z))
  }
  return { region, bounded }
}

/** The blocks of a box that are wrapped in full blocks on every side, within the box. */
export function coreRegion(draft: Draft, box: Cuboid): Region {
  const { form } = draft.registry
  const full = (x: number, y: number, z: number): boolean => {
    const kind = form[draft.blockAt(x, y, z)]
    return kind === Form.Opaque || kind === Form.Clear || kind === Form.Leaves
  }
  const inner = widened(box, -1)
  const buried = new Uint8Array(volumeOf(box))
  let i = 0
  forEachCell(inner, (x, y, z) => {
    const level = full(x - 1, y, z) && full(x + 1, y, z) && full(x, y, z - 1) && full(x, y, z + 1)
    buried[i++] = Number(level && full(x, y - 1, z) && full(x, y + 1, z) && draft.blockAt(x, y, z) !== AIR)
  })
  return (visit) => {
    let next = 0
    forEachCell(inner, (x, y, z) => buried[next++] === 1 && visit(x, y, z))
  }
}
