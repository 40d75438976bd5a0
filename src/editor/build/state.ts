export type BuildToolName = 'shape' | 'brush' | 'fill' | 'select' | 'stamp'

export interface BuildState {
  readonly selection: object | undefined
  readonly ghost: object | undefined
  /** The bare generator is shown, without the hand work. */
  readonly hideEdits: boolean
}

export const BUILD_STATE: BuildState = { selection: undefined, ghost: undefined, hideEdits: false }
