export type KeepState = object

export const KEEP_STATE: KeepState = {}
