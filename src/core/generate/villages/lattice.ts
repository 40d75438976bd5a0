/** Planning is done on grids far coarser than blocks. A node is the index of one of a grid's samples. */
import type { Area } from '../../math/geometry.ts'
import { clamp, lerp } from '../../math/scalar.ts'
import type { Grid } from '../grid.ts'
import { isWet, type Land } from '../samples.ts'

export type Point = readonly [x: number, z: number]
export type SampleLand = (grid: Grid) => Land

/** A square grid whose middle node lies on (x, z). */
export function gridAround(x: number, z: number, reach: number, stride: number): Grid {
  const half = Math.ceil(reach / stride)
  return { x0: x - half * stride, z0: z - half * stride, stride, columns: 2 * half + 1, rows: 2 * half + 1 }
}

export function areaAround(x: number, z: number, reach: number): Area {
  return { x0: x - reach, z0: z - reach, x1: x + reach + 1, z1: z + reach + 1 }
}

export function nodeX(grid: Grid, node: number): number {
  return grid.x0 + (node % grid.columns) * grid.stride
}

export function nodeZ(grid: Grid, node: number): number {
  return grid.z0 + Math.floor(node / grid.columns) * grid.stride
}

export function nearestNode(grid: Grid, x: number, z: number): number {
  const column = clamp(Math.round((x - grid.x0) / grid.stride), 0, grid.columns - 1)
  const row = clamp(Math.round((z - grid.z0) / grid.stride), 0, grid.rows - 1)
  return row * grid.columns + column
}

export function forEachNode(
  grid: Grid,
  area: Area,
  visit: (node: number, x: number, z: number) => void,
): void {
  const { x0, z0, stride, columns, rows } = grid
  const firstColumn = Math.max(0, Math.ceil((area.x0 - x0) / stride))
  const endColumn = Math.min(columns, Math.ceil((area.x1 - x0) / stride))
  const endRow = Math.min(rows, Math.ceil((area.z1 - z0) / stride))
  for (let row = Math.max(0, Math.ceil((area.z0 - z0) / stride)); row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      visit(row * columns + column, x0 + column * stride, z0 + row * stride)
    }
  }
}

export function length(dx: number, dz: number): number {
  return Math.sqrt(dx * dx + dz * dz)
}

/** The y of a way laid on the ground, or of a deck just above the water. */
export function wayLevel(land: Land, node: number): number {
  return isWet(land, node) ? land.water[node] : land.height[node]
}

/** A field's value between its nodes. */
export function interpolate(grid: Grid, field: Float32Array, x: number, z: number): number {
  const u = clamp((x - grid.x0) / grid.stride, 0, grid.columns - 1)
  const v = clamp((z - grid.z0) / grid.stride, 0, grid.rows - 1)
  const column = Math.min(Math.floor(u), grid.columns - 2)
  const row = Math.min(Math.floor(v), grid.rows - 2)
  const north = row * grid.columns + column
  const south = north + grid.columns
  return lerp(
    lerp(field[north], field[north + 1], u - column),
    lerp(field[south], field[south + 1], u - column),
    v - row,
  )
}

/** Lowers values, in place, until none is more than `rise` above a neighbour. */
function limitRise(field: Float32Array, columns: number, rise: number): Float32Array {
  const count = field.length
  for (let start = 0; start < count; start += columns) {
    let last = Infinity
    for (let i = start; i < start + columns; i++) {
      last = Math.min(field[i], last + rise, start > 0 ? field[i - columns] + rise : Infinity)
      field[i] = last
    }
  }
  for (let end = count; end > 0; end -= columns) {
    let last = Infinity
    for (let i = end - 1; i >= end - columns; i--) {
      last = Math.min(field[i], last + rise, end < count ? field[i + columns] + rise : Infinity)
      field[i] = last
    }
  }
  return field
}

/** Raises values, in place, until none is more than `fall` below a neighbour. */
export function limitFall(field: Float32Array, columns: number, fall: number): Float32Array {
  for (let i = 0; i < field.length; i++) field[i] = -field[i]
  limitRise(field, columns, fall)
  for (let i = 0; i < field.length; i++) field[i] = -field[i]
  return field
}

/**
 * Moves a field as little as it can towards `targets`, which is NaN where there is none. A field that never
 * changes by more than `rise` from node to node stays so: targets that are steeper meet half-way.
 */
export function pullTowards(field: Float32Array, targets: Float32Array, columns: number, rise: number): void {
  const most = new Float32Array(field.length)
  const least = new Float32Array(field.length)
  for (let i = 0; i < field.length; i++) {
    const free = Number.isNaN(targets[i])
    most[i] = free ? Infinity : targets[i]
    least[i] = free ? -Infinity : targets[i]
  }
  limitRise(most, columns, rise)
  limitFall(least, columns, rise)
  for (let i = 0; i < field.length; i++) {
    field[i] = least[i] > most[i] ? (least[i] + most[i]) / 2 : clamp(field[i], least[i], most[i])
  }
}

/** How many steps along the axes each node is from the nearest marked one. */
export function stepsFrom(marked: Uint8Array, columns: number): Float32Array {
  const steps = new Float32Array(marked.length)
  for (let i = 0; i < steps.length; i++) steps[i] = marked[i] ? 0 : Infinity
  return limitRise(steps, columns, 1)
}
