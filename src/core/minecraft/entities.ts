/** Block entities, which ride in a state's text. */
import { parse, type CompoundTag } from 'nbtify'
import type { BlockState } from '../blocks/state.ts'

/** Without its position. It has an `id` only where the block's name does not tell it, as with a mod's blocks. */
export function entityData({ name, data }: BlockState): CompoundTag | undefined {
  try {
    return data === undefined ? undefined : parse<CompoundTag>(data)
  } catch (error) {
    throw new Error(`The data of a ${name} is damaged: ${(error as Error).message}.`, { cause: error })
  }
}
