import type { Walker } from '../../core/walk/walker.ts'

export interface WalkState {
  /** As of the last frame, once they have been set on the ground. */
  readonly walker: Walker | undefined
  /** How the mouse turns a walker's head: `locked` by moving, or else by dragging. `refused` cannot be locked. */
  readonly walkPointer: 'free' | 'locked' | 'refused'
}

export const WALK_STATE: WalkState = { walker: undefined, walkPointer: 'free' }
