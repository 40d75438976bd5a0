import type { Cut } from '../../core/voxels/cut.ts'

/** With a true minus sign. */
export function figure(value: number, decimals = 0): string {
  const text = Math.abs(value).toFixed(decimals)
  return value < 0 && Number(text) > 0 ? `−${text}` : text
}

export function placeOfCut({ axis, at }: Cut): string {
  return `${'xyz'[axis]} = ${figure(at)}`
}
