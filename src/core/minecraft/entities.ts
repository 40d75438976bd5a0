/** Block entities, which ride in a state's text. */
import { Float32, getTagType, parse, stringify, TAG, type CompoundTag, type Tag } from 'nbtify'
import type { BlockState } from '../blocks/state.ts'

/** In characters. A chest full of books takes about a megabyte. */
const LONGEST_DATA = 16_000_000

/** Without its position. It has an `id` only where the block's name does not tell it, as with a mod's blocks. */
export function entityData({ name, data }: BlockState): CompoundTag | undefined {
  try {
    return data === undefined ? undefined : parse<CompoundTag>(data)
  } catch (error) {
    throw new Error(`The data of a ${name} is damaged: ${(error as Error).message}.`, { cause: error })
  }
}

/** A state's `data`. nbtify's own `stringify` has no limit, and cannot read back very large or infinite numbers. */
export function dataText(entity: CompoundTag): string | undefined {
  let room = LONGEST_DATA
  function spend(characters: number): void {
    if ((room -= characters) >= 0) return
    throw new Error(`One block holds more data than the limit, ${LONGEST_DATA / 1e6} MB.`)
  }
  function textOf(tag: Tag): string {
    spend(typeof tag === 'string' ? tag.length + 3 : ArrayBuffer.isView(tag) ? tag.length * 3 : 3)
    if (Array.isArray(tag)) return `[${tag.map(textOf).join()}]`
    if (typeof tag === 'number' || tag instanceof Float32)
      return `${Number(tag) || 0}`.replace('Infinity', '1e999') + (typeof tag === 'number' ? 'd' : 'f')
    if (getTagType(tag) !== TAG.COMPOUND) return stringify([tag]).slice(1, -1)
    const pairs = Object.entries(tag as CompoundTag).flatMap(([key, value]) => {
      spend(key.length)
      return value === undefined ? [] : `${/^\w+$/.test(key) ? key : textOf(key)}:${textOf(value)}`
    })
    return `{${pairs.join()}}`
  }
  const text = textOf(entity)
  return text === '{}' ? undefined : text
}
