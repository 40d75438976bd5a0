export type WalkState = object

export const WALK_STATE: WalkState = {}
