import type { Spot } from '../../core/inside/inspect.ts'
import type { Part } from '../../core/inside/parts.ts'
import type { Recording } from '../../core/inside/recording.ts'
import type { Cut } from '../../core/voxels/cut.ts'

/** A moment of a village's planning: `progress` runs from 0 to 1 within a beat. */
export interface Playhead {
  readonly recording: Recording
  readonly beat: number
  readonly progress: number
}

/** Ways of looking at the world. None of them is part of the document. */
export interface InsideState {
  readonly cut: Cut | undefined
  /** What is shown in place of the whole world. No tool works on it. */
  readonly part: Part | undefined
  /** The block that the inspector stays on. */
  readonly heldSpot: Spot | undefined
  /** The id of the village whose planning is replayed. */
  readonly replayed: string | undefined
  readonly playhead: Playhead | undefined
}

export const INSIDE_STATE: InsideState = {
  cut: undefined,
  part: undefined,
  heldSpot: undefined,
  replayed: undefined,
  playhead: undefined,
}
