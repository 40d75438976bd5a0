import type { Action, ActionGroups } from '../actions/action.ts'

export const CLIPBOARD_ACTIONS: ActionGroups = []
export const SELECTION_ACTIONS: ActionGroups = []
export const BRUSH_ACTIONS: readonly Action[] = []
export const EDIT_VIEW_ACTIONS: readonly Action[] = []
