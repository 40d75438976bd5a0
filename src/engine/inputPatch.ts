/** A worker is sent only the parts of a world's input that it does not have. */
import { GUESTS, sharedId } from '../core/blocks/registry.ts'
import type { WorldInput } from '../core/document/document.ts'
import { applyPatch, patchFrom, type ShapingPatch } from './shapingPatch.ts'

export interface InputPatch {
  readonly changed: Partial<Omit<WorldInput, 'shaping'>>
  readonly shaping?: ShapingPatch
  /** With stamps: the states that the sender has numbered for them, so that their ids mean the same on both sides. */
  readonly guests?: readonly string[]
}

/** The input is one that `generatedFrom` has made. */
export function inputPatch(before: WorldInput | undefined, { shaping, ...parts }: WorldInput): InputPatch {
  const changed = Object.fromEntries(
    Object.entries(parts).filter(([part, value]) => before?.[part as keyof WorldInput] !== value),
  )
  return {
    changed,
    shaping: shaping && patchFrom(before?.shaping, shaping),
    guests: 'stamps' in changed ? GUESTS.map(({ text }) => text) : undefined,
  }
}

export function patched(
  before: WorldInput | undefined,
  { changed, shaping, guests }: InputPatch,
): WorldInput {
  for (const state of guests ?? []) sharedId(state)
  return { ...before, ...changed, shaping: shaping && applyPatch(before?.shaping, shaping) } as WorldInput
}
