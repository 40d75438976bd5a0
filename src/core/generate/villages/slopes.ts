/** Limits on how steeply a field of heights may change from node to node. */
import { clamp } from '../../math/scalar.ts'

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
