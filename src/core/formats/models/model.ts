import type { OwnBlock } from '../../blocks/own.ts'
import type { Clip } from '../../document/stamps.ts'
import type { Vec3 } from '../../math/geometry.ts'
import { counted, showCount } from '../../math/words.ts'

export type ModelFormat =
  'sponge-v1' | 'sponge-v2' | 'sponge-v3' | 'mcedit-schematic' | 'litematic' | 'structure-nbt' | 'vox'

/** What is written to a model's file. */
export interface Model {
  readonly clip: Clip
  /** Where its lowest corner stood in the world that it was taken from. */
  readonly corner?: Vec3
  /** The version of Minecraft that its block entities are for, if the file says. */
  readonly dataVersion?: number
  /** Those of the project that it is from. */
  readonly ownBlocks?: readonly OwnBlock[]
}

export interface ReadModel extends Model {
  readonly format: ModelFormat
  /** What was changed or left out in reading it, a sentence each. */
  readonly notes: readonly string[]
}

const LONGEST_MODEL_SIDE = 4096
/** The box of a model: 512 x 512 x 512. */
export const MOST_MODEL_CELLS = 2 ** 27
/** Each different block entity makes a state of its own. */
export const MOST_MODEL_STATES = 0xffff

export function showBox(size: readonly number[]): string {
  return size.map((side) => showCount(side)).join(' x ')
}

/** "a, b, c and 4 more". */
export function someOf(items: readonly string[], most = 3): string {
  const shown = items.slice(0, most).join(', ')
  return items.length > most ? `${shown} and ${items.length - most} more` : shown
}

export function damaged(fault: string): Error {
  return new Error(`It is damaged: ${fault}.`)
}

export function tooManyStates(): Error {
  const limit = counted(MOST_MODEL_STATES, 'different block')
  return new Error(
    `It has more than the limit, ${limit}. Each sign or chest with its own content counts as one.`,
  )
}

export function required<Value>(value: Value | undefined, what: string): Value {
  if (value === undefined) throw damaged(`it lacks ${what}`)
  return value
}

export function refuseNewerVersion(format: string, version: number | undefined, newest: number): void {
  if (version === undefined || version <= newest) return
  throw new Error(`It is a ${format} of version ${version}, which is newer than the ${newest} that we read.`)
}

/** The cells of a box that is within the limits. */
export function cellsFor(size: Vec3): Uint16Array {
  if (size.some((side) => side < 1)) throw new Error(`It holds no blocks: its size is ${showBox(size)}.`)
  const volume = size[0] * size[1] * size[2]
  if (volume <= MOST_MODEL_CELLS && Math.max(...size) <= LONGEST_MODEL_SIDE) return new Uint16Array(volume)
  throw new Error(
    `It is ${showBox(size)} blocks, and the limit is ${showCount(LONGEST_MODEL_SIDE)} a side and ${showCount(MOST_MODEL_CELLS)} in its box.`,
  )
}
