import { HEIGHTMAP_EXTENSIONS } from '../../editor/heightmap/heightmap.ts'
import { chooseFiles } from '../../editor/imports/open.ts'
import { saveProject, saveRecipe } from '../../editor/keep/saveFile.ts'
import { leftOut } from '../../editor/keep/handWork.ts'
import type { EditorState } from '../../editor/store.ts'
import type { Action, ActionGroups } from '../actions/action.ts'
import { IMPORT_MODEL } from '../build/actions.ts'
import { SAVE_PICTURE } from '../looks/actions.ts'

const keeps = ({ keeper }: EditorState): boolean => keeper !== undefined

export const NEW_PROJECT: Action = {
  label: 'New project',
  enabled: keeps,
  run: (store) => void store.getState().keeper?.create(),
}

export const PROJECTS: Action = {
  label: 'Projects…',
  keys: ['Mod+P'],
  enabled: keeps,
  run: (store) => store.setState({ dialog: 'projects' }),
}

export const OPEN: Action = {
  label: 'Open a file…',
  keys: ['Mod+O'],
  whileTyping: true,
  enabled: keeps,
  run: (store) => chooseFiles(store),
}

const IMPORT_HEIGHTMAP: Action = {
  label: 'Import a heightmap…',
  run: (store) => chooseFiles(store, HEIGHTMAP_EXTENSIONS),
}

export const SAVE: Action = {
  label: 'Save as a file',
  keys: ['Mod+S'],
  whileTyping: true,
  run: (store) => void saveProject(store),
}

const SAVE_RECIPE: Action = {
  label: 'Save the recipe alone',
  run(store) {
    saveRecipe(store)
    const { history, notify } = store.getState()
    const lacking = leftOut(history.document)
    if (!lacking) return
    notify('info', `A recipe holds only the seed and the settings. ${lacking}`, {
      label: 'Save everything',
      run: () => SAVE.run(store),
    })
  },
}

export const SHARE: Action = { label: 'Share a link…', run: (store) => store.setState({ dialog: 'share' }) }

export const EXPORT: Action = {
  label: 'Export…',
  keys: ['Mod+E'],
  whileTyping: true,
  run: (store) => store.setState({ exportOpen: true }),
}

export const FILE_ACTIONS: ActionGroups = [
  [NEW_PROJECT, PROJECTS, OPEN, IMPORT_MODEL, IMPORT_HEIGHTMAP],
  [SAVE, SAVE_RECIPE, SHARE],
  [EXPORT, SAVE_PICTURE],
]
