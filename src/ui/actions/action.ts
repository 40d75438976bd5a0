import type { EditorState, EditorStore } from '../../editor/store.ts'

/** Something that the user can ask for: from a menu, by a shortcut, or in the command palette. */
export interface Action {
  readonly label: string
  /** The first is the one that is shown. Written like `Mod+Shift+Z`, where Mod is Ctrl, or Cmd on a Mac. */
  readonly keys?: readonly string[]
  /** Its shortcut works while a field has the focus. Only for shortcuts that mean nothing to a field. */
  readonly whileTyping?: boolean
  /** A held key repeats it. */
  readonly repeats?: boolean
  readonly enabled?: (state: EditorState) => boolean
  /** Makes it a switch. */
  readonly checked?: (state: EditorState) => boolean
  readonly run: (store: EditorStore) => void
}

/** Actions in groups, which a menu draws lines between. */
export type ActionGroups = readonly (readonly Action[])[]

type Switch = {
  [Key in keyof EditorState]-?: EditorState[Key] extends boolean ? Key : never
}[keyof EditorState]

/** An action that flips a part of the state. */
export function switchAction(label: string, name: Switch, ...keys: string[]): Action {
  return {
    label,
    keys,
    checked: (state) => state[name],
    run: (store) => store.setState((state) => ({ [name]: !state[name] })),
  }
}
