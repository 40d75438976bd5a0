/** Typed views of NBT from a file. Each gives nothing for a tag that is absent or of another type. */
import { getTagType, TAG, type CompoundTag } from 'nbtify'
import type { Vec3 } from '../math/geometry.ts'

export function compoundOf(tag: unknown): CompoundTag | undefined {
  return getTagType(tag) === TAG.COMPOUND ? (tag as CompoundTag) : undefined
}

/** The compounds of a list. */
export function compoundsOf(tag: unknown): CompoundTag[] {
  return Array.isArray(tag) && compoundOf(tag[0]) ? (tag as CompoundTag[]) : []
}

export function stringOf(tag: unknown): string | undefined {
  return typeof tag === 'string' ? tag : undefined
}

/** Writers differ in whether they use a byte, a short or an int. */
export function integerOf(tag: unknown): number | undefined {
  const value = tag instanceof Number ? tag.valueOf() : undefined
  return Number.isInteger(value) ? value : undefined
}

export function bytesOf(tag: unknown): Uint8Array | undefined {
  return tag instanceof Int8Array ? new Uint8Array(tag.buffer, tag.byteOffset, tag.length) : undefined
}

/** From an array or a list of three, or from a compound's `x`, `y` and `z`, or its tags that end in `X`, `Y` and `Z`. */
export function placeOf(tag: unknown, prefix = ''): Vec3 | undefined {
  if (tag instanceof Int32Array) return tag.length === 3 ? [tag[0], tag[1], tag[2]] : undefined
  const keys = prefix ? [`${prefix}X`, `${prefix}Y`, `${prefix}Z`] : ['x', 'y', 'z']
  const parts: unknown[] = Array.isArray(tag) ? tag : keys.map((key) => compoundOf(tag)?.[key])
  const [x, y, z] = [integerOf(parts[0]), integerOf(parts[1]), integerOf(parts[2])]
  return x === undefined || y === undefined || z === undefined ? undefined : [x, y, z]
}
