import type { Action, ActionGroups } from '../actions/action.ts'
import { chooseProject, saveProject } from '../files.ts'

export const SAVE: Action = { label: 'Save as a file', keys: ['Mod+S'], whileTyping: true, run: saveProject }

export const FILE_ACTIONS: ActionGroups = [
  [{ label: 'Open a file…', keys: ['Mod+O'], whileTyping: true, run: chooseProject }, SAVE],
]
